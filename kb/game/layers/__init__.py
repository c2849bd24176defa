"""Each object's current characteristics and the static effects in force, in three values."""

from importlib import import_module
from pkgutil import iter_modules

from kb.game.layers import measures
from kb.game.layers.board import Board, InForce, board_of
from kb.game.layers.characteristics import Characteristics, Held
from kb.game.layers.closed_world import closed_world, needs
from kb.game.layers.evaluation import View
from kb.game.layers.grounds import grounds_of, grounds_of_effect, grounds_of_term
from kb.game.layers.truth import Number, Truth, Unknown, both, either, every, negated, some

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

# Each module there says how some further terms are evaluated.
for _module in iter_modules(measures.__path__, f"{measures.__name__}."):
    import_module(_module.name)
