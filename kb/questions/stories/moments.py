"""Clauses that only move the game on: "he passes", "I untap and draw", "we go to combat"."""

from kb.game.prelude import STEPS
from kb.questions.stories import acts
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles


def _is_a_player(phrase: Phrase) -> bool:
    return phrase.is_person or (phrase.is_("pronoun", "they") and phrase.before_verb)


def read_a_moment(roles: Roles) -> bool:
    """False for any other clause."""
    scene, clause = roles.scene, roles.clause
    rest = [each for each in clause.phrases if not _is_a_player(each)]
    is_of_a_time = bool(rest) and all(each.kind == "time" for each in rest)
    if "want" in clause.marks or "not" in clause.marks:
        return False
    if clause.verb == "pass":
        _read_passing(roles)
    elif clause.verb == "untap" and (not rest or is_of_a_time):
        scene.has_passed, scene.next_moment = scene.has_passed or bool(scene.deeds), (roles.actor(), None)
        scene.until_turn_of = roles.player
        acts.require(roles, roles.moment()[0] in (None, roles.player))
        clause.mark("next_turn")
    elif clause.verb == "draw" and _is_the_turns_draw(roles):
        _read_the_turns_draw(roles)
    elif clause.verb == "begin" and all(each.kind == "time" for each in clause.phrases) and _ends_there(roles):
        scene.until_turn_of, scene.until = roles.moment()
    elif clause.verb in ("begin", "go") and is_of_a_time:
        _read_moving_on(roles)
    else:
        return False
    return True


def _ends_there(roles: Roles) -> bool:
    return roles.following is None or roles.following.is_asked


def _read_passing(roles: Roles) -> None:
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    follower = clause.take_one(lambda each: each.is_person and each.prep == "to")
    clause.take_one(lambda each: each.is_("time", "turn") and not each.prep)
    if follower and not (scene.deeds or scene.active or scene.opening[1]):
        # The story begins with the next turn.
        scene.active = player_of(scene, follower, player)
        return
    if scene.deeds and not scene.has_passed:
        scene.deeds[-1].turn_of = scene.deeds[-1].turn_of or player
    elif scene.deeds:
        # A whole turn goes by.
        raise roles.unclear()
    else:
        scene.active = scene.active or player
    if follower:
        scene.next_moment = (player_of(scene, follower, player), None)
    scene.has_passed = True


def _is_the_turns_draw(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    rest = [each for each in clause.phrases if not _is_a_player(each) and not each.is_("time", "draw")]
    is_one_card = all(each.values("thing") == ["card"] and not each.named and not each.plural for each in rest)
    is_timed = "for_the_turn" in clause.marks or clause.sees(lambda each: each.is_("time", "draw"))
    has_untapped = scene.next_moment[0] is not None and not scene.next_moment[1] and clause.link != "stop"
    is_plain = is_one_card and not any(each.has("det", "other") or each.has("ordinal") for each in rest)
    return is_plain and (is_timed or has_untapped) and not (clause.looks_back and scene.deeds)


def _read_the_turns_draw(roles: Roles) -> None:
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    clause.phrases = []
    clause.mark("for_the_turn")
    if scene.deeds:
        scene.has_passed = True
    elif not scene.has_passed:
        scene.opening = (player, scene.opening[1] or "draw")
    scene.next_moment, scene.reached = (player, None), (player, "draw")


def _read_moving_on(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.take_one(lambda each: each.is_("pronoun", "we"))
    doer = roles.stated_player() or (scene.last_player if clause.link == "and" else None)
    turn_of, step = roles.moment()
    turn_of = turn_of or doer
    if not scene.deeds and not scene.has_passed:
        is_early = step is not None and STEPS.index(step) < STEPS.index("main")
        scene.opening = (turn_of, step if is_early else None)
    elif step is None or STEPS.index(step) < STEPS.index("main"):
        scene.has_passed = True
    scene.next_moment = scene.reached = (turn_of, step)
