"""Clauses that only move the game on: "he passes", "I untap and draw", "we go to combat"."""

from kb.game.prelude import STEPS
from kb.questions.stories import acts, cards
from kb.questions.stories.clauses import EARLIER, Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Scene, other
from kb.questions.stories.selecting import is_slow
from ontology.messages import say


def _take_the_total_at_that_time(roles: Roles) -> None:
    """ "And begin my upkeep at 39 life"."""
    scene, clause = roles.scene, roles.clause
    times = [each for each in clause.phrases if each.kind == "time" and each.owner]
    if clause.verb in ("begin", "go") and times and times[0].owner and not scene.deeds:
        total = clause.take_one(
            lambda each: each.prep in ("at", "on") and (each.is_("noun", "life") or each.is_("number"))
        )
        facts = scene.players[player_of(scene, times[0].owner)]
        acts.require(roles, total is None or facts.setdefault("life", total.count) == total.count is not None)


def let_the_damage_wear_off(scene: Scene, clause: Clause) -> None:
    """A story that has no deed yet begins with the new turn that this clause tells of."""
    is_a_new_turn = clause.verb in ("untap", "pass", "elapse") and not any(
        each.is_thing and not _is_a_player(each) for each in clause.bare
    )
    is_a_new_turn |= not clause.marks.keys().isdisjoint(("next_turn", "turns_later"))
    if is_a_new_turn and not (scene.deeds or clause.is_asked):
        for thing in scene.things:
            thing.facts.pop("damage", None)


def _is_a_player(phrase: Phrase) -> bool:
    return phrase.is_person or (phrase.is_("pronoun", "they") and phrase.before_verb)


def read_a_moment(roles: Roles) -> bool:
    """False for any other clause."""
    scene, clause = roles.scene, roles.clause
    _take_the_total_at_that_time(roles)
    rest = [each for each in clause.phrases if not _is_a_player(each)]
    is_of_a_time = bool(rest) and all(each.kind == "time" for each in rest)
    if "want" in clause.marks or "not" in clause.marks:
        return False
    if clause.verb == "pass":
        _read_passing(roles)
    elif clause.verb == "elapse":
        acts.require(roles, bool(scene.deeds) and (not scene.has_passed or clause.link in EARLIER))
        clause.phrases, scene.has_passed = [], True
    elif clause.verb in ("be", "") and scene.deeds and _only_tells_the_time(clause):
        _read_the_time(roles)
    elif clause.verb == "take" and [each.is_("time", "turn") for each in rest] == [True] and _goes_on_there(roles):
        clause.verb = "untap"
        return read_a_moment(roles)
    elif (
        clause.verb == "untap" and clause.sees(lambda each: each.is_("time", "untap") and each.owner) and len(rest) == 2
    ):
        _read_untapping(roles)
    elif clause.verb == "untap" and (not rest or is_of_a_time):
        scene.has_passed, scene.next_moment = scene.has_passed or bool(scene.deeds), (roles.actor(), None)
        scene.until_turn_of = roles.player
        if not scene.deeds and _ends_there(roles) and _has_an_upkeep_trigger(scene):
            scene.reached = (roles.player, "upkeep")
        acts.require(roles, roles.moment()[0] in (None, roles.player))
        clause.mark("next_turn", "this_turn")
    elif clause.verb == "draw" and _is_the_turns_draw(roles):
        _read_the_turns_draw(roles)
    elif clause.verb == "begin" and is_of_a_time and _ends_there(roles) and (rest == clause.phrases or not scene.deeds):
        roles.stated_player()
        scene.until_turn_of, scene.until = roles.moment()
        scene.until = scene.until or ("upkeep" if _has_an_upkeep_trigger(scene) else None)
        scene.has_passed |= bool(scene.deeds) and scene.until is None
    elif clause.verb in ("begin", "go") and is_of_a_time:
        _read_moving_on(roles)
    else:
        return False
    return True


def _ends_there(roles: Roles) -> bool:
    return roles.following is None or roles.following.is_asked


def _read_untapping(roles: Roles) -> None:
    """ "It untapped in my untap step" only says that this step came."""
    scene = roles.scene
    acts.require(roles, bool(roles.subjects(is_permanent)) and bool(scene.deeds) and scene.is_on_permission)
    roles.clause.mark("method.plain", "this_turn")
    scene.until_turn_of, _ = roles.moment()
    scene.has_passed, scene.next_moment = True, (scene.until_turn_of, None)


def _goes_on_there(roles: Roles) -> bool:
    """After "he took his turn" with nothing more, it may be over or not."""
    return roles.clause.form != "past" or not _ends_there(roles)


def _has_an_upkeep_trigger(scene: Scene) -> bool:
    triggers = [one for each in scene.things for one in cards.triggers_on(each, "step")]
    return {pattern.detail for each in triggers for pattern in each.trigger.when} == {"upkeep"}


def _only_tells_the_time(clause: Clause) -> bool:
    """ "Now it is his upkeep", "we are in my end step", "combat is over"."""
    rest = [each for each in clause.phrases if not (each.before_verb and each.is_("pronoun", "it", "we", "i"))]
    is_timed = bool(rest) or not clause.marks.keys().isdisjoint(("after_combat", "next_turn"))
    is_said = "be" in clause.marks or "now" in clause.marks or all(each.is_("time", "second_main") for each in rest)
    is_whole = clause.link not in ("before", "after", "relative") and "past" not in clause.marks
    return is_timed and is_said and is_whole and all(each.kind == "time" for each in rest)


