"""Turns words of either language into terms: English stems, and ids for the game's fixed phrases.

Rules, queries and players' phrases all become terms, which is how a Russian query finds an English rule.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from msgspec import msgpack

from kb.cards.packed import Packed
from kb.search.once import once
from kb.search.termbase import LANGUAGES, STORED_TERMBASE, Concept, Termbase, load_termbase
from kb.search.words import STOP_WORDS, Word, in_russian_dictionary, is_russian, lemmas, plain_words, stem
from ontology.values import Value, field

Key = tuple[str, ...]
# The terms that a word may stand for, each with how sure that is.
Meanings = Mapping[str, float]

_ARTICLES = frozenset({"a", "an", "the"})
# Most labels are so, and need no normalising.
_PLAIN_RUSSIAN = re.compile("[а-я ]+")
_PREFIXES = ("пере", "раз", "рас", "про", "при", "под", "от", "за", "по", "вы", "на", "до", "с", "у")
_SAME_ROOT, _SLANG_ROOT = 6, 3
# What makes a verb, a doer or an adjective of a loanword: "морф-нуть", "детач-ер", "хаст-овый".
_SLANG_SUFFIX = re.compile(r"ь?(?:а?н(?:у|е[тмш]|и)|иров|ов|ер|н(?=[ыао])|[иая][тл]|е$)[а-я]{0,6}$")
# A word that is no term of the game is rare in the rules by chance, not because it tells much.
EVERYDAY_WORD, STRANGE_WORD = 0.9, 0.7
_SYNONYM = 0.8
_LOOSE_SYNONYM = 0.55
# "Копия" is far more often a copy than the keyword replicate.
_KEYWORD_HOMONYM = 0.45
# A "general" is the emperor's before it is a commander.
_SLANG_HOMONYM = 0.7
# What a phrase counts for, and each of its words. "First strike" has nothing to do with "first".
_IDIOM, _IDIOM_WORD = 1.0, 0.1
_PHRASE, _PHRASE_WORD = 0.6, 0.5
# Russian words' keys that came with each edition's index: the morphology takes a third of a millisecond over a word.
STORED_KEYS: dict[str, Packed[str]] = {}


class Label(NamedTuple):
    """A label of the termbase that spans `words[first:last]`."""

    first: int
    last: int
    concepts: tuple[Concept, ...]


class Sense(NamedTuple):
    """One thing that a text speaks of."""

    meanings: Meanings
    weight: float = 1.0
    # The word of a phrase, which has no place of its own in the text.
    is_part: bool = False


class _Tables(Value):
    """All that is worked out from the termbase's labels."""

    label_words: frozenset[str]
    headwords: dict[str, str]
    # The ids of each label's concepts.
    concepts: dict[Key, list[str]] = field(default_factory=dict)
    openings: set[Key] = field(default_factory=set)
    # The labels that are a concept's proper names.
    named: set[tuple[Key, str]] = field(default_factory=set)
    # The English phrases that the rules themselves may use, and their terms.
    phrases: dict[Key, list[str]] = field(default_factory=dict)
    terms: dict[str, dict[str, float]] = field(default_factory=dict)


_stored_tables: list[_Tables] = []


