"""Every card's profile, worked out at build time, so that a deck check needn't load and read a hundred cards."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from kb.cards.index import CardIndex
from kb.cards.storage import legalities_from
from kb.legality.decks.construction_text import ConstructionText
from kb.legality.decks.profile import Profile, combined_types, work_out_profile

PROFILES = "profiles.json"


def write_profiles(cards: CardIndex, folder: Path) -> None:
    # Cards have few type lines, texts, colours and legalities between them, so each is stored once.
    shared: dict[bytes, int] = {}

    def share(value: object) -> int:
        return shared.setdefault(orjson.dumps(value, default=sorted), len(shared))

    place_of = {id(source): place for place, source in enumerate(cards.sources)}
    spellings = _plain_spellings(cards)
    rows: list[tuple[Hashable, ...]] = []
    names: dict[str, int] = {}
    # A prepare spell's name may mean another card.
    for card in (card for card in cards if card.layout != "prepare"):
        profile = work_out_profile(card)
        colors = profile.identity, profile.identity_is_whole, profile.land_colors, profile.reminded_colors
        legalities = [(place_of[id(each.source)], dict(each.statuses)) for each in profile.legalities]
        type_lines = [face.type_line for face in profile.faces]
        text = {field.name: getattr(profile.text, field.name) for field in fields(profile.text)}
        # JSON has no infinity.
        text["own_limit"] = text["own_limit"] if text["own_limit"] is None else str(text["own_limit"])
        names |= dict.fromkeys(spellings[card.name], len(rows))
        rows.append((card.name, profile.is_melded, *map(share, (type_lines, text, colors, legalities))))
    stored = {"names": names, "rows": rows, "shared": [value.decode() for value in shared]}
    (folder / PROFILES).write_bytes(orjson.dumps(stored))


def _plain_spellings(cards: CardIndex) -> dict[str, list[str]]:
    """Each card's names that no other card's resembles. The rest are left to `CardIndex.find`."""
    names = list(cards.names())
    claimants = defaultdict(set)
    for name in names:
        claimants[name.key].add(name.card)
    spellings = defaultdict(list)
    for name in names:
        if len(claimants[name.key]) == 1:
            spellings[name.card].append(name.name.casefold())
    return spellings


class StoredProfiles:
    def __init__(self, data: bytes, cards: CardIndex) -> None:
        stored = orjson.loads(data)
        self._names: dict[str, int] = stored["names"]
        self._rows: list[list[Any]] = stored["rows"]
        self._load_card = cards.card
        shared, sources = stored["shared"], cards.sources
        self._types = cache(lambda place: combined_types(orjson.loads(shared[place])))
        self._text = cache(lambda place: _text_from(orjson.loads(shared[place])))
        self._colors = cache(lambda place: _colors_from(*orjson.loads(shared[place])))
        self._legalities = cache(lambda place: legalities_from(shared[place], sources))

    def get(self, name: str) -> Profile | None:
        """The profile of the card that has this very name, in any case. With None, the name may still be a card's."""
        place = self._names.get(name.casefold())
        if place is None:
            return None
        card, is_melded, types, text, colors, legalities = self._rows[place]
        identity, identity_is_whole, land_colors, reminded_colors = self._colors(colors)
        return Profile(
            name=card,
            types=self._types(types),
            text=self._text(text),
            identity=identity,
            identity_is_whole=identity_is_whole,
            land_colors=land_colors,
            reminded_colors=reminded_colors,
            is_melded=is_melded,
            legalities=self._legalities(legalities),
            load_card=self._load_card,
        )


def _colors_from(
    identity: list[str], is_whole: bool, land: list[str], reminded: list[str]
) -> tuple[frozenset[str], bool, frozenset[str], frozenset[str]]:
    return frozenset(identity), is_whole, frozenset(land), frozenset(reminded)


def _text_from(stored: dict[str, Any]) -> ConstructionText:
    text = ConstructionText(**stored)
    if limit := stored["own_limit"]:
        text.own_limit = int(limit) if limit.isdigit() else float(limit)
    if text.creature_elsewhere is not None:
        text.creature_elsewhere = frozenset(text.creature_elsewhere)
    text.partner_labels, text.partner_names = set(text.partner_labels), set(text.partner_names)
    return text
