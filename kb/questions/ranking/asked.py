"""A question as the ranking sees it: its words, its cards and their signs, and the same of the sentence that asks."""

import re
from typing import NamedTuple

from corpus.cards.records import Card
from kb.questions.lexemes import Lexed
from kb.questions.ranking.card_signs import signs_of
from kb.questions.ranking.cues import cues_in
from kb.questions.ranking.themes import Signs
from kb.search.words import Word, split_words

MOST_CARDS = 8
_SENTENCE_END = re.compile(r"[.?!…]+\s+")
# "Who is right?" asks nothing by itself.
_FEWEST_WORDS = 4


class Part(NamedTuple):
    # Without the names of cards.
    words: list[Word]
    cards: list[Card]
    signs: Signs


class Asked(NamedTuple):
    whole: Part
    asking: Part


def _asking_starts(question: str, lexed: Lexed) -> int:
    """At the first sentence with a question mark, or else at the last. A name may hold a full stop."""
    names = [each.span for each in lexed.lexemes if each.named]
    mark = question.find("?") if "?" in question else len(question.rstrip())
    starts = [
        found.end()
        for found in _SENTENCE_END.finditer(question, 0, mark)
        if not any(start <= found.start() < end for start, end in names)
    ]
    return max((start for start in starts if len(question[start:].split()) >= _FEWEST_WORDS), default=0)


def _cards_meant(question: str, lexed: Lexed) -> set[str]:
    """Beside names with capitals, "a mana short" is no card."""
    written = [(each.named.card.name, question[each.span[0]]) for each in lexed.lexemes if each.named]
    with_capitals = {name for name, initial in written if initial.isupper()}
    is_careful = len(with_capitals) > 1
    return with_capitals | {name for name, initial in written if not (is_careful and initial.isascii())}


def _from(start: int, words: list[Word], lexed: Lexed, meant: set[str]) -> Part:
    words = [each for each in words if each.start >= start]
    lexemes = [each for each in lexed.lexemes if each.span[0] >= start]
    named = (each.named.card for each in lexemes if each.named and each.named.card.name in meant)
    cards = list({card.name: card for card in named}.values())[:MOST_CARDS]
    return Part(words, cards, Signs(frozenset(cues_in(words, lexemes)), [signs_of(card) for card in cards]))


def asked_in(question: str, lexed: Lexed) -> Asked:
    names = [each.span for each in lexed.lexemes if each.named]
    words = [word for word in split_words(question) if not any(start <= word.start < end for start, end in names)]
    meant, start = _cards_meant(question, lexed), _asking_starts(question, lexed)
    whole = _from(0, words, lexed, meant)
    return Asked(whole, _from(start, words, lexed, meant) if start else whole)