class Lexicon:
    def __init__(self, termbase: Termbase, tables: _Tables | None = None) -> None:
        labels = [
            (_label_words(label), concept, label in concept.slang[lang])
            for concept in (() if tables else termbase.concepts.values())
            for lang in LANGUAGES
            for label in concept.labels(lang)
        ]
        self._termbase, self.key, self._senses = termbase, lru_cache(30_000)(self._key), cache(self._senses_of)
        self._tables = tables or _Tables(
            frozenset(word for words, _, _ in labels for word in words), _headwords(labels)
        )
        self.label_words, self._headwords = self._tables.label_words, self._tables.headwords
        self._concepts, self._openings, self._named = self._tables.concepts, self._tables.openings, self._tables.named
        self._phrases, self._terms = self._tables.phrases, self._tables.terms
        for words, concept, is_slang in labels:
            self._add_label(tuple(map(self.key, words)), concept, is_slang=is_slang)

    def _add_label(self, key: Key, concept: Concept, *, is_slang: bool) -> None:
        if concept.id not in self._concepts.setdefault(key, []):
            self._concepts[key].append(concept.id)
        if not is_slang:
            self._named.add((key, concept.id))
        self._openings.update(key[:length] for length in range(1, len(key)))
        if concept.id not in self._terms:
            self._terms[concept.id] = self._add_names(concept)

    def prepare(self) -> None:
        """Makes the table that the first strange Russian word would wait for."""
        _ = self._by_stem

    def to_bytes(self) -> bytes:
        return msgpack.encode((self._termbase, self._tables))

    def _concepts_of(self, key: Key) -> tuple[Concept, ...]:
        return tuple([self._termbase.concepts[each] for each in self._concepts[key]])

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        return {stem(word): headword for word, headword in reversed(self._headwords.items())}

    def knows(self, word: str) -> bool:
        key = (self.key(word),)
        return word in self.label_words or self.is_stop_word(word) or key in self._concepts or key in self._openings

    def is_stop_word(self, word: str) -> bool:
        return word in STOP_WORDS or (not word.isascii() and self.key(word) in STOP_WORDS)

    def labels(self, words: Sequence[Word]) -> Iterator[Label]:
        """The termbase's labels in a text, in any inflection: the longest at each place, none overlapping."""
        reached = 0
        for first, last, key in self._matches(words):
            if first >= reached:
                reached = last
                yield Label(first, last, self._concepts_of(key))

    def senses(self, words: Sequence[Word]) -> list[Sense]:
        """What a query or a player's phrase speaks of, in order."""
        longest = {first: (last, key) for first, last, key in reversed(list(self._matches(words)))}
        senses: list[Sense] = []
        place = 0
        while place < len(words):
            word = words[place].text
            place, key = longest.get(place, (place + 1, (self.key(word),)))
            if key in self._concepts and (len(key) > 1 or not self.is_stop_word(word)):
                senses += self._senses(key)
            elif not self.is_stop_word(word):
                senses.append(Sense({stem(key[0]) if is_russian(word) else key[0]: 1.0}, STRANGE_WORD))
        return senses

    def terms(self, words: Sequence[Word]) -> list[list[str]]:
        """The terms at each word of an English rule, taken at its word: no synonyms and no slang."""
        terms: list[list[str]] = [[] for _ in words]
        for first, _, term in self.spans(words):
            terms[first].append(term)
        return terms

    def spans(self, words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
        """The same terms, each with the `words[first:last]` that it spans."""
        yield from ((at, at + 1, stem(word.text)) for at, word in enumerate(words) if word.text not in STOP_WORDS)
        for first, last, key in self._matches(words, shortest=2):
            yield from ((first, last, term) for term in self._phrases.get(key, ()))

    def terms_of(self, concept: Concept) -> Meanings:
        return self._terms[concept.id]

    def _matches(self, words: Sequence[Word], shortest: int = 1) -> Iterator[tuple[int, int, Key]]:
        """Every label by where it starts, longer ones first."""
        places = [place for place, word in enumerate(words) if word.text not in _ARTICLES]
        keys = tuple(self.key(words[place].text) for place in places)
        for first, place in enumerate(places):
            last = first + 1
            while last < len(keys) and keys[first:last] in self._openings:
                last += 1
            for end in range(last, first + shortest - 1, -1):
                if keys[first:end] in self._concepts:
                    yield place, places[end - 1] + 1, keys[first:end]

    def _key(self, word: str) -> str:
        """What all the forms of a word have in common: an English stem, or a Russian headword."""
        if not is_russian(word):
            return stem(word)
        if word in self._headwords or word in STOP_WORDS:
            return self._headwords.get(word, word)
        for keys in list(STORED_KEYS.values()):
            if stored := keys.get(word):
                return stored
        forms = lemmas(word)
        if forms[0] in STOP_WORDS:
            return forms[0]
        for form in (*forms, *(form.removesuffix("ся") for form in forms)):
            if form in self._headwords:
                return self._headwords[form]
        # A short stem is shared by unrelated words, but slang has nothing else to go by.
        is_slang = not in_russian_dictionary(word)
        shortest = _SLANG_ROOT if is_slang else _SAME_ROOT
        roots = [stem(word), stem(forms[0])]
        if is_slang:
            roots += [word[:end] for end in range(len(word), _SLANG_ROOT, -1) if _SLANG_SUFFIX.match(word, end)]
        roots += [root[len(prefix) :] for root in roots for prefix in _PREFIXES if root.startswith(prefix)]
        return next(
            (self._by_stem[root] for root in roots if len(root) >= shortest and root in self._by_stem), forms[0]
        )

    def _add_names(self, concept: Concept) -> dict[str, float]:
        terms: dict[str, float] = {}
        for name in concept.names("en"):
            key = tuple(map(stem, _label_words(name)))
            term = key[0] if len(key) == 1 else f"#{concept.id}"
            if len(key) > 1 and term not in self._phrases.setdefault(key, []):
                self._phrases[key].append(term)
            terms.setdefault(term, _SYNONYM if terms and concept.is_everyday else 1.0)
        return terms

    def _senses_of(self, key: Key) -> tuple[Sense, ...]:
        concepts = self._concepts_of(key)
        is_english_word = len(key) == 1 and key[0].isascii()
        meanings = {key[0]: 1.0} if is_english_word else {}
        named = [concept for concept in concepts if (key, concept.id) in self._named]
        is_homonym = not is_english_word and not all(concept.is_keyword for concept in named)
        for concept in concepts:
            terms = self._terms[concept.id]
            sureness = _KEYWORD_HOMONYM if is_homonym and concept.scheme == "keywordAbilities" else 1.0
            if is_english_word and concept.is_everyday:
                sureness = _LOOSE_SYNONYM if key[0] in terms else _SYNONYM
            if named and concept not in named:
                sureness = min(sureness, _SLANG_HOMONYM)
            for term, weight in terms.items():
                meanings[term] = max(meanings.get(term, 0), weight * sureness)
        main = min(concepts, key=lambda concept: concept.is_everyday)
        parts = [stem(word) for word in _label_words(main.preferred["en"]) if word not in STOP_WORDS]
        if f"#{main.id}" not in meanings or any(term[0] != "#" for term in self._terms[main.id]) or len(concepts) > 2:
            return (Sense(meanings, EVERYDAY_WORD if main.is_everyday else 1.0),)
        is_idiom = main.is_keyword or (main.scheme == "multiplayer" and len(parts) > 2)
        whole, part = (_IDIOM, _IDIOM_WORD) if is_idiom else (_PHRASE, _PHRASE_WORD)
        return (Sense(meanings, whole), *(Sense({term: 1.0}, part, is_part=True) for term in parts))


def take_over(stored: bytes) -> None:
    """What `Lexicon.to_bytes` gave. It is the same in every build of this program."""
    if not _stored_tables:
        termbase, tables = msgpack.decode(stored, type=tuple[Termbase, _Tables])
        STORED_TERMBASE.append(termbase)
        _stored_tables.append(tables)


@once
def load_lexicon() -> Lexicon:
    return Lexicon(load_termbase(), *_stored_tables[:1])


def _headwords(labels: Sequence[tuple[list[str], Concept, bool]]) -> dict[str, str]:
    """Each Russian word that is a label, to the first that means just the same. So "боевой урон" is "боевой дамаг"."""
    meanings: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for words, concept, _ in labels:
        if len(words) == 1 and is_russian(words[0]):
            # Everyday synonyms are too loose to stand for each other: "конец хода" isn't "закончить ход".
            meanings[words[0]].add((concept.id, stem(words[0]) if concept.is_everyday else ""))
    first: dict[frozenset[tuple[str, str]], str] = {}
    # A word with several meanings stays itself, since it may be slang for only one of them.
    return {
        word: word if word in STOP_WORDS or len(meant) > 1 else first.setdefault(frozenset(meant), word)
        for word, meant in meanings.items()
    }


def _label_words(label: str) -> list[str]:
    words = label.split() if _PLAIN_RUSSIAN.fullmatch(label) else plain_words(label)
    return [word for word in words if word not in _ARTICLES]
