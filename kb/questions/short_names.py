"""A card that is called by only a part of its name: most often one that was named in full before."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from kb.cards import CardIndex
from kb.oracle.reading import read_face
from kb.questions.by_ear import nouns_heard
from kb.questions.declension import cases_shown, inflection_of
from kb.questions.lookup import Row, is_translated, kinds_of_entry
from kb.questions.names import Named, Naming, as_a_verb, is_a_spell, is_form_of, words_of
from kb.questions.tokens import Token, grammar_of
from kb.questions.vocabulary import lexicon_file
from kb.search.lexicon import load_lexicon
from kb.search.words import in_russian_dictionary, is_russian

_MOST_ALIKE = 12
_SHORTEST_PART = 3
_SHORTEST_OWN_WORD = 6
LONGEST_COMMON_WORD = 8
_BEFORE_A_CARD = ("my", "their", "his", "her", "'s", "opps", "cast", "casts", "play", "plays", "has", "have")


def short_name(tokens: Sequence[Token], first: int, known: Sequence[Named]) -> Naming | None:
    """The longest run of words at `first` that is part of a name in `known`."""
    best: Naming | None = None
    initial = tokens[first].text[0]
    for named in known:
        printed = words_of(named.printed)
        for start, word in (each for each in enumerate(printed) if each[1][0] == initial):
            length = 0
            for token, own in zip(tokens[first:], printed[start:], strict=False):
                if not is_form_of(token.text, own):
                    break
                length += 1
            is_a_noun = length == 1 and _is_a_short_noun(word)
            while (
                length
                and len(printed[start + length - 1]) <= _SHORTEST_PART
                and start + length < len(printed)
                and not is_a_noun
            ):
                length -= 1
            is_slight = len(word) <= _SHORTEST_PART and start and not is_a_noun
            if (
                not length
                or (is_slight and not (tokens[first].capital and start == len(printed) - 1))
                or (best and length < best.length)
            ):
                continue
            others = [each for each in best.cards if each.card != named.card] if best and length == best.length else []
            typed = [token.text for token in tokens[first : first + length]]
            best = Naming(length, [*others, named], *inflection_of(typed, printed[start:]))
    # "The Giant" is the Hill Giant, and no Giant Growth.
    headed = [each for each in best.cards if words_of(each.printed)[-1] == tokens[first].text] if best else []
    is_plain = best and len(headed) == 1 and all(is_a_spell(each.card) for each in best.cards if each not in headed)
    return best._replace(cards=headed) if best and is_plain else best


def _is_a_short_noun(word: str) -> bool:
    """«Лев», «Маг»."""
    return len(word) == _SHORTEST_PART and is_russian(word) and not load_lexicon().is_stop_word(word)


def known_by_a_word(tokens: Row, place: int, known: Sequence[Named], cards: CardIndex) -> Naming | None:
    """For a word that means nothing else: a known name clipped, as a verb, in Russian letters or in Russian."""
    token = tokens[place]
    word = token.text
    if not known or not word.isalpha():
        return None
    if is_russian(word):
        return _known_in_russian(tokens, place, known, cards) if len(word) >= _SHORTEST_PART else None
    stem = word.removesuffix("s")
    is_long, is_slight = len(word) > _SHORTEST_PART, len(word) < _SHORTEST_PART or load_lexicon().is_stop_word(word)
    fitting = [
        named
        for named in known
        for own in words_of(named.name)
        if (own == word and (not is_slight or (token.capital and len(word) > 1)))
        or (is_long and (own.startswith(stem) or own.endswith(word)))
    ]
    # "Crypted", once Tormod's Crypt has been named.
    fitting = fitting or [each for each in known if words_of(each.name)[-1] in as_a_verb(word)]
    return Naming(1, fitting[:1], None, False) if len({each.name for each in fitting}) == 1 else None


def _known_in_russian(tokens: Row, place: int, known: Sequence[Named], cards: CardIndex) -> Naming | None:
    word = tokens[place].text
    fitting = [named for named in known if _is_called(word, named)]
    if not is_translated(tokens, place):
        fitting = fitting or [each for each in known if nouns_heard(word, _parts_of(each.name))]
        is_a_word = bool(kinds_of_entry(tokens, place)) or (in_russian_dictionary(word) and load_lexicon().knows(word))
        if not fitting and not is_a_word:
            fitting = [each for each in known if nouns_heard(word, _parts_of(each.name, ends=True), clipped=True)]
        fitting = fitting or [named for named in known if _is_its_russian(word, named, cards)]
    return Naming(1, fitting, cases_shown(word), False) if len(fitting) == 1 else None


@lru_cache(1024)
def _parts_of(name: str, *, ends: bool = False) -> list[str]:
    """Its words, alone and run together, with and without a last "s". Or their ends: «гаст» for a Bloodghast."""
    words = re.findall("[a-z]+", name.lower().replace("'", ""))
    if ends:
        return sorted({word[at:] for word in words for at in range(len(word) - _SHORTEST_PART)})
    runs = {" ".join(words[first:last]) for last in range(len(words) + 1) for first in range(last)}
    return sorted(each for each in runs | {each.removesuffix("s") for each in runs} if each not in ("the", "and"))


def _is_called(word: str, named: Named) -> bool:
    """By a word of its Russian name, or by the Russian for a word of its English one."""
    face = named.card.faces[max(named.face, 0)]
    own = (each for name in face.russian_names for each in words_of(name))
    russian = (each for english in words_of(face.name) for each in _name_words().get(english, ()))
    long = (each for each in own if len(each) > _SHORTEST_PART or _is_a_short_noun(each))
    return any(is_form_of(word, each) for each in (*long, *russian))


def _is_its_russian(word: str, named: Named, cards: CardIndex) -> bool:
    """«Город» for a City of Brass, as most other cards with "City" in their names have that word."""
    if not (in_russian_dictionary(word) and grammar_of(word).cases) or load_lexicon().is_stop_word(word):
        return False
    for own in (each for each in words_of(named.name) if len(each) > _SHORTEST_PART):
        faces = (cards.card(name).faces[0] for name in cards.cards_called(own)[:_MOST_ALIKE])
        russian = [face.russian_names[0] for face in faces if face.russian_names and own in words_of(face.name)]
        having = sum(any(is_form_of(word, each) for each in words_of(name)) for name in russian)
        if having > 1 and having * 2 >= len(russian):
            return True
    return False


@cache
def _name_words() -> dict[str, list[str]]:
    return {word: russian.split(", ") for word, russian in lexicon_file("name-words-ru").items()}


def named_as_a_verb(word: str, cards: CardIndex) -> Naming | None:
    """ "Shocked", "Wastelanding"."""
    grammar = grammar_of(word)
    for stem in grammar.verb_lemmas if grammar.form in ("past", "ing") else ():
        card = cards.find(stem, suggest=False).card
        for at, face in enumerate(card.faces if card else ()):
            is_aimed = len(stem) > LONGEST_COMMON_WORD and "land" in read_face(face).type_line.types
            if card and face.name.lower() == stem and (is_aimed or not read_face(face).type_line.is_permanent):
                return Naming(1, [Named(card, at, face.name)], None, False)
    return None


def named_by_its_own_word(tokens: Sequence[Token], place: int, cards: CardIndex) -> Naming | None:
    """ "My Fleshgorger": a word that opens or ends one card's name, and no other's."""
    word, before = tokens[place].text, tokens[place - 1].text if place else ""
    if len(word) < _SHORTEST_OWN_WORD or before not in _BEFORE_A_CARD or word.endswith("ed"):
        return None
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    is_in_a_phrase = after and ((after.capital and after.text != "i") or after.text == "ability")
    # "My attack" is no Attack-in-the-Box.
    if is_in_a_phrase or (tokens[place - 1].capital and before != "my") or load_lexicon().knows(word):
        return None
    called = cards.cards_called(word)
    if len(called) != 1 or word not in (words_of(called[0])[0], words_of(called[0])[-1]):
        return None
    card = cards.card(called[0])
    return Naming(1, [Named(card, 0, card.faces[0].name)], None, False)
