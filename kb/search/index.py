"""The index of one edition: weights worked out in advance, in flat arrays."""

import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from sys import intern
from typing import Any, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from kb.search.lexicon import Sense
from kb.search.snippets import Place

Floats = NDArray[np.float32]
# Each array is stored in the narrowest type that holds its numbers.
Integers = NDArray[np.integer[Any]]
# A word that no rule has may still be in a card's ruling.
_UNKNOWN_RARITY = 6.0


class Meaning(NamedTuple):
    term: int
    weight: float


@dataclass(frozen=True)
class Index:
    """Its rows are the rules, then players' phrases, then the topics that rules are special to."""

    numbers: list[str]
    terms: dict[str, int]
    # What a typo may be mended to, commonest first.
    words: list[str]
    topic_count: int
    # The key of each Russian word of the rules and the termbase, packed.
    russian_keys: NDArray[np.uint8]
    # Term t is in `rows[starts[t]:starts[t + 1]]`, with those `weights`.
    starts: Integers
    rows: Integers
    weights: Floats
    rarity: Floats
    # Sorted codes of two terms that stand near each other, beside the rule where they do. Their type holds any code.
    pairs: Integers
    pair_rows: Integers
    # For each phrase, its rule, the sum of its terms' rarity, and what a match with it counts for.
    phrase_rules: Integers
    phrase_mass: Floats
    phrase_trust: Floats
    # For each rule, a factor that no query changes, and its topic (0 for none).
    priors: Floats
    topics: Integers
    # Rows of (start, end, term): rule r's English text has those from `place_starts[2 * r]`, and its Russian the next.
    place_starts: Integers
    place_rows: Integers

    @cached_property
    def row_count(self) -> int:
        return len(self.numbers) + len(self.phrase_rules) + self.topic_count

    @cached_property
    def _rarity(self) -> list[float]:
        return list(self.rarity.tolist())

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {number: row for row, number in enumerate(self.numbers)}

    def rarity_of(self, term: str) -> float:
        return self._rarity[self.terms[term]] if term in self.terms else _UNKNOWN_RARITY

    def ids_of(self, terms: Iterable[str]) -> dict[int, str]:
        return {self.terms[term]: term for term in terms if term in self.terms}

    def places(self, number: str, in_russian: bool, wanted: Mapping[int, str]) -> list[Place]:
        """Where some terms, by their ids, stand in a rule's text."""
        if number not in self._rows:
            return []
        text = 2 * self._rows[number] + in_russian
        first, last = self.place_starts[text : text + 2].tolist()
        starts, ends, terms = self.place_rows[first:last].T.tolist()
        return [(starts[at], ends[at], wanted[term]) for at, term in enumerate(terms) if term in wanted]

    def weigh(self, sense: Sense) -> list[Meaning]:
        return weigh(sense, self.terms, self._rarity)

    def to_bytes(self) -> bytes:
        output = io.BytesIO()
        lists = orjson.dumps([self.numbers, list(self.terms), self.words, self.topic_count])
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays: dict[str, Any] = {name: _narrow(each) for name, each in values.items() if isinstance(each, np.ndarray)}
        np.savez(output, lists=np.frombuffer(lists, np.uint8), **arrays)
        return output.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Index":
        with np.load(io.BytesIO(data)) as stored:
            numbers, terms, words, topic_count = orjson.loads(stored["lists"].tobytes())
            # Interned, because other editions have the same.
            ids = {intern(term): place for place, term in enumerate(terms)}
            arrays = {name: stored[name] for name in stored if name != "lists"}
            return cls([*map(intern, numbers)], ids, [*map(intern, words)], topic_count, **arrays)


def weigh(sense: Sense, terms: dict[str, int], rarity: list[float]) -> list[Meaning]:
    """The meanings that the index has, weightiest first. A rare synonym counts for little more than a common one."""
    known = [(terms[term], sureness) for term, sureness in sense.meanings.items() if term in terms]
    if not known:
        return []
    surest = max(sureness for _, sureness in known)
    usual = min(rarity[term] for term, sureness in known if sureness == surest)
    meanings = (
        Meaning(term, sense.weight * sureness * min(rarity[term], (rarity[term] + 2 * usual) / 3))
        for term, sureness in known
    )
    return sorted(meanings, key=lambda meaning: -meaning.weight)


def pair_code(one: int, other: int, term_count: int) -> int:
    return one * term_count + other if one < other else other * term_count + one


def _narrow(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.min_scalar_type(array.max(initial=0))) if array.dtype.kind == "i" else array
