"""When a deed is done: in which turn and step, and whether in response."""

from typing import TYPE_CHECKING

from kb.game.prelude import STEPS
from kb.questions.stories import cards
from kb.questions.stories.scene import Deed
from ontology.messages import say

if TYPE_CHECKING:
    from kb.questions.stories.roles import Roles


def _goes_on_in_a_past_turn(roles: "Roles", deed: Deed) -> bool:
    """ "Last turn I played a land and cast it"."""
    clause, deeds = roles.clause, roles.scene.deeds
    is_timed = deed.is_this_turn or deed.begins_a_turn or deed.turn_of or deed.step or "now" in clause.marks
    is_past = deed.is_past or (clause.form == "base" and clause.verb in ("cast", "put", "hit") and not roles.russian)
    is_linked = clause.link in ("and", "chain", "comma", "relative", "purpose") and not clause.is_asked
    is_a_reply = "response" in clause.marks or (deed.kind == "block" and not clause.is_asked and deed.is_past)
    is_open = bool(deeds) and deeds[-1].ends_a_turn and not is_timed
    return is_open and ((is_past and is_linked and deed.player == deeds[-1].player) or is_a_reply)


def _is_after_the_combat(roles: "Roles", deed: Deed) -> bool:
    """ "Later" is, and "afterwards" may be. "Then" goes on with the combat."""
    scene, attack = roles.scene, roles.scene.last("attack")
    since = scene.deeds[scene.deeds.index(attack) :] if attack else []
    if not (since and roles.clause.delay) or deed.turn_of or deed.begins_a_turn or since[0].ends_a_turn:
        return False
    if any(each.begins_a_turn or each.step == "second_main" for each in since[1:]):
        return False
    return roles.clause.delay == "later" or bool(scene.fork(say("ask-open-order")))


def set_its_time(roles: "Roles", deed: Deed) -> None:
    """Of a deed that is about to be added to the story."""
    scene, clause, kind, thing = roles.scene, roles.clause, deed.kind, deed.thing
    (turn_of, step), scene.next_moment = scene.next_moment, (None, None)
    if step and thing and kind != "activate" and cards.is_slow(thing) and not roles.is_permission:
        # The step that the game had come to is over by then.
        step = "main" if STEPS.index(step) <= STEPS.index("main") else "second_main"
    deed.is_between_the_strikes = "after_first_strike" in clause.marks
    # "I pump it. On his turn he Bolts it."
    is_set_apart = not clause.is_asked and clause.sees(lambda each: each.is_("time", "turn") and each.before_verb)
    is_set_apart = is_set_apart and bool(scene.deeds) and not any(each.turn_of for each in scene.deeds)
    deed.turn_of, deed.step = roles.moment()
    scene.reached, deed.is_turns_later = (None, None), clause.mark("turns_later")
    if kind == "attack" and turn_of not in (None, deed.player) and clause.link == "then":
        # "He takes his turn, then I attack."
        turn_of, scene.until_turn_of = deed.player, None
    deed.turn_of, deed.step = deed.turn_of or turn_of, deed.step or step
    deed.begins_a_turn, scene.has_passed = clause.mark("next_turn") or scene.has_passed, False
    deed.begins_a_turn |= deed.is_turns_later
    deed.ends_a_turn |= _goes_on_in_a_past_turn(roles, deed)
    attack = scene.last("attack")
    is_over = attack is not None and not deed.ends_a_turn and not clause.looks_back and kind != "block"
    is_over = is_over and attack is not None and (attack.ends_a_turn or deed.turn_of not in (None, attack.player))
    if deed.begins_a_turn or (is_over and (attack is scene.deeds[-1] or scene.deeds[-1].kind == "block")):
        scene.has_connected = scene.is_unblocked = False
    earlier = [each for each in scene.deeds if each.span == clause.span]
    if earlier:
        deed.timing, deed.step, deed.turn_of = "later", earlier[-1].step, earlier[-1].turn_of
    elif clause.mark("trigger_response") or scene.next_timing == "trigger":
        clause.mark("response")
        deed.timing = "trigger"
    elif clause.mark("response") or scene.next_timing == "response":
        deed.timing = "response"
    elif clause.mark("resolved") or deed.step or scene.next_timing:
        deed.timing = "later"
    elif clause.link == "then" or (is_set_apart and deed.turn_of and not deed.is_this_turn):
        deed.timing, deed.is_loosely_later = "later", clause.link == "then" and not clause.delay
    if not scene.deeds:
        deed.turn_of = deed.turn_of or scene.opening[0]
        deed.step = deed.step or (scene.opening[1] if deed.timing in ("response", "trigger") else None)
    if deed.timing == "response" and scene.payments:
        # The payment was made as an ability resolved, so a response to the spell would be played too soon.
        is_warded = sum(cards.has_keyword(each, "ward") for each in scene.things) == 1
        if not (is_warded and sum(len(cards.triggers_on(each, "cast")) for each in scene.things) == 0):
            raise roles.unclear()
        deed.timing = "beneath"
    is_before = clause.looks_back or (clause.link == "after" and not clause.leads)
    is_open = not (deed.step or is_before) and kind not in ("attack", "block")
    if kind in ("cast", "activate") and clause.mark("in_combat") and is_open:
        deed.step = "declare_blockers" if scene.has_connected else None if attack else "beginning_of_combat"
    elif is_open and scene.has_connected and deed.timing in ("", "later"):
        deed.step = "second_main"
    elif is_open and deed.timing == "later" and _is_after_the_combat(roles, deed):
        deed.step, scene.has_connected = "second_main", True
    elif is_open and scene.is_unblocked and not scene.last("block") and not scene.has_connected:
        is_slow = kind in ("cast", "play_land") and thing is not None and cards.is_slow(thing)
        deed.step = "second_main" if is_slow and not roles.is_permission else "declare_blockers"
    scene.next_timing = ""
