"""Fingerprints: enough of a rule to know it again, and nothing from which its text could be read back."""

import hashlib
import string
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from kb.editions.wording import normal_words, telling_words, wording_key

SKETCH_LENGTH = 40
_DIGITS = string.ascii_letters + string.digits + "-_"


class Pin(NamedTuple):
    """One wording of a rule, as it is stored."""

    key: str
    """Equal for the same wording, beyond pronouns, typography and rule numbers."""
    size: int
    sketch: str
    """A MinHash of the words, six bits a place: the more words two rules share, the more places agree."""


class Fingerprint:
    """The same of a text at hand. The sketch is made only for the few rules whose key isn't enough."""

    def __init__(self, text: str) -> None:
        self._words = normal_words(text)
        self.key = wording_key(self._words)

    @property
    def size(self) -> int:
        return len(telling_words(self._words))

    @cached_property
    def sketch(self) -> str:
        hashes = [_hashes(word) for word in set(telling_words(self._words)) or {""}]
        return "".join([_DIGITS[min(place) % len(_DIGITS)] for place in zip(*hashes, strict=True)])

    def pin(self) -> Pin:
        return Pin(self.key, self.size, self.sketch)


@lru_cache(maxsize=8192)
def _hashes(word: str) -> Sequence[int]:
    digest = hashlib.shake_128(word.encode()).digest(3 * SKETCH_LENGTH)
    return [int.from_bytes(digest[start : start + 3]) for start in range(0, len(digest), 3)]
