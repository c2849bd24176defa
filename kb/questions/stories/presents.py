"""A moment that is told as the present one, with deeds that came before it: "It is my end step, and I attacked"."""

from kb.game.prelude import STEPS
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.scene import Deed, Scene
from kb.questions.stories.selecting import is_slow
from ontology.messages import say

_OF_A_DEED = {"attack": "declare_attackers", "block": "declare_blockers"}


def _step_of(scene: Scene, deed: Deed, now: str) -> str:
    """The step that it must be of, or else the present one."""
    if step := _OF_A_DEED.get(deed.kind, deed.step):
        return step
    if deed.is_asked or deed.is_wanted or (deed.is_under_way and now != "cleanup"):
        return now
    if deed.timing in ("response", "trigger") and now != "cleanup":
        return now
    if is_slow(deed):
        return now if now == "second_main" else "main"
    waits = any(cards.triggers_on(each, "step") for each in scene.things)
    if now == "end" and waits and scene.fork(say("ask-open-order")):
        return "second_main"
    return "end" if now == "cleanup" else now


def come_to_the_present(scene: Scene) -> None:
    """The game then starts earlier, and runs on to that moment."""
    now = scene.step
    if now is None or not scene.deeds:
        return
    if scene.act and scene.act.kind in _OF_A_DEED and not scene.act.step:
        # "It is my main phase. Can it attack?" is asked of the combat to come, which only a story gets to.
        scene.has_found_the_means |= STEPS.index(now) < STEPS.index(_OF_A_DEED[scene.act.kind])
    if any(each.ends_a_turn or each.begins_a_turn for each in scene.deeds):
        _come_from_an_earlier_turn(scene, now)
        return
    steps = [_step_of(scene, each, now) for each in scene.deeds]
    places = [STEPS.index(each) - STEPS.index(now) for each in steps]
    is_of_another_turn = [each.turn_of not in (None, scene.active or each.turn_of) for each in scene.deeds]
    for deed, place, is_anothers in zip(scene.deeds, places, is_of_another_turn, strict=True):
        if deed.is_past and (place > 0 or is_anothers) and not deed.is_asked:
            raise UnclearError(deed.span, need=say("ask-one-turn"))
    if min(places) >= 0 or all(each.kind in _OF_A_DEED for each in scene.deeds[: places.index(min(places)) + 1]):
        is_over = now in ("second_main", "end", "cleanup") and min(places) < 0
        if not is_over:
            return
    for deed, step in zip(scene.deeds, steps, strict=True):
        is_a_reply = deed.timing in ("response", "trigger") and deed is not scene.deeds[0]
        deed.step = deed.step if is_a_reply or deed.kind in _OF_A_DEED else step
    scene.step = None
    if not scene.act and max(places) < 0:
        scene.until = scene.until or now


def _come_from_an_earlier_turn(scene: Scene, now: str) -> None:
    """ "It is my upkeep, and last turn I cast it"."""
    old = [each for each in scene.deeds if each.ends_a_turn]
    if not old or any(each.begins_a_turn and each.step != now for each in scene.deeds if each not in old and each.step):
        return
    scene.step = None
    for deed in scene.deeds[len(old) : len(old) + 1]:
        deed.step = deed.step or (None if deed.kind in _OF_A_DEED else now)
    if len(old) == len(scene.deeds):
        scene.until = scene.until or now
