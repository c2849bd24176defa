"""The layout of the card database, and how its rows become records."""

from collections.abc import Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import Any

import orjson

from corpus.cards.records import Card, CardSource, Face, Legalities, OfficialRuling

DATABASE = "cards.sqlite"
SCHEMA = """
CREATE TABLE sources (id INTEGER PRIMARY KEY, body BLOB);
CREATE TABLE legalities (id INTEGER PRIMARY KEY, body BLOB);
CREATE TABLE cards (id INTEGER PRIMARY KEY, name TEXT UNIQUE, body BLOB);
-- `face` is -1 for a face that the data lacks.
CREATE TABLE names (
    key TEXT, naming INTEGER, card INTEGER, face INTEGER, name TEXT, lang TEXT,
    PRIMARY KEY (key, naming, card, face, name)
) WITHOUT ROWID;
"""


class Naming(IntEnum):
    """How a name belongs to a card. Where cards share a name, the lowest has it."""

    WHOLE = 0
    FRONT = 1
    BACK = 2
    OTHER = 3
    # Added for an un-card, a playtest card or an Alchemy rebalance, so that it never shadows a real card.
    TWIN = 10


def source_from(body: bytes) -> CardSource:
    stored = orjson.loads(body)
    return CardSource(**{**stored, "formats": frozenset(stored["formats"])})


def legalities_from(body: bytes | str, sources: Sequence[CardSource]) -> tuple[Legalities, ...]:
    return tuple(Legalities(sources[source], MappingProxyType(statuses)) for source, statuses in orjson.loads(body))


def card_from(stored: dict[str, Any], legalities: tuple[Legalities, ...]) -> Card:
    identity = stored.get("color_identity")
    return Card(
        name=stored["name"],
        faces=tuple(map(_face_from, stored["faces"])),
        layout=stored["layout"],
        complete=stored["complete"],
        mana_value=stored.get("mana_value"),
        color_identity=None if identity is None else frozenset(identity),
        legalities=legalities[0].statuses if legalities else None,
        rulings=tuple(OfficialRuling(date, text) for date, text in stored.get("rulings", ())),
        legalities_by_source=legalities,
        oracle_id=stored.get("oracle_id"),
        novelty=stored["novelty"],
        other_names=tuple(stored["other_names"]),
    )


def _face_from(stored: dict[str, Any]) -> Face:
    for key, kind in (("colors", frozenset), ("color_indicator", frozenset), ("russian_names", tuple)):
        if key in stored:
            stored[key] = kind(stored[key])
    return Face(**stored)
