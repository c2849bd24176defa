"""Reads the MTR, the IPG or the JAR from the text of its PDF."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from corpus.dates import iso_date
from corpus.decoding import decode
from corpus.errors import SourceError
from corpus.lines import tidy_lines
from corpus.policy.layout import Pages, line_width, paragraphs, read_pages
from corpus.policy.outline import Heading, jar_headings, listed_numbers, numbered_headings, with_chapters_first
from corpus.policy.parts import is_subheading, read_parts
from corpus.policy.pdf import is_pdf, pdf_text
from corpus.policy.records import PENALTIES, PENALTY_WORDS, Document, Penalty, PolicyEdition, Section, short_title
from corpus.policy.tables import is_row, read_tables, with_rows_whole
from ontology.messages import Sayable, say

# Wizards' longest is 140,000 characters.
LONGEST_TEXT = 1_000_000
_TITLES: dict[Document, re.Pattern[str]] = {
    "MTR": re.compile(r"magic\W+(?:the gathering\W+)?(?:(?:r|tm)\W+)?tournament rules\b", re.I),
    "IPG": re.compile(r"magic\W+(?:the gathering\W+)?(?:(?:r|tm)\W+)?infraction procedure guide\b", re.I),
    "JAR": re.compile(r"judging at regular (?:rules enforcement level|rel)\b", re.I),
}
_DATE = re.compile(r"(?:Effective|Updated)(?: as of|:)? ([a-z]+)\.? (\d\d?)[ a-z]{0,4},? ?(\d ?\d ?\d ?\d)", re.I)
_HEADING_PENALTY = re.compile(rf"(.+?) (?:Penalty:? )?({PENALTY_WORDS})", re.I)
_LONE_PENALTY = re.compile(rf"(?:Penalty:? )?({PENALTY_WORDS})", re.I)
_OPENING_LINES = 8


def policy_document(text: str) -> Document | None:
    """Which document a text is meant to be, whole or not. Notes on policy open with its title too, but no date."""
    opening = " ".join([line for line in tidy_lines(text[:3000]) if line][:_OPENING_LINES]).replace("™", " ")
    found = [(title.start(), document) for document, each in _TITLES.items() if (title := each.search(opening[:200]))]
    return min(found)[1] if found and _DATE.search(opening) else None


def read_policy_file(path: Path, name: str) -> PolicyEdition:
    return read_policy(pdf_text(path, name) if is_pdf(path) else decode(path.read_bytes(), name), name)


def read_policy(text: str, name: str = "the file") -> PolicyEdition:
    document = policy_document(text)
    if document is None or len(text) > LONGEST_TEXT:
        raise SourceError(say("import-policy-foreign", file=name))
    pages = read_pages(text)
    pages = pages._replace(lines=with_chapters_first(pages.lines))
    dated, date = next(((at, found) for at, line in enumerate(pages.lines) if (found := _DATE.search(line))), (0, None))
    effective = date and iso_date(date[1], date[2], date[3].replace(" ", ""))
    if not effective:
        raise SourceError(say("import-policy-undated", file=name))
    headings = jar_headings(pages.lines, dated + 1) if document == "JAR" else numbered_headings(pages.lines)
    notes = _check_whole(document, headings, pages, name)
    width = line_width(pages.lines)
    ends = [*(heading.start for heading in headings[1:]), len(pages.lines)]
    sections = [
        _section(document, heading, pages.lines[heading.end : end], width)
        for heading, end in zip(headings, ends, strict=True)
    ]
    if document == "IPG":
        sections = _with_listed_penalties(sections)
    unread = [each.id for each in sections if "number of rounds in" in each.title.lower() and not each.tables]
    notes += [say("import-policy-table-unread", section=section) for section in unread]
    return PolicyEdition(document, effective, tuple(sections), tuple(notes))


def _check_whole(document: Document, headings: Sequence[Heading], pages: Pages, name: str) -> list[Sayable]:
    numbers = [heading.number for heading in headings]
    if document == "JAR":
        missing = [] if "Serious Problems" in numbers[: None if pages.is_closed else -1] else ["Serious Problems"]
    else:
        missing = [number for number in listed_numbers(pages.contents) or ["A"] if number not in numbers]
    if len(set(numbers)) < len(numbers):
        raise SourceError(say("import-policy-repeated", file=name))
    # Contents may be a little stale, but what they list last is never just renumbered.
    if len(missing) > 2 or (missing and not (pages.is_closed and numbers)):
        raise SourceError(say("import-policy-cut", file=name, section=f"{document} {missing[0]}"))
    notes: list[Sayable] = [say("import-policy-missing", section=f"{document} {number}") for number in missing]
    return notes if pages.is_closed else [*notes, say("import-policy-unclosed", section=f"{document} {numbers[-1]}")]


def _section(document: Document, heading: Heading, lines: Sequence[str], width: int) -> Section:
    is_infraction = document == "IPG" and "." in heading.number and " — " in heading.title
    title, penalty = heading.title, None
    if is_infraction:
        title, penalty, lines = _take_penalty(title, lines)
    is_appendix = len(heading.number) == 1 and heading.number.isalpha()
    if is_appendix:
        lines = with_rows_whole(title, lines)
    body = paragraphs(lines, width, stands_alone=is_row if is_appendix else is_subheading)
    return Section(
        id=f"{document} {heading.number}",
        title=title,
        text="\n".join(body),
        parent=heading.parent and f"{document} {heading.parent}",
        penalty=penalty,
        parts=read_parts(body, is_infraction=is_infraction),
        tables=read_tables(title, lines, body) if is_appendix else (),
    )


def _take_penalty(title: str, lines: Sequence[str]) -> tuple[str, Penalty | None, Sequence[str]]:
    """It stands in a box beside the heading, which some programs put on a line of its own."""
    if found := _HEADING_PENALTY.fullmatch(title):
        return found[1], PENALTIES[found[2].lower()], lines
    for place, line in enumerate(lines):
        if found := _LONE_PENALTY.fullmatch(line):
            rest = [each for each in lines[:place] if each != "Penalty"]
            return title, PENALTIES[found[1].lower()], [*rest, *lines[place + 1 :]]
    return title, None, lines


def _with_listed_penalties(sections: Sequence[Section]) -> list[Section]:
    """Where a heading has no penalty beside it, the quick reference gives it."""
    rows = (row for each in sections for table in each.tables if table.kind == "penalties" for row in table.rows)
    listed = {name.replace("–", "—"): PENALTIES[penalty.replace("_", " ")] for name, penalty in rows}
    return [
        replace(each, penalty=listed.get(short_title(each.title))) if each.parent and not each.penalty else each
        for each in sections
    ]
