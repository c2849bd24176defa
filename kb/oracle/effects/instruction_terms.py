"""An instruction of a resolving spell or ability: what is done, to whom, and how much."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import Literal, TypeAlias

from kb.oracle.terms import (
    Condition,
    Filter,
    Quantity,
    Who,
)


@dataclass(frozen=True, slots=True)
class Chosen:
    """The targets that one use of the word "target" asks for. `most` is None for any number."""

    place: int
    fits: Filter
    least: int = 1
    most: int | None = 1


@dataclass(frozen=True, slots=True)
class Each:
    fits: Filter


@dataclass(frozen=True, slots=True)
class Earlier:
    """What the text named last: "it", "that player", or with `controller`, "that creature's controller"."""

    is_player: bool = False
    controller: bool = False
    # Not that player, or that planeswalker's controller, but these among the objects that they control.
    controlling: Filter | None = None


Party: TypeAlias = Chosen | Each | Earlier
Verb: TypeAlias = Literal[
    "damage", "divide damage", "gain life", "lose life", "set life", "get poison", "lose poison", "draw cards",
    "destroy", "win", "lose", "draw the game", "extra turn", "planeswalk", "look", "go to exile", "go to library",
    "leave in force", "exile", "return to hand", "untap", "affect for now",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Instruction:
    verb: Verb
    party: Party = Each(Who.YOU)
    # `Ref.IT` and `Who.THAT` stand for the one affected. "that much" is the life that the last instruction took.
    amount: Quantity | Literal["that much", "that much damage"] = 0
    condition: Condition | None = None
    # Who deals the damage, if not the spell or the ability's source. `Ref.IT` in the amount then stands for it.
    dealer: Chosen | None = None
    # What X is from here on, where the text defines it.
    x: Quantity | None = None
    # Dealt in one event with the instruction before.
    at_once: bool = False
    unpreventable: bool = False
    exiles_the_dying: bool = False
    # The words of the effect that it leaves in force, with {} for each permanent that it affects.
    lasting: str = ""


Instructions: TypeAlias = tuple[Instruction, ...]


def parts_of(term: object) -> Iterator[object]:
    """A filter, condition or quantity, and everything inside it."""
    yield term
    if is_dataclass(term):
        term = tuple(getattr(term, each.name) for each in fields(term))
    for part in term if isinstance(term, tuple) else ():
        yield from parts_of(part)
