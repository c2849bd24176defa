"""Tells a table from a plain list, and cuts it into cells."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from corpus.decks.card_lines import begins_with_count, has_its_count
from corpus.decks.cells import count_in, flag_in
from corpus.decks.column_titles import Holds, read_title
from corpus.decks.headings import section_named
from corpus.decks.records import Section
from corpus.errors import SourceError
from corpus.lines import tidy_lines
from ontology.messages import say

MAX_COLUMNS = 100

_ALIGNED = "  "
_PADDING = " \"'"
_DELIMITERS = ("\t", ";", ",", "|", _ALIGNED)
_COMMAS_IN_A_NAME = re.compile(r"\d+x? [^,]+(?:, [^\d,][^,]*)+")
_RUN_OF_SPACES = re.compile(r" {2,}")


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str
    # False where an unclosed quote, or an unquoted comma in a name, has moved its cells.
    is_sound: bool = True

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


def find_table(lines: Sequence[str]) -> list[Row] | None:
    delimiters = [delimiter for delimiter in _DELIMITERS if any(delimiter in line for line in lines)]
    if "," in delimiters and all(_COMMAS_IN_A_NAME.fullmatch(line) for line in lines if "," in line):
        delimiters.remove(",")
    grids = {delimiter: [_rough_cells(line, delimiter) for line in lines] for delimiter in delimiters}
    for delimiter, grid in grids.items():
        for place, cells in enumerate(grid):
            # Spaces part no empty cells, so they can't be trusted with a table's details.
            if is_header(cells, grid[place + 1 : place + 3]) and (delimiter != _ALIGNED or len(cells) <= 4):
                return _rows(lines, delimiter, is_spaced=", " in lines[place])
    for delimiter, grid in grids.items():
        if _has_columns([cells for cells in grid if any(cells)], delimiter):
            return _rows(lines, delimiter, is_spaced=False)
    return None


def is_header(cells: Sequence[str], below: Sequence[Sequence[str]] = ()) -> bool:
    if len(cells) < 2 or any(count_in(cell) is not None for cell in cells) or begins_with_count(cells[0]):
        return False
    titles = [read_title(cell) for cell in cells[:MAX_COLUMNS]]
    sections = sum(title.section is not None for title in titles)
    known = sum(title.holds is not Holds.UNKNOWN or title.section is not None for title in titles)
    if known >= 2:
        return sections >= 2 or any(title.holds in (Holds.NAMES, Holds.ORACLE_IDS, Holds.COUNTS) for title in titles)
    # "Name;Burn" is a deck's title, unless names and numbers follow.
    row = next((cells for cells in below if any(cells)), ())
    if row and read_title(row[0]).holds is Holds.COUNTS:
        return False
    if _names_a_later_list(cells) and sum(any(map(str.isalpha, cell)) for cell in row) > 1:
        return len(row) >= len(cells) and not any(map(section_named, row)) and sum(map(_has_digits, row)) > 1
    has_names = any(
        title.holds is Holds.NAMES and count_in(cell) is None for title, cell in zip(titles, row, strict=False)
    )
    has_counts = any(title.holds is Holds.COUNTS and count_in(cell) for title, cell in zip(titles, row, strict=False))
    return (has_names or has_counts) and any(map(count_in, row))


def _names_a_later_list(cells: Sequence[str]) -> bool:
    """As in `My burn deck;Sideboard`."""
    is_worded = bool(cells[0]) and count_in(cells[0]) is None and not begins_with_count(cells[0])
    return is_worded and any(section_named(cell) is Section.SIDEBOARD for cell in cells[1:])


def _has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _has_columns(grid: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Whether a list with no header has more to a row than one count and one name."""
    if delimiter != "," or all(len(cells) > 1 for cells in grid):
        side_by_side = (sum(map(has_its_count, cells)) > 1 or (not cells[0] and i) for i, cells in enumerate(grid))
        if any(side_by_side) and len({p for cells in grid for p, cell in enumerate(cells) if has_its_count(cell)}) > 1:
            return True
    if delimiter == _ALIGNED or max(map(len, grid), default=0) <= 2:
        return False
    counted = [
        cells for cells in grid if any(map(count_in, cells)) and not begins_with_count(next(filter(None, cells)))
    ]
    columns = {place for cells in counted for place, cell in enumerate(cells) if cell}
    return 2 * len(counted) >= len(grid) and len(columns) > 2


