"""A deck list whose names are looked up, and what had to be assumed on the way to a `Deck`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Protocol

from corpus.cards.records import CardMatch, CardSource
from corpus.decks.headings import resembles_section
from corpus.decks.records import CardLine, DeckFile, OtherLine, Section
from kb.decks.profiles import StoredProfiles
from kb.legality.decks.profile import Profile, profile_of
from kb.rulings.words import Words

OUT_OF_PLAY = (Section.MAYBEBOARD, Section.EXTRAS)
_HEADING = re.compile(r".*(?::|\(\d+(?: \w+)?\):?)|\[.*\]")


class Cards(Protocol):
    @property
    def sources(self) -> Sequence[CardSource]: ...
    def find(self, name: str, *, suggest: bool = True) -> CardMatch: ...


@dataclass(slots=True, eq=False)
class Row:
    # None for a card that the request names and the list doesn't hold.
    line: int | None
    count: int
    name: str
    profile: Profile | None
    section: Section
    gap: int = 0


@dataclass(slots=True)
class Listing:
    cards: Cards
    stored: StoredProfiles | None
    title: str | None
    hints: dict[Section, str]
    unread: list[OtherLine]
    rows: list[Row] = field(default_factory=list)
    assumptions: list[Words] = field(default_factory=list)
    doubts: list[Words] = field(default_factory=list)
    may_have_more: float = 0
    may_have_fewer: int = 0
    marks_commander: bool = False
    # A first line with no count that names a card: a title, unless the deck needs it.
    title_row: Row | None = None

    def part(self, *sections: Section) -> list[Row]:
        return [row for row in self.rows if row.section in sections]

    def size(self, *sections: Section) -> int:
        return sum(row.count for row in self.rows if row.section in sections)

    def assume(self, en: str, ru: str) -> None:
        self.assumptions.append(Words(en, ru))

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


def look_up(file: DeckFile, cards: Cards, stored: StoredProfiles | None) -> Listing:
    listing = Listing(cards, stored, file.title, file.hints, list(file.unread))
    uncounted = sum(line.count is None for line in file.cards)
    mostly_counted = 2 * uncounted <= len(file.cards)
    after_heading = False
    doubtful_section = None
    for place, line in enumerate(file.cards):
        row = _row(listing, line)
        if line.count is None and not row.profile and place and resembles_section(line.text):
            listing.unread.append(OtherLine(line.line, line.text))
            doubtful_section = line.section
            continue
        if line.section is doubtful_section:
            row.section = Section.EXTRAS
        row.gap = 0 if after_heading else line.gap
        is_first = place == 0 and line.section is Section.DECK and len(file.cards) > 1
        after_heading = line.count is None and _is_no_card(listing, line, row, is_first, mostly_counted)
        if after_heading:
            continue
        if is_first and not row.profile and file.cards[1].gap:
            # "8 Rack" may be a title.
            listing.may_have_fewer += row.count
        row.section = row.section if row.count else Section.EXTRAS
        listing.rows.append(row)
    if listing.unread:
        listing.may_have_more = inf
    return listing


def _row(listing: Listing, line: CardLine) -> Row:
    count = 1 if line.count is None else line.count
    for spelling in line.spellings:
        row = named(listing, spelling, line.section, line.line, count)
        if row.profile:
            if " //" in line.spellings[0] and " //" not in spelling:
                listing.assume(
                    f"On line {line.line}, what follows “//” is taken for a comment.",
                    f"В строке {line.line} текст после «//» принят за комментарий.",
                )
            return row
    # A name may begin with a number.
    whole = named(listing, line.text, line.section, line.line)
    shortest = next((s for s in line.spellings[1:] if " //" in s or " //" not in line.spellings[0]), line.spellings[0])
    return whole if whole.profile else Row(line.line, count, shortest, None, line.section)


def _is_no_card(listing: Listing, line: CardLine, row: Row, is_first: bool, mostly_counted: bool) -> bool:
    """Settles a line that has no count, and says whether it was something other than one card."""
    if line.section in OUT_OF_PLAY:
        return False
    if _HEADING.fullmatch(line.text) and not (row.profile and row.name.endswith(")")):
        if row.profile and line.text[-1] == ")" and not mostly_counted:
            # "Forest (30)" may be thirty Forests.
            listing.unread.append(OtherLine(line.line, line.text))
        else:
            listing.assume(
                f"Line {line.line}, “{line.text}”, is taken for a heading.",
                f"Строка {line.line}, «{line.text}», принята за заголовок.",
            )
        return True
    if is_first and (mostly_counted or not (row.profile or listing.cards.find(row.name).candidates)):
        listing.title = line.text
        listing.title_row = row
        return True
    if not row.profile and mostly_counted and line.section is not Section.COMMANDER:
        listing.unread.append(OtherLine(line.line, line.text))
        return True
    if not row.profile and line.section is Section.DECK:
        # It may be a remark, or hold a count in a form that we don't know.
        listing.may_have_fewer += 1
        listing.may_have_more = inf
    return False
