"""Events that can't happen (614.17)."""

from collections.abc import Iterator

from kb.game.happenings import Event
from kb.game.layers.board import Board
from kb.game.layers.in_force import InForce
from kb.game.layers.truth import Truth, both, some
from kb.game.layers.watching import fits
from kb.oracle.abilities import Effect
from kb.oracle.events import EventPattern
from kb.oracle.replacements import Forbidden


def watches(board: Board, force: InForce[Effect], pattern: EventPattern, event: Event) -> Truth:
    """Whether an effect that watches for a pattern applies to an event. Its subject is whom the event happens to."""
    if (truth := fits(board, pattern, event, force.view)) is False:
        return False
    affected = event.who if pattern.subject == "who" or event.what is None else event.new or event.what
    if affected is None:
        return both(truth, force.holds(board))
    return both(truth, force.applies_to(board, affected))


def forbidding(board: Board, event: Event) -> Iterator[tuple[InForce[Forbidden], Truth]]:
    for force in board.in_force(Forbidden):
        if (
            force.effect.event.kind is event.kind
            and (truth := watches(board, force, force.effect.event, event)) is not False
        ):
            yield force, truth


def is_forbidden(board: Board, event: Event) -> Truth:
    return some(truth for _, truth in forbidding(board, event))
