"""The names that someone may have meant by a misspelt one, or by a part of one."""

from collections.abc import Iterator
from functools import cached_property

_WEIGHED = 40
_LEAST_SIMILARITY = 72
# A suggestion this much worse than the best one is noise.
_SPREAD = 10
_MOST_SLIPS = 2
_LETTERS_PER_SLIP = 5
_SHORTEST_PART = 3


class NameKeys:
    """Every method gives keys, the likelier first."""

    def __init__(self, keys: str) -> None:
        """`keys` are those of all names, a line each, the likelier first."""
        self._text = f"\n{keys}\n"

    def likeliest(self) -> Iterator[str]:
        return filter(None, self._keys)

    def near(self, key: str) -> Iterator[str]:
        """Whole names a slip or two away, then names that begin with these words ("Atraxa"), then looser likenesses."""
        if len(key) < 2:
            return
        alike = self._alike(key)
        yield from (other for slips, _, other in alike if slips <= _slips_allowed(key))
        yield from self.beginning_with_words(key)
        best = max((score for _, score, _ in alike), default=0)
        yield from (other for _, score, other in alike if score >= best - _SPREAD)
        if len(key) >= _SHORTEST_PART:
            yield from self.holding_words(key)

    def a_slip_from(self, key: str) -> list[str]:
        """The nearest whole names, if they are near enough to be plainly meant."""
        alike = self._alike(key)
        return [other for slips, _, other in alike if slips == alike[0][0] and slips <= _slips_allowed(key)]

    def beginning_with_words(self, key: str) -> Iterator[str]:
        return self._lines_with(f"\n{key} ")

    def holding_words(self, key: str) -> Iterator[str]:
        return (line for line in self._lines_with(f" {key}") if f" {key} " in f"{line} ")

    def holding(self, part: str) -> Iterator[str]:
        """Names with a later word that begins so, then those that have it inside a word."""
        yield from self._lines_with(f" {part}")
        if len(part) >= _SHORTEST_PART:
            yield from self._lines_with(part)

    @cached_property
    def _keys(self) -> list[str]:
        return self._text.strip("\n").split("\n")

    def _alike(self, key: str) -> list[tuple[int, float, str]]:
        """Slips, similarity and key. Two letters swapped are one slip, though they cost much similarity."""
        from rapidfuzz import fuzz, process
        from rapidfuzz.distance import OSA

        hits = process.extract(key, self._keys, scorer=fuzz.ratio, limit=_WEIGHED, score_cutoff=_LEAST_SIMILARITY)
        weighed = sorted((OSA.distance(key, other), place, score, other) for other, score, place in hits)
        return [(slips, score, other) for slips, _, score, other in weighed]

    def _lines_with(self, part: str) -> Iterator[str]:
        text, end = self._text, 0
        while part.strip() and (at := text.find(part, end)) >= 0:
            end = text.index("\n", at + 1)
            yield text[text.rindex("\n", 0, at + 1) + 1 : end]


def _slips_allowed(key: str) -> int:
    return min(_MOST_SLIPS, len(key) // _LETTERS_PER_SLIP)
