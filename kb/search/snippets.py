"""The part of a rule that shows why it was found."""

from collections.abc import Mapping
from functools import lru_cache

from kb.search.lexicon import load_lexicon
from kb.search.results import Mark
from kb.search.words import is_russian, split_words

LENGTH = 240
_LEAD_IN = 40

_Place = tuple[int, int]


def snippet(text: str, wanted: Mapping[str, float]) -> tuple[str, list[Mark]]:
    """The stretch of a text that has the most of the wanted terms, and where they stand in it."""
    places = _places(text)
    found = sorted((*place, term) for term in wanted if term in places for place in places[term])
    start, end = _stretch(text, found, wanted)
    opening = "… " if start else ""
    shift = len(opening) - start
    marks: list[Mark] = []
    for first, last, _ in found:
        if start <= first and last <= end:
            if marks and first + shift <= marks[-1]["end"] + 1:
                marks[-1]["end"] = max(marks[-1]["end"], last + shift)
            else:
                marks.append({"start": first + shift, "end": last + shift})
    return opening + text[start:end].replace("\n", " ") + (" …" if end < len(text) else ""), marks


def _stretch(text: str, found: list[tuple[int, int, str]], wanted: Mapping[str, float]) -> _Place:
    if len(text) <= LENGTH:
        return 0, len(text)

    def worth(start: int) -> float:
        return sum(wanted[term] for term in {term for first, last, term in found if start <= first <= start + LENGTH})

    # Only the first place of each term is tried as an opening, which bounds the work on a long rule.
    firsts = {term: first for first, _, term in reversed(found)}
    start = max([0, *sorted(first - _LEAD_IN for first in firsts.values() if first > _LEAD_IN)], key=worth)
    start = text.rfind(" ", 0, min(start, len(text) - LENGTH) + 1) + 1 if start else 0
    end = text.find(" ", start + LENGTH)
    return start, len(text) if end < 0 else end


@lru_cache(2048)
def _places(text: str) -> dict[str, list[_Place]]:
    """Where each term stands in a text."""
    lexicon, words = load_lexicon(), split_words(text)
    places: dict[str, list[_Place]] = {}
    russian = is_russian(text)
    if russian:
        terms = [[term for sense in lexicon.senses([word])[:1] for term in sense.meanings] for word in words]
    else:
        terms = [[term for term in found if term[0] != "#"] for found in lexicon.terms(words)]
    for word, found in zip(words, terms, strict=True):
        for term in found:
            places.setdefault(term, []).append((word.start, word.end))
    for label in lexicon.labels(words):
        if label.last - label.first > 1:
            for term in lexicon.terms_of(label.concepts[0]):
                places.setdefault(term, []).append((words[label.first].start, words[label.last - 1].end))
    return places
