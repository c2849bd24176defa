"""The cards that a question names: in full, by a legend's short name, or by a word of a name already given."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from corpus.cards.records import Card, CardMatch, Face
from kb.cards import CardIndex
from kb.oracle.reading import read_face
from kb.questions.declension import cases_of_an_ending, cases_shown, inflection_of
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.questions.vocabulary import lexicon_file
from kb.search.card_names import Mention, NameTable, find_mentions, name_word
from kb.search.lexicon import load_lexicon
from kb.search.words import Word, in_russian_dictionary, is_russian, split_words

TITLE = re.compile(r"(?:,| the | of )")
_BREAK = re.compile(r"[.?!;:,()]")
_CASE_ENDING = re.compile("(?<=...)(?:[ое]в|ей|[ая](?:ми|м|х))$")
_LONGEST_NAME, _MOST_ALIKE = 5, 12
_SHORTEST_PART = 3
_SHORTEST_OWN_WORD = 6
_LONGEST_COMMON_WORD = 8
_IN_LATIN = str.maketrans("абвгдежзийклмнопрстуфхцчшщыэюя", "abvgdegziyklmnoprstufhkksseeua", "ьъ")
_ALIKE = str.maketrans({"c": "k", "q": "k", "w": "v", "x": "ks", "z": "s", "j": "dg"})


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
        typed = _words(span)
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
            or len(_words_of(named.printed)) == 1
            or has_a_short_name(named.card.faces[max(named.face, 0)])
            or "".join(_words_of(named.printed)).rstrip("s") == typed[0].rstrip("s")
        ]
        exact = [named for named in fitting if _words_of(named.printed) == typed]
        marks = set(_BREAK.findall(question[span[0].start : span[-1].end]))
        fitting = [named for named in exact or fitting if marks <= set(named.printed)]
        fitting = [named for named in fitting if not named.card.novelty] or fitting
        fitting = [named for named in fitting if marks == set(_BREAK.findall(named.printed))] or fitting
        fitting = [named for named in fitting if _is_headed_by(named, typed[0])] or fitting
        if fitting:
            printed = fitting[0].printed
            length = len(span) - (span[-1].text == "'s" and not printed.endswith("'s"))
            # A name that is set off by marks isn't declined, so it shows no case.
            is_set_off = typed == _words_of(printed) and question[: span[0].start].endswith(("«", "[["))
            inflection = (None, False) if is_set_off else inflection_of(typed, _words_of(printed))
            cases = cases_of_an_ending(question[span[0].start : span[-1].end]) or inflection[0]
            # "Angels mercy" only lacks its apostrophe.
            is_plural = inflection[1] and not ("'s" in printed and typed[-1] == _words_of(printed)[-1])
            found[place] = Naming(length, fitting, cases, is_plural)
    return found


def has_a_short_name(face: Face) -> bool:
    """ "Ring of the Lucii" is no "Ring", as "Liliana of the Veil" is a "Liliana"."""
    is_a_character = "Creature" in face.type_line or "Planeswalker" in face.type_line
    return "Legendary" in face.type_line and (is_a_character or "," in face.name) and bool(TITLE.search(face.name))


def is_its_name(typed: str, named: Named) -> bool:
    """Whole, in any case or number, and in either language."""
    words = _words(tokenise(typed))
    return any(len(_words_of(each.printed)) <= len(words) for each in _faces_named(named.card, words))


def _mentions(table: NameTable, words: list[Word]) -> list[Mention]:
    """A stem may change with the case, as in "Огонь" and "Огнем", so dictionary forms are looked up too."""
    found = list(find_mentions(table, words))
    for rank in range(2) if any(word.text.endswith(("ed", "ing")) for word in words) else ():
        # "Mana Leaked", "Doom Blading".
        forms = [
            word
            if after and _as_a_verb(after.text)
            else word._replace(text=(*_as_a_verb(word.text), word.text, word.text)[rank])
            for word, after in zip(words, [*words[1:], None], strict=True)
        ]
        found += (
            each
            for each in find_mentions(table, forms)
            if each.last - each.first > 1 and _as_a_verb(words[each.last - 1].text)
        )
    if not all(word.text.isascii() for word in words):
        found += (each for each in _declined_mentions(table, words) if each not in found)
    return found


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


def _as_a_verb(word: str) -> tuple[str, ...]:
    return grammar_of(word).verb_lemmas[:2] if word.isascii() and word.endswith(("ed", "ing")) else ()


def short_name(tokens: Sequence[Token], first: int, known: Sequence[Named]) -> Naming | None:
    """The longest run of words at `first` that is part of a name in `known`."""
    best: Naming | None = None
    for named in known:
        printed = _words_of(named.printed)
        for start, word in enumerate(printed):
            length = 0
            for token, own in zip(tokens[first:], printed[start:], strict=False):
                if not _is_form_of(token.text, own):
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
    headed = [each for each in best.cards if _words_of(each.printed)[-1] == tokens[first].text] if best else []
    is_plain = best and len(headed) == 1 and all(_is_a_spell(each.card) for each in best.cards if each not in headed)
    return best._replace(cards=headed) if best and is_plain else best


def _is_a_short_noun(word: str) -> bool:
    """«Лев», «Маг»."""
    return len(word) == _SHORTEST_PART and is_russian(word) and not load_lexicon().is_stop_word(word)


def loosely_named(tokens: Sequence[Token], place: int, known: Sequence[Named], cards: CardIndex) -> Naming | None:
    """For a word that means nothing else: a name as a verb, a known name clipped or in Russian letters, or one card's
    own word."""
    token = tokens[place]
    word, before = token.text, tokens[place - 1].text if place else ""
    clipped = [
        named
        for named in known
        if word.isascii() and len(word) > (1 if token.capital else _SHORTEST_PART)
        if any(
            own == word
            or (len(word) > _SHORTEST_PART and (own.startswith(word.removesuffix("s")) or own.endswith(word)))
            for own in _words_of(named.name)
        )
    ]
    if len(clipped) == 1:
        return Naming(1, clipped, None, False)
    if not word.isalpha() or len(word) < _SHORTEST_PART + word.isascii():
        return None
    if is_russian(word):
        fitting = [named for named in known if _sounds_like(word, named)]
        fitting = fitting or [named for named in known if _is_its_russian(word, named, cards)]
        return Naming(1, fitting, cases_shown(word), False) if len(fitting) == 1 else None
    grammar = grammar_of(word)
    # "Crypted", once Tormod's Crypt has been named.
    if len(used := [each for each in known if not set(_as_a_verb(word)).isdisjoint(_words_of(each.name)[-1:])]) == 1:
        return Naming(1, used, None, False)
    for stem in grammar.verb_lemmas if grammar.form in ("past", "ing") else ():
        card = cards.find(stem, suggest=False).card
        for at, face in enumerate(card.faces if card else ()):
            is_aimed = len(stem) > _LONGEST_COMMON_WORD and "land" in read_face(face).type_line.types
            if card and face.name.lower() == stem and (is_aimed or not read_face(face).type_line.is_permanent):
                return Naming(1, [Named(card, at, face.name)], None, False)
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    stands_alone = not (after and ((after.capital and after.text != "i") or after.text == "ability")) and not (
        place and tokens[place - 1].capital and before != "my"
    )
    if len(word) >= _SHORTEST_OWN_WORD and stands_alone and before in ("my", "their", "his", "her", "'s", "opps"):
        # "My attack" is no Attack-in-the-Box.
        called = () if load_lexicon().knows(word) else cards.cards_called(word)
        if len(called) == 1 and word in _words_of(called[0]):
            card = cards.card(called[0])
            return Naming(1, [Named(card, 0, card.faces[0].name)], None, False)
    return None


def _is_a_spell(card: Card) -> bool:
    return not read_face(card.faces[0]).type_line.is_permanent


def _sounds_like(word: str, named: Named) -> bool:
    """ "Коптер" and "блейд", once the card has been named in English; or a word of its Russian name."""
    face = named.card.faces[max(named.face, 0)]
    if any(
        _is_form_of(word, own)
        for name in face.russian_names
        for own in _words_of(name)
        if len(own) > _SHORTEST_PART or _is_a_short_noun(own)
    ):
        return True
    if any(not set(grammar_of(word).lemmas).isdisjoint(_name_words().get(each, ())) for each in _words_of(face.name)):
        return True
    sounds = _consonants(in_latin(word))
    spellings = [
        one
        for each in _words_of(face.name)
        if len(each) > _SHORTEST_PART
        for one in (each, re.sub("c(?=[ei])", "s", each))
    ]
    names = [
        own
        for each in spellings
        if len(own := _consonants(each)) >= _SHORTEST_PART - in_latin(word).startswith(each[:2])
    ]
    is_coined = not in_russian_dictionary(word) or len(sounds) > _SHORTEST_PART
    return any(in_latin(each) in _words_of(face.name) for each in grammar_of(word).lemmas[:2]) or (
        is_coined and any(sounds in (own, own + "m", own + "v") or _opens_alike(sounds, own) for own in names)
    )


def _is_its_russian(word: str, named: Named, cards: CardIndex) -> bool:
    """«Город» for a City of Brass, as most other cards with "City" in their names have that word."""
    if not (in_russian_dictionary(word) and grammar_of(word).cases) or load_lexicon().is_stop_word(word):
        return False
    for own in (each for each in _words_of(named.name) if len(each) > _SHORTEST_PART):
        faces = (cards.card(name).faces[0] for name in cards.cards_called(own)[:_MOST_ALIKE])
        russian = [face.russian_names[0] for face in faces if face.russian_names and own in _words_of(face.name)]
        having = sum(any(_is_form_of(word, each) for each in _words_of(name)) for name in russian)
        if having > 1 and having * 2 >= len(russian):
            return True
    return False


def _opens_alike(sounds: str, own: str) -> bool:
    """«Пиромант» for a Pyromancer, «чемп» for a Champion, «гаст» for a Bloodghast."""
    opening = sounds[:-1] if len(sounds) > _SHORTEST_PART + 1 else sounds
    return len(opening) >= _SHORTEST_PART and (own.startswith(opening) or own.endswith(sounds))


@cache
def _name_words() -> dict[str, list[str]]:
    return {word: russian.split(", ") for word, russian in lexicon_file("name-words-ru").items()}


def in_latin(word: str) -> str:
    return word.translate(_IN_LATIN)


def _consonants(word: str) -> str:
    plain = word.replace("ph", "f").replace("th", "t").replace("ck", "k").translate(_ALIKE)
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouyh]", "", plain))


def _words(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.text.isalnum()]


@lru_cache(4096)
def _words_of(name: str) -> list[str]:
    return _words(tokenise(name))


def _faces_named(card: Card, typed: list[str]) -> list[Named]:
    """The name finder goes by stems, which other words share: "убийца" is no form of "Убийство"."""
    names = [(place, name) for place, face in enumerate(card.faces) for name in (face.name, *face.russian_names)]
    for place, name in [*names, (-1, card.name)]:
        printed = _words_of(name)
        joined = "".join(printed).rstrip("s") == "".join(typed).rstrip("s")
        is_declined = len(typed) <= len(printed) and all(map(_is_form_of, typed, printed))
        is_a_verb = (
            len(typed) > 1 and typed[:-1] == printed[:-1] and printed[-1] in _as_a_verb(typed[-1]) and _is_a_spell(card)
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
    """ "Горы" is a form of "Гора", though "Горе" is one too."""
    return _words_of(named.printed)[0] in grammar_of(word).lemmas


def _is_form_of(typed: str, printed: str) -> bool:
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


def card_at(
    tokens: Sequence[Token], place: int, names: dict[int, Naming], known: list[Named], *, uses_capitals: bool
) -> Naming | None:
    token, before = tokens[place], tokens[place - 1].text if place else ""
    full = names.get(place)
    if full and token.text == "the" and full.cards[0] not in known and _is_an_article(tokens, place, names, known):
        return None
    is_definite = before not in ("a", "an", "another") and (
        token.capital or before in ("the", "my") or not uses_capitals
    )
    short = short_name(tokens, place, known) if is_definite and known else None
    if short and (full is None or short.length >= full.length):
        return short
    if full and full.length == 1 and not token.capital:
        # An ordinary word that is also a card's name.
        is_land = "Basic" in full.cards[0].card.faces[0].type_line
        is_a_label = place + 1 < len(tokens) and tokens[place + 1].text == "mode"
        # Nobody who writes "an ornithopter" means anything but the card.
        is_rare = not uses_capitals and len(token.text) > _LONGEST_COMMON_WORD and not _is_a_spell(full.cards[0].card)
        if is_a_label or (
            not (is_land or is_rare)
            and (uses_capitals or before in ("a", "an") or load_lexicon().is_stop_word(token.text))
        ):
            return None
    if full and uses_capitals and token.text.isascii():
        words = tokens[place : place + full.length]
        is_common = before in ("a", "an") or any(load_lexicon().is_stop_word(words[at].text) for at in (0, -1))
        if full.length > 1 and is_common and not any(each.capital for each in words):
            return None
    return full


def _is_an_article(tokens: Sequence[Token], place: int, names: dict[int, Naming], known: list[Named]) -> bool:
    """ "The Mind Stone" is a card, but "the Mind Stone" is a Mind Stone, and "the Reaper" the one that was named."""
    rest = short_name(tokens, place + 1, known)
    if rest is None and not (tokens[place].capital and not opens_a_sentence(tokens, place)):
        rest = names.get(place + 1)
        rest = rest if rest and f"The {rest.cards[0].name}" == names[place].cards[0].name else None
    return rest is not None and rest.length + 1 >= names[place].length
