"""Finds where the deck ends, in a list that doesn't say so in words that we know."""

from collections.abc import Sequence
from itertools import accumulate, takewhile

from corpus.decks.headings import is_category, is_the_rest, section_mentioned
from corpus.decks.records import Section
from kb.decks.listing import Listing, Row
from kb.legality.decks.formats import Constructed, Traditional, WithCommander
from kb.legality.decks.sizes import LARGEST_SIDEBOARD
from ontology.messages import say

# A deck or a sideboard this near its size is one that is wrong, not a part of something else.
_NEARLY = 5


def find_the_rest_of_the_deck(listing: Listing, form: Traditional) -> None:
    """Sites that sort their categories by name put "Sorcery" and "Tokens" after "Sideboard"."""
    for section in (Section.SIDEBOARD, Section.MAYBEBOARD):
        rows = listing.part(section)
        is_too_long = _count(rows) > LARGEST_SIDEBOARD + _NEARLY
        start = next((place for place, row in enumerate(rows) if place and (row.above or (row.gap and is_too_long))), 0)
        if not start or rows[0].above or _deck_size(listing) >= form.minimum:
            continue
        line = rows[start].line or 0
        if not listing.part(Section.DECK) or listing.doubts.settle(
            say("list-doubt-deck-goes-on", line=line), likelier=False
        ):
            _move(rows[start:], Section.DECK)
            rows[start].gap, rows[start].above = 0, None
            listing.assume(say("list-deck-begins", line=line))
    makers = [row for row in listing.part(Section.TOKENS) if row.profile]
    if makers and _deck_size(listing) < form.minimum:
        doubt = say("list-doubt-tokens", line=makers[0].line or 0)
        if listing.doubts.settle(doubt, likelier=False):
            _move(makers, Section.DECK)


def split_off_sideboard(listing: Listing, form: Traditional) -> None:
    _split_at_remarks(listing, form)
    if listing.part(Section.SIDEBOARD):
        _split_off_spares(listing, form)
    elif not _split_at_strange_heading(listing, form):
        _split_at_blank_line(listing, form)


def _split_at_remarks(listing: Listing, form: Traditional) -> None:
    """Those that speak of a sideboard or of spare cards, but aren't plainly a heading."""
    rows = listing.part(Section.DECK)
    for place, row in enumerate(rows):
        if row.above and (section := section_mentioned(row.above.text)):
            below = [row, *takewhile(lambda other: other.above is None, rows[place + 1 :])]
            is_whole_without = _deck_size(listing) - _count(below) >= form.minimum - _NEARLY
            doubt = say("list-doubt-remark", line=row.above.line, text=row.above.text)
            if listing.doubts.settle(doubt, likelier=is_whole_without):
                _move(below, section)


def _split_off_spares(listing: Listing, form: Traditional) -> None:
    """A heading that we don't know may end the sideboard."""
    rows = listing.part(Section.SIDEBOARD)
    for place, row in enumerate(rows if isinstance(form, Constructed) else ()):
        if place and row.above and not is_category(row.above.text):
            is_full = _count(rows[:place]) == LARGEST_SIDEBOARD
            if is_full or section_mentioned(row.above.text) is Section.MAYBEBOARD:
                doubt = say("list-doubt-sideboard-ends", line=row.above.line, text=row.above.text)
                if listing.doubts.settle(doubt, likelier=is_full):
                    _move(rows[place:], Section.MAYBEBOARD)
                return


def _split_at_strange_heading(listing: Listing, form: Traditional) -> bool:
    rows, total = listing.part(Section.DECK), _deck_size(listing)
    first = total - _count(rows)
    is_only_heading = sum(row.above is not None for row in rows) == 1
    splits = []
    for place, row in enumerate(rows):
        if row.above and _is_strange(row.above.text, is_only_heading=is_only_heading):
            is_near = first >= form.minimum - _NEARLY or total - first == LARGEST_SIDEBOARD
            is_near = is_near or (is_only_heading and total - first <= LARGEST_SIDEBOARD)
            if place and is_near and total > form.minimum and (form.maximum is None or first == form.maximum):
                splits.append((first != form.minimum, total - first != LARGEST_SIDEBOARD, place, row.above))
        first += row.count
    if not splits:
        return False
    is_odd_deck, is_odd_sideboard, place, heading = min(splits)
    doubt = say("list-doubt-remark", line=heading.line, text=heading.text)
    if not listing.doubts.settle(doubt, likelier=not (is_odd_deck and is_odd_sideboard)):
        return False
    _move(rows[place:], Section.SIDEBOARD)
    return True


