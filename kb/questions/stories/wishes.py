"""What a player wants to do, and the question that follows: "can I do that?", "can I target it?"."""

from kb.questions.choices import UnclearError
from kb.questions.stories.acts import aim, require
from kb.questions.stories.aimable import is_aimable
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Scene
from kb.questions.stories.undoing import Bookmark
from ontology.messages import say

_BUT = ("but", "though", "although", "except", "но", "однако")
_VERBS = {
    "cast": ("", "target", "cast", "play", "use"),
    "activate": ("", "target", "activate", "use", "sacrifice"),
    **dict.fromkeys(("attack", "block", "play_land"), ("",)),
}


def asks_about_the_wish(roles: Roles) -> bool:
    """The question names no more than what was wished for, which is then the act."""
    scene, clause = roles.scene, roles.clause
    wanted = next((each for each in scene.deeds[-1:] if each.is_wanted), None)
    if wanted is None or not clause.is_asked or "can" not in clause.marks or clause.wh or clause.card:
        return False
    if clause.verb not in _VERBS.get(wanted.kind, ()) or clause.is_passive:
        return False
    bookmark = Bookmark(roles)
    try:
        _match(roles, wanted)
    except UnclearError:
        bookmark.go_back()
        return False
    scene.act, wanted.is_asked = wanted, True
    return True


def _match(roles: Roles, wanted: Deed) -> None:
    clause, source = roles.clause, wanted.thing
    require(roles, roles.stated_player() in (None, wanted.player))
    roles.player, roles.is_permission = wanted.player, True

    def is_its_source(phrase: Phrase) -> bool:
        return source is not None and (phrase.is_("pronoun", "it", "that", "he") or phrase.named == source.named)

    if clause.verb == "target":
        clause.take_one(lambda each: each.prep in ("with", "using") and is_its_source(each))
    else:
        clause.take_one(lambda each: not each.prep and (is_its_source(each) or each.is_("pronoun", "it", "that")))
    require(roles, clause.verb != "sacrifice" or not wanted.paid_with)
    if source:
        targets = [*roles.objects(is_aimable(source))] if clause.verb == "target" else roles.aims(is_aimable(source))
        if targets and not wanted.targets:
            aim(roles, wanted, list(targets))
        require(roles, all(each in wanted.targets for each in targets))
        require(roles, clause.verb != "target" or bool(targets))
    wanted.timing = "trigger" if clause.mark("trigger_response") else wanted.timing
    wanted.timing = "response" if clause.mark("response") else wanted.timing
    wanted.is_this_turn |= clause.mark("this_turn", "at_once")
    clause.mark("can", "asks")
    require(roles, not clause.phrases and clause.marks.keys() <= {"do", "be", "now", "on", "sequel", "free"})
    clause.span = wanted.span


def drop_what_is_only_wished_for(roles: Roles, pending: list[Clause]) -> None:
    """ "I want to get rid of it. Can I cast Murder on it?" destroys nothing beforehand."""
    scene, clause = roles.scene, roles.clause
    done = [each for each in scene.deeds if each.span == clause.span and not each.is_wanted]
    is_new = bool(done) and not clause.looks_back and not scene.is_on_permission
    for deed in (each for each in list(scene.deeds) if each.is_wanted and is_new and each.player == done[0].player):
        # In "I wanted to cast Murder, but cast Shock", the one may have been given up for the other.
        is_given_up = clause.mark("instead") or (deed.kind != "effect" and scene.fork(say("ask-open-wish")))
        if is_given_up and not (deed.thing and deed.thing in (done[0].thing, *done[0].targets)):
            scene.deeds.remove(deed)
            scene.states = [(min(count, len(scene.deeds)), state) for count, state in scene.states]
            if deed.thing:
                deed.thing.facts["is_used"] = True
    is_answered = any(each.verb == "respond" or "response" in each.marks for each in pending)
    if not is_answered and scene.is_on_permission and any(each.is_asked for each in pending):
        scene.deeds[:] = [each for each in scene.deeds if not (each.is_wanted and each.kind == "effect")]


def must_not_be_given_up(scene: Scene, pieces: list[Piece]) -> None:
    """After "I wanted to respond, but", the wish may have come to nothing."""
    if scene.is_on_permission or scene.act or (scene.asked and scene.asked.what in ("cost", "paid")):
        return
    if say("ask-open-wish") in scene.forks:
        return
    for deed in (each for each in scene.deeds if each.is_wanted and not each.is_asked):
        start, end = deed.span
        sentences = {
            piece.sentence
            for piece in pieces
            if has([each for each in piece.words if start <= each.span[0] < end], "want")
        }
        rest = [each for piece in pieces if piece.sentence in sentences for each in (*piece.links, *piece.words)]
        if any(each.word in _BUT and each.span[0] > start for each in rest):
            raise UnclearError(need=say("ask-open", points=say("ask-open-wish")))
