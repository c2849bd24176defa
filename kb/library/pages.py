"""The bodies that rule look-ups return."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kb.graph.layout import Erratum, RussianExampleModel, Span


class EnglishText(TypedDict):
    text: str
    source: Literal["official", "digest"]


class RussianText(TypedDict):
    """A translation, or the digest's line where there is none; the fields after `status` are a translation's."""

    text: str
    source: Literal["translation", "digest"]
    # For a translation, the rule's number in the edition that was translated.
    number: str
    # Outdated: this edition words the rule otherwise than the text that was translated or summarised.
    status: Literal["current", "outdated"]
    edition: NotRequired[str]
    translators: NotRequired[list[str]]
    date: NotRequired[str | None]
    errata: NotRequired[list[Erratum]]
    # Beside an outdated translation: the digest's Russian line for the rule as it is now.
    digest: NotRequired[str]


class RussianExample(RussianExampleModel):
    source: Literal["translation", "digest"]
    # Beside an outdated translation: the digest's Russian line for the example as it is now.
    digest: NotRequired[str]


class BilingualText(TypedDict):
    en: EnglishText
    ru: RussianText | None


class References(TypedDict):
    """Where the cross-references stand in each text of a rule's page."""

    en: list[Span]
    ru: list[Span]
    examples: list[list[Span]]


class RulePage(TypedDict):
    number: str
    edition: str
    kind: Literal["chapter", "section", "rule", "subrule"]
    text: BilingualText
    examples: list[str]
    examples_ru: list[RussianExample]
    parent: str | None
    children: list[str]
    cites: list[str]
    cited_by: list[str]
    predicates: list[str]
    previous: str | None
    next: str | None
    references: References


class Heading(TypedDict):
    number: str
    text: BilingualText
    children: list[str]


class ContentsPage(TypedDict):
    edition: str
    chapters: list[Heading]
    sections: list[Heading]


class EditionSummary(TypedDict):
    id: str
    rules: int
    examples: int
    glossary: int
    source: Literal["official", "digest"]
    # Rules, not headings, that have a Russian translation in this edition.
    translated: int


class EditionsPage(TypedDict):
    editions: list[EditionSummary]
    default: str


class HealthPage(TypedDict):
    status: Literal["ok"]
    build: str
    edition: str
    editions: list[str]
    source: Literal["official", "digest"]
    translations: int
    cards: int
    # Imported files that had to be left out, each with the cause.
    problems: list[str]
