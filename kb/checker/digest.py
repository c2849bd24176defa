"""What a contributor has to review before the digest fits an edition."""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from kb.graph.layout import DigestLine
from kb.library import EditionView

Kind = Literal["rule", "example", "term"]


class DigestChange(TypedDict):
    """A passage that is worded otherwise than the text its line was written from, or that has no line."""

    kind: Kind
    # In the edition checked: "702.19b", "101.2/1" or "Trample".
    passage: str
    change: Literal["reworded", "unsummarised"]
    # The line's key in the digest's files.
    reference: str | None


def digest_changes(view: EditionView) -> list[DigestChange]:
    return [
        DigestChange(
            kind=kind,
            passage=passage,
            change="reworded" if line else "unsummarised",
            reference=line["reference"] if line else None,
        )
        for kind, passage, line in _lines(view)
        if line is None or line["status"] == "outdated"
    ]


def _lines(view: EditionView) -> Iterator[tuple[Kind, str, DigestLine | None]]:
    for number, rule in view.rules.items():
        yield "rule", number, view.summary(number)
        for position in range(1, len(rule["examples"]) + 1):
            yield "example", f"{number}/{position}", view.example_summary(number, position)
    for entry in view.glossary:
        yield "term", entry["term"], view.term_summary(entry["term"])
