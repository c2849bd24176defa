"""The cards that someone may have meant by a name that no card has."""

from collections.abc import Callable, Sequence

_MOST = 5
_LEAST_SIMILARITY = 72
# A suggestion this much worse than the best one is noise.
_SPREAD = 10


class NearNames:
    def __init__(self, keys: Sequence[str], card_of: Callable[[str], str]) -> None:
        """`keys` are those of all names, the ones with the better claim first."""
        self._keys = keys
        self._card_of = card_of

    def cards_near(self, key: str) -> tuple[str, ...]:
        """Slips of a letter or two, then names that begin with these words ("Atraxa"), then looser likenesses."""
        from rapidfuzz import fuzz, process

        if len(key) < 2:
            return ()
        alike = process.extract(key, self._keys, scorer=fuzz.ratio, limit=_MOST, score_cutoff=_LEAST_SIMILARITY)
        alike = [hit for hit in alike if hit[1] >= alike[0][1] - _SPREAD]
        beginning = key + " "
        begun = [other for other in self._keys if other.startswith(beginning)]
        ranked = [other for other, score, _ in alike if score >= 90] + begun + [other for other, _, _ in alike]
        cards: dict[str, None] = {}
        for other in ranked:
            cards[self._card_of(other)] = None
            if len(cards) == _MOST:
                break
        return tuple(cards)
