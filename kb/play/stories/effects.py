"""A step in which something happens and the story doesn't say which card does it."""

from kb.game.records import EMPTY
from kb.game.requests.stories import EffectStep
from kb.oracle.aftermath import read_effect
from kb.oracle.programs import Program
from kb.play.performing.making import onto_the_stack
from kb.play.play import Play
from kb.play.stack import top_of_the_stack_resolves
from kb.play.stories.deeds import takes
from kb.play.triggers import ability_on_the_stack


@takes(EffectStep)
def _effect(play: Play, step: EffectStep) -> None:
    """It resolves at once, as an ability with no source that already knows its objects."""
    program = read_effect(step.text, ())
    slots = program.targeting.slots
    if (
        program.targeting.unread
        or program.choice
        or bool(slots) != bool(step.objects)
        or len(slots) not in (0, 1, len(step.objects))
    ):
        play.cant_read(step.text, step.text)
    item = ability_on_the_stack(None, step.player, Program(program.steps), step.text)
    shares = [step.objects] if len(slots) == 1 else [(each,) for each in step.objects]
    known = EMPTY.updated({slot.key: share for slot, share in zip(slots, shares, strict=True)})
    start = len(play.told)
    top_of_the_stack_resolves(play, onto_the_stack(play, item.but(memory=known)))
    # That it resolves is no part of the story.
    del play.told[start]
