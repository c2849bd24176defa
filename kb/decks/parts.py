"""Puts each card of a list in its part of the deck, where the file leaves that to convention."""

from corpus.decks.records import Section
from kb.decks.listing import Listing, Row
from kb.legality.decks.formats import Format, OfPlanes
from kb.legality.decks.partners import pairing_rule
from ontology.messages import say

_SUPPLEMENTARY_TYPES = frozenset({"dungeon", "phenomenon", "plane", "scheme", "vanguard"})


def end_short_sections(listing: Listing) -> None:
    """A deck that follows its commander or companion with no heading of its own."""
    for section in (Section.COMPANION, Section.COMMANDER):
        rows = listing.part(section)
        if listing.size(section) <= 4:
            continue
        first = rows[0].profile
        kept = int(rows[0].count == 1 and (first is None or first.is_legendary or first.text.can_be_commander))
        if kept and section is Section.COMMANDER and len(rows) > 2 and rows[1].count == 1:
            second = rows[1].profile
            kept += bool(rows[2].gap > rows[1].gap or (first and second and pairing_rule(first, second)))
        for row in rows[kept:]:
            row.section = Section.DECK
        if kept < len(rows):
            rows[kept].gap = 0
            listing.assume(say("list-deck-begins", line=rows[kept].line or 0))


def choose_supplementary_deck(listing: Listing, form: Format) -> None:
    """A file may hold a whole deck and its planes or schemes; only those are asked about."""
    section = Section.PLANAR if isinstance(form, OfPlanes) else Section.SCHEME
    rows = listing.part(section)
    if not rows:
        rows, sideboard = listing.part(Section.DECK, Section.COMMANDER), listing.part(Section.SIDEBOARD)
        if not any(map(_is_supplementary, rows)) and any(map(_is_supplementary, sideboard)):
            rows = sideboard
    elif loose := [row for row in listing.part(Section.DECK) if _is_of(row, section)]:
        rows += loose
    chosen = set(rows)
    for row in listing.rows:
        row.section = Section.DECK if row in chosen else Section.EXTRAS


def set_supplements_apart(listing: Listing) -> None:
    for row in listing.part(Section.DECK, Section.SIDEBOARD):
        if not row.profile:
            continue
        types = row.profile.types
        if "attraction" in types.subtypes:
            row.section = Section.ATTRACTIONS
        elif "stickers" in types.strange:
            row.section = Section.STICKERS
        elif row.section is Section.SIDEBOARD and _is_supplementary(row):
            row.section = Section.EXTRAS


def _is_supplementary(row: Row) -> bool:
    return row.profile is not None and not _SUPPLEMENTARY_TYPES.isdisjoint(row.profile.types.types)


def _is_of(row: Row, section: Section) -> bool:
    types = {"plane", "phenomenon"} if section is Section.PLANAR else {"scheme"}
    return row.profile is not None and not types.isdisjoint(row.profile.types.types)
