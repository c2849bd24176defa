"""The cards that a question names in full, or by a legend's short name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import Card, CardMatch, Face
from kb.cards import CardIndex
from kb.oracle.reading import read_face
from kb.questions.declension import cases_of_an_ending, inflection_of
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.search.card_names import Mention, NameTable, find_mentions, name_word
from kb.search.words import STOP_WORDS, Word, in_russian_dictionary, is_russian, morphology, split_words

TITLE = re.compile(r"(?:,| the | of )")
_BREAK = re.compile(r"[.?!;:,()]")
_CASE_ENDING = re.compile("(?<=...)(?:[ое]в|ей|[ая](?:ми|м|х))$")
_LONGEST_NAME = 5
_OF_A_VERB = ("ed", "ing", "shes", "ches", "xes", "sses")


class Named(NamedTuple):
    card: Card
    face: int
    # As the asker's language prints it.
    printed: str

    @property
    def name(self) -> str:
        return self.card.name if self.face < 0 else self.card.faces[self.face].name

    @property
    def match(self) -> CardMatch:
        return CardMatch(self.card, max(self.face, 0))


class Naming(NamedTuple):
    """`length` tokens that name one of `cards`."""

    length: int
    cards: list[Named]
    cases: frozenset[str] | None
    plural: bool


def full_names(question: str, tokens: Sequence[Token], table: NameTable, cards: CardIndex) -> dict[int, Naming]:
    """By first token. They may overlap, and may be ordinary words."""
    words = split_words(question)
    places = {token.start: place for place, token in reversed(list(enumerate(tokens)))}
    found: dict[int, Naming] = {}
    for first, last, names in sorted(_mentions(table, words), key=lambda mention: mention.last):
        if (place := places.get(words[first].start)) is None:
            continue
        span = [token for token in tokens[place:] if token.start < words[last - 1].end]
        if not (typed := _words(span)):
            continue
        found_cards = (cards.find(name, suggest=False).card for name in names)
        # "The Ring" is an emblem, and no card that anyone plays.
        matches = (
            card for card in found_cards if card and not card.faces[0].type_line.startswith(("Emblem", "Token", "Card"))
        )
        fitting = [named for card in matches for named in _faces_named(card, typed)]
        fitting = [
            named
            for named in fitting
            if len(typed) > 1
            or len(words_of(named.printed)) == 1
            or has_a_short_name(named.card.faces[max(named.face, 0)])
            or "".join(words_of(named.printed)).rstrip("s") == typed[0].rstrip("s")
        ]
        exact = [named for named in fitting if words_of(named.printed) == typed]
        marks = set(_BREAK.findall(question[span[0].start : span[-1].end]))
        fitting = [named for named in exact or fitting if marks <= set(named.printed)]
        fitting = [named for named in fitting if not named.card.novelty] or fitting
        fitting = [named for named in fitting if marks == set(_BREAK.findall(named.printed))] or fitting
        fitting = [named for named in fitting if len(fitting) > 1 and _is_headed_by(named, typed[0])] or fitting
        if fitting:
            printed = fitting[0].printed
            length = len(span) - (span[-1].text == "'s" and not printed.endswith("'s"))
            # A name that is set off by marks isn't declined, so it shows no case.
            is_set_off = typed == words_of(printed) and question[: span[0].start].endswith(("«", "[["))
            inflection = (None, False) if is_set_off else inflection_of(typed, words_of(printed))
            cases = cases_of_an_ending(question[span[0].start : span[-1].end]) or inflection[0]
            # "Angels mercy" only lacks its apostrophe.
            is_plural = inflection[1] and not ("'s" in printed and typed[-1] == words_of(printed)[-1])
            found[place] = Naming(length, fitting, cases, is_plural)
    return found


def has_a_short_name(face: Face) -> bool:
    """ "Ring of the Lucii" is no "Ring", as "Liliana of the Veil" is a "Liliana"."""
    is_a_character = "Creature" in face.type_line or "Planeswalker" in face.type_line
    return "Legendary" in face.type_line and (is_a_character or "," in face.name) and bool(TITLE.search(face.name))


def is_its_name(typed: str, named: Named) -> bool:
    """Whole, in any case or number, and in either language."""
    words = _words(tokenise(typed))
    return any(len(words_of(each.printed)) <= len(words) for each in _faces_named(named.card, words))


def _mentions(table: NameTable, words: list[Word]) -> list[Mention]:
    """A stem may change with the case, as in "Огонь" and "Огнем", so dictionary forms are looked up too."""
    found = list(find_mentions(table, words))
    for rank in range(2) if any(word.text.endswith(_OF_A_VERB) for word in words) else ():
        # "Mana Leaked", "Doom Blading".
        forms = [
            word
            if after and as_a_verb(after.text)
            else word._replace(text=(*as_a_verb(word.text), word.text, word.text)[rank])
            for word, after in zip(words, [*words[1:], None], strict=True)
        ]
        found += (
            each
            for each in find_mentions(table, forms)
            if each.last - each.first > 1 and as_a_verb(words[each.last - 1].text)
        )
    starts = {(each.first, each.last) for each in found}
    found += (each for each in _without_the_article(table, words) if each[:2] not in starts)
    if not all(word.text.isascii() for word in words):
        found += (each for each in _declined_mentions(table, words) if each not in found)
    return found


def _without_the_article(table: NameTable, words: list[Word]) -> Iterator[Mention]:
    """ "My One Ring", «у оппа Great Henge»."""
    for first, word in enumerate(words[:-1]):
        is_bare = word.text.isascii() and word.text not in STOP_WORDS and (not first or words[first - 1].text != "the")
        if is_bare and table.get(f"the {name_word(word.text)}") is not None:
            rest = [word._replace(text="the"), *words[first : first + _LONGEST_NAME]]
            whole = next(find_mentions(table, rest), None)
            if whole and not whole.first and whole.last > 2:
                yield Mention(first, first + whole.last - 1, whole.cards)


def _declined_mentions(table: NameTable, words: list[Word]) -> Iterator[Mention]:
    keys = [_keys_of(word.text) for word in words]
    for first in (at for at in range(len(words)) if any(len(each) > 1 for each in keys[at : at + _LONGEST_NAME])):
        openings = [""]
        for last in range(first, len(words)):
            tried = (f"{opening} {key}".lstrip() for opening in openings for key in keys[last])
            if not (openings := [each for each in tried if table.get(each) is not None]):
                break
            yield from (Mention(first, last + 1, cards) for each in openings if (cards := table.get(each)))


@lru_cache(4096)
def _keys_of(word: str) -> tuple[str, ...]:
    """Under which the name table may have a word: «Львов» is of «Лев» or «Львы», and «Удава» of «Удав»."""
    if not is_russian(word) or not (grammar := grammar_of(word)).cases:
        return (name_word(word),)
    stem = _CASE_ENDING.sub("", word)
    return tuple(dict.fromkeys(map(name_word, (word, *grammar.lemmas[1:3], *([stem + "ы"] if stem != word else [])))))


def as_a_verb(word: str) -> tuple[str, ...]:
    return (
        tuple(dict.fromkeys(grammar_of(word).verb_lemmas))[:2] if word.isascii() and word.endswith(_OF_A_VERB) else ()
    )


def is_a_spell(card: Card) -> bool:
    return not read_face(card.faces[0]).type_line.is_permanent


def _words(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.text.isalnum()]


@lru_cache(4096)
def words_of(name: str) -> list[str]:
    return _words(tokenise(name))


def _faces_named(card: Card, typed: list[str]) -> list[Named]:
    """The name finder goes by stems, which other words share: "убийца" is no form of "Убийство"."""
    names = [(place, name) for place, face in enumerate(card.faces) for name in (face.name, *face.russian_names)]
    for place, name in [*names, (-1, card.name)]:
        printed = words_of(name)[name.startswith("The ") and typed[0] != "the" :]
        joined = "".join(printed).rstrip("s") == "".join(typed).rstrip("s")
        is_declined = len(typed) <= len(printed) and all(map(is_form_of, typed, printed))
        is_a_verb = (
            len(typed) > 1 and typed[:-1] == printed[:-1] and printed[-1] in as_a_verb(typed[-1]) and is_a_spell(card)
        )
        if joined or is_a_verb or (is_declined and not any(map(_changes_a_fixed_word, typed[1:], printed[1:]))):
            return [Named(card, place, name)]
    return []


def _changes_a_fixed_word(typed: str, printed: str) -> bool:
    """Only what is nominative in a name declines with it: "Гнев Бога" is no form of "Гнев Богов"."""
    if typed == printed or not (is_russian(printed) and in_russian_dictionary(printed)):
        return False
    return "nomn" not in (grammar_of(printed).cases or {"nomn"})


def _is_headed_by(named: Named, word: str) -> bool:
    """ "Горы" is a form of "Гора", though "Горе" is one too. «Таинственную» is of no «Таинственный Змей»."""
    own = words_of(named.printed)[0]
    if is_russian(word) and (genders := _genders_as_an_adjective(word)):
        return not genders.isdisjoint(_genders_as_an_adjective(own))
    return own in grammar_of(word).lemmas


def _genders_as_an_adjective(word: str) -> set[str]:
    tags = (each.tag for each in morphology().parse(word))
    return {str(each.gender) for each in tags if each.POS in ("ADJF", "PRTF") and each.gender}


def is_form_of(typed: str, printed: str) -> bool:
    if typed == printed:
        return True
    if not is_russian(typed):
        return typed in (printed + "s", printed + "es") or printed == typed + "s"
    if not set(grammar_of(typed).lemmas).isdisjoint(grammar_of(printed).lemmas):
        return True
    is_coined = not in_russian_dictionary(typed) or not in_russian_dictionary(printed)
    return is_coined and name_word(typed) == name_word(printed)


def opens_a_sentence(tokens: Sequence[Token], place: int) -> bool:
    return place == 0 or tokens[place - 1].text in ".?!:"
