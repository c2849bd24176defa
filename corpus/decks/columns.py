"""Works out from a table's titles and cells which lists it holds, side by side, and what each column says of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from corpus.decks.card_lines import has_its_count, marked_section
from corpus.decks.cells import count_in, flag_in
from corpus.decks.column_titles import Holds, Title, read_title
from corpus.decks.grids import Row
from corpus.decks.headings import is_category, section_named
from corpus.decks.records import Doubts, Section
from ontology.messages import say

_WORD = re.compile(r"[^\W\d]{2}")
# More cards than this in a column of numbers are no sideboard.
_LARGEST_SIDEBOARD = 30
_MOST_OF_ONE_CARD = 100


@dataclass(slots=True, eq=False)
class Column:
    place: int
    title: str
    holds: Holds
    section: Section | None
    # Its cells, but for the empty ones and headings.
    values: list[str]
    # How many of its cells have anything in them.
    filled: int
    is_flags: bool = False

    @property
    def name(self) -> str:
        return self.title or str(self.place + 1)

    @property
    def counts(self) -> list[int]:
        return [count for count in map(count_in, self.values) if count is not None]

    @property
    def is_numeric(self) -> bool:
        return 2 * len(self.counts) >= len(self.values) > 0

    @property
    def is_text(self) -> bool:
        return 2 * sum(count_in(cell) is None and bool(_WORD.search(cell)) for cell in self.values) > len(self.values)

    @property
    def has_own_counts(self) -> bool:
        return 2 * sum(map(has_its_count, self.values)) > len(self.values)


@dataclass(slots=True)
class ColumnList:
    """One list of cards in a table."""

    names: Column
    # Its own columns, among them `names`.
    columns: list[Column] = field(default_factory=list)

    def having(self, *holds: Holds) -> list[Column]:
        return [column for column in self.columns if column.holds in holds and not column.is_flags]

    @property
    def flags(self) -> list[Column]:
        return [column for column in self.columns if column.is_flags]


def lists_in(titles: Sequence[str], rows: Sequence[Row], doubts: Doubts) -> tuple[list[ColumnList], list[Column]]:
    """The lists, from the left, and all the columns."""
    width = max([len(titles), *(len(row.cells) for row in rows)])
    padded = [*_beside_a_sideboard(titles), *[""] * (width - len(titles))]
    # A row with one cell is a heading or a remark, unless the column has nothing else.
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    columns = [_column(place, title, rows, full) for place, title in enumerate(padded)]
    for column in columns:
        _settle_by_cells(column, columns, doubts)
    _find_counts(columns, doubts)
    counts_lead = _counts_lead(columns)
    _find_untitled_names(columns, counts_lead)
    lists = _divide(columns, counts_lead)
    # A second name for each card, as in another language, is no second list.
    while doubles := [each for each in lists if len(lists) > 1 and _is_a_double(each, lists)]:
        doubles[-1].names.holds = Holds.UNKNOWN
        lists = _divide(columns, counts_lead)
    for each in lists:
        _settle_unknown_numbers(each, doubts)
    return lists, columns


def _beside_a_sideboard(titles: Sequence[str]) -> Sequence[str]:
    """There "MB" is no maybeboard, and the only other title, whatever it says, is the deck's name."""
    others = [title for title in titles if title and read_title(title).section is not Section.SIDEBOARD]
    if len(others) == sum(map(bool, titles)):
        return titles
    is_a_name = others == list(titles[:1]) and read_title(titles[0]) == Title(Holds.UNKNOWN)
    return ["Main" if title == "MB" or (is_a_name and title in others) else title for title in titles]


def _column(place: int, title: str, rows: Sequence[Row], full: Sequence[Row]) -> Column:
    holds, section = read_title(title)
    cells = [row.cell(place) for row in full]
    if not any(cells):
        cells = [cell for row in rows if (cell := row.cell(place)) and not section_named(cell)]
    values = [cell for cell in cells if any(map(str.isalnum, cell)) or flag_in(cell)]
    return Column(place, title, holds, section, values, sum(bool(row.cell(place)) for row in rows))


