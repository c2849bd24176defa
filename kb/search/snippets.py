"""The part of a rule that shows why it was found."""

from collections.abc import Mapping, Sequence

from kb.search.lexicon import Lexicon
from kb.search.results import Mark
from kb.search.words import is_russian, split_words

LENGTH = 240
_LEAD_IN = 40

# A term at `text[start:end]`, as (start, end, term).
Place = tuple[int, int, str]


def snippet(text: str, found: Sequence[Place], wanted: Mapping[str, float]) -> tuple[str, list[Mark]]:
    """The stretch of a text that has the most of the wanted terms, `found` in order, and where they stand in it."""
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


def _stretch(text: str, found: Sequence[Place], wanted: Mapping[str, float]) -> tuple[int, int]:
    if len(text) <= LENGTH:
        return 0, len(text)

    def worth(start: int) -> float:
        end = start + LENGTH
        return sum(map(wanted.__getitem__, {term for first, _, term in found if start <= first <= end}))

    # Only the first place of each term is tried as an opening, which bounds the work on a long rule.
    firsts = {term: first for first, _, term in reversed(found)}
    if max(firsts.values(), default=0) <= LENGTH:
        # The text's own opening has every term.
        start = 0
    else:
        start = max([0, *sorted(first - _LEAD_IN for first in firsts.values() if first > _LEAD_IN)], key=worth)
    start = text.rfind(" ", 0, min(start, len(text) - LENGTH) + 1) + 1 if start else 0
    end = text.find(" ", start + LENGTH)
    return start, len(text) if end < 0 else end


def find_places(text: str, lexicon: Lexicon) -> list[Place]:
    """Where each term stands in a text, in order."""
    words = split_words(text)
    if is_russian(text):
        spans = [(at, at + 1, sense.meanings) for at, word in enumerate(words) for sense in lexicon.senses([word])[:1]]
        spans += [(first, last, lexicon.terms_of(concepts[0])) for first, last, concepts in lexicon.labels(words)]
        found = [(first, last, term) for first, last, terms in spans for term in terms]
    else:
        found = list(lexicon.spans(words))
    return sorted({(words[first].start, words[last - 1].end, term) for first, last, term in found})
