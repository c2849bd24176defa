"""CSV as deck sites and spreadsheets write it: with a header or without, and with lists side by side or stacked."""

from collections.abc import Sequence
from itertools import takewhile

from corpus.decks.card_lines import begins_with_count, spellings_of, splits_the_copies
from corpus.decks.cells import count_in, flag_in
from corpus.decks.column_titles import Holds, read_title
from corpus.decks.columns import Column, ColumnList, lists_in, section_in
from corpus.decks.grids import Row, is_header
from corpus.decks.headings import is_category, is_total, section_named
from corpus.decks.plain import Lister, section_opened_by
from corpus.decks.records import CardLine, DeckFile, Doubts, OtherLine, Section, SpareColumn
from corpus.errors import SourceError
from ontology.messages import say

MAX_HEADERS = 40
_INITIALS = {"m": Section.DECK, "s": Section.SIDEBOARD}
_HEADED_WITH_A_SUM = (Section.DECK, Section.SIDEBOARD, Section.MAYBEBOARD)


def read_table(rows: Sequence[Row], doubts: Doubts) -> DeckFile:
    lister = Lister()
    lister.deck.unread += [OtherLine(row.line, row.text) for row in rows if not row.is_sound and row.text]
    rows = [row for row in rows if row.is_sound]
    headers = [
        place
        for place, row in enumerate(rows)
        if is_header(row.cells, [below.cells for below in rows[place + 1 : place + 3]])
    ]
    if len(headers) > MAX_HEADERS:
        raise SourceError(say("list-too-many-tables", limit=MAX_HEADERS), field="list")
    if not headers:
        _read_lists(lister, None, None, rows, doubts)
        return lister.finish()
    bands = {place: rows[place - 1] for place in headers if place and _is_band(rows[place - 1])}
    headers = [place for place in headers if place + 1 not in bands]
    ends = [place - (place in bands) for place in headers]
    for row in rows[: ends[0]]:
        _read_as_a_line(lister, row)
    for place, end in zip(headers, [*ends[1:], len(rows)], strict=True):
        _read_lists(lister, bands.get(place), rows[place], rows[place + 1 : end], doubts)
    return lister.finish()


def _is_band(row: Row) -> bool:
    """A row above the header that names a list further right: `Main;;;Sideboard`."""
    first, *rest = [cell for cell in row.cells if cell] or [""]
    return all(map(section_named, [first, *rest])) and bool(rest or first != row.cell(0))


def _read_as_a_line(lister: Lister, row: Row) -> None:
    first, *rest = [cell for cell in row.cells if cell] or [""]
    joint = " " if count_in(first) is not None or first.endswith(":") else ": "
    lister.line(row.line, first + joint + " ".join(rest) if rest else first)


def _read_lists(lister: Lister, band: Row | None, header: Row | None, rows: Sequence[Row], doubts: Doubts) -> None:
    lister.deck.remarks += [OtherLine(row.line, row.text) for row in (band, header) if row]
    lists, columns = lists_in(header.cells if header else (), rows, doubts)
    if not lists:
        for row in rows:
            _read_as_a_line(lister, row)
        return
    for one in lists:
        for column in one.having(Holds.SECTIONS, Holds.LABELS):
            _fill_down(column, one, rows, doubts)
    first_section = lister.section
    for place, one in enumerate(lists):
        if section := _section_of(one, band):
            lister.open(section)
        elif place:
            lister.section = first_section
        # Like a blank line, a second list or a second header may begin the sideboard.
        lister.part()
        for row in rows:
            if not _overflows(row, header, lists):
                _read_row(lister, one, row)
            elif not place:
                lister.deck.unread.append(OtherLine(row.line, row.text))
    for column in columns:
        if column.values and not column.is_flags and column.holds not in (Holds.NAMES, Holds.COUNTS, Holds.SECTIONS):
            cells = [OtherLine(row.line, row.cell(column.place)) for row in rows if column.holds is Holds.UNKNOWN]
            lister.deck.spare_columns.append(SpareColumn(column.name, [cell for cell in cells if cell.text]))


def _fill_down(column: Column, one: ColumnList, rows: Sequence[Row], doubts: Doubts) -> None:
    """A sheet with merged cells names the sideboard on its first row alone."""
    rows = [row for row in rows if row.cell(one.names.place)]
    sections = [section_named(row.cell(column.place)) for row in rows]
    if sections.count(Section.SIDEBOARD) != 1:
        return
    first, *rest = rows[sections.index(Section.SIDEBOARD) :]
    below = list(takewhile(lambda row: not row.cell(column.place), rest))
    doubt = say("list-doubt-blank-line", line=first.line)
    # Cells are merged if the other parts, too, are named on their first rows alone.
    is_merged = bool(rows[0].cell(column.place)) and rows[0] is not first and not rows[1].cell(column.place)
    if below and (Section.DECK in sections or is_merged or doubts.settle(doubt, likelier=False)):
        for row in below:
            row.cells.extend([""] * (column.place + 1 - len(row.cells)))
            row.cells[column.place] = first.cell(column.place)


