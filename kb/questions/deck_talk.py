"""A question on a deck that comes at the end of some talk."""

import re
from typing import NamedTuple

from kb.questions.lexemes import Lexeme

_OF_A_DECK = (("noun", "deck"), ("thing", "commander"), ("thing", "companion"), ("verb", "include"), ("verb", "lead"))
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_STANDS_FOR_A_CARD = re.compile(r"\b(it|he|she|him|her)(?= (be|as|in|go|lead)\b)")
_MAY_TELL_OF_THE_DECK = frozenset({"card", "number", "quality", "keyword"})
# With one of these, the card may well not be in the deck.
_DOUBTS = ("not", "want", "can")
_DOUBTFUL_WORDS = re.compile(
    r"\b(cut|out|no|without|instead|side\w*|used to|was|had|old|his|her|their|if)\b|'s (deck|list)"
)


class Plainer(NamedTuple):
    """`is_whole`: nothing that was left out may tell of the deck. More cards never make a deck legal."""

    question: str
    is_whole: bool


def _retold(sentence: str, lexemes: list[Lexeme]) -> str:
    """Of one card that is said to lead the deck or to be in it."""
    names = {each.named.name for each in lexemes if each.named}
    is_doubtful = _DOUBTFUL_WORDS.search(sentence.lower()) or any(each.senses.keys() & set(_DOUBTS) for each in lexemes)
    for each in names if not _DOUBTFUL_WORDS.search(sentence.lower()) else ():
        if re.search(rf"(?i)\bmy [\w ]*commander deck (is built |built )?(around|led by) {re.escape(each)}", sentence):
            return f"My commander is {each}."
    if len(names) != 1 or is_doubtful:
        return ""
    name = re.escape(min(names).split(",")[0])
    if re.search(rf"(?i)\bmy commander(,| is) {name}|{name}[^.]*? (is|as) my commander", sentence):
        return f"My commander is {names.pop()}."
    is_in_it = re.search(
        rf"(?i)\b(deck|list) (where|with|that (runs|has|plays)|running|containing|has|runs) {name}", sentence
    )
    return f"My deck has {names.pop()}." if is_in_it else ""


def without_the_talk(question: str, lexemes: list[Lexeme]) -> Plainer | None:
    """The last sentence, with the formats and the cards that the others surely tell of."""
    masked = list(question)
    for start, end in (each.span for each in lexemes if each.named):
        masked[start:end] = "x" * (end - start)
    *earlier, last = [each.span() for each in _SENTENCE.finditer("".join(masked).rstrip())] or [(0, 0)]
    asked = {each.named for each in lexemes if each.span[0] >= last[0]}
    told, is_whole, sentence = list[str](), True, question[slice(*last)].strip()
    leaders = " ".join(_retold(question[a:b], [each for each in lexemes if a <= each.span[0] < b]) for a, b in earlier)
    meant = {each.named for each in lexemes if each.named and each.named.name not in leaders}
    if len(meant) == 1 and not any(asked) and (card := next(iter(meant))):
        # "Can she be my commander?", "Am I allowed to have it in the deck?"
        sentence, found = _STANDS_FOR_A_CARD.subn(lambda _: card.name, sentence, 1)
        asked |= meant if found else set()
    for start, end in earlier:
        own = [each for each in lexemes if start <= each.span[0] < end]
        retold = _retold(question[start:end], own)
        formats = [
            each for each in own if each.senses.keys() & {"format", "setting"} and not retold.startswith("My commander")
        ]
        told += [*(f"It is a {question[slice(*each.span)]} deck." for each in formats), retold]
        facts = [
            each
            for each in own
            if each.senses.keys() & _MAY_TELL_OF_THE_DECK and not (each.named and (retold or each.named in asked))
        ]
        is_whole = is_whole and not facts
    return Plainer(" ".join(filter(None, [*told, sentence])), is_whole) if earlier else None


def is_on_a_deck(lexemes: list[Lexeme]) -> bool:
    concepts = {each for lexeme in lexemes for each in lexeme.senses.items()}
    return not concepts.isdisjoint(_OF_A_DECK)