def _settle_by_cells(column: Column, columns: Sequence[Column], doubts: Doubts) -> None:
    values = column.values
    places = sum(bool(section_named(cell)) or is_category(cell) for cell in values if not flag_in(cell))
    if column.section is None:
        if column.holds is Holds.UNKNOWN and 2 * places > len(values) and not column.is_numeric:
            column.holds = Holds.LABELS
        return
    if column.holds is Holds.COUNTS:
        return
    if column.is_numeric and not _is_ticked(column, columns, doubts):
        column.holds = Holds.COUNTS
    elif 2 * places > len(values):
        column.holds, column.section = Holds.SECTIONS, None
    elif 2 * sum(flag_in(cell) is not None for cell in values) >= len(values) and column.holds is not Holds.NAMES:
        column.is_flags = True
    elif len(set(values)) == 1 < len(values):
        # The deck's name, or its commander's, on every row.
        column.holds, column.section = Holds.DETAILS, None
    else:
        column.holds = Holds.NAMES if column.is_text or not values else Holds.COUNTS


def _is_ticked(column: Column, columns: Sequence[Column], doubts: Doubts) -> bool:
    """Whether the ones in a column headed "Sideboard" say "yes", or count cards."""
    has_plain_counts = any(other.holds in (Holds.COUNTS, Holds.NUMBERS) and not other.section for other in columns)
    has_main = any(other.section is Section.DECK and other.is_numeric for other in columns)
    if max(column.counts) > 1 or has_main or not has_plain_counts or column.holds is Holds.NUMBERS:
        return False
    if column.section is not Section.SIDEBOARD or column.title.lower().startswith(("is", "sideboarded")):
        return True
    return 1 not in column.counts or doubts.settle(say("list-doubt-ticks", column=column.name), likelier=True)


def _find_counts(columns: Sequence[Column], doubts: Doubts) -> None:
    """Among the columns headed "#", "Number" or nothing."""
    has_sets = any(column.holds is Holds.SETS for column in columns)
    for column in columns:
        is_untitled = not column.title and column.is_numeric and column.holds is Holds.UNKNOWN
        if column.holds is not Holds.NUMBERS and not is_untitled:
            continue
        others = [other for other in columns if other is not column]
        counts = sum(other.holds is Holds.COUNTS and not other.section for other in others)
        has_main = any(other.holds is Holds.COUNTS and other.section is Section.DECK for other in others)
        lists = sum(other.holds is Holds.NAMES for other in columns)
        if _numbers_the_rows(column.counts) and (column.title or any(other.is_numeric for other in others)):
            column.holds = Holds.DETAILS
        elif is_untitled:
            continue
        elif counts >= max(lists, 1) or has_main or max(column.counts, default=0) > _MOST_OF_ONE_CARD:
            column.holds = Holds.DETAILS
        elif has_sets and not _are_plainly_counts(column.counts):
            is_counts = doubts.settle(say("list-doubt-counts", column=column.name), likelier=False)
            column.holds = Holds.COUNTS if is_counts else Holds.DETAILS
        else:
            column.holds = Holds.COUNTS


def _numbers_the_rows(numbers: list[int]) -> bool:
    """They go up by one, and may start again under a heading."""
    steps = [(later == earlier + 1, later == 1) for earlier, later in pairwise(numbers)]
    return numbers[:1] == [1] and all(map(any, steps)) and 3 * sum(up for up, _ in steps) > 2 * len(steps)


def _are_plainly_counts(numbers: list[int]) -> bool:
    return 2 * sum(number <= 4 for number in numbers) >= len(numbers)


def _counts_lead(columns: Sequence[Column]) -> bool:
    def first(*candidates: list[Column]) -> int:
        return next((found[0].place for found in candidates if found), len(columns))

    unknown = [column for column in columns if column.holds is Holds.UNKNOWN and not column.is_flags]
    counts = first([c for c in columns if c.holds is Holds.COUNTS], [c for c in unknown if c.is_numeric])
    names = first([c for c in columns if c.holds is Holds.NAMES], [c for c in unknown if c.is_text])
    return counts < names


