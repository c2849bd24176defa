"""Arguments that name something: a card, an object, a player or a term of the game."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Self

import ontology
from ontology.messages.drafts import AS_TYPED, MAY_START, gloss
from ontology.messages.phrases import Lang, Listed, Phrase
from ontology.messages.russian import CASES, NOUNS
from ontology.values import Value

_ROLE = re.compile(r"(you)|(opponent|teammate)(?: (\d+))?")
_NUMBERED = re.compile(r"(.*?)(?: (\d+))?", re.S)
_PLAYERS = ("you", "yourself", "player", "opponent", "teammate")
_NOUN_CALLED = {word: noun for noun in NOUNS if noun not in _PLAYERS for word in (noun, NOUNS[noun].singular[0])}
_LABELS = re.compile(r'skos:prefLabel "([^"]+)"@en, "([^"]+)"@ru')


class Name(Phrase, str):
    """As a string it is what the request calls the thing, so it can be compared, sorted and sent back."""

    noun: str
    english: str
    # What follows the noun in Russian.
    russian: str
    # False: it has no name of its own, so the noun is always said.
    is_proper: bool

    def __new__(cls, stated: str, noun: str, english: str, russian: str, is_proper: bool) -> Self:
        name = super().__new__(cls, stated)
        name.noun, name.english, name.russian, name.is_proper = noun, english, russian, is_proper
        return name

    def __getnewargs__(self) -> tuple[str, str, str, str, bool]:  # type: ignore[override]
        return str(self), self.noun, self.english, self.russian, self.is_proper

    def draft(self, lang: Lang, /) -> str:
        if lang == "en":
            return (AS_TYPED if self.is_proper else MAY_START) + self.english
        return AS_TYPED + self.russian if self.is_proper else self.declined("NOM")

    def declined(self, case: str, noun: str = "") -> str:
        word = NOUNS[self.noun_for(noun)].singular[CASES.index(case)]
        return f"{MAY_START}{word} {self.russian}" if self.russian else MAY_START + word

    def noun_for(self, wanted: str) -> str:
        """A player is never called by an object's noun."""
        return wanted if wanted and self.noun not in _PLAYERS else self.noun


YOURSELF = Name("you", "yourself", "yourself", "", False)


@lru_cache(4096)
def person(name: str) -> Name:
    if not (role := _ROLE.fullmatch(name)):
        return Name(name, "player", name, name, True)
    english = name if role[1] or role[3] else f"your {name}"
    return Name(name, role[1] or role[2], english, role[3] or "", False)


def people(names: Iterable[str]) -> Listed:
    return Listed(tuple(map(person, names)))


@lru_cache(4096)
def card_name(english: str, russian: str | None = None, noun: str = "card", stated: str = "") -> Name:
    """Give `russian` wherever the card data has it."""
    russian = russian or token_in_russian(english)
    quoted = f"«{russian}»{gloss(english)}" if russian and russian != english else f"«{english}»"
    return Name(stated or english, noun, english, quoted, True)


def token_in_russian(english: str) -> str | None:
    """A token that is named for its subtypes (111.4): "Knight Ally Token" is «Рыцарь Союзник»."""
    *subtypes, last = english.lower().split(" ")
    if last != "token":
        return None
    words = [russian_terms().get(subtype, "") for subtype in subtypes]
    return " ".join(word[0].upper() + word[1:] for word in words) if words and all(words) else None


@lru_cache(4096)
def nameless(object_id: str, noun: str = "object") -> Name:
    """An object that has only its id to go by."""
    word, number = _NUMBERED.fullmatch(object_id).groups("")  # type: ignore[union-attr]
    if called := _NOUN_CALLED.get(word.lower()):
        return Name(object_id, called, f"{called} {number}" if number else f"the {called}", number, False)
    return Name(object_id, noun, f"the {noun} “{object_id}”", f"«{object_id}»", False)


def as_card(label: str) -> Name:
    """For a label that may be a bare string, which a message would take for a player's name."""
    if isinstance(label, Name):
        return label
    return card_name(label) if (plain := nameless(label, "card")).russian.startswith("«") else plain


class Term(Phrase, Value):
    english: str

    def draft(self, lang: Lang, /) -> str:
        if lang == "en":
            return MAY_START + self.english
        russian = russian_terms().get(self.english.lower(), self.english)
        return f"«{russian[:1].upper()}{russian[1:]}»"


def term(english: str) -> Term:
    """A keyword, type or variant. In Russian it is quoted, so it needs no case: «способность «Полет»»."""
    return Term(english)


def in_english(words: str) -> str | None:
    """The term whose Russian this is, in lower case."""
    return _english_terms().get(words.lower().replace("ё", "е"))


@cache
def _english_terms() -> dict[str, str]:
    return {ru.lower().replace("ё", "е"): en for en, ru in russian_terms().items()}


@cache
def russian_terms() -> dict[str, str]:
    """The engine loads no RDF library, and needs only the preferred labels. A keyword wins over its homonyms."""
    files = sorted((ontology.FOLDER / "termbase").glob("*.ttl"), key=lambda path: path.stem == "keyword-abilities")
    return {en.lower(): ru for path in files for en, ru in _LABELS.findall(path.read_text(encoding="utf-8"))}