def _read_the_time(roles: Roles) -> None:
    """It is the time of the last deed, unless it is said to be now and the deed can't be of it."""
    scene, clause, last = roles.scene, roles.clause, roles.scene.deeds[-1]
    clause.phrases = [each for each in clause.phrases if each.kind == "time"]
    # "Now it is his turn" tells of a change, and "it is his turn right now" need not.
    is_changed = "now" in clause.marks and all(clause.marks["now"] < each.span for each in clause.phrases)
    turn_of, step = roles.moment()
    is_the_same, is_now = clause.mark("this_turn"), clause.mark("now")
    is_the_same |= (
        scene.is_on_permission and not is_changed and not any(map(_shows_the_turn, scene.deeds)) and not last.is_past
    )
    following = roles.following
    is_answered = following is not None and (following.verb in ("counter", "respond") or "response" in following.marks)
    is_the_same |= (last.is_this_turn or is_answered) and not is_changed
    scene.has_passed |= clause.mark("next_turn")
    scene.says_now |= is_now
    acts.require(roles, not (scene.active and turn_of not in (None, scene.active) and not is_now))
    if last.is_wanted or last.is_asked or (is_the_same and not step):
        acts.require(roles, last.turn_of in (None, turn_of) and last.step in (None, step) and not scene.has_passed)
        last.turn_of, last.step = turn_of, step
        return
    known = next((each.turn_of or each.player for each in reversed(scene.deeds) if _shows_the_turn(each)), scene.active)
    is_early = step is not None and STEPS.index(step) < STEPS.index("main")
    if not (is_the_same or scene.has_passed or last.ends_a_turn) and turn_of:
        if is_changed and not step:
            scene.has_passed = True
        elif known is None and (is_early or is_now or turn_of != last.player):
            # An instant may have been cast in that very turn, or before it.
            scene.has_passed = (is_changed and is_early) or bool(scene.fork(say("ask-open-turn")))
            last.turn_of = None if scene.has_passed else turn_of
    if known is None and not (scene.has_passed or last.ends_a_turn) and is_early:
        last.step = last.step or step
    scene.has_connected |= scene.last("attack") is not None and step in ("second_main", "end", "cleanup")
    scene.next_moment, scene.until_turn_of = (turn_of, step), turn_of
    scene.reached = (turn_of, step if step != "main" else None)


def _shows_the_turn(deed: Deed) -> bool:
    is_slow = deed.kind in ("attack", "play_land") or (deed.kind == "cast" and deed.thing and cards.is_slow(deed.thing))
    return bool(deed.turn_of or is_slow)


def _read_passing(roles: Roles) -> None:
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    follower = clause.take_one(lambda each: each.is_person and each.prep == "to")
    clause.take_one(lambda each: each.is_("time", "turn") and not each.prep)
    if follower and not (scene.deeds or scene.active or scene.opening[1]):
        # The story begins with the next turn.
        scene.active = player_of(scene, follower, player)
        if _ends_there(roles) and _has_an_upkeep_trigger(scene):
            scene.reached = (scene.active, "upkeep")
        return
    if scene.deeds and is_slow(scene.deeds[-1]) and scene.deeds[-1].player != player and not scene.deeds[-1].turn_of:
        # "I cast it, and he passes back": his turn has gone by as well.
        acts.require(roles, len(scene.seats) == 2)
        scene.next_moment = (other(player), None)
    elif scene.deeds and not scene.has_passed:
        scene.deeds[-1].turn_of = scene.deeds[-1].turn_of or player
    elif scene.deeds:
        # A whole turn goes by.
        raise roles.unclear()
    else:
        scene.active = scene.active or player
    asking = roles.following if roles.following and roles.following.is_asked else None
    is_timed = asking is None or "next_turn" in asking.marks or asking.sees(lambda each: each.kind == "time")
    if follower:
        scene.next_moment = (player_of(scene, follower, player), None)
    elif asking and asking.verb == "cast" and not is_timed and len(scene.seats) == 2:
        # "I passed. Can I cast it?" is asked of the other player's turn.
        scene.next_moment = (other(player), None)
    scene.has_passed = True


def _is_the_turns_draw(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    rest = [each for each in clause.phrases if not _is_a_player(each) and not each.is_("time", "draw")]
    is_one_card = all(each.values("thing") == ["card"] and not each.named and not each.plural for each in rest)
    is_timed = "for_the_turn" in clause.marks or clause.sees(lambda each: each.is_("time", "draw"))
    has_untapped = scene.next_moment[0] is not None and not scene.next_moment[1] and clause.link != "stop"
    has_untapped = has_untapped and scene.reached[1] != "draw"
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
    clause.mark("must")
    doer = roles.stated_player() or (scene.last_player if clause.link == "and" else None)
    turn_of, step = roles.moment()
    turn_of = turn_of or doer
    if not scene.deeds and not scene.has_passed:
        is_early = step is not None and STEPS.index(step) < STEPS.index("main")
        scene.opening = (turn_of, step if is_early else None)
    elif step is None or STEPS.index(step) < STEPS.index("main"):
        scene.has_passed = True
    elif scene.deeds and not (scene.has_passed or scene.deeds[-1].ends_a_turn) and clause.link != "stop":
        scene.deeds[-1].is_this_turn |= turn_of in (None, scene.deeds[-1].player)
    scene.next_moment = scene.reached = (turn_of, step)
