"""Phases and steps are added to the turn under way (500.8-10)."""

from itertools import takewhile

from kb.game.requests.base import Step
from kb.game.table.turns import taking_this_turn
from kb.oracle.instructions.turn_structure import AddToTheTurn
from kb.oracle.terms import COMBAT_STEPS
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say

# Each phase of several steps, with the step that would begin another like it.
_PHASES = (
    (COMBAT_STEPS, "beginning_of_combat"),
    (frozenset({"untap", "upkeep", "draw"}), "untap"),
    (frozenset({"end", "cleanup"}), ""),
)


def _rest_of_the_phase(step: Step, agenda: tuple[Step, ...]) -> int:
    steps, opening = next((each for each in _PHASES if step in each[0]), (frozenset[str](), ""))
    return sum(1 for _ in takewhile(lambda each: each in steps and each != opening, agenda))


@verb(AddToTheTurn, "500.8", "500.9", "500.10", "500.10a", "505.1a")
def phases_and_steps_are_added(play: Play, frame: Frame, step: AddToTheTurn) -> None:
    """The newest come first. An added main phase is never the first one."""
    game, card = play.game, play.label(frame.source)
    if step.own_turn_only and frame.actor not in taking_this_turn(game):
        told = say("turns-nothing-added", player=frame.actor)
        play.tell(told, frame.source, rule="500.10a", weight=Weight.EXCEPTION)
        return
    place = 0 if step.after_the_step else _rest_of_the_phase(game.step, game.agenda)
    play.change(agenda=(*game.agenda[:place], *step.added, *game.agenda[place:]))
    rule = "500.9" if step.after_the_step else "500.8" if step.added[1:] else "500.10"
    code = "turns-step-added" if step.after_the_step else "turns-phase-added"
    play.tell(say(code, card=card), frame.source, frame.actor, rule=rule, weight=Weight.BASIC)
