"""A deck file as it was written. Every line with content ends up in `cards`, `unread` or `remarks`."""

from collections.abc import Container
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ontology.messages import Reason

MAX_COPIES = 999


class Section(StrEnum):
    DECK = "deck"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"
    PLANAR = "planar"
    SCHEME = "scheme"
    ATTRACTIONS = "attractions"
    STICKERS = "stickers"
    MAYBEBOARD = "maybeboard"
    TOKENS = "tokens"
    # Display commanders, vanguards and the like.
    EXTRAS = "extras"


class Form(Enum):
    """How a line gives its count. Titles and headings may look like any of these."""

    BARE = auto()
    COUNT_FIRST = auto()
    COUNT_LAST = auto()


class OtherLine(NamedTuple):
    line: int
    text: str


@dataclass(slots=True)
class CardLine:
    line: int
    count: int
    # What the name may be, longest first: "Hazmat Suit (Used)" is a name, but "Shock (M10)" holds a set code.
    spellings: tuple[str, ...]
    section: Section
    text: str
    form: Form = Form.COUNT_FIRST
    # Blank lines between this and the card before it, with no heading among them.
    gap: int = 0
    # A heading or comment between this and the card before it, which names no section for certain.
    above: OtherLine | None = None


class SpareColumn(NamedTuple):
    """A column of a table that wasn't read. Only the card data can tell whether it holds cards."""

    title: str
    # Empty where its heading shows that it holds none, as with a price.
    cells: list[OtherLine]


class Doubts:
    """The places where a list can be read in two ways. The checker reads it each way, and compares the verdicts."""

    def __init__(self, otherwise: Container[Reason] = ()) -> None:
        self.met: dict[Reason, None] = {}
        self._otherwise = otherwise

    def settle(self, doubt: Reason, *, likelier: bool) -> bool:
        """The answer, in this reading, to a question that begins "Whether"."""
        self.met[doubt] = None
        return likelier != (doubt in self._otherwise)


@dataclass(slots=True)
class DeckFile:
    title: str | None = None
    cards: list[CardLine] = field(default_factory=list)
    # Lines that may stand for cards, but can't be read.
    unread: list[OtherLine] = field(default_factory=list)
    # Headings, comments and metadata.
    remarks: list[OtherLine] = field(default_factory=list)
    spare_columns: list[SpareColumn] = field(default_factory=list)
    # What a comment such as "Commander: Name" says.
    hints: dict[Section, str] = field(default_factory=dict)
