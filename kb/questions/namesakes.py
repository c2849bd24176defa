"""Names that may mean several cards, and names that are a slip away from one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kb.cards import CardIndex
from kb.questions.choices import Span
from kb.questions.lexemes import Lexed, meanings_at
from kb.questions.names import TITLE, Named, has_a_short_name, in_latin, is_its_name
from kb.questions.tokens import grammar_of, tokenise
from kb.search.words import in_russian_dictionary, is_russian

_ENDING = re.compile("(?:ой|ей|ом|ем|[аяуюыие])$")
# No one Latin letter stands for these, so «Шокка» is no Sokka.
_LOST_IN_LATIN = frozenset("жцчшщ")
_LONGEST_NAME = 4
_MOST_LOOKUPS, _MOST_STRANGE = 14, 3
_SHORTEST_SLIP, _SHORTEST_OWN_WORD = 5, 7


class Namesakes(NamedTuple):
    span: Span
    cards: list[str]

    def question_with(self, question: str, card: str) -> str:
        return question[: self.span[0]] + card + self._ending(question, card) + question[self.span[1] :]

    def _ending(self, question: str, card: str) -> str:
        """«Шеолдреда блочит Паук» would turn round without its case."""
        typed, after = question[slice(*self.span)].lower(), tokenise(question[self.span[1] :])[:1]
        is_fronted = bool(after) and any(each[0].kind == "verb" for each in meanings_at(after, 0)[1])
        is_oblique = typed.endswith(("у", "ю")) or (typed.endswith("а") and not _short(card).endswith("a"))
        return "-а" if card.isascii() and card[-1].isalpha() and is_russian(typed) and is_fronted and is_oblique else ""


def _short(name: str) -> str:
    return TITLE.split(name)[0].lower().replace("ё", "е")


def _legends_called(short: str, cards: CardIndex) -> list[str]:
    found = (cards.card(name) for name in cards.cards_beginning_with(short))
    return [
        face.name
        for card in found
        for face in card.faces[:1]
        if has_a_short_name(face) and not card.novelty and short in map(_short, (face.name, *face.russian_names))
    ]


def _spellings(word: str, *, is_strange: bool) -> list[str]:
    """A Russian name that no dictionary has may be in any case, and may be an English one in Russian letters."""
    if not is_russian(word):
        return [word]
    is_coined = is_strange or not in_russian_dictionary(word)
    stem = _ENDING.sub("", word) if is_coined else word
    forms = dict.fromkeys([*grammar_of(word).lemmas[:2], *(stem + ending for ending in ("", "а", "я", "ь"))])
    latin = list(map(in_latin, forms)) if is_coined and _LOST_IN_LATIN.isdisjoint(word) else []
    return list(dict.fromkeys([*forms, *latin, *(each.replace("ks", "x") for each in latin)]))


def _all_called(typed: str, meant: Sequence[Named], cards: CardIndex) -> list[str]:
    """Many cards have no Russian name, so those that do are followed to their English short name."""
    length = len(typed.split())
    names = [each.name for each in meant]
    if length == 1 or not meant:
        forms = _spellings(_short(typed), is_strange=not meant and typed[0].isupper())
        names += [name for form in forms for name in _legends_called(form, cards)]
    shorts = dict.fromkeys(short for name in names if len((short := _short(name)).split()) == length)
    legends = [name for short in shorts for name in _legends_called(short, cards)]
    whole = [cards.find(short, suggest=False).card for short in shorts] if legends else []
    exact = [face.name for card in whole if card and not card.novelty for face in card.faces[:1]]
    exact = [name for name in exact if name.lower() in shorts]
    return list(dict.fromkeys([*(name for name in names if name not in exact), *legends, *exact]))


def _with_the_russian_word(word: str, cards: CardIndex) -> list[str]:
    """«Смертеглота»: a word that no dictionary has, and that only a few names have."""
    if not is_russian(word) or " " in word or in_russian_dictionary(word.lower()) or len(word) < _SHORTEST_OWN_WORD:
        return []
    stem = _ENDING.sub("", word.lower().replace("ё", "е"))
    found = [
        face.name
        for name in cards.cards_called(stem)
        for face in cards.card(name).faces[:1]
        if any(stem in each.lower().replace("ё", "е").split() for each in face.russian_names)
    ]
    return found if len(found) <= _MOST_STRANGE else []


def namesakes_in(question: str, lexed: Lexed, cards: CardIndex, start: int) -> Namesakes | None:
    """The first name from `start` on that fits several cards, and isn't in [[brackets]].

    "Urborg" is a card, but players more often mean the Tomb of Yawgmoth."""
    if lexed.ambiguous:
        span, meant = lexed.ambiguous[0]
        is_a_mention = all(each in lexed.cards for each in meant)
        names = [each.name for each in meant] if is_a_mention else _all_called(question[slice(*span)], meant, cards)
        return Namesakes(span, names)
    seen = set()
    for lexeme in lexed.lexemes:
        named, typed = lexeme.named, question[slice(*lexeme.span)]
        is_open = lexeme.span[0] >= start and not question[: lexeme.span[0]].endswith("[[")
        if named and is_open and named.card not in seen and "Basic" not in named.card.faces[0].type_line:
            is_short = " " not in typed or (not TITLE.search(typed) and "Legendary" in named.card.faces[0].type_line)
            if is_short and len(names := _all_called(typed, [named], cards)) > 1:
                return Namesakes(lexeme.span, names)
        seen.add(named and named.card)
    strange = lexed.strange[:_MOST_STRANGE]
    pairs = [(one[0], two[1]) for one, two in pairwise(strange) if question[one[1] : two[0]] in (" ", "-")]
    for span in (*pairs, *strange):
        word = question[slice(*span)]
        if word[0].isalpha() and len(word) > 3 and not question[span[1] :].startswith((",", " the ")):
            names = _all_called(word, [], cards) or _with_the_russian_word(word, cards)
            if len(names) > 1 or (names and is_russian(word) and word[0].isupper()):
                return Namesakes(span, names)
    return None


def names_taken(question: str, lexed: Lexed) -> Iterator[tuple[str, Named]]:
    """Each card that is first called by a nickname, or by only a part of its name."""
    seen = set()
    for lexeme in (each for each in lexed.lexemes if each.named):
        named, typed = lexeme.named, question[slice(*lexeme.span)]
        assert named is not None
        if named.card not in seen and not is_its_name(typed, named):
            yield typed, named
        seen.add(named.card)


def _windows(question: str, spans: list[Span]) -> Iterator[Span]:
    words = [(token.start, token.end) for token in tokenise(question) if token.text.isalpha()]
    for length in (2, 3, 1, _LONGEST_NAME):
        for first in range(len(words) - length + 1):
            start, end = words[first][0], words[first + length - 1][1]
            holds_one = any(start < other_end and other_start < end for other_start, other_end in spans)
            if holds_one and end - start >= _SHORTEST_SLIP and not re.search(r"[.?!;:]", question[start:end]):
                yield start, end


def slips_in(
    question: str, spans: list[Span], lexed: Lexed, cards: CardIndex, *, only_proper: bool = False
) -> list[Namesakes]:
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
    others = [] if only_proper else [each for each in windows if each not in proper and " " in question[slice(*each)]]
    for span in [*proper, *others][:_MOST_LOOKUPS]:
        is_in_a_name = any(each.named and each.span[0] <= span[0] and span[1] <= each.span[1] for each in lexed.lexemes)
        if is_in_a_name or any(span[0] < each.span[1] and each.span[0] < span[1] for each in found):
            continue
        name = cards.card_a_slip_from(typed := question[slice(*span)])
        # "My signature spell" is no slip of Signature Spells.
        is_a_phrase = name is not None and typed.islower() and name.lower() == typed + "s"
        is_there = name is not None and any(
            each.named and each.named.card.name == name and is_its_name(question[slice(*each.span)], each.named)
            for each in lexed.lexemes
            if span[0] <= each.span[0] < span[1]
        )
        if name and not (is_a_phrase or is_there) and f" {typed.lower()} " not in f" {name.lower().replace(',', '')} ":
            found.append(Namesakes(span, [name]))
    return found
