"""Finds card names among other words, English ones as printed and Russian ones in any case."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kb.cards import CardIndex
from kb.cards.packed import Packed, packed
from kb.cards.storage import Naming
from kb.search.words import Word, is_russian, plain_words, stem

# Name key to the cards so named. A key that only opens longer names has none.
NameTable = Packed[Sequence[str]]

# The vowel of "Свиток" drops in "Свитка", and Snowball cuts some cases of a noun shorter than others.
_UNSTEADY = re.compile(r"(?<=...)(?:[ое](?=[кцнл]$)|ь(?=[кц]$)|[аеиоуыьюяй]+$)")
# A legend goes by what stands before its title.
_NICKNAME = re.compile(r"[^,]+(?=,)|\w+(?= (?:of )?the )")
_AMBIGUITY = 3


class Mention(NamedTuple):
    """A name that spans `words[first:last]`, and the cards that it may mean."""

    first: int
    last: int
    cards: Sequence[str]


def make_name_table(cards: CardIndex) -> bytes:
    names: dict[str, dict[str, int]] = defaultdict(dict)
    nicknames: dict[str, dict[str, int]] = defaultdict(dict)
    for row in sorted(cards.names(), key=lambda row: -row.naming):
        if row.naming < Naming.TWIN and (keys := list(map(name_word, plain_words(row.name)))):
            names[" ".join(keys)][row.card] = row.naming
            for length in range(1, len(keys)):
                names.setdefault(" ".join(keys[:length]), {})
            if nickname := _NICKNAME.match(row.name):
                nicknames[" ".join(keys[: len(plain_words(nickname[0]))])][row.card] = row.naming
    for key, meant in nicknames.items():
        if key and not names[key] and len(meant) == 1 and _is_legend(cards, next(iter(meant))):
            names[key] = meant
    return packed({key: _likeliest(cards, meant) if len(meant) > 1 else list(meant) for key, meant in names.items()})


def _is_legend(cards: CardIndex, name: str) -> bool:
    card = cards.find(name, suggest=False).card
    return card is not None and any("Legendary" in face.type_line for face in card.faces)


def _likeliest(cards: CardIndex, namings: Mapping[str, int]) -> list[str]:
    """A card's own name goes before the same name on another's back, and a real card before a joke one."""
    names = sorted(name for name, naming in namings.items() if naming == min(namings.values()))
    if len(names) > 1:
        names = [name for name in names if (card := cards.find(name, suggest=False).card) and not card.novelty] or names
    return names[:_AMBIGUITY]


def find_mentions(table: NameTable, words: Sequence[Word]) -> Iterator[Mention]:
    """The longest name at each place. They may overlap, and may be ordinary words: "Flash" is a card."""
    keys = [name_word(word.text) for word in words]
    for first in range(len(keys)):
        longest = None
        for last in range(first + 1, len(keys) + 1):
            cards = table.get(" ".join(keys[first:last]))
            if cards is None:
                break
            if cards:
                longest = Mention(first, last, cards)
        if longest:
            yield longest


@lru_cache(4096)
def name_word(word: str) -> str:
    if is_russian(word):
        return _UNSTEADY.sub("", stem(stem(word)))
    # Plurals, and possessives typed without the apostrophe.
    return word.removesuffix("s") or word