def _is_strange(heading: str, *, is_only_heading: bool) -> bool:
    return (is_only_heading and is_the_rest(heading)) or not (is_category(heading) or section_mentioned(heading))


def _split_at_blank_line(listing: Listing, form: Traditional) -> None:
    """MTGO parts deck from sideboard by a blank line alone, but people also part lands from spells so."""
    rows = listing.part(Section.DECK)
    gaps = [row.gap for row in rows[1:]]
    total = _deck_size(listing)
    # With a blank line after every card, only its size can show a sideboard.
    is_double_spaced = len(gaps) > 2 and min(gaps) == max(gaps)
    if not any(gaps) or (is_double_spaced and abs(total - form.minimum - LARGEST_SIDEBOARD) > 1):
        return
    widest = [place for place, gap in enumerate(gaps, 1) if gap == max(gaps)]
    # The sideboard may have blank lines of its own.
    after = list(accumulate(row.count for row in reversed(rows)))[::-1]
    exact = (p for p in widest if after[p] in (LARGEST_SIDEBOARD, min(total - form.minimum, LARGEST_SIDEBOARD)))
    place = next(exact, widest[-1]) if total > form.minimum else widest[-1]
    below, line = rows[place:], rows[place].line or 0
    is_sideboard = _is_sideboard(rows[:place], below, total, form, is_only_break=len(widest) == 1)
    if is_sideboard is None:
        likelier = total - _count(below) >= form.minimum - _NEARLY
        is_sideboard = listing.doubts.settle(say("list-doubt-blank-line", line=line), likelier=likelier)
    if is_sideboard:
        _move(below, Section.SIDEBOARD)
        listing.assume(say("list-sideboard-after-blank", line=line))
    elif total > form.minimum:
        listing.assume(say("list-deck-after-blank", line=line))


def _is_sideboard(
    above: Sequence[Row], below: Sequence[Row], total: int, form: Traditional, *, is_only_break: bool
) -> bool | None:
    last = _count(below)
    first = total - last
    if isinstance(form, WithCommander):
        return first == form.maximum
    is_limited = not isinstance(form, Constructed)
    parts_lands_from_spells = any(
        all(map(_is_land, a)) and not any(map(_is_land, b)) for a, b in ((above, below), (below, above))
    )
    if total <= form.minimum:
        is_like_one = last == LARGEST_SIDEBOARD and is_only_break and not is_limited and not any(map(_is_land, below))
        return None if is_like_one and not parts_lands_from_spells else False
    if first >= form.minimum and (last <= LARGEST_SIDEBOARD or is_limited):
        return True
    if last > LARGEST_SIDEBOARD and not is_limited:
        if not is_only_break or first < form.minimum - _NEARLY or (last >= LARGEST_SIDEBOARD + _NEARLY and total == 80):
            return False
        return True if last < LARGEST_SIDEBOARD + _NEARLY and first <= form.minimum else None
    if last == LARGEST_SIDEBOARD and not is_limited:
        return True if first >= form.minimum - _NEARLY or not parts_lands_from_spells else None
    are_the_lands = all(map(_is_land, below)) and not any(map(_is_land, above))
    if first >= form.minimum - _NEARLY:
        return True if is_only_break and not are_the_lands else None
    return False if are_the_lands or not is_only_break or last > LARGEST_SIDEBOARD else None


def _deck_size(listing: Listing) -> int:
    return listing.size(Section.DECK, Section.COMMANDER)


def _count(rows: Sequence[Row]) -> int:
    return sum(row.count for row in rows)


def _move(rows: Sequence[Row], section: Section) -> None:
    for row in rows:
        row.section = section


def _is_land(row: Row) -> bool:
    return row.profile is not None and "land" in row.profile.types.types
