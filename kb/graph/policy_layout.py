"""The shape of the read model of tournament policy."""

from typing_extensions import TypedDict

from corpus.policy.records import Document, PartKind, Penalty, TableKind

POLICY = "policy"


class Bilingual(TypedDict):
    en: str
    ru: str


class PolicySpan(TypedDict):
    """A cross-reference at `text[start:end]`, to a section's id or a rule's number."""

    start: int
    end: int
    target: str


class PartModel(TypedDict):
    kind: PartKind
    label: str | None
    text: str


class SectionModel(TypedDict):
    title: str
    text: str
    parent: str | None
    references: list[PolicySpan]
    penalty: Penalty | None
    parts: list[PartModel]
    tables: dict[TableKind, list[list[str]]]
    # The same in every edition, whatever the section's number there.
    work: str
    key: str
    # The digest's id for it, and whether this wording is one that the digest and the penalties were checked against.
    summary: str | None
    verified: bool


class PolicyEditionModel(TypedDict):
    document: Document
    id: str
    is_official: bool
    sections: dict[str, SectionModel]


class SummaryModel(TypedDict):
    title: Bilingual
    text: Bilingual
    remedy: Bilingual | None
    sign: Bilingual | None
    predicates: list[str]


class PolicyModel(TypedDict):
    # Oldest first.
    editions: list[PolicyEditionModel]
    summaries: dict[str, SummaryModel]
