"""Whether a card that the story has used is back in its owner's hand."""

from kb.oracle.steps import Counter, Move
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene, Thing


def is_back_in_hand(scene: Scene, thing: Thing) -> bool:
    """The last that was done to it was to return it there."""
    deed = next((each for each in reversed(scene.deeds) if thing in (each.thing, *each.targets)), None)
    if deed is None or thing not in deed.targets or "token" in thing.kinds:
        return False
    programs = (
        [cards.spell_program(deed.thing), *(each.program for each in cards.activations_of(deed.thing))]
        if deed.thing
        else []
    )
    programs += [each.does.value for each in cards.own_entering_triggers(deed.thing)] if deed.thing else []
    moves = {step.to for each in programs for step in cards.steps_of(each) if isinstance(step, Move)}
    moves |= {step.to for each in programs for step in cards.steps_of(each) if isinstance(step, Counter)}
    return deed.told == "bounce" or moves == {"hand"}
