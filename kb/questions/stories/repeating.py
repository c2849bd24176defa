"""A question that names an act which the story has told already: "He cast it in my combat. Can he cast it then?"."""

from kb.questions.choices import UnclearError
from kb.questions.stories import acts, happenings, purposes
from kb.questions.stories.means import asker_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Party, Thing
from kb.questions.stories.undoing import Bookmark

_RESULTS = ("counter", "kill", "destroy", "exile", "bounce")
_VERBS = {
    "cast": ("cast", "play", "use", "target", "hit", *_RESULTS),
    "activate": ("target",),
    "attack": ("attack",),
    "block": ("block",),
}
# None of them places the act at another time, or has it done in another way.
_IDLE = frozenset({"be", "do", "past", "resolved", "on"})


def _parties_of(deed: Deed) -> list[Party]:
    return [*filter(None, [deed.thing]), *deed.targets, *(each for pair in deed.pairs for each in pair)]


def _is_still_to_hand(roles: Roles, deed: Deed) -> bool:
    """Another card, or the same one from a graveyard, may be what the question is about."""
    scene, source = roles.scene, deed.thing
    if deed.kind != "cast" or source is None:
        return False
    if roles.clause.verb not in ("cast", "play", "use"):
        return bool(purposes.held_spells(scene, deed.player))
    has_a_twin = any(each is not source and each.named == source.named for each in scene.things)
    return has_a_twin or bool(purposes.held_spells(scene, deed.player)) or purposes.may_be_cast_again(source)


def _names_no_more(roles: Roles, deed: Deed, phrases: list[Phrase]) -> bool:
    parties, known = _parties_of(deed), list(roles.scene.things)
    for phrase in phrases:
        if phrase.is_person:
            found: list[Party] = roles.parties([phrase])
        else:
            is_new = phrase.has("det", "a", "other") or phrase.has("ordinal") or phrase.value == "twin"
            found = [] if is_new or not phrase.is_thing else [*roles.things([phrase], parties.__contains__)]
        if not found or not set(found) <= set(parties) or roles.scene.things != known:
            return False
    named = {each for phrase in phrases for each in known if phrase.named and each.named == phrase.named}
    others = {each for each, _ in deed.pairs} - named
    # "Can the Wall block it?" isn't asked of a block by two.
    return len(deed.pairs) < 2 or not named & {each for each, _ in deed.pairs} or not others


def is_the_last_deed_again(roles: Roles) -> bool:
    """Takes the words that name it."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    if deed is None or deed.is_wanted or deed.is_implied or deed.ends_a_turn or roles.russian or clause.card:
        return False
    is_later = scene.has_passed or any(scene.reached) or scene.next_timing or scene.has_connected or scene.says_now
    is_plain = clause.marks.keys() <= _IDLE and not (roles.following and roles.following.sentence == clause.sentence)
    if is_later or not is_plain or clause.verb not in _VERBS.get(deed.kind, ()) or _is_still_to_hand(roles, deed):
        return False
    if asker_of(roles) not in (None, deed.player) or (clause.verb in ("target", "hit", *_RESULTS) and not deed.targets):
        return False
    phrases = [each for each in clause.phrases if not (each.is_person and each.before_verb)]
    if [bool(each.named) and not (each.owner or each.has("det", "the")) for each in phrases] == [True] and deed.thing:
        # "I cast Shock. Can I cast Shock?" may be of a second one.
        return False
    bookmark = Bookmark(roles)
    try:
        is_the_same = _names_no_more(roles, deed, phrases)
    except UnclearError:
        is_the_same = False
    if not is_the_same or any(isinstance(each, Thing) and each.prop for each in deed.targets):
        bookmark.go_back()
        return False
    if clause.verb in _RESULTS:
        _, measure, detail = happenings.RESULTS[clause.verb]
        victims = [each for each in deed.targets if isinstance(each, Thing)]
        acts.require(roles, len(victims) == len(deed.targets) == 1)
        scene.is_named_by_result, scene.purpose = True, Asked(measure, clause.span, victims, detail=detail)
    clause.phrases, clause.verb = [], "be"
    clause.mark(*_IDLE)
    return True