def _rough_cells(line: str, delimiter: str) -> list[str]:
    """Enough to recognise a table by: quotes are ignored."""
    if delimiter == _ALIGNED:
        return _RUN_OF_SPACES.split(line.rstrip(), MAX_COLUMNS)
    if delimiter not in line:
        return [line.strip(_PADDING)]
    cells = line.split(delimiter, MAX_COLUMNS)
    if delimiter == "," and (line.count(", ") < line.count(",") or any(map(str.isdigit, line))):
        cells = _with_names_whole(cells)
    return [cell.strip(_PADDING) for cell in cells]


def _with_names_whole(cells: list[str]) -> list[str]:
    """Where commas part cells without a space, one with a space belongs to a name."""
    whole = cells[:1]
    for cell in cells[1:]:
        is_padded = cell.endswith(" ") or section_named(cell) or flag_in(cell) is not None
        if (
            cell.startswith(" ")
            and not is_padded
            and any(map(str.isalpha, cell))
            and any(map(str.isalpha, whole[-1][-40:]))
        ):
            whole[-1] += "," + cell
        else:
            whole.append(cell)
    return whole


def _rows(lines: Sequence[str], delimiter: str, *, is_spaced: bool) -> list[Row]:
    texts = tidy_lines("\n".join(lines))
    if delimiter == _ALIGNED:
        lines, delimiter = _with_tabs(lines), "\t"
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=is_spaced or delimiter != ","
    )
    rows: list[Row] = []
    first = 1
    try:
        for written in reader:
            cells = _with_names_whole(written) if delimiter == "," and not is_spaced else written
            cells = [" ".join(tidy_lines(cell)) if cell else cell for cell in cells]
            if any(cells[MAX_COLUMNS:]):
                raise SourceError(say("list-too-many-columns", limit=MAX_COLUMNS), field="list")
            spanned = range(first, reader.line_num + 1)
            # A cell may hold a line break, but then only one of the lines has the look of a row.
            if sum(delimiter in lines[number - 1] for number in spanned) > 1 and _is_left_open(lines, spanned):
                rows += [Row(number, [], texts[number - 1], is_sound=False) for number in spanned]
            else:
                rows.append(Row(first, cells[:MAX_COLUMNS], texts[first - 1]))
            first = reader.line_num + 1
    except csv.Error as error:
        raise SourceError(say("list-damaged-csv", line=first), field="list") from error
    return rows


def _with_tabs(lines: Sequence[str]) -> list[str]:
    """Spaces show no empty cell: none beside a title that spans a count and a name, nor under a list that has ended."""
    grid = [_rough_cells(line, _ALIGNED) for line in lines]
    width = max(map(len, grid))
    is_indented = not any(cells[0] for cells in grid if len(cells) == width)
    rows = []
    for line in lines:
        cells = _RUN_OF_SPACES.split(line.rstrip())
        if 2 * len(cells) == width and _names_a_later_list(cells):
            cells = [cell for title in cells for cell in (title, "")]
        elif len(cells) > 1 and not cells[0] and not is_indented and width > 3:
            cells = [""] * (width - len(cells)) + cells
        rows.append("\t".join(cells))
    return rows


def _is_left_open(lines: Sequence[str], spanned: range) -> bool:
    """The quote is never closed, or only by the one that opens a later row's cell."""
    quotes = sum(lines[number - 1].count('"') for number in spanned)
    return quotes % 2 == 1 or any(re.match(r'"?\d{1,3}"?[,;\t|]', lines[number - 1]) for number in spanned[1:])
