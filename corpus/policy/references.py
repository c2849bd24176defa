"""Cross-references in policy text: "MTR section 4.3", "Appendix F", "rule 103.4", an infraction's name."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from corpus.policy.records import Document, Section, short_title

_SECTION = re.compile(
    r"(?:(?P<before>MTR|IPG) )?(?:[Ss]ections? |(?<=[a-z] \()(?=\d\.\d\)))(?P<number>\d{1,2}(?:\.\d{1,2})?)"
    r"(?![\d-])(?: of the (?:Magic )?(?P<after>Tournament Rules|Infraction Procedure Guide|Comprehensive))?"
)
_CHANGED = re.compile(r"^\d{1,2}\.\d{1,2}(?=: )", re.M)
_APPENDIX = re.compile(r"Appendix ([A-Z])\b")
_RULE = re.compile(r"\b(?:rule|section) ([1-9]\d\d\.\d+[a-z]?)")
_NAMED: dict[str, Document] = {"Tournament Rules": "MTR", "Infraction Procedure Guide": "IPG"}


class Mention(NamedTuple):
    """`target` is a section's id, or the number of one of the Comprehensive Rules."""

    start: int
    end: int
    target: str


def find_policy_mentions(section: Section, infractions: Mapping[str, str]) -> list[Mention]:
    """`infractions` gives the id of each, by its title."""
    mentions: list[Mention] = []
    for mention in sorted(_mentions(section.text, section.id[:3], infractions)):
        if mention.target != section.id and (not mentions or mention.start >= mentions[-1].end):
            mentions.append(mention)
    return mentions


def _mentions(text: str, document: str, infractions: Mapping[str, str]) -> Iterator[Mention]:
    for found in _SECTION.finditer(text):
        if found["after"] != "Comprehensive":
            meant = found["before"] or _NAMED.get(found["after"], document)
            yield Mention(*found.span("number"), f"{meant} {found['number']}")
    yield from (Mention(*found.span(), f"{document} {found[0]}") for found in _CHANGED.finditer(text))
    yield from (Mention(*found.span(), f"{document} {found[1]}") for found in _APPENDIX.finditer(text))
    yield from (Mention(*found.span(1), found[1]) for found in _RULE.finditer(text))
    for title, infraction in infractions.items():
        if short_title(title).split()[0] not in text:
            continue
        name = re.escape(short_title(title)).replace(r"\ —\ ", " ?[—–-] ?")
        # A sentence may open with "Cheating" without meaning the infraction.
        pattern = rf"\b{name}\b" if " " in short_title(title) else rf"(?:(?<=[a-z—–] )|(?<=—)){name}\b"
        yield from (Mention(*found.span(), infraction) for found in re.finditer(pattern, text))
