"""A deck list whose names are looked up, and what had to be assumed on the way to a `Deck`."""

from dataclasses import dataclass, field
from typing import Protocol

from corpus.decks.records import Doubts, OtherLine, Section
from kb.cards import unknown_names
from kb.decks.profiles import StoredProfiles
from kb.oracle.construction.profile import Profile, profile_of
from ontology.messages import Name, Reason, card_name

OUT_OF_PLAY = (Section.MAYBEBOARD, Section.TOKENS, Section.EXTRAS)


class Cards(unknown_names.Cards, Protocol):
    def card_a_slip_from(self, name: str) -> str | None: ...


@dataclass(slots=True, eq=False)
class Row:
    # None for a card that the request names and the list doesn't hold.
    line: int | None
    count: int
    name: str
    profile: Profile | None
    section: Section
    gap: int = 0
    above: OtherLine | None = None
    # The line as it was written.
    text: str = ""

    @property
    def card(self) -> Name:
        return self.profile.label if self.profile else card_name(self.name)


@dataclass(slots=True)
class Listing:
    cards: Cards
    stored: StoredProfiles | None
    doubts: Doubts
    title: str | None
    hints: dict[Section, str]
    unread: list[OtherLine]
    remarks: list[OtherLine]
    rows: list[Row] = field(default_factory=list)
    assumptions: list[Reason] = field(default_factory=list)
    may_have_more: float = 0
    may_have_fewer: int = 0
    marks_commander: bool = False

    def part(self, *sections: Section) -> list[Row]:
        return [row for row in self.rows if row.section in sections]

    def size(self, *sections: Section) -> int:
        return sum(row.count for row in self.rows if row.section in sections)

    def assume(self, assumption: Reason) -> None:
        self.assumptions.append(assumption)

    def take_one(self, row: Row, section: Section) -> None:
        """Moves one of a row's copies."""
        if row.count > 1:
            row.count -= 1
            self.rows.append(Row(row.line, 1, row.name, row.profile, section))
        else:
            row.section = section


def named(listing: Listing, name: str, section: Section, line: int | None = None, count: int = 1) -> Row:
    if listing.stored and (profile := listing.stored.get(name)):
        return Row(line, count, profile.name, profile, section)
    cards = listing.cards
    match = cards.find(name, suggest=False)
    card = cards.find(match.candidates[0]).card if match.missing_face else match.card
    # A prepare spell is often a copy of another card, and its name in a list means that card.
    if card is None or (card.layout == "prepare" and (match.face or match.missing_face)):
        return Row(line, count, name, None, section)
    return Row(line, count, card.name, profile_of(card), section)
