"""Looks up each line of a deck file, and settles what only the cards can: which lines are titles or headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import inf

from corpus.decks.card_lines import read_card_lines
from corpus.decks.headings import resembles_section, section_mentioned
from corpus.decks.records import CardLine, DeckFile, Doubts, Form, OtherLine, Section, SpareColumn
from kb.decks.listing import OUT_OF_PLAY, Cards, Listing, Row, named
from kb.decks.profiles import StoredProfiles
from kb.decks.titles import may_be_title, settle_titles
from kb.legality.decks.copy_limits import MOST_COPIES
from kb.legality.decks.formats import Format
from ontology.messages import listed, say

_HEADING = re.compile(r".*:|\[.*\]|\*\*.*\*\*")
_MAY_HOLD_A_COUNT = re.compile(r"(?<![\w(,-])\d{1,2}[xх]?\b(?!,\d)|(?<!\w)[xх×]\d{1,2}\b|\(\d{1,2}\)")
_MOST_TITLE_LINES = 8
# Words of other columns that are also the names of cards.
_FINISHES = frozenset({"foil", "mint", "played"})


def look_up(
    file: DeckFile, doubts: Doubts, cards: Cards, stored: StoredProfiles | None, form: Format, named_commanders: int
) -> Listing:
    listing = Listing(cards, stored, doubts, file.title, file.hints, list(file.unread), list(file.remarks))
    forms = Counter(line.form for line in file.cards)
    usual = max((Form.COUNT_FIRST, Form.COUNT_LAST, Form.BARE), key=forms.__getitem__)
    titles: list[tuple[CardLine, Row]] = []
    heading: OtherLine | None = None
    doubtful_section = None
    has_begun = False
    for place, line in enumerate(file.cards):
        row = _row(listing, line, usual)
        if line.form is not Form.COUNT_FIRST and not row.profile and place and resembles_section(line.text):
            listing.unread.append(OtherLine(line.line, line.text))
            doubtful_section = line.section
            continue
        if line.section is doubtful_section or not row.count:
            row.section = Section.EXTRAS
        if row.section not in OUT_OF_PLAY:
            if line.form is not Form.COUNT_FIRST and _is_heading(listing, row, file.cards[place:], usual):
                heading = OtherLine(line.line, line.text)
                listing.remarks.append(heading)
                listing.assume(say("list-heading", line=line.line, text=line.text))
                continue
            is_on_top = not has_begun and row.section is Section.DECK and len(titles) < _MOST_TITLE_LINES
            if is_on_top and _may_be_title(listing, row, file.cards[place : place + 2], usual):
                titles.append((line, row))
                continue
            if not row.profile and _is_unread(listing, line, row, usual):
                listing.unread.append(OtherLine(line.line, line.text))
                continue
        row.gap, row.above = (0, heading) if heading else (line.gap, line.above)
        heading, has_begun = None, has_begun or row.section is Section.DECK
        listing.rows.append(row)
    settle_titles(listing, titles, form, named_commanders)
    _account_for_columns(listing, file.spare_columns)
    _account_for_comments(listing, file.remarks)
    if listing.unread:
        listing.may_have_more = inf
    return listing


def _row(listing: Listing, line: CardLine, usual: Form) -> Row:
    row = _by_spellings(listing, line)
    # A name may begin or end with a number.
    if row is None or (line.form is Form.COUNT_LAST and (usual is not Form.COUNT_LAST or line.count > MOST_COPIES)):
        whole = named(listing, line.text, line.section, line.line)
        row = whole if whole.profile else row
    if row is None:
        longest, *shorter = line.spellings
        shortest = next((each for each in shorter if " //" in each or " //" not in longest), longest)
        row = Row(line.line, line.count, shortest, None, line.section)
    row.text = line.text
    return row


def _by_spellings(listing: Listing, line: CardLine) -> Row | None:
    for spelling in line.spellings:
        row = named(listing, spelling, line.section, line.line, line.count)
        if row.profile:
            if " //" in line.spellings[0] and " //" not in spelling:
                listing.assume(say("list-comment", line=line.line))
            return row
    return None


def _may_be_title(listing: Listing, row: Row, lines: Sequence[CardLine], usual: Form) -> bool:
    if len(lines) < 2:
        return False
    if lines[0].form is usual is Form.BARE:
        return not listing.rows and not row.profile and not listing.cards.find(row.name).candidates
    return may_be_title(lines[0], row, lines[1], usual)


def _is_heading(listing: Listing, row: Row, lines: Sequence[CardLine], usual: Form) -> bool:
    """Of the first of `lines`, which has no count before its name: "Burn (12)" may head twelve cards, or be them."""
    line, *rest = lines
    if not rest or rest[0].section is not line.section:
        return False
    if _HEADING.fullmatch(line.text):
        return True
    if line.form is usual:
        return not row.profile and section_mentioned(line.text) is not None and line.gap > 0
    if line.form is Form.BARE:
        may_be = row.profile is not None and line.gap > 0 and not rest[0].gap and rest[0].form is usual
        return may_be and line.section is Section.DECK and _may_be_heading(listing, line)
    below = [rest[0], *takewhile(lambda other: other.form is usual and not (other.gap or other.above), rest[1:])]
    sums_up = rest[0].form is usual and sum(other.count for other in below) == line.count
    if row.profile is None:
        return sums_up or (line.text.endswith(")") and listing.cards.card_a_slip_from(row.name) is None)
    if row.profile.is_basic_land or row.profile.text.own_limit is not None:
        return False
    return sums_up and (line.count > MOST_COPIES or _may_be_heading(listing, line))


def _may_be_heading(listing: Listing, line: CardLine) -> bool:
    return listing.doubts.settle(say("list-doubt-heading", line=line.line, text=line.text), likelier=False)


def _is_unread(listing: Listing, line: CardLine, row: Row, usual: Form) -> bool:
    """Of a line that names no card. Otherwise it is an unknown card, and this notes how sure its count is."""
    if line.form is Form.BARE and usual is not Form.BARE and line.section is not Section.COMMANDER:
        return True
    if line.form is not Form.COUNT_FIRST:
        # It may be a remark.
        if row.section is not Section.DECK:
            return row.section is Section.SIDEBOARD
        listing.may_have_fewer += row.count
    if (line.form is Form.BARE or _MAY_HOLD_A_COUNT.search(row.name)) and row.section is Section.DECK:
        listing.may_have_more = inf
    return False


def _account_for_columns(listing: Listing, columns: Sequence[SpareColumn]) -> None:
    """A column that mostly holds other cards than its rows' own is a list that we couldn't place."""
    on_line = {(row.line, row.name) for row in listing.rows} if columns else set()
    passed_over = []
    for title, cells in columns:
        found = {text: _card_in(listing, text) for _, text in cells if text.lower() not in _FINISHES}
        others = [cell for cell in cells if (card := found.get(cell.text)) and (cell.line, card) not in on_line]
        if others and 2 * sum(map(bool, found.values())) >= len(found):
            listing.unread += others
        else:
            passed_over.append(say("common-quoted", text=title))
    if passed_over:
        listing.assume(say("list-columns-passed-over", columns=listed(dict.fromkeys(passed_over))))


def _account_for_comments(listing: Listing, remarks: Sequence[OtherLine]) -> None:
    for number, text in remarks:
        words = text.lstrip("/#;- ")
        if words != text and words[:1].isdigit():
            for line in read_card_lines(number, words, Section.EXTRAS):
                if row := _by_spellings(listing, line):
                    row.section = Section.EXTRAS
                    listing.rows.append(row)


def _card_in(listing: Listing, text: str) -> str | None:
    rows = (_by_spellings(listing, line) for line in read_card_lines(0, text, Section.EXTRAS))
    return next((row.name for row in rows if row), None)
