"""The tables of the appendices. Saved text has no cell borders, so each kind is known by the shape of its rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from corpus.policy.records import PENALTIES, PENALTY_WORDS, Table, TableKind

Row = tuple[str, ...]

COLUMNS: dict[TableKind, Row] = {
    "penalties": ("infraction", "penalty"),
    "rounds": ("players", "rounds", "pairing", "playoff", "only"),
    "time_limits": ("event", "stage", "minutes"),
    "draft_timing": ("cards", "seconds"),
    "team_draft_timing": ("cards_of_15", "cards_of_14", "seconds"),
    "programs": ("program", "rel"),
}
_PENALTY_ROW = re.compile(rf"(.+) ({PENALTY_WORDS})", re.I)
_PROGRAM_ROW = re.compile(r"([^.:]+?) ((?:Regular|Competitive|Professional)(?: \(.*\))?)")
_PICK_ROW = re.compile(r"(\d+) cards? (?:(\d+) seconds|N/A)")
_TEAM_PICK_ROW = re.compile(r"(\d+) (?:(\d+)|-) (?:(\d+) seconds|N/A)")
_PLAYERS = re.compile(r"(?:(\d+) ?[-–] ?(\d+)|(\d+) ?\+|(\d+) (\(Team[^)]*\)|(?=\d+ (?:None|Top|Single))))")
_ROUNDS_CELLS = re.compile(r"(\d+)( Single\D+?)?(?: None\D*| Top (\d+))?", re.I)
_DRAFT, _OTHER = r"\([^)]*Draft[^)]*\)", r"\([^)]*Other[^)]*\)"
_SPLIT_CELLS = re.compile(rf"(\d+) {_DRAFT} (\d+) {_OTHER} Top (\d+) {_DRAFT} Top (\d+) {_OTHER}", re.I)
_LIMIT = re.compile(r"• (.+?) ?(?:[—–]|--| - ) ?((?:\d+ minutes|no time limit).*)", re.I)
_MINUTES = re.compile(r"(\d+) (additional )?minutes(?: for ([a-z ]+?)(?= and \d| is |[.,]|$))?")
_MINIMUM = re.compile(r"minimum time limit[^.]*? (\d+) minutes")
_EVENTS = {
    "round": "constructed and limited",
    "quarterfinal_or_semifinal": "quarterfinal",
    "final": "final",
    "two_headed_giant_sealed": "giant.* sealed",
    "two_headed_giant_draft": "giant.* draft",
    "team_sealed": "team.* sealed",
    "team_draft": "team.* draft",
    "sealed": "^sealed",
    "draft": "^(?:booster )?draft",
}


def read_tables(title: str, lines: Sequence[str], paragraphs: Sequence[str]) -> tuple[Table, ...]:
    """`lines` are an appendix's as the page has them, and `paragraphs` the same unwrapped."""
    filled = [line for line in lines if line]
    readers: list[tuple[str, TableKind, Callable[[], Iterator[Row]]]] = [
        ("quick reference", "penalties", lambda: _penalties(filled)),
        ("number of rounds", "rounds", lambda: _rounds(filled)),
        ("time limits", "time_limits", lambda: _time_limits(paragraphs)),
        ("time limits", "draft_timing", lambda: _rows(_PICK_ROW, filled)),
        ("time limits", "team_draft_timing", lambda: _rows(_TEAM_PICK_ROW, filled)),
        ("of programs", "programs", lambda: _rows(_PROGRAM_ROW, filled)),
    ]
    tables = (Table(kind, tuple(read())) for words, kind, read in readers if words in title.lower())
    return tuple(table for table in tables if table.rows)


def with_rows_whole(title: str, lines: Sequence[str]) -> list[str]:
    """The table of rounds has cells of several lines: each of its rows becomes one line."""
    if "number of rounds" not in title.lower():
        return list(lines)
    whole: list[str] = []
    in_row = False
    for line in lines:
        if _PLAYERS.match(line):
            whole.append(line)
            in_row = "+" not in line
        elif in_row:
            whole[-1] = f"{whole[-1]} {line}".strip()
        else:
            whole.append(line)
    return whole


def is_row(line: str) -> bool:
    players = _PLAYERS.match(line)
    is_rounds = players and _round_cells(line[players.end() :], "")
    return bool(is_rounds or _PICK_ROW.fullmatch(line) or _TEAM_PICK_ROW.fullmatch(line))


def _rows(pattern: re.Pattern[str], lines: Sequence[str]) -> Iterator[Row]:
    return (found.groups("") for line in lines if (found := pattern.fullmatch(line)))


def _penalties(lines: Sequence[str]) -> Iterator[Row]:
    return ((name, PENALTIES[penalty.lower()]) for name, penalty in _rows(_PENALTY_ROW, lines))


def _rounds(lines: Sequence[str]) -> Iterator[Row]:
    """All the rows or none: with a row misread, a count of players would get another's rounds."""
    rows: list[Row] = []
    spans: list[tuple[int, int | None]] = []
    for line in lines:
        if players := _PLAYERS.match(line):
            low = int(players[1] or players[3] or players[4])
            high = None if players[3] else int(players[2] or low)
            label = f"{low}+" if high is None else f"{low}-{high}" if high > low else str(low)
            read = _round_cells(line[players.end() :], "teams" if players[5] else "")
            if not read:
                return
            spans.append((low, high))
            rows += [(label, *cells) for cells in read]
    if spans and spans[-1][1] is None and all(high == low - 1 for (_, high), (low, _) in pairwise(spans)):
        yield from rows


def _round_cells(text: str, only: str) -> list[Row]:
    if plain := _ROUNDS_CELLS.fullmatch(text.strip()):
        return [(plain[1], "single_elimination" if plain[2] else "swiss", plain[3] or "", only)]
    if split := _SPLIT_CELLS.fullmatch(text.strip()):
        return [(split[1], "swiss", split[3], "draft_playoff"), (split[2], "swiss", split[4], "other_playoff")]
    return []


def _time_limits(paragraphs: Sequence[str]) -> Iterator[Row]:
    for paragraph in paragraphs:
        if minimum := _MINIMUM.search(paragraph):
            yield "round", "minimum", minimum[1]
        elif limit := _LIMIT.fullmatch(paragraph):
            event = next((key for key, words in _EVENTS.items() if re.search(words, limit[1].lower())), limit[1])
            if limit[2].lower().startswith("no time"):
                yield event, "match", ""
            for minutes, additional, task in _MINUTES.findall(limit[2]):
                stage = "_and_".join(each for each in ("registration", "construction") if each in task)
                yield event, "extra_construction" if additional else stage or "match", minutes
