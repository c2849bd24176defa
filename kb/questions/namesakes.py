"""Names that may mean several cards, and names that are a slip away from one."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kb.cards import CardIndex
from kb.cards.names import plain_key
from kb.cards.storage import Naming
from kb.questions.by_ear import nouns_heard
from kb.questions.choices import Span
from kb.questions.lexemes import Lexed, meanings_at
from kb.questions.lookup import is_translated
from kb.questions.names import TITLE, Named, has_a_short_name, is_its_name
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.search.lexicon import load_lexicon
from kb.search.words import in_russian_dictionary, is_russian, morphology

_ENDING = re.compile("(?:ой|ей|ом|ем|[аяуюыие])$")
_TITLED = re.compile(r"(, the |, | the )(?!I\b)(\w)")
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
        if card.isascii() and card[-1].isalpha() and typed.endswith(("ом", "ой", "ем", "ами")):
            return "-ом"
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


def _spellings(word: str, cards: CardIndex, *, is_strange: bool) -> list[str]:
    """A Russian name that no dictionary has may be in any case, and may be an English one in Russian letters."""
    if not is_russian(word):
        return [word]
    is_coined = not in_russian_dictionary(word) or (is_strange and _is_only_a_name(word))
    stem = _ENDING.sub("", word) if is_coined else word
    forms = dict.fromkeys([*grammar_of(word).lemmas[:2], *(stem + ending for ending in ("", "а", "я", "ь"))])
    if is_strange and is_coined and not any(_legends_called(each, cards) for each in forms):
        return nouns_heard(word, _english_names(cards).short)
    return list(forms)


def _is_only_a_name(word: str) -> bool:
    """«Акулы» are sharks, whatever legend is called Akul."""
    return any({"Name", "Surn", "Geox"} & each.tag.grammemes for each in morphology().parse(word)[:1])


class _EnglishNames(NamedTuple):
    """Sorted, in plain letters."""

    whole: list[str]
    # What stands before a title.
    short: list[str]


@lru_cache(1)
def _english_names(cards: CardIndex) -> _EnglishNames:
    rows = [each for each in cards.names() if each.lang == "en" and each.naming < Naming.TWIN]
    shorts = {plain_key(_short(each.name)) for each in rows if TITLE.search(each.name)}
    return _EnglishNames([each.key for each in rows], sorted(shorts))


def _spelt_by_ear(tokens: list[Token], span: Span, cards: CardIndex) -> Namesakes | None:
    """«Лайтнинг страйком»: a whole English name round a word that no dictionary has."""
    place = next(at for at, each in enumerate(tokens) if each.start == span[0])
    word = tokens[place].text
    if not is_russian(word) or in_russian_dictionary(word):
        return None
    for length in range(_LONGEST_NAME + 1, 0, -1):
        for first in range(max(place - length + 1, 0), min(place, len(tokens) - length) + 1):
            run = tokens[first : first + length]
            is_slang = length == 1 and (len(word) < _SHORTEST_SLIP or load_lexicon().knows(word))
            if is_slang or not all(is_russian(each.text) for each in run):
                continue
            heard = nouns_heard(" ".join(each.text for each in run), _english_names(cards).whole)
            heard = [each for each in heard if len(each.split()) >= length - 1 and not load_lexicon().knows(each)]
            found = (cards.find(each, suggest=False) for each in heard)
            names = [each.card.faces[each.face].name for each in found if each.card and not each.card.novelty]
            if names and len(run[-1].text) > 2:
                legends = _all_called(word, [], cards) if length == 1 else []
                return Namesakes((run[0].start, run[-1].end), legends or names)
    return None


def _all_called(typed: str, meant: Sequence[Named], cards: CardIndex) -> list[str]:
    """Many cards have no Russian name, so those that do are followed to their English short name."""
    length = len(typed.split())
    names = [each.name for each in meant]
    if length == 1 or not meant:
        forms = _spellings(_short(typed), cards, is_strange=not meant)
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
    tokens = tokenise(question) if lexed.strange and not question.isascii() else []
    translated = {each.start for at, each in enumerate(tokens) if is_translated(tokens, at)}
    strange = [each for each in lexed.strange if each[0] not in translated][:_MOST_STRANGE]
    if by_ear := next(filter(None, (_spelt_by_ear(tokens, each, cards) for each in strange if tokens)), None):
        return by_ear
    pairs = [(one[0], two[1]) for one, two in pairwise(strange) if question[one[1] : two[0]] in (" ", "-")]
    for span in (*pairs, *strange):
        word = question[slice(*span)]
        if word[0].isalpha() and len(word) > 3 and not _has_a_title(question, span, lexed):
            names = _all_called(word, [], cards) or _with_the_russian_word(word, cards)
            if len(names) > 1 or (names and is_russian(word) and not load_lexicon().knows(word.lower())):
                return Namesakes(span, names)
    return None


def _has_a_title(question: str, span: Span, lexed: Lexed) -> bool:
    """Then it is a whole name with a slip in it."""
    title = _TITLED.match(question, span[1])
    return title is not None and (title[1] != ", " or title[2].isupper() or title.start(2) in dict(lexed.strange))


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
