"""Every card's profile, worked out once, so that a deck check needn't load and read a hundred cards."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

import orjson

from kb.cards.index import CardIndex
from kb.cards.packed import Packed, packed
from kb.cards.storage import legalities_from
from kb.oracle.construction.abilities import NOTHING
from kb.oracle.construction.profile import Profile, combined_types, faces_in_a_deck, work_out_profile

_KEPT_PROFILES = 4096
# The longest real name has 141 letters.
_LONGEST_NAME = 150


def all_profiles(cards: CardIndex) -> bytes:
    # Cards have few type lines, colours and legalities between them, so each is stored once.
    shared: dict[Hashable, int] = {}
    legalities: dict[int, int] = {}

    def share(value: Hashable) -> int:
        return shared.setdefault(value, len(shared))

    spellings = _plain_spellings(cards)
    rows: dict[str, object] = {}
    for card in cards.without_rulings():
        profile = work_out_profile(card)
        # The few cards that speak of decks are read when they are needed. A prepare spell's name may mean another card.
        if profile.text is not NOTHING or card.layout == "prepare":
            continue
        if id(profile.legalities) not in legalities:
            words = [(cards.sources.index(each.source), dict(each.statuses)) for each in profile.legalities]
            legalities[id(profile.legalities)] = share(orjson.dumps(words).decode())
        types = share(tuple([face.type_line for face in faces_in_a_deck(card)]))
        colors = share((profile.identity, profile.land_colors, profile.reminded_colors))
        own = (
            card.name,
            profile.russian_name,
            card.oracle_id,
            card.game_changer,
            profile.is_melded,
            profile.identity_is_whole,
        )
        # One spelling, an English one if any, has the row, and the others lead to it.
        if names := sorted(set(spellings[card.name])):
            first, *others = names
            rows[first] = (*own, types, colors, legalities[id(profile.legalities)])
            rows |= dict.fromkeys(others, first)
    return orjson.dumps([*shared], default=sorted) + b"\n" + packed(rows)


def _plain_spellings(cards: CardIndex) -> dict[str, list[str]]:
    """Each card's names that no other card's resembles. The rest are left to `CardIndex.find`."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for _, alike in groupby(cards.names(), key=attrgetter("key")):
        first, *others = alike
        if not others or all(name.card == first.card for name in others):
            spellings[first.card] += [name.name.casefold() for name in (first, *others)]
    return spellings


class StoredProfiles:
    def __init__(self, data: bytes, cards: CardIndex) -> None:
        parts, _, rows = data.partition(b"\n")
        self._rows = Packed[Any](rows)
        self._load_card = cards.card
        shared, sources = orjson.loads(parts), cards.sources
        self._types = cache(lambda place: combined_types(shared[place]))
        self._colors = cache(lambda place: [frozenset[str](colors) for colors in shared[place]])
        self._legalities = cache(lambda place: legalities_from(shared[place], sources))
        # Decks have many cards in common, and one that is being mended is sent again and again.
        self._profile = lru_cache(_KEPT_PROFILES)(self._unpacked)

    def get(self, name: str) -> Profile | None:
        """The profile of the card that has this very name, in any case. With None, the name may still be a card's."""
        return self._profile(name) if len(name) <= _LONGEST_NAME else None

    def _unpacked(self, name: str) -> Profile | None:
        row = self._rows.get(name.casefold())
        if isinstance(row, str):
            row = self._rows.get(row)
        if row is None:
            return None
        card, russian_name, oracle_id, game_changer, is_melded, is_whole, types, colors, legalities = row
        identity, land_colors, reminded_colors = self._colors(colors)
        return Profile(
            name=card,
            russian_name=russian_name,
            oracle_id=oracle_id,
            game_changer=game_changer,
            types=self._types(types),
            text=NOTHING,
            identity=identity,
            identity_is_whole=is_whole,
            land_colors=land_colors,
            reminded_colors=reminded_colors,
            is_melded=is_melded,
            legalities=self._legalities(legalities),
            load_card=self._load_card,
        )
