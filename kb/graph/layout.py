"""What a build folder holds of the graph, and the shape of the read model."""

from typing import Literal, NamedTuple

from typing_extensions import TypedDict

# In each part of a build: its share of the graph, unless the store makes that, and its read model.
TRIPLES = "graph.nt.gz"
MODEL = "model.json"
FULL_TEXT = "rules.txt"
DIGEST = "digest"


class Span(TypedDict):
    """A cross-reference at `text[start:end]`, counted in code points."""

    start: int
    end: int
    # The rules meant, in the edition asked for: several for a range, none where there is no such rule.
    rules: list[str]


class Passage(TypedDict):
    text: str
    references: list[Span]


class Erratum(TypedDict):
    """A known mistranslation, in our words."""

    en: str
    ru: str


class RuleModel(Passage):
    examples: list[Passage]
    parent: str | None
    children: list[str]
    cites: list[str]
    cited_by: list[str]


class TermModel(Passage):
    term: str


class EnglishModel(TypedDict):
    rules: dict[str, RuleModel]
    glossary: list[TermModel]


class RussianExampleModel(Passage):
    # Which of the rule's English examples it renders, from 1; None if this edition has dropped that one.
    position: int | None
    status: str
    translators: list[str]


class RussianModel(Passage):
    number: str
    edition: str
    status: str
    translators: list[str]
    date: str | None
    examples: list[RussianExampleModel]
    errata: list[Erratum]


class Fit(NamedTuple):
    """The key of the digest's line for a passage, and whether the passage is worded as the line knew it."""

    key: str
    is_current: bool


class Fits(NamedTuple):
    """By an edition's own rule numbers, examples ("101.2/1") and terms."""

    rules: dict[str, Fit]
    examples: dict[str, Fit]
    terms: dict[str, Fit]


class DigestLine(TypedDict):
    reference: str
    en: str
    ru: str
    status: Literal["current", "outdated"]


# The reference, the English and the Russian of each line of the digest, by its name: the end of its IRI.
DigestModel = dict[str, tuple[str, str, str]]
Fitted = tuple[str, Literal["current", "outdated"]]


class LinksModel(TypedDict):
    # The names of the digest's lines by the edition's rule numbers, its examples ("101.2/1") and its terms' `slug`.
    rules: dict[str, Fitted]
    examples: dict[str, Fitted]
    terms: dict[str, Fitted]
    predicates: dict[str, list[str]]


def slug(term: str) -> str:
    return term.lower().replace(" ", "-")
