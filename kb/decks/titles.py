"""Tells a deck's title from its first card. Decks are named after cards, and some names begin with a number."""

import re
from collections.abc import Sequence

from corpus.decks.records import CardLine, Form, OtherLine, Section
from kb.decks.listing import Listing, Row
from kb.legality.decks.copy_limits import MOST_COPIES
from kb.legality.decks.formats import Format, Traditional
from ontology.messages import say

# What players call decks. Some of these are also cards, which such decks don't play.
_ARCHETYPE = re.compile(
    r"(?:8|12|16)[ -](?:whack|rack|cast|post|moon|blast|ball|field|mulch|seas)s?\b.*"
    r"|[2-5][ -]?(?:colou?rs?|c|цвета?|цветов|цветн\w+)(?: .*)?"
    r"|(?:burn|dredge|storm|tron|mill|ramp|blink|flicker|sacrifice|discard|prowess|affinity|infect|stompy)(?: v?\d+)?",
    re.IGNORECASE,
)


def may_be_title(line: CardLine, row: Row, following: CardLine, usual: Form) -> bool:
    """Of a line above the deck's first card."""
    if _names_an_archetype(line) and (line.form is not usual or line.form is Form.COUNT_FIRST):
        return True
    if line.form is Form.COUNT_FIRST:
        return not _may_have_so_many(row) and (row.profile is None or following.gap > 0)
    return line.form is not usual and (line.form is Form.BARE or row.profile is None)


def settle_titles(listing: Listing, lines: Sequence[tuple[CardLine, Row]], form: Format, named_commanders: int) -> None:
    cards = [row for line, row in lines if row.profile and line.form is Form.BARE and not _is_listed(listing, row)]
    # A deck has one title, so a run of cards' names is a run of cards.
    cards = cards if len(cards) > 1 else []
    listing.rows[:0] = cards
    for line, row in lines:
        if row not in cards:
            _settle_title(listing, line, row, form, named_commanders)


def _settle_title(listing: Listing, line: CardLine, row: Row, form: Format, named_commanders: int) -> None:
    """Puts the row into the deck, if it is a card after all."""
    size = listing.size(Section.DECK, Section.COMMANDER)
    minimum = form.minimum if isinstance(form, Traditional) else 0
    if line.form is Form.COUNT_FIRST:
        is_card = size + named_commanders < minimum or _is_counted_card(listing, line, row)
    elif minimum - 1 in (size, size + named_commanders):
        is_card = _is_the_card_lacking(listing, line, row)
    else:
        is_card = _is_one_more_card(listing, line, row, form)
    if is_card:
        if row.profile is None:
            listing.may_have_fewer += row.count
        listing.rows.insert(0, row)
        return
    listing.title = listing.title or line.text
    listing.remarks.append(OtherLine(line.line, line.text))
    listing.assume(say("list-title", line=line.line, text=line.text))


def _names_an_archetype(line: CardLine) -> bool:
    """Perhaps with a remark or an ornament, as in "Burn (Modern)" and "*** Burn ***"."""
    bare = [" ".join(re.findall(r"\w+", each)) for each in line.spellings if line.form is Form.BARE]
    return any(map(_ARCHETYPE.fullmatch, (line.text, *bare)))


def _may_have_so_many(row: Row) -> bool:
    card = row.profile
    return row.count <= MOST_COPIES or (card is not None and (card.is_basic_land or card.text.own_limit is not None))


def _is_counted_card(listing: Listing, line: CardLine, row: Row) -> bool:
    """Above a deck that is whole without it."""
    if _names_an_archetype(line):
        return False
    # An unknown name leaves the verdict open either way.
    return row.profile is None or _either(listing, line)


def _is_the_card_lacking(listing: Listing, line: CardLine, row: Row) -> bool:
    if _names_an_archetype(line) or _is_listed(listing, row):
        return False
    return row.profile is not None or "," in row.name or bool(listing.cards.find(row.name).candidates)


def _is_one_more_card(listing: Listing, line: CardLine, row: Row, form: Format) -> bool:
    if _names_an_archetype(line) or _is_listed(listing, row):
        return False
    if row.profile is None:
        return listing.cards.card_a_slip_from(row.name) is not None
    if not isinstance(form, Traditional):
        return not row.profile.types.types.isdisjoint({"phenomenon", "plane", "scheme"})
    first = next(iter(listing.part(Section.DECK)), None)
    # A deck is named after a card that it holds, so a whole name that runs straight on into the list is a card.
    if first and first.line == line.line + 1 and " " in row.name and form.maximum is None:
        return True
    return _either(listing, line)


def _is_listed(listing: Listing, row: Row) -> bool:
    return any(other.name == row.name and other.section is not Section.SIDEBOARD for other in listing.rows)


def _either(listing: Listing, line: CardLine) -> bool:
    return listing.doubts.settle(say("list-doubt-title", line=line.line, text=line.text), likelier=True)
