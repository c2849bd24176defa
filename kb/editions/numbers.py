"""An edition as lineage and pins see it: headings and rules by number."""

from collections.abc import Mapping

from corpus.records import Edition

Wordings = Mapping[str, str]
"""An edition's English by number, in the document's order, with headings and without examples."""


def wordings_of(edition: Edition) -> dict[str, str]:
    return {rule.number: rule.text for rule in edition.rules}


def section_of(number: str) -> str:
    return number.partition(".")[0]


def is_heading(number: str) -> bool:
    return "." not in number
