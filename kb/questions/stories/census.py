"""Questions on how many things there are: those that die, survive, or are left in a zone."""

from kb.oracle.steps import Move
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Thing
from ontology.messages import say

_PLENTY, _MOST_LANDS = 20, 6
_SORTS = ("card", "creature", "land", "artifact", "enchantment", "permanent", "token")
_HAVING = ("have", "control", "be", "stay", "")
_BOUNDS = {"over": (1, 0), "under": (-1, 0), "at least": (1, -1)}


def take_the_number(asked: Asked, phrase: Phrase) -> None:
    """ "Three", "more than three", "at least three"."""
    bounds = [_BOUNDS[each] for each in phrase.values("det") if each in _BOUNDS]
    if phrase.has("det", "other", "no", "up to", "several") or (
        phrase.count is None and (bounds or phrase.has("det", "all"))
    ):
        raise UnclearError(phrase.span)
    asked.equals = phrase.count
    for asked.bound, offset in bounds[:1]:
        asked.equals = (phrase.count or 0) + offset
    phrase.mods = [each for each in phrase.mods if not (each.kind == "det" and each.value in _BOUNDS)]


def _counted_things(roles: Roles) -> Phrase | None:
    clause = roles.clause
    return next(
        (
            each
            for each in clause.phrases
            if each.kind == "thing" and each.prep in ("", "of") and not each.named
            if clause.wh == "many"
            or (
                (each.count is not None or each.has("det", "any"))
                and not each.before_verb
                and not each.has("det", "the")
            )
        ),
        None,
    )


def is_on_a_count(roles: Roles) -> bool:
    """ "Do I have two tokens?" """
    clause = roles.clause
    is_a_players = clause.verb in ("have", "control") and clause.sees(lambda each: each.is_person and each.before_verb)
    return is_a_players and not clause.wh and bool(roles.scene.deeds) and _counted_things(roles) is not None


def _survivors(roles: Roles, what: Phrase) -> Asked:
    scene, player = roles.scene, player_of(roles.scene, what.owner) if what.owner else None
    things = [each for each in scene.things if is_creature(each) and not (each.zone or each.prop)]
    acts.require(roles, what.values("thing") == ["creature"] and len(what.mods) == 1 and bool(things))
    acts.require(roles, not any(map(cards.makes_tokens, scene.things)))
    acts.require(roles, player is None or all(each.controller for each in things))
    roles.clause.phrases.remove(what)
    things = [each for each in things if player in (None, each.controller)]
    acts.require(roles, bool(things))
    return Asked("survivors", roles.clause.span, things, is_counted=True)


def read_the_lands_left(roles: Roles) -> Asked:
    """ "How many more lands can I play?" """
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    lands = clause.take_one(lambda each: each.values("thing") == ["land"] and not each.named and not each.prep)
    acts.require(roles, lands is not None and clause.mark("can") and "cards_in_hand" not in scene.players[player])
    assert lands is not None
    has_played = scene.last("play_land") is not None or "lands_played" in scene.players[player]
    acts.require(roles, lands.has("det", "other") or not has_played)
    scene.active = scene.active or (None if scene.deeds else player)
    props = [
        Thing(clause.span, words={"land"}, controller=player, zone="hand", prop={"type_line": "Land"})
        for _ in range(_MOST_LANDS)
    ]
    return Asked("lands", clause.span, list(map(scene.add, props)), player, is_counted=True)


def count_of_things(roles: Roles) -> Asked | None:
    """How many creatures die, or are left; how many cards are in a hand."""
    scene, clause, verb, what = roles.scene, roles.clause, roles.clause.verb, _counted_things(roles)
    is_only_by_death = not any(isinstance(part, Move) for each in scene.things for part in cards.everything_of(each))
    verb = "die" if verb == "lose" and is_only_by_death and all(each.kind != "effect" for each in scene.deeds) else verb
    if what is None or not scene.deeds or not (clause.wh == "many" or is_on_a_count(roles)):
        return None
    if verb == "survive":
        return _survivors(roles, what)
    mods = [each for each in what.mods if each.kind != "det" or clause.wh]
    is_a_token = what.has("thing", "token") and what.has("subtype") and len(mods) == 2
    words = what.values("subtype") if is_a_token else [*what.values("thing"), *what.values("subtype")]
    place = next((each for each in clause.phrases if each.kind == "zone" and each.prep in ("in", "on")), None)
    counted = {key for each in scene.players.values() for key in each if key.startswith("cards_in_")}
    if words == ["card"] and place is None and verb in ("have", "keep") and counted == {"cards_in_hand"}:
        # "How many cards do I have left?"
        place, verb = Phrase(what.span, "zone", "hand"), "have"
    is_elsewhere = place is not None and place.value != "battlefield"
    is_one_word = len(words) == 1 and (is_a_token or len(mods) == 1) and (words == ["card"]) == is_elsewhere
    if not is_one_word or verb not in ("die", "sacrifice", *_HAVING):
        return None
    is_made = is_a_token or words == ["token"] or what.has("subtype")
    if is_made and not (verb in _HAVING[:2] or (verb in _HAVING and place)):
        return None
    if not (is_made or words[0] in _SORTS):
        return None
    clause.phrases = [each for each in clause.phrases if each not in (what, place)]
    holder = (
        what.owner
        or (place.owner if place else None)
        or clause.take_one(lambda each: each.is_person or each.value in ("they", "third"))
    )
    player, quality = (
        player_of(scene, holder) if holder else None,
        "" if words[0] in ("card", "permanent") else words[0],
    )
    if verb in ("die", "sacrifice"):
        event = "dies" if verb == "die" else "sacrificed"
        is_told = scene.is_listed_whole or any(
            each.controller in (None, player) and not each.is_spell for each in scene.things
        )
        if words == ["permanent"] and player and not scene.is_listed_whole:
            # Nobody means that they have no lands.
            fields = {"type_line": "Land", "count": _PLENTY}
            scene.add(Thing(clause.span, words={"land"}, controller=player, prop=fields))
        elif not (is_told or player is None):
            raise UnclearError(need=say("ask-how-many"))
        return Asked("events", clause.span, player=player, detail=event, quality=quality, is_counted=True)
    acts.require(roles, player is not None or is_made)
    asked = Asked("count", clause.span, player=player, detail=place.value if place else "battlefield", quality=quality)
    if is_a_token or words == ["token"]:
        asked.detail, asked.quality = "tokens", "".join(what.values("subtype"))
    asked.is_counted = clause.wh == "many"
    if not asked.is_counted:
        take_the_number(asked, what)
    return asked
