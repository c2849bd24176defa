"""Rule texts as plain records. In every text, a line break parts paragraphs."""

from dataclasses import dataclass
from typing import Literal

from ontology.messages import Sayable

NoteKind = Literal["numbering", "repair", "dangling", "fragment", "conflict", "missing", "passed_over"]


@dataclass(frozen=True, slots=True)
class Note:
    """Something that a user should hear about a source, though it doesn't stop the import."""

    kind: NoteKind
    message: Sayable
    number: str | None = None


@dataclass(frozen=True, slots=True)
class Rule:
    """A chapter ("8"), section ("801"), rule ("801.2") or subrule ("801.2a"). A heading's text is its title."""

    number: str
    text: str
    # Without the "Example: " prefix.
    examples: tuple[str, ...] = ()

    @property
    def is_heading(self) -> bool:
        return "." not in self.number


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    term: str
    definition: str


@dataclass(frozen=True, slots=True)
class Edition:
    """One English edition. Its id is its effective date."""

    id: str
    # In the order of the text, headings included.
    rules: tuple[Rule, ...]
    glossary: tuple[GlossaryEntry, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def rule_count(self) -> int:
        return sum(not rule.is_heading for rule in self.rules)

    @property
    def example_count(self) -> int:
        return sum(len(rule.examples) for rule in self.rules)


@dataclass(frozen=True, slots=True)
class Credit:
    """Who translated a passage, and when (ISO 8601, in the translators' local time)."""

    translators: tuple[str, ...] = ()
    date: str | None = None


@dataclass(frozen=True, slots=True)
class TranslatedExample:
    text: str
    credit: Credit = Credit()


@dataclass(frozen=True, slots=True)
class TranslatedRule:
    """A rule or heading, under its number in the edition that was translated."""

    number: str
    text: str
    examples: tuple[TranslatedExample, ...] = ()
    credit: Credit = Credit()
    # The number as the source has it, where that had to be repaired.
    written_number: str | None = None

    @property
    def is_heading(self) -> bool:
        return "." not in self.number


@dataclass(frozen=True, slots=True)
class Fragment:
    """A translated passage with no number of its own."""

    # From 1, in the order of the text.
    position: int
    # The heading that it stands under.
    section: str | None
    text: str
    is_example: bool = False
    credit: Credit = Credit()


@dataclass(frozen=True, slots=True)
class Translation:
    """One Russian file. It doesn't say which edition it renders."""

    title: str
    # In the order of the text, headings included.
    rules: tuple[TranslatedRule, ...]
    fragments: tuple[Fragment, ...] = ()
    glossary: tuple[GlossaryEntry, ...] = ()
    translators: tuple[str, ...] = ()
    url: str | None = None
    notes: tuple[Note, ...] = ()

    @property
    def rule_count(self) -> int:
        return sum(not rule.is_heading for rule in self.rules)

    @property
    def example_count(self) -> int:
        return sum(len(rule.examples) for rule in self.rules)


@dataclass(frozen=True, slots=True)
class DigestEntry:
    """Our own model-written summary of a rule, or our title for a heading."""

    en: str
    ru: str
