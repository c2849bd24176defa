"""Puts each card of a list in its part of the deck, where the file leaves that to convention."""

from corpus.decks.records import Section
from kb.decks.listing import Listing, Row
from kb.legality.decks.formats import Constructed, Format, OfPlanes, Traditional, WithCommander
from kb.legality.decks.partners import pairing_rule
from kb.legality.decks.sizes import LARGEST_SIDEBOARD
from kb.rulings.words import Words

_SUPPLEMENTARY_TYPES = frozenset({"dungeon", "phenomenon", "plane", "scheme", "vanguard"})
# A deck this near its minimum is a deck that is short, not the first half of one.
_NEARLY = 5


def settle_title(listing: Listing, form: Format, named_commanders: int) -> None:
    """Decks are often named after a card, so a first line with no count is a card only if the deck lacks one."""
    row = listing.title_row
    if row is None:
        return
    size = listing.size(Section.DECK, Section.COMMANDER)
    is_listed = any(other.name == row.name for other in listing.rows)
    if isinstance(form, Traditional):
        lacks_one = size == form.minimum - 1 and not named_commanders
        lacks_one = lacks_one or (size + named_commanders == form.minimum - 1)
    else:
        lacks_one = bool(row.profile and row.profile.types.types & _SUPPLEMENTARY_TYPES)
    if row.profile and lacks_one and not is_listed:
        listing.rows.insert(0, row)
        return
    if lacks_one and not row.profile and listing.cards.find(row.name).candidates:
        listing.may_have_more += 1
    listing.assume(
        f"Line {row.line}, “{listing.title}”, is taken for the deck's title.",
        f"Строка {row.line}, «{listing.title}», принята за название колоды.",
    )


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
            line = rows[kept].line
            listing.assume(f"The deck begins at line {line}.", f"Сама колода начинается со строки {line}.")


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
        elif "stickers" in types.strange or (row.section is Section.SIDEBOARD and _is_supplementary(row)):
            row.section = Section.EXTRAS


def split_off_sideboard(listing: Listing, form: Traditional) -> None:
    """MTGO parts deck from sideboard by a blank line alone, but people also part lands from spells so."""
    rows = listing.part(Section.DECK)
    gaps = [row.gap for row in rows[1:]]
    if listing.part(Section.SIDEBOARD) or not any(gaps) or (len(gaps) > 2 and min(gaps) == max(gaps)):
        return
    widest = [place for place, gap in enumerate(gaps, 1) if gap == max(gaps)]
    below = rows[widest[-1] :]
    total, last = listing.size(Section.DECK, Section.COMMANDER), sum(row.count for row in below)
    first = total - last
    if isinstance(form, WithCommander):
        is_sideboard = first == form.maximum
    elif total <= form.minimum or (len(widest) > 1 and last > LARGEST_SIDEBOARD and isinstance(form, Constructed)):
        is_sideboard = False
    elif first >= form.minimum - _NEARLY or (last == LARGEST_SIDEBOARD and isinstance(form, Constructed)):
        is_sideboard = True
    else:
        is_sideboard = False
        if last <= LARGEST_SIDEBOARD and len(widest) == 1 and not all(map(_is_land, below)):
            listing.may_have_fewer += last
            listing.doubts.append(
                Words(
                    f"Whether the cards from line {below[0].line} on are the sideboard: give them a heading.",
                    f"Дополнительная ли колода начинается со строки {below[0].line}: добавьте заголовок.",
                )
            )
    line = below[0].line
    if is_sideboard:
        for row in below:
            row.section = Section.SIDEBOARD
        listing.assume(
            f"The cards after the blank line, from line {line} on, are the sideboard.",
            f"Карты после пустой строки, начиная со строки {line}, — дополнительная колода.",
        )
    elif total > form.minimum and not listing.doubts:
        listing.assume(
            f"The cards from line {line} on are part of the deck, not a sideboard.",
            f"Карты начиная со строки {line} входят в основную колоду, а не в дополнительную.",
        )


def _is_land(row: Row) -> bool:
    return row.profile is not None and "land" in row.profile.types.types


def _is_supplementary(row: Row) -> bool:
    return row.profile is not None and not _SUPPLEMENTARY_TYPES.isdisjoint(row.profile.types.types)


def _is_of(row: Row, section: Section) -> bool:
    types = {"plane", "phenomenon"} if section is Section.PLANAR else {"scheme"}
    return row.profile is not None and not types.isdisjoint(row.profile.types.types)
