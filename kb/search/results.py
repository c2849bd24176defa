"""The bodies that search and the glossary return."""

from typing import Literal

from typing_extensions import TypedDict

from kb.graph.layout import Span
from kb.library.pages import BilingualText


class Mark(TypedDict):
    """A matching word at `snippet[start:end]`, counted in code points."""

    start: int
    end: int


class Title(TypedDict):
    """A heading above a rule."""

    number: str
    en: str
    ru: str | None


class Hit(TypedDict):
    rule: str
    # Plain text, never markup: in `lang` where the rule has such a text, else in English.
    snippet: str
    snippet_lang: Literal["en", "ru"]
    # Whose words it is in. Beside an outdated translation they are the digest's, so `text.ru.source` may differ.
    snippet_source: Literal["official", "translation", "digest"]
    marks: list[Mark]
    # The titles of `context` as one line, in `lang`.
    heading: str
    context: list[Title]
    text: BilingualText
    # What brought it in: its number, the query's words, or a keyword of a card that the query names.
    match: Literal["number", "words", "card"]
    score: float


class PolicyHit(TypedDict):
    """A section of tournament policy. `title` is in `lang`; `source` says whose words the snippet is in."""

    id: str
    title: str
    edition: str
    snippet: str
    snippet_lang: Literal["en", "ru"]
    source: Literal["official", "digest"]
    marks: list[Mark]
    score: float


class Names(TypedDict):
    en: list[str]
    ru: list[str]


class Definition(TypedDict):
    text: str
    source: Literal["official", "translation", "digest"]
    # Outdated: this edition words the entry otherwise than the text that was summarised.
    status: Literal["current", "outdated"]
    # For a term that the glossary has no entry for, the rule whose text this is.
    rule: str | None


class Definitions(TypedDict):
    """Null where nothing that is imported, and nothing in the digest, defines the term in that language."""

    en: Definition | None
    ru: Definition | None


class TranslatedEntry(TypedDict):
    """An entry of an imported translation's glossary. It is `current` only where the English entry of the edition
    that was translated is known, and is that of the edition asked for.
    """

    term: str
    text: str
    edition: str | None
    status: Literal["current", "outdated"]


class GlossaryPage(TypedDict):
    term: str
    term_ru: str | None
    edition: str
    # The current definition in `lang`, or else in English.
    definition: str | None
    text: Definitions
    translation: TranslatedEntry | None
    # The cross-references in `text.en`, where that is the glossary's entry.
    references: list[Span]
    rules: list[str]
    synonyms: Names
    slang: Names
    # Other terms that the same words may mean.
    see_also: list[str]


class CardRuling(TypedDict):
    date: str
    text: str


class CardKeyword(TypedDict):
    en: str
    ru: str
    rule: str | None


class CardHit(TypedDict):
    name: str
    name_ru: str | None
    type_line: str
    mana_cost: str
    # Oracle text; "//" on a line of its own parts the faces.
    text: str
    keywords: list[CardKeyword]
    # The official rulings closest to the query, out of `ruling_count`.
    rulings: list[CardRuling]
    ruling_count: int


class SearchResults(TypedDict):
    query: str
    # The query as it was read, where typos or the keyboard layout were repaired.
    corrected: str | None
    edition: str
    hits: list[Hit]
    glossary: list[GlossaryPage]
    cards: list[CardHit]
    policy: list[PolicyHit]
