"""Finds the headings of a policy document among its lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from corpus.lines import breaks_off

_SECTION = re.compile(r"(\d{1,2})\.(\d{1,2})\.? ([A-Z][^.]{2,90}[^\d.,:;])")
_CHAPTER = re.compile(r"(\d{1,2})\.? ([A-Z][^.]{2,60}[^\d.,:;])")
_APPENDIX = re.compile(r"(?i:Appendix) ([A-Z]) ?[—–-]+ ?([A-Z][^.]{2,100}[^\d.,:;])")
_LISTED = re.compile(r"(\d{1,2}\.\d{1,2})\.? |(?i:Appendix) ([A-Z])\b")
_UNNUMBERED = ("introduction", "framework of this document")
_JAR_HEADINGS = ("common issues", "general unwanted behavior", "serious problems", "resources")
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "for", "from", "in", "of", "or", "the", "this", "to"})
_LONGEST_JAR_HEADING = 4


class Heading(NamedTuple):
    """It takes up `lines[start:end]`. `number` is "4.2", "4", "B", or for want of a number the title."""

    start: int
    end: int
    number: str
    title: str
    parent: str | None = None


def numbered_headings(lines: Sequence[str]) -> list[Heading]:
    sections = _in_order([found for place, line in enumerate(lines) if (found := _section(place, line))])
    if not sections:
        return []
    appendices = list(_appendices(lines, sections[len(sections) // 2].end))
    sections = [each for each in sections if not appendices or each.start < appendices[0].start]
    chapters = list(_chapters(lines, sections))
    present = {chapter.number for chapter in chapters}
    sections = [each if each.parent in present else each._replace(parent=None) for each in sections]
    opening = {
        line.lower(): Heading(place, place + 1, _as_title(line), _as_title(line))
        for place, line in enumerate(lines[: min(chapters + sections).start])
        if line.lower() in _UNNUMBERED
    }
    return sorted([*opening.values(), *chapters, *sections, *appendices])


def with_chapters_first(lines: Sequence[str]) -> list[str]:
    """Some programs put a chapter's heading after that of its first section."""
    ordered = list(lines)
    for one, other in pairwise(place for place, line in enumerate(lines) if line):
        section, chapter = _SECTION.fullmatch(lines[one]), _CHAPTER.fullmatch(lines[other])
        if section and chapter and section[2] == "1" and section[1] == chapter[1]:
            ordered[one], ordered[other] = lines[other], lines[one]
    return ordered


def listed_numbers(contents: Sequence[str]) -> list[str]:
    return [found[1] or found[2] for line in contents if (found := _LISTED.match(line))]


def jar_headings(lines: Sequence[str], start: int) -> list[Heading]:
    """The JAR opens with no heading. Each of its common issues is headed by a sentence with no full stop."""
    headings = [Heading(start, start, "Introduction", "Introduction")]
    previous = ""
    for place in range(start, len(lines)):
        line, current = lines[place], headings[-1].parent or headings[-1].number
        if len(line) < 40 and line.lower().replace("iour", "ior").startswith(_JAR_HEADINGS) and breaks_off(line):
            headings.append(Heading(place, place + 1, _as_title(line), _as_title(line)))
        elif current.lower() == _JAR_HEADINGS[0] and line.startswith("A player") and place >= headings[-1].end:
            follows_heading = not any(lines[headings[-1].end : place])
            if (follows_heading or not breaks_off(previous)) and (issue := _issue(lines, place)):
                headings.append(issue._replace(parent=current))
        previous = line or previous
    return headings


def _issue(lines: Sequence[str], start: int) -> Heading | None:
    filled = [place for place in range(start, len(lines)) if lines[place]][: _LONGEST_JAR_HEADING + 1]
    for count, following in enumerate(filled[1:], 1):
        title = " ".join(lines[place] for place in filled[:count])
        if re.search(r"[.!?](?: |$)", title):
            return None
        if lines[following][0].isupper() and title.count("(") == title.count(")"):
            return Heading(start, following, title.partition(" (")[0], title)
    return None


def _section(place: int, line: str) -> Heading | None:
    found = _SECTION.fullmatch(line)
    return found and Heading(place, place + 1, f"{found[1]}.{found[2]}", _as_title(found[3]), found[1])


def _in_order(candidates: Sequence[Heading]) -> list[Heading]:
    """The longest run that counts up, and of equals the later: contents come before the text."""
    keys = [tuple(map(int, each.number.split("."))) for each in candidates[:1000]]
    runs: list[list[int]] = []
    for place, key in enumerate(keys):
        before = max((run for run in reversed(runs) if keys[run[-1]] < key), key=len, default=[])
        runs.append([*before, place])
    return [candidates[place] for place in max(reversed(runs), key=len, default=[])]


def _chapters(lines: Sequence[str], sections: Sequence[Heading]) -> Iterator[Heading]:
    """A numbered list looks the same, so a chapter's heading is the last such line before its first section."""
    start, chapter = 0, None
    for section in sections:
        if section.parent != chapter:
            chapter = section.parent
            for place in reversed(range(start, section.start)):
                if (found := _CHAPTER.fullmatch(lines[place])) and found[1] == chapter:
                    yield Heading(place, place + 1, found[1], _as_title(found[2]))
                    break
        start = section.end


def _appendices(lines: Sequence[str], start: int) -> Iterator[Heading]:
    letter = ""
    for place in range(start, len(lines)):
        if (found := _APPENDIX.fullmatch(lines[place])) and found[1] > letter:
            letter = found[1]
            yield Heading(place, place + 1, letter, _as_title(found[2]))


def _as_title(text: str) -> str:
    text = re.sub(r" ?(?:—|–|--| - ) ?", " — ", text.strip())
    if not text.isupper():
        return text
    words = text.lower().split()
    return " ".join(word if place and word in _SMALL_WORDS else word.title() for place, word in enumerate(words))
