"""Names that may mean several cards, and names that are a slip away from one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kb.cards import CardIndex
from kb.questions.choices import Span
from kb.questions.lexemes import Lexed
from kb.questions.tokens import grammar_of, tokenise

_TITLE = re.compile(r"(?:,| the | of )")
_LONGEST_NAME = 4
_MOST_LOOKUPS = 14
_SHORTEST_SLIP = 5


class Namesakes(NamedTuple):
    span: Span
    cards: list[str]

    def question_with(self, question: str, card: str) -> str:
        return question[: self.span[0]] + card + question[self.span[1] :]


def _legends_called(word: str, cards: CardIndex) -> list[str]:
    found: list[str] = []
    for form in dict.fromkeys(grammar_of(word.lower()).lemmas[:2]):
        for name in cards.cards_called(form):
            face = cards.card(name).faces[0]
            firsts = {_TITLE.split(each)[0].lower() for each in (face.name, *face.russian_names) if _TITLE.search(each)}
            found += (
                [face.name] if form in firsts and "Legendary" in face.type_line and not cards.card(name).novelty else []
            )
    return list(dict.fromkeys(found))


def namesakes_in(question: str, lexed: Lexed, cards: CardIndex, start: int) -> Namesakes | None:
    """The first name from `start` on that fits several cards, and isn't in [[brackets]].

    "Urborg" is a card, but players more often mean the Tomb of Yawgmoth."""
    if lexed.ambiguous:
        span, meant = lexed.ambiguous[0]
        return Namesakes(span, [each.name for each in meant])
    seen = set()
    for lexeme in lexed.lexemes:
        is_open = lexeme.span[0] >= start and not question[: lexeme.span[0]].endswith("[[")
        if lexeme.named and is_open and lexeme.named not in seen and " " not in lexeme.named.name:
            word = question[slice(*lexeme.span)]
            if "Basic" not in lexeme.named.card.faces[0].type_line and (legends := _legends_called(word, cards)):
                return Namesakes(lexeme.span, [*legends, lexeme.named.name])
        seen.add(lexeme.named)
    for span in lexed.strange[:3]:
        word = question[slice(*span)]
        if (
            word.isalpha()
            and len(word) > 3
            and not question[span[1] :].startswith((",", " the "))
            and len(legends := _legends_called(word, cards)) > 1
        ):
            return Namesakes(span, legends)
    return None


def _windows(question: str, spans: list[Span]) -> Iterator[Span]:
    words = [(token.start, token.end) for token in tokenise(question) if token.text.isalpha()]
    for length in (2, 3, 1, _LONGEST_NAME):
        for first in range(len(words) - length + 1):
            start, end = words[first][0], words[first + length - 1][1]
            holds_one = any(start < other_end and other_start < end for other_start, other_end in spans)
            if holds_one and end - start >= _SHORTEST_SLIP and not re.search(r"[.?!;:]", question[start:end]):
                yield start, end


def slips_in(question: str, spans: list[Span], lexed: Lexed, cards: CardIndex) -> list[Namesakes]:
    """A whole name is matched, and never one word of it. A lone word counts only with a capital."""
    found: list[Namesakes] = []

    windows = list(_windows(question, spans))
    proper = [
        each
        for each in windows
        if all(
            word[0].isupper() for word in question[slice(*each)].split()[:: max(question[slice(*each)].count(" "), 1)]
        )
    ]
    for span in [*proper, *(each for each in windows if each not in proper and " " in question[slice(*each)])][
        :_MOST_LOOKUPS
    ]:
        is_in_a_name = any(each.named and each.span[0] <= span[0] and span[1] <= each.span[1] for each in lexed.lexemes)
        if is_in_a_name or any(span[0] < each.span[1] and each.span[0] < span[1] for each in found):
            continue
        if (name := cards.card_a_slip_from(question[slice(*span)])) and question[
            slice(*span)
        ].lower() not in name.lower():
            found.append(Namesakes(span, [name]))
    return found
