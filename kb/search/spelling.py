"""Repairs typos, and words typed in the wrong keyboard layout."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kb.search.words import in_russian_dictionary, is_russian, plain_words, split_words, stem

_QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~"
_JCUKEN = "йцукенгшщзхъфывапролджэячсмитьбюёхъжэбюё"
_TO_RUSSIAN = str.maketrans(_QWERTY + "&?/", _JCUKEN + "?,.")
_TO_ENGLISH = str.maketrans(_JCUKEN[:33], _QWERTY[:33])
_MARK_FOR_A_LETTER = re.compile(r"[a-z][\[\];,`][a-z]|(?<!\S)[\[\];,.`'][a-z]{3}")
_CHUNK = re.compile(r"\S+")
# Shorter words are a typo away from too many others.
_ONE_TYPO, _TWO_TYPOS = 5, 8
_TELLING_LENGTH = 3


def switch_layout(text: str) -> str:
    """What the same keys type in the other layout."""
    return text.lower().translate(_TO_ENGLISH if is_russian(text) else _TO_RUSSIAN)


class Speller:
    def __init__(self, words: Iterable[str], knows: Callable[[str], bool]) -> None:
        """`words` are what a typo may be mended to, likelier ones first; a word that `knows` accepts is left alone."""
        self._knows = knows
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in dict.fromkeys(words):
            self._by_initial[word[0]].append(word)

    def repair(self, text: str) -> str:
        # Most queries have only words that we know, and no mark that may stand for a letter.
        if not _MARK_FOR_A_LETTER.search(text) and self._are_words(text):
            return text
        text = self.repair_layout(text)
        for word in reversed(split_words(text)):
            if mended := self.mend(word.text):
                text = text[: word.start] + mended + text[word.end :]
        return text

    def repair_layout(self, text: str) -> str:
        strange = [chunk for chunk in _CHUNK.findall(text) if not self._reads(chunk)]
        telling = [chunk for chunk in strange if len(chunk) >= _TELLING_LENGTH and self._reads(switch_layout(chunk))]
        if not telling:
            return text
        # Where most of the strange words are in the wrong layout, so are the short ones and the card names.
        alphabet = is_russian(telling[0]) if len(telling) * 2 >= len(strange) else None

        def repaired(match: re.Match[str]) -> str:
            chunk = match[0]
            is_doubtful = chunk in strange or (len(chunk) < _TELLING_LENGTH and chunk.isalpha())
            is_wrong = chunk in telling or (is_doubtful and is_russian(chunk) == alphabet)
            return switch_layout(chunk) if is_wrong else chunk

        return _CHUNK.sub(repaired, text)

    def mend(self, word: str) -> str | None:
        """The word that a plain word is a typo for, if it is one."""
        if len(word) < _ONE_TYPO - 1 or not word.isalpha() or self._is_word(word):
            return None
        candidates = self._by_initial.get(word[0], [])
        if len(word) < _ONE_TYPO:
            near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=1, limit=None)
            return next((found for found, _, _ in near if sorted(found) == sorted(word)), None)
        typos = 1 if len(word) < _TWO_TYPOS else 2
        if best := process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=typos):
            return best[0]
        # An inflected word is further from its headword than the typo alone would put it.
        root = stem(word)
        if is_russian(word) and len(root) >= _ONE_TYPO:
            best = process.extractOne(root, list(map(stem, candidates)), scorer=OSA.distance, score_cutoff=1)
            return candidates[best[2]] if best else None
        return None

    def _is_word(self, word: str) -> bool:
        return self._knows(word) or (is_russian(word) and in_russian_dictionary(word))

    def _reads(self, chunk: str) -> bool:
        # Brackets and the like inside a word are Russian letters.
        if _MARK_FOR_A_LETTER.search(chunk):
            return all(len(word.text) > _TELLING_LENGTH and self._knows(word.text) for word in split_words(chunk))
        return self._are_words(chunk)

    def _are_words(self, text: str) -> bool:
        return all(not word.isalpha() or self._is_word(word) for word in plain_words(text))