def _find_untitled_names(columns: Sequence[Column], counts_lead: bool) -> None:
    """A column of words beside a column of counts that has no names yet, or one whose cells begin with counts."""
    if not any(column.holds is Holds.NAMES for column in columns):
        for column in [column for column in columns if column.holds is Holds.ORACLE_IDS][:1]:
            column.holds = Holds.NAMES
    for left, right in pairwise(columns):
        counts, names = (left, right) if counts_lead else (right, left)
        if names.holds is not Holds.UNKNOWN or names.is_flags or not names.is_text:
            continue
        lists = sum(column.holds is Holds.NAMES for column in columns)
        before = columns[left.place - 1] if left.place else None
        stands_apart = before is None or not before.values or before.holds in (Holds.NAMES, Holds.COUNTS)
        if counts.holds is Holds.COUNTS:
            is_list = lists < sum(column.holds is Holds.COUNTS for column in columns) and (not lists or stands_apart)
        else:
            is_list = counts.holds is Holds.UNKNOWN and counts.is_numeric and not counts.is_flags
            is_list = is_list and (not lists or (stands_apart and not counts.title and _are_small(counts.counts)))
        if is_list:
            counts.holds, names.holds = Holds.COUNTS, Holds.NAMES
    for column in columns:
        if column.holds is Holds.UNKNOWN and column.has_own_counts:
            column.holds = Holds.NAMES


def _are_small(numbers: list[int]) -> bool:
    return sum(numbers) <= _MOST_OF_ONE_CARD


def _divide(columns: Sequence[Column], counts_lead: bool) -> list[ColumnList]:
    names = [column for column in columns if column.holds is Holds.NAMES]
    starts = [0]
    for earlier, later in pairwise(names):
        between = [column.place for column in columns[earlier.place : later.place] if column.holds is Holds.COUNTS]
        is_apart = bool(between) and any(not column.values for column in columns[earlier.place + 1 : between[-1]])
        leads = counts_lead or (is_apart and between[-1] + 1 == later.place)
        starts.append(between[-1] if leads and between else later.place)
    ends = [*starts[1:], len(columns)]
    return [ColumnList(name, list(columns[start:end])) for name, start, end in zip(names, starts, ends, strict=False)]


def _is_a_double(one: ColumnList, lists: Sequence[ColumnList]) -> bool:
    if one.having(Holds.COUNTS) or one.names.section or one.names.has_own_counts:
        return False
    return any(other.names.title != one.names.title and not other.names.section for other in lists)


def _settle_unknown_numbers(one: ColumnList, doubts: Doubts) -> None:
    counts = one.having(Holds.COUNTS)
    plain = [column for column in counts if not column.section]
    has_main = any(column.section is Section.DECK for column in counts)
    for column in plain if has_main else plain[1:]:
        # Beside the deck's own counts it is their sum with the sideboard's.
        column.holds = Holds.DETAILS if has_main else Holds.UNKNOWN
    for column in one.having(Holds.UNKNOWN):
        if not column.is_numeric or one.names.has_own_counts:
            continue
        if not one.having(Holds.COUNTS):
            is_plain = not column.title or _are_plainly_counts(column.counts)
            if not column.title or doubts.settle(say("list-doubt-counts", column=column.name), likelier=is_plain):
                column.holds = Holds.COUNTS
        elif 0 < sum(column.counts) <= _LARGEST_SIDEBOARD and doubts.settle(
            say("list-doubt-sideboard-counts", column=column.name), likelier=False
        ):
            column.holds, column.section = Holds.COUNTS, Section.SIDEBOARD


def section_in(cell: str, column: Column) -> Section | None:
    """The section that one of an owner's labels names. Few cards can lead a deck, so for many it is a format or set."""
    section = next(filter(None, map(marked_section, cell.replace(";", ",").split(","))), None)
    return None if section is Section.COMMANDER and column.values.count(cell) > 2 else section
