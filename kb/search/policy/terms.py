"""Turns words of either language into the terms of the policy index."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kb.search.words import STOP_WORDS, Word, is_russian, stem

_ARTICLES = frozenset({"a", "an", "the", "my", "his", "her", "their", "our", "your"})
_CHAT = """said say told tell just now then only even already actually simply think guy someone anyone everything
    anything nothing all though because since while after before get got go going make like let one two three four
    сказал говорит только уже просто потом сразу пока хотя потому себя себе сам весь один одна два две три четыре после
    теперь парень человек хочет хочу мой меня будет могу может"""
# What any story may say. A pair of words or a label may still hold them.
_FILLER = frozenset(map(stem, _CHAT.split()))
_LONGEST_LABEL = 6
# The Russian stemmer leaves "опоздал" and "опоздание" apart; their first letters join them.
_ROOT = 5

# A label's stems, joined by spaces, to the concepts that have it.
Labels = Mapping[str, Sequence[str]]


class Term(NamedTuple):
    """`term` is a stem, "~" and a root, "#" and a concept, or two stems; it stands at `text[start:end]`."""

    start: int
    end: int
    term: str


def label_key(words: Sequence[Word]) -> str:
    return " ".join(stem(word.text) for word in words if word.text not in _ARTICLES)


def concepts_in(words: Sequence[Word], labels: Labels) -> Iterator[Term]:
    """Every label, overlapping ones too: "game loss" is a penalty, and "loss" may be a label by itself."""
    words = [word for word in words if word.text not in _ARTICLES]
    stems = [stem(word.text) for word in words]
    for first, word in enumerate(words):
        key = ""
        for last in range(first, min(first + _LONGEST_LABEL, len(words))):
            key = f"{key} {stems[last]}" if key else stems[last]
            if last > first or word.text not in STOP_WORDS:
                for concept in labels.get(key, ()):
                    yield Term(word.start, words[last].end, f"#{concept}")


def terms_in(words: Sequence[Word], labels: Labels) -> list[Term]:
    telling = [Term(word.start, word.end, stem(word.text)) for word in words if word.text not in STOP_WORDS]
    pairs = [Term(one.start, other.end, f"{one.term} {other.term}") for one, other in pairwise(telling)]
    telling = [each for each in telling if each.term not in _FILLER]
    roots = [Term(start, end, f"~{term[:_ROOT]}") for start, end, term in telling if is_russian(term)]
    return [*telling, *roots, *pairs, *concepts_in(words, labels)]
