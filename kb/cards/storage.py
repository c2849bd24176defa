"""The layout of the card database, and how its rows become records."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import starmap
from types import MappingProxyType
from typing import Any

import orjson

from corpus.cards.records import Card, CardSource, Face, Legalities, Note, OfficialRuling

DATABASE = "cards.sqlite"
SCHEMA = """
CREATE TABLE sources (id INTEGER PRIMARY KEY, body BLOB);
CREATE TABLE legalities (id INTEGER PRIMARY KEY, body BLOB);
CREATE TABLE cards (id INTEGER PRIMARY KEY, name TEXT UNIQUE, oracle_id TEXT, body BLOB, rulings BLOB);
-- `face` is -1 for a face that the data lacks.
CREATE TABLE names (
    key TEXT, naming INTEGER, card INTEGER, face INTEGER, name TEXT, lang TEXT,
    PRIMARY KEY (key, naming, card, face, name)
) WITHOUT ROWID;
-- One row: every key, a line each, those of real and well-known cards first.
CREATE TABLE name_keys (keys TEXT);
"""
_COLLECTIONS = (("colors", frozenset), ("color_indicator", frozenset), ("russian_names", tuple), ("other_names", tuple))


class Naming(IntEnum):
    """How a name belongs to a card. Where cards share a name, the lowest has it."""

    WHOLE = 0
    FRONT = 1
    BACK = 2
    OTHER = 3
    # Added for an un-card, a playtest card or an Alchemy rebalance, so that it never shadows a real card.
    TWIN = 10


def source_body(source: CardSource) -> bytes:
    return orjson.dumps(source, default=sorted)


def source_from(body: bytes) -> CardSource:
    stored = orjson.loads(body)
    return CardSource(**{**stored, "formats": frozenset(stored["formats"])})


def legalities_from(body: bytes | str, sources: Sequence[CardSource]) -> tuple[Legalities, ...]:
    return tuple(
        Legalities(sources[source], MappingProxyType({name: s for name, s in statuses.items() if s != "not_legal"}))
        for source, statuses in orjson.loads(body)
    )


def card_from(stored: dict[str, Any], legalities: tuple[Legalities, ...], rulings_body: bytes | None) -> Card:
    rulings, notes = orjson.loads(rulings_body) if rulings_body else ((), ())
    identity = stored.get("color_identity")
    return Card(
        name=stored["name"],
        faces=tuple(map(_face_from, stored["faces"])),
        layout=stored["layout"],
        complete=stored["complete"],
        mana_value=stored.get("mana_value"),
        color_identity=None if identity is None else frozenset(identity),
        legalities=legalities[0].statuses if legalities else None,
        rulings=tuple(starmap(OfficialRuling, rulings)),
        legalities_by_source=legalities,
        oracle_id=stored.get("oracle_id"),
        novelty=stored["novelty"],
        notes=tuple(starmap(Note, notes)),
        game_changer=stored.get("game_changer"),
    )


def _face_from(stored: dict[str, Any]) -> Face:
    for key, kind in _COLLECTIONS:
        if key in stored:
            stored[key] = kind(stored[key])
    return Face(**stored)
