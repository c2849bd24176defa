"""A deck file as it was written. Every line with content ends up in exactly one of `DeckFile`'s lists."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

MAX_COPIES = 999


class Section(StrEnum):
    DECK = "deck"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"
    PLANAR = "planar"
    SCHEME = "scheme"
    ATTRACTIONS = "attractions"
    MAYBEBOARD = "maybeboard"
    # Tokens, display commanders, vanguards and the like.
    EXTRAS = "extras"


@dataclass(slots=True)
class CardLine:
    line: int
    # None where the line gives no number, and so may be a title or a heading instead.
    count: int | None
    # What the name may be, longest first: "Hazmat Suit (Used)" is a name, but "Shock (M10)" holds a set code.
    spellings: tuple[str, ...]
    section: Section
    text: str
    # Blank lines between this and the card before it, with no heading among them.
    gap: int = 0


class OtherLine(NamedTuple):
    line: int
    text: str


@dataclass(slots=True)
class DeckFile:
    kind: str
    title: str | None = None
    cards: list[CardLine] = field(default_factory=list)
    # Lines that may stand for cards, but can't be read.
    unread: list[OtherLine] = field(default_factory=list)
    # Headings, comments and metadata.
    remarks: list[OtherLine] = field(default_factory=list)
    # What a comment such as "Commander: Name" says.
    hints: dict[Section, str] = field(default_factory=dict)

    def add(self, line: int, count: str | None, name: str, section: Section, text: str) -> None:
        """A card from a file with fields. `count` is as written."""
        whole = (
            count.strip().lower().strip("x").replace(",", ".").removesuffix(".00").removesuffix(".0") if count else ""
        )
        if name.strip() and whole.isdecimal() and len(whole) <= len(str(MAX_COPIES)):
            self.cards.append(CardLine(line, int(whole), (" ".join(name.split()),), section, text))
        else:
            self.unread.append(OtherLine(line, text))
