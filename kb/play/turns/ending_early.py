"""An effect ends the turn, or the combat phase (724)."""

from kb.oracle.events import Kind
from kb.oracle.instructions.turn_structure import EndEarly
from kb.oracle.terms import COMBAT_STEPS
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.turns.steps import step_begins, step_ends, take_turn_based_actions
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say


@verb(EndEarly)
def _end_early(play: Play, frame: Frame, step: EndEarly) -> None:
    (effect_ends_the_turn if step.period == "turn" else effect_ends_the_combat_phase)(play, frame)


def _all_stops(play: Play, frame: Frame) -> None:
    """What triggers from here on waits until the next step has begun."""
    play.change(waiting=())
    stack = list(play.game.in_zone("stack"))
    happen(play, (frame.event(Kind.MOVE, what=each.id, origin="stack", to="exile") for each in stack))
    state_based_actions_are_checked(play)
    if play.game.step in COMBAT_STEPS:
        play.change(step="end_of_combat")
    step_ends(play)


def _next_step_begins(play: Play) -> None:
    while play.game.agenda and not play.game.over:
        if step_begins(play):
            take_turn_based_actions(play, ())
            return


@procedure("724.1", "724.1a", "724.1b", "724.1c", "724.1d", "724.1e", "724.1f")
def effect_ends_the_turn(play: Play, frame: Frame) -> None:
    play.tell(say("turns-turn-is-ended", card=play.label(frame.source)), frame.source, weight=Weight.IN_DOUBT)
    _all_stops(play, frame)
    play.change(agenda=("cleanup",))
    _next_step_begins(play)


@procedure("724.2", "724.2a", "724.2b", "724.2c", "724.2d", "724.2e", "724.2f", "724.2g")
def effect_ends_the_combat_phase(play: Play, frame: Frame) -> None:
    step, agenda = play.game.step, play.game.agenda
    if step not in COMBAT_STEPS:
        return
    play.tell(say("turns-combat-is-ended", card=play.label(frame.source)), frame.source, weight=Weight.IN_DOUBT)
    _all_stops(play, frame)
    play.change(agenda=agenda if step == "end_of_combat" else agenda[agenda.index("end_of_combat") + 1 :])
    _next_step_begins(play)
