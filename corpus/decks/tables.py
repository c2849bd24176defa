"""CSV as deck sites and spreadsheets write it, with a header row that names the columns."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

from corpus.decks.headings import section_named
from corpus.decks.records import DeckFile, OtherLine, Section
from corpus.errors import SourceError

_NAME = ("name", "card name", "cardname", "card", "название", "название карты", "карта", "имя")
_COUNT = ("quantity", "count", "qty", "amount", "copies", "quantityx", "количество", "кол во", "число", "шт")
_SECTION = ("board", "section", "zone", "раздел", "category", "categories")
_FLAGS = {"sideboard": Section.SIDEBOARD, "maybeboard": Section.MAYBEBOARD, "commander": Section.COMMANDER}
_YES = frozenset({"true", "yes", "y", "1", "да", "истина"})
_TOTALS = frozenset({"total", "totals", "sum", "итого", "всего"})
_ROWS_ABOVE_HEADER = 12


class Header(NamedTuple):
    row: int
    delimiter: str
    columns: list[str]

    def place(self, names: Sequence[str]) -> int | None:
        return next((self.columns.index(name) for name in names if name in self.columns), None)


def find_header(lines: Sequence[str]) -> Header | None:
    for row, line in enumerate(lines[:_ROWS_ABOVE_HEADER]):
        for delimiter in ",;\t|":
            if delimiter in line and not line[0].isdigit():
                header = Header(row, delimiter, [_column(cell) for cell in line.split(delimiter)])
                if header.place(_NAME) is not None:
                    return header
    return None


def read_table(lines: Sequence[str], header: Header) -> DeckFile:
    deck = DeckFile("csv")
    deck.remarks += [OtherLine(number, line) for number, line in enumerate(lines[: header.row + 1], 1) if line.strip()]
    name_at, count_at = header.place(_NAME), header.place(_COUNT)
    rows = csv.reader(lines[header.row + 1 :], delimiter=header.delimiter, skipinitialspace=True, strict=False)
    number = header.row + 2
    try:
        for row in rows:
            last = header.row + 1 + rows.line_num
            cells = dict(enumerate(cell.strip() for cell in row))
            text, name = lines[number - 1].strip(), cells.get(name_at or 0, "")
            if [_column(cell) for cell in row] == header.columns or _is_remark(text, row, name):
                deck.remarks.append(OtherLine(number, text))
            elif any(cell.strip() for cell in row[len(header.columns) :]) or _swallows_rows(
                lines, number, last, header
            ):
                # An unquoted comma in a name, or an unclosed quote: the cells aren't where the header says.
                deck.unread += [OtherLine(place, lines[place - 1]) for place in range(number, last + 1)]
            elif count_at is None and any(cell.isdecimal() and len(cell) <= 2 for cell in cells.values()):
                message = f"Line {number} may hold a count, but no column is headed “Quantity” or “Count”."
                raise SourceError(message, field="list")
            elif any(cells.values()):
                deck.add(number, "1" if count_at is None else cells.get(count_at), name, _section(cells, header), text)
            number = last + 1
    except csv.Error as error:
        raise SourceError(f"The list can't be read as CSV at line {number}: {error}", field="list") from error
    return deck


def _is_remark(text: str, row: list[str], name: str) -> bool:
    """A comment, a rule drawn across the table, or a row of totals."""
    if text.startswith(("#", "//")) or (any(row) and not any(map(str.isalnum, text))):
        return True
    return (name or next(filter(None, row), "")).strip(": ").lower() in _TOTALS


def _swallows_rows(lines: Sequence[str], first: int, last: int, header: Header) -> bool:
    whole_rows = sum(line.count(header.delimiter) >= len(header.columns) - 1 for line in lines[first - 1 : last])
    return whole_rows > 1


def _column(cell: str) -> str:
    return " ".join(cell.strip(" \"'#").lower().replace("_", " ").replace("-", " ").split())


def _section(cells: dict[int, str], header: Header) -> Section:
    for column, section in _FLAGS.items():
        if column in header.columns and cells.get(header.columns.index(column), "").lower() in _YES:
            return section
    place = header.place(_SECTION)
    named = None if place is None else section_named(cells.get(place, ""))
    # A category is the owner's own word, and "Tokens" there are cards that make them.
    if named is Section.EXTRAS and header.columns[place or 0].startswith("categor"):
        return Section.DECK
    return named or Section.DECK
