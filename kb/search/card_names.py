"""Finds card names among other words, English ones as printed and Russian ones in any case."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kb.cards import CardIndex
from kb.cards.storage import Naming
from kb.search.words import Word, is_russian, split_words, stem

# Name key to the cards so named. A key that only opens longer names has none.
NameTable = Mapping[str, Sequence[str]]

# The vowel of "Свиток" drops in "Свитка", and Snowball cuts some cases of a noun shorter than others.
_UNSTEADY = re.compile(r"(?<=...)(?:[ое](?=[кцнл]$)|ь(?=[кц]$)|[аеиоуыьюяй]+$)")
_AMBIGUITY = 3


class Mention(NamedTuple):
    """A name that spans `words[first:last]`, and the cards that it may mean."""

    first: int
    last: int
    cards: Sequence[str]


def make_name_table(cards: CardIndex) -> NameTable:
    names: dict[str, dict[str, int]] = defaultdict(dict)
    nicknames: dict[str, dict[str, int]] = defaultdict(dict)
    for row in sorted(cards.names(), key=lambda row: -row.naming):
        if row.naming < Naming.TWIN and (keys := [_name_word(word.text) for word in split_words(row.name)]):
            names[" ".join(keys)][row.card] = row.naming
            for length in range(1, len(keys)):
                names.setdefault(" ".join(keys[:length]), {})
            # A legend goes by what stands before the comma.
            if "," in row.name:
                nicknames[" ".join(keys[: len(split_words(row.name.partition(",")[0]))])][row.card] = row.naming
    for key, meant in nicknames.items():
        if key and not names[key] and len(meant) == 1:
            names[key] = meant
    # A card's own name goes before the same name on another card's back.
    return {
        key: sorted(card for card, naming in meant.items() if naming == min(meant.values()))[:_AMBIGUITY]
        for key, meant in names.items()
    }


def find_mentions(table: NameTable, words: Sequence[Word]) -> Iterator[Mention]:
    """The longest name at each place. They may overlap, and may be ordinary words: "Flash" is a card."""
    keys = [_name_word(word.text) for word in words]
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
def _name_word(word: str) -> str:
    if is_russian(word):
        return _UNSTEADY.sub("", stem(stem(word)))
    # Plurals, and possessives typed without the apostrophe.
    return word.removesuffix("s") or word