def _section_of(one: ColumnList, band: Row | None) -> Section | None:
    counts = one.having(Holds.COUNTS)
    titled = [read_title(band.cell(column.place)).section for column in one.columns if band]
    titled += [one.names.section, counts[0].section if len(counts) == 1 else None]
    return next(filter(None, titled), None)


def _overflows(row: Row, header: Row | None, lists: Sequence[ColumnList]) -> bool:
    """With a space after every comma, one in a name makes a cell too many."""
    return header is not None and ", " in header.text and len(lists) == 1 and any(row.cells[len(header.cells) :])


def _read_row(lister: Lister, one: ColumnList, row: Row) -> None:
    name, counts = row.cell(one.names.place), one.having(Holds.COUNTS)
    written = [
        (column, cell) for column in counts if flag_in(cell := row.cell(column.place)) is not False or cell == "0"
    ]
    cells = [cell for column in one.columns if (cell := row.cell(column.place))]
    if not cells:
        if not (one.flags or one.having(Holds.SECTIONS) or len(counts) > 1):
            lister.blank()
    elif not name or not any(map(str.isalpha, name)) or cells[0].startswith(("//", "# ")):
        _read_row_without_name(lister, row, cells, [cell for _, cell in written])
    elif _is_heading(name, [cell for _, cell in written]):
        lister.line(row.line, " ".join([*(cell for _, cell in written[:1]), name]))
    elif (section := _section_of_row(one, row, lister.section)) is None:
        lister.deck.unread.append(OtherLine(row.line, row.text))
    elif written and (len(written) == len(counts) or any(cell != "0" for _, cell in written)):
        _read_counts(lister, row, name, written, section)
    elif counts and not _leaves_ones_out(one, counts):
        lister.line(row.line, name, needs_count=True)
    else:
        lister.line(row.line, name, section=section)


def _leaves_ones_out(one: ColumnList, counts: Sequence[Column]) -> bool:
    """In any other list, an empty count may as well mean none, or be forgotten."""
    return len(counts) == 1 and "1" not in counts[0].values and 2 * len(counts[0].values) <= one.names.filled


def _is_heading(name: str, counts: list[str]) -> bool:
    if counts and section_named(name) not in _HEADED_WITH_A_SUM:
        return is_category(name)
    return is_category(name) or section_opened_by(" ".join([*counts[:1], name])) is not None


def _read_row_without_name(lister: Lister, row: Row, cells: list[str], counts: list[str]) -> None:
    worded = [cell for cell in cells if any(map(str.isalpha, cell))]
    if cells[0].startswith(("//", "#")) or not any(map(str.isalnum, "".join(cells))):
        lister.line(row.line, " ".join(cells))
    elif (
        worded and (section_named(worded[0]) or is_category(worded[0])) and (len(worded) == 1 and worded[0] == cells[0])
    ):
        lister.line(row.line, worded[0])
    elif counts and len(worded) > (count_in(counts[0]) is None):
        lister.deck.unread.append(OtherLine(row.line, row.text))
    elif counts:
        lister.line(row.line, counts[0])
    elif any(map(begins_with_count, worded)) or (worded and worded[0] == row.cell(0)):
        # Someone has typed a line of a plain list into the sheet.
        lister.line(row.line, " ".join(cells))
    else:
        lister.deck.remarks.append(OtherLine(row.line, row.text))


def _read_counts(lister: Lister, row: Row, name: str, written: list[tuple[Column, str]], section: Section) -> None:
    counts = {_part_counted(column, section): count_in(cell) for column, cell in written}
    if None in counts.values() or len(counts) < len(written):
        lister.deck.unread.append(OtherLine(row.line, row.text))
        return
    numbers = {part: count or 0 for part, count in counts.items()}
    if any(is_total(column.title) and column.title and not column.section for column, _ in written):
        numbers[section] = max(0, 2 * numbers[section] - sum(numbers.values()))
    for part, count in numbers.items():
        if count or not any(numbers.values()):
            lister.card(CardLine(row.line, count, spellings_of(name), part, f"{count} {name}"))


def _part_counted(column: Column, section: Section) -> Section:
    """A heading or a label overrides "Main", but not "Sideboard"."""
    return section if column.section in (None, Section.DECK) else column.section or section


def _section_of_row(one: ColumnList, row: Row, section: Section) -> Section | None:
    """None where a cell that should tell doesn't."""
    for column in one.having(Holds.SECTIONS):
        if cell := row.cell(column.place):
            says_nothing = is_category(cell) and (cell[0].isalpha() or flag_in(cell) is False)
            if not (named := section_named(cell) or _INITIALS.get(cell.lower())) and not says_nothing:
                return None
            section = named or section
    for column in one.having(Holds.LABELS, Holds.UNKNOWN):
        cell = row.cell(column.place)
        if splits_the_copies(cell):
            return None
        section = section_in(cell, column) or section
    # A commander may also be ticked as a card of the deck, or of MTGO's sideboard.
    for column in sorted(
        one.flags, key=lambda column: (column.section is not Section.DECK, column.section is Section.COMMANDER)
    ):
        is_ticked = flag_in(row.cell(column.place))
        if is_ticked is None:
            return None
        if is_ticked or column.section is Section.DECK:
            section = (column.section or section) if is_ticked else Section.SIDEBOARD
    return section
