"""The lineage of two editions, from their texts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import LCSseq

from kb.editions.matching import SHORT_RULE, Outline, match
from kb.editions.numbers import Wordings, is_heading
from kb.editions.wording import normal_words, telling_words, wording_key

# A first start traces nothing, and NumPy takes long to import.
if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

_REFERENCE = re.compile(r"\b\d{3}\.\d+[a-z]{0,2}\b|(?<=rule )\d{3}\b")
_SENTENCE_END = re.compile(r"(?<=[.?!])[”\")]*\s+(?=[A-Z(“\"])")
_LEAST_LIKENESS = 0.3
_SHORTEST_PART = 7
_PART_FOUND = 0.8


@dataclass(frozen=True)
class Step:
    """How one edition became another. Each pair is (old number, new number)."""

    pairs: dict[str, str]
    splits: list[tuple[str, str]]
    """A new rule made of sentences that an old rule gave up."""
    merges: list[tuple[str, str]]
    """An old rule whose sentences went into a rule that continues another."""


class Vocabulary:
    """Spells each word as one character, so that rapidfuzz compares words at the cost of comparing letters."""

    def __init__(self) -> None:
        self._letters: dict[str, str] = {}

    def spell(self, words: Sequence[str]) -> str:
        letters = self._letters
        for word in words:
            if word not in letters:
                letters[word] = chr(len(letters) + (0x800 if len(letters) >= 0xD800 else 0))
        return "".join([letters[word] for word in words])


class Prepared:
    """An edition, normalised once for all its comparisons."""

    def __init__(self, wordings: Wordings, vocabulary: Vocabulary) -> None:
        self.wordings = wordings
        self._vocabulary = vocabulary
        self._words = {number: normal_words(text) for number, text in wordings.items()}
        self._spelled: dict[str, str] = {}
        self.keys = {number: wording_key(words) for number, words in self._words.items()}

    @cached_property
    def outline(self) -> Outline:
        references = {number: _REFERENCE.findall(text) for number, text in self.wordings.items()}
        return Outline(self.keys, lambda number: len(self.spelled(number)) < SHORT_RULE, references)

    def spelled(self, number: str) -> str:
        if number not in self._spelled:
            self._spelled[number] = self._vocabulary.spell(telling_words(self._words[number]))
        return self._spelled[number]

    def sentences(self, number: str) -> list[str]:
        return [
            self._vocabulary.spell(telling_words(normal_words(sentence)))
            for sentence in _SENTENCE_END.split(self.wordings[number])
        ]


def trace(old: Wordings, new: Wordings) -> Step:
    vocabulary = Vocabulary()
    return trace_prepared(Prepared(old, vocabulary), Prepared(new, vocabulary))


def trace_prepared(old: Prepared, new: Prepared) -> Step:
    def likeness(olds: Sequence[str], news: Sequence[str]) -> "NDArray[float32]":
        return alike([old.spelled(number) for number in olds], [new.spelled(number) for number in news])

    pairs = match(old.outline, new.outline, likeness, _LEAST_LIKENESS)
    backwards = {after: before for before, after in pairs.items()}
    return Step(
        pairs={number: pairs[number] for number in old.keys if number in pairs},
        splits=[(whole, part) for part, whole in _parts(new, old, pairs)],
        merges=list(_parts(old, new, backwards)),
    )


def alike(olds: Sequence[str], news: Sequence[str]) -> "NDArray[float32]":
    """Words shared in order. A rule that only grew or shrank is more alike than its length alone would say."""
    import numpy as np

    shared = process.cdist(olds, news, scorer=LCSseq.similarity, dtype=np.float32)
    old_sizes = np.array([max(len(text), 1) for text in olds], dtype=np.float32)[:, None]
    new_sizes = np.array([max(len(text), 1) for text in news], dtype=np.float32)[None, :]
    of_both = 2 * shared / (old_sizes + new_sizes)
    of_shorter = shared / np.maximum(np.minimum(old_sizes, new_sizes), _SHORTEST_PART)
    return np.asarray(np.maximum(of_both, 0.6 * of_both + 0.4 * of_shorter), dtype=np.float32)


def _parts(here: Prepared, there: Prepared, from_there: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Rules here with no counterpart, each with the rule there that holds its sentences and doesn't here."""
    import numpy as np

    paired = set(from_there.values())
    orphans = [number for number in here.keys if number not in paired and not is_heading(number)]
    given_up: list[tuple[str, str]] = []
    for whole, key in there.keys.items():
        counterpart = from_there.get(whole)
        if orphans and not is_heading(whole) and (counterpart is None or here.keys[counterpart] != key):
            kept = here.spelled(counterpart) if counterpart else ""
            given_up += [
                (whole, sentence)
                for sentence in there.sentences(whole)
                if len(sentence) >= _SHORTEST_PART and LCSseq.similarity(sentence, kept) < _PART_FOUND * len(sentence)
            ]
    if not given_up:
        return
    texts = [here.spelled(number) for number in orphans]
    shared = process.cdist(texts, [sentence for _, sentence in given_up], scorer=LCSseq.similarity, dtype=np.float32)
    found = shared >= _PART_FOUND * np.array([len(sentence) for _, sentence in given_up])
    for row in np.flatnonzero(found.any(axis=1)):
        words_from: dict[str, float] = {}
        for column in np.flatnonzero(found[row]):
            whole = given_up[column][0]
            words_from[whole] = words_from.get(whole, 0.0) + shared.item(row, column)
        whole = max(words_from, key=words_from.__getitem__)
        if words_from[whole] >= 0.4 * len(texts[row]):
            yield orphans[row], whole
