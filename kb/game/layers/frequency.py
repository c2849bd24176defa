"""Effects that make an ability trigger once more, or not at all."""

from collections.abc import Iterator, Sequence

from kb.game.happenings import Event
from kb.game.layers.board import Board
from kb.game.layers.in_force import InForce
from kb.game.layers.truth import Truth, both, some
from kb.game.layers.watching import fits
from kb.oracle.replacements import TriggersMore


def changes_of_frequency(
    board: Board, source: str, events: Sequence[Event]
) -> Iterator[tuple[InForce[TriggersMore], Truth]]:
    """Each that may apply to an ability of this object which these events set off, and whether it does."""
    for force in board.in_force(TriggersMore):
        effect = force.effect
        caused = effect.causes is None or some(
            fits(board, pattern, event, force.view) for pattern in effect.causes for event in events
        )
        is_theirs = effect.sources is None or board.matches(effect.sources, source, force.view)
        applies = board.reaches(force.view, source) and both(caused, both(force.holds(board), is_theirs))
        if applies is not False:
            yield force, applies
