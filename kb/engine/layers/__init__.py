"""Each object's current characteristics and the static effects in force, in three values."""

from kb.engine.layers.board import Board, InForce, board_of
from kb.engine.layers.characteristics import Characteristics, Held
from kb.engine.layers.closed_world import closed_world, needs
from kb.engine.layers.evaluation import View
from kb.engine.layers.grounds import grounds_of, grounds_of_effect, grounds_of_term
from kb.engine.layers.truth import Number, Truth, Unknown, both, either, every, negated, some

__all__ = [
    "Board",
    "Characteristics",
    "Held",
    "InForce",
    "Number",
    "Truth",
    "Unknown",
    "View",
    "board_of",
    "both",
    "closed_world",
    "either",
    "every",
    "grounds_of",
    "grounds_of_effect",
    "grounds_of_term",
    "needs",
    "negated",
    "some",
]
