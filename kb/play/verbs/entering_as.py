"""A permanent enters with the characteristics that the effect which brings it in gives it (611.2e)."""

from kb.game.happenings import Event, Lasting
from kb.game.objects import successor
from kb.oracle.instructions.entering import MoveSuch
from kb.oracle.instructions.entering_as import MoveAs
from kb.oracle.terms import These
from kb.play.events import happen
from kb.play.following import note_results, possible_if, verb
from kb.play.frames import Frame
from kb.play.performing.entering import it_needs_a_host
from kb.play.play import Play
from kb.play.replacing import as_it_would_enter
from kb.play.verbs.moving import can_move, counters_for, objects_are_moved
from ontology.values import replace

possible_if(MoveAs)(can_move)


@verb(MoveAs, "611.2e")
def it_enters_as_the_effect_says(play: Play, frame: Frame, step: MoveAs) -> None:
    """These effects stand in while it enters, for those that the next sentence creates."""
    moves = list(objects_are_moved(play, frame, step) or ())
    subject, stamp = These(frozenset(successor(each.what or "") for each in moves)), play.new_timestamp()
    details = {"controller": frame.controller, "source": frame.source, "x": frame.x, "memory": frame.memory}
    effects = [Lasting.of(clause=replace(each, subject=subject), timestamp=stamp, **details) for each in step.clauses]
    play.change(lasting=(*play.game.lasting, *effects))
    ready = [each for move in moves if (each := _with_a_host(play, move))]
    note_results(frame, step, moves, happen(play, ready))
    play.change(lasting=tuple(each for each in play.game.lasting if each not in effects))


def _with_a_host(play: Play, move: Event) -> Event | None:
    board, seen = as_it_would_enter(play, move)
    is_aura = "aura" in board[seen.new or ""].subtypes.sure
    return it_needs_a_host(play, move, is_aura=True) if is_aura else move


@verb(MoveSuch)
def _move_such(play: Play, frame: Frame, step: MoveSuch) -> list[Event]:
    def as_it_enters(event: Event) -> Event:
        board, seen = as_it_would_enter(play, event)
        if not play.sure(board.matches(step.such, seen.new or "", frame.view)):
            return event
        arrival = step.arrival_if_such
        return event.but(entry=event.entry.but(tapped=arrival.tapped, counters=counters_for(play, frame, arrival)))

    return [as_it_enters(each) for each in objects_are_moved(play, frame, step) or ()]
