"""Terms about the order and the size of a library, and about cards that an instruction has seen or moved."""

from dataclasses import dataclass
from typing import Literal

from kb.oracle.terms import Amount, Filter, Term


@dataclass(frozen=True, slots=True)
class OnTop(Term):
    """The top card of its library."""


@dataclass(frozen=True, slots=True)
class HasEmptyLibrary(Term):
    """Of a player."""

    looks_at = ("the game",)


@dataclass(frozen=True, slots=True)
class Unmoved(Term):
    """A card that this spell or ability hasn't moved to another zone."""

    looks_at = ("source",)


@dataclass(frozen=True, slots=True)
class CameFrom(Term):
    zone: str
    looks_at = ("the game",)


@dataclass(frozen=True, slots=True)
class MostOfOneOwner(Amount):
    """The greatest number of these cards that belong to one player."""

    among: Filter


@dataclass(frozen=True, slots=True)
class Beside(Term):
    """The player who sits next to the controller."""

    side: Literal["left", "right"]
    looks_at = ("the game",)


@dataclass(frozen=True, slots=True)
class StillThere(Term):
    """Not merely remembered from a zone that it has left."""


@dataclass(frozen=True, slots=True)
class HeldByOnePlayer(Amount):
    """How many of these the player with the most, or the fewest, controls."""

    objects: Filter
    is_most: bool
    looks_at = ("controller",)


@dataclass(frozen=True, slots=True)
class HasManaCost(Term):
    symbols: str


@dataclass(frozen=True, slots=True)
class DevotionToTheChosen(Amount):
    looks_at = ("controller", "source")
