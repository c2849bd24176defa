"""Terms about the order and the size of a library, and about cards that an instruction has seen or moved."""

from typing import Literal

from kb.oracle.terms import Amount, Filter, Term
from ontology.values import Value


class OnTop(Term, Value):
    """The top card of its library."""


class HasEmptyLibrary(Term, Value):
    """Of a player."""

    looks_at = ("the game",)


class Unmoved(Term, Value):
    """A card that this spell or ability hasn't moved to another zone."""

    looks_at = ("source",)


class CameFrom(Term, Value):
    zone: str
    looks_at = ("the game",)


class MostOfOneOwner(Amount, Value):
    """The greatest number of these cards that belong to one player."""

    among: Filter


class Beside(Term, Value):
    """The player who sits next to the controller."""

    side: Literal["left", "right"]
    looks_at = ("the game",)


class StillThere(Term, Value):
    """Not merely remembered from a zone that it has left."""


class HeldByOnePlayer(Amount, Value):
    """How many of these the player with the most, or the fewest, controls."""

    objects: Filter
    is_most: bool
    looks_at = ("controller",)


class HasManaCost(Term, Value):
    symbols: str


class DevotionToTheChosen(Amount, Value):
    looks_at = ("controller", "source")
