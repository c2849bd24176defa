"""The SKOS termbase as plain records."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal

import ontology
from kb.search.once import once
from ontology.values import Value

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = ("en", "ru")
FOLDER = Path(ontology.__file__).parent / "termbase"
_QUESTIONS = "questions-*.ttl"
KEYWORD_SCHEMES = frozenset({"keywordAbilities", "keywordActions", "abilityWords"})
EVERYDAY_SCHEMES = frozenset({"verbs", "nouns", "qualities"})


class Concept(Value):
    """A term of the game, or an everyday word of the rules. Labels are by language."""

    id: str
    scheme: str
    preferred: Mapping[Language, str]
    synonyms: Mapping[Language, tuple[str, ...]]
    # Slang, abbreviations and loose synonyms: understood, but never written by us or looked for in the rules.
    slang: Mapping[Language, tuple[str, ...]]
    # Rule references, the defining one first.
    rules: tuple[str, ...]

    @property
    def is_keyword(self) -> bool:
        return self.scheme in KEYWORD_SCHEMES

    @property
    def is_everyday(self) -> bool:
        return self.scheme in EVERYDAY_SCHEMES

    def names(self, lang: Language) -> tuple[str, ...]:
        return (self.preferred[lang], *self.synonyms[lang])

    def labels(self, lang: Language) -> tuple[str, ...]:
        return (*self.names(lang), *self.slang[lang])


class Question(Value):
    """Ways in which players ask for what some rules say."""

    rules: tuple[str, ...]
    phrases: tuple[str, ...]


class Termbase(Value):
    concepts: Mapping[str, Concept]

    @property
    def questions(self) -> list[Question]:
        """Only the making of an index wants them, so they aren't read with the rest."""
        return [
            Question(tuple(values["ruleNumber"]), (*values["askedAs@en"], *values["askedAs@ru"]))
            for values in read_statements(FOLDER.glob(_QUESTIONS)).values()
            if values["ruleNumber"]
        ]


# As a build keeps it, which is much quicker to load than its Turtle is to read.
STORED_TERMBASE: list[Termbase] = []


@once
def load_termbase() -> Termbase:
    if STORED_TERMBASE:
        return STORED_TERMBASE[0]
    statements = read_statements(path for path in FOLDER.glob("*.ttl") if not path.match(_QUESTIONS))
    concepts = {
        name: Concept(
            id=name,
            scheme=values["inScheme"][0].removesuffix("Scheme"),
            preferred={lang: values[f"prefLabel@{lang}"][0] for lang in LANGUAGES},
            synonyms={lang: tuple(values[f"altLabel@{lang}"]) for lang in LANGUAGES},
            slang={lang: tuple(values[f"hiddenLabel@{lang}"]) for lang in LANGUAGES},
            rules=tuple(values["ruleNumber"]),
        )
        for name, values in statements.items()
        if values["inScheme"]
    }
    return Termbase(concepts)


def read_statements(files: Iterable[Path]) -> dict[str, dict[str, list[str]]]:
    """Subject to property to values, all by their local names, in the order of the files."""
    from pyoxigraph import Literal as Text
    from pyoxigraph import RdfFormat, parse

    subjects: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for path in sorted(files):
        for quad in parse(path.read_bytes(), RdfFormat.TURTLE):
            values, name, value = subjects[_local(quad.subject)], _local(quad.predicate), quad.object
            if isinstance(value, Text):
                values[f"{name}@{value.language}" if value.language else name].append(value.value)
            else:
                values[name].append(_local(value))
    return subjects


@lru_cache(256)
def _local(node: object) -> str:
    return str(node).rstrip(">").replace("#", "/").rpartition("/")[2]
