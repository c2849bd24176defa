"""Undoes a page's layout: contents, page numbers, wrapped lines. Every program saves a PDF's text in its own way."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from corpus.lines import breaks_off, split_lines, tidy_lines

_BULLET = re.compile(r"^[•·▪●◦*\uf0b7\uf0a7] ?")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LEADER = re.compile(r"(?:\. ?){5,}(?: ?\d{1,3})?$|…{2,}")
_PAGE_NUMBER = re.compile(r"(?:Page |- )?(\d{1,3})(?: of \d+| -)?")
_SECTION_NUMBER = re.compile(r"[1-9]\d?\.\d{1,2}\.?")
_LONE_MARK = re.compile(rf"•|[A-Z]\.|\d{{1,2}}\.|{_SECTION_NUMBER.pattern}")
_TITLE = re.compile(r"[A-Z][^.,:]{2,70}(?:\.{5,}.*)?")
_CLOSING = re.compile(r"All trademarks are (?:the )?property|©")
_OPENS = re.compile(r"• |(?:Up|Down)grade ?:|Example:|\d{1,2}\.\d{1,2}: ")
_ITEM = re.compile(r"(?:[A-Z]|\d{1,2})\. \S")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b")
_AWAITS_MORE = re.compile(r"(?:[,/(–-]|\b(?:an?|the|of|and|or|to|in|for|with|so|section|rule|Appendix))$")
_MOST_PAGES_LOST = 2
# Shares of a full line. Letters differ in width, so a wrapped line may be well short in characters.
_WRAPPED, _SURELY_WRAPPED = 0.72, 0.86


class Pages(NamedTuple):
    """`lines` has "" where the page has a gap. `contents` are the lines of the table of contents."""

    lines: list[str]
    contents: list[str]
    # Whether the closing notice of trademarks was there.
    is_closed: bool


def read_pages(text: str) -> Pages:
    lines = list(_plain_lines(_LIGATURE.sub(_letters, text)))
    end = next((place for place in range(len(lines) // 2, len(lines)) if _CLOSING.match(lines[place])), len(lines))
    listed = [place for place, line in enumerate(lines[: end // 2]) if _LEADER.search(line[-200:])]
    first, last = (listed[0], listed[-1] + 1) if len(listed) > 2 else (0, 0)
    before = [line for line in lines[:first] if line.lower() not in ("contents", "table of contents")]
    # Page numbers are told by their run, which goes on through the contents.
    hidden = [line if _PAGE_NUMBER.fullmatch(line) else "" for line in lines[first:last]]
    body = _without_page_numbers([*before, *hidden, *lines[last:end]], range(len(before), len(before) + len(hidden)))
    return Pages(_with_marks_attached(body), _with_marks_attached(lines[first:last]), end < len(lines))


def line_width(lines: Iterable[str]) -> int:
    lengths = sorted(len(line) for line in lines if line)
    return lengths[len(lengths) * 9 // 10] if lengths else 0


def paragraphs(lines: Sequence[str], width: int, stands_alone: Callable[[str], bool]) -> list[str]:
    """Each paragraph, list item, subheading and table row on one line."""
    done: list[str] = []
    last, after_gap = "", False
    for line in lines:
        may_join = line and last and not (stands_alone(line) or stands_alone(last))
        if may_join and _runs_on(done[-1], last, line, width, after_gap):
            is_one_word = re.search(r"\w[-/—]$", last) or (last[-1].isdigit() and _ORDINAL.match(line))
            done[-1] += line if is_one_word else f" {line}"
        elif line:
            done.append(line)
        last, after_gap = line or last, not line
    return done


def _runs_on(paragraph: str, last: str, line: str, width: int, after_gap: bool) -> bool:
    if _OPENS.match(line) or (_ITEM.match(line) and not _AWAITS_MORE.search(last[-10:])):
        return False
    # No page is this wide: the text was saved a paragraph to a line.
    if width > 200:
        return line[0].islower() and breaks_off(last)
    filled = (len(last) + 1 + len(line.split()[0])) / width
    if not breaks_off(last):
        is_subheading = len(line) < width // 2 and breaks_off(line)
        return line[0].islower() or (filled > _SURELY_WRAPPED and not after_gap and not is_subheading)
    if line[0].islower() or _AWAITS_MORE.search(last[-10:]) or paragraph.count("(") > paragraph.count(")"):
        return not (after_gap and line[0].isupper() and filled < _WRAPPED)
    # A list in two columns wraps early.
    is_narrow_item = last.startswith("• ") and len(line) <= len(last) and not line.endswith(":")
    return filled > _SURELY_WRAPPED or (not after_gap and (filled > _WRAPPED or is_narrow_item))


def _plain_lines(text: str) -> Iterator[str]:
    at_margin = False
    for raw in split_lines(text):
        line = _BULLET.sub("• ", " ".join(tidy_lines(raw))).strip()
        # Some programs show a gap by indenting the line after it.
        if at_margin and raw.startswith("  "):
            yield ""
        at_margin = bool(line) and not (raw[0].isspace() or _OPENS.match(line) or _ITEM.match(line))
        # Others set two columns of a list side by side.
        yield from re.split(" (?=• )", line)


def _letters(ligature: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", ligature[0])


def _without_page_numbers(lines: Sequence[str], contents: range) -> list[str]:
    """A table's cell may be a bare number too, but only page numbers count up. The gap round one means nothing."""
    kept: list[str] = []
    page, at_break = 0, False
    for place, line in enumerate(lines):
        number = _PAGE_NUMBER.fullmatch(line)
        if place in contents:
            kept.append("")
            page += bool(number and int(number[1]) == page + 1 and page < _MOST_PAGES_LOST)
        elif number and 0 < int(number[1]) - page <= 1 + _MOST_PAGES_LOST:
            page, at_break = int(number[1]), True
            while kept and not kept[-1]:
                kept.pop()
        elif line or not at_break:
            kept.append(line)
            at_break = False
    return kept


def _with_marks_attached(lines: Iterable[str]) -> list[str]:
    """Some programs put a bullet or a heading's number on a line of its own, and not always next to its text."""
    attached: list[str] = []
    mark = ""
    for line in lines:
        if _LONE_MARK.fullmatch(line) and not (attached and _AWAITS_MORE.search(attached[-1][-10:])):
            mark = line
        elif mark and line and (not _SECTION_NUMBER.fullmatch(mark) or _TITLE.fullmatch(line)):
            attached.append(f"{mark} {line}")
            mark = ""
        else:
            attached.append(line)
    return attached
