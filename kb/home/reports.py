"""The bodies that `import`, `sources`, `remove` and `fetch` return."""

from typing import NotRequired

from typing_extensions import TypedDict

from ontology.messages import Versions


class Found(TypedDict):
    """What reading a file found."""

    # The file is damaged or can no longer be read, and plays no part.
    left_out: NotRequired[bool]
    edition: NotRequired[str]
    rules: NotRequired[int]
    examples: NotRequired[int]
    glossary: NotRequired[int]
    fragments: NotRequired[int]
    translators: NotRequired[list[str]]
    cards: NotRequired[int]
    date: NotRequired[str | None]
    # Of a policy document: "MTR", "IPG" or "JAR", and its edition.
    document: NotRequired[str]
    effective: NotRequired[str]
    sections: NotRequired[int]


class Contents(Found):
    """As a build keeps it, for readers of either language."""

    description: Versions
    notes: list[Versions]


class SourceReport(Found):
    # One line for a person: "English edition 2026-08-07: 3162 rules, ...".
    description: str
    # Repairs, references to rules that don't exist, and the like.
    notes: list[str]
    id: str
    name: str
    kind: str
    sha256: str
    size: int
    imported: str


class ImportReport(TypedDict):
    imported: list[SourceReport]
    unchanged: list[SourceReport]
    # A line for each file in a folder that is none of ours.
    passed_over: list[str]
    # About the sources taken together: conflicts, and what couldn't be aligned.
    notes: list[str]
