"""Cards as plain records. `None` always means that the data doesn't say."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    hand_modifier: str | None = None
    life_modifier: str | None = None
    # Colours are letters of WUBRG.
    color_indicator: frozenset[str] = frozenset()
    colors: frozenset[str] | None = None
    russian_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class OfficialRuling:
    date: str
    text: str


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    # False where the layout calls for a face that the data lacks.
    complete: bool = True
    mana_value: float | None = None
    color_identity: frozenset[str] | None = None
    # Format to "legal", "banned" or "restricted"; a format that is left out is not legal.
    legalities: Mapping[str, str] | None = field(default=None, hash=False)
    rulings: tuple[OfficialRuling, ...] = ()


@dataclass(frozen=True, slots=True)
class CardMatch:
    """What a name came to: a card, or else the names that the user may have meant."""

    card: Card | None
    # The face that was named; 0 where the whole card was.
    face: int = 0
    candidates: tuple[str, ...] = ()
    # True: the name fits every candidate exactly. False: they are only near it.
    ambiguous: bool = False
