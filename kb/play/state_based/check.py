"""What one check of state-based actions has found to do."""

from dataclasses import dataclass, field
from typing import Any

from kb.game.layers import Board, Characteristics
from kb.game.state import GameObject
from kb.play.course import Course
from kb.play.zones import Moves


@dataclass(slots=True)
class Check:
    course: Course
    # As things stood when the check began: all its actions are simultaneous.
    board: Board
    permanents: list[Characteristics]
    # The question itself was a state check, so what is close to applying is worth a step too.
    explains: bool
    losers: list[str] = field(default_factory=list)
    moves: Moves = field(default_factory=dict)
    ceasing: list[str] = field(default_factory=list)
    changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    spent_schemes: list[GameObject] = field(default_factory=list)
    planeswalkers: list[str] = field(default_factory=list)

    def change(self, object_id: str, **fields: Any) -> None:
        self.changes.setdefault(object_id, {}).update(fields)

    def finds_anything(self) -> bool:
        return any((self.losers, self.moves, self.ceasing, self.changes, self.spent_schemes, self.planeswalkers))
