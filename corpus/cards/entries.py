"""What the card readers yield: one file's word on one card, in a shape that all publishers share.

Entries are plain dictionaries, since a build stages hundreds of thousands of them as JSON.
A key that is absent is unknown.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Required, TypedDict

from corpus.errors import SourceError
from ontology.messages import say

# Game pieces and collectibles that may bear a real card's name.
NOT_CARDS = frozenset({"art_series", "double_faced_token", "emblem", "token"})
TWO_FACED = frozenset({"adventure", "aftermath", "flip", "modal_dfc", "omen", "prepare", "split", "transform"})
FACE_SEPARATOR = " // "


class FieldError(SourceError):
    """The reader of the file adds which record it is in."""


class FaceEntry(TypedDict, total=False):
    name: Required[str]
    type_line: Required[str]
    mana_cost: str
    text: str
    power: str
    toughness: str
    loyalty: str
    defense: str
    hand_modifier: str
    life_modifier: str
    color_indicator: str
    colors: str
    russian_names: list[str]
    russian_type_line: str
    russian_text: str
    # Arena's and flavour names, which some printings bear in place of the face's own.
    other_names: list[str]


class CardEntry(TypedDict, total=False):
    name: Required[str]
    faces: Required[list[FaceEntry]]
    layout: Required[str]
    oracle_id: str
    mana_value: float
    color_identity: str
    # Every format that the file names for the card, "not_legal" ones too.
    legalities: dict[str, str]
    rulings: list[tuple[str, str]]
    funny: bool
    game_changer: bool
    # Its place among the most played cards, from 1.
    popularity: float
    # How many sets it was printed in.
    printings: int


class RulingEntry(TypedDict):
    oracle_id: str
    date: str
    text: str
    source: str


def stated(**fields: Any) -> Any:
    """The fields that have a value."""
    return {key: value for key, value in fields.items() if value is not None}


def text_of(record: Mapping[str, Any], key: str) -> str | None:
    value = record.get(key)
    if value is None or type(value) is str:
        return value
    if isinstance(value, dict | list | bool):
        raise FieldError(say("card-field-not-text", key=key))
    return str(value)


def texts_of(record: Mapping[str, Any], fields: Mapping[str, str]) -> Any:
    """Those of the record's keys that have a value, under our names for them."""
    return {
        field: value if type(value) is str else text_of(record, key)
        for key, field in fields.items()
        if (value := record.get(key)) is not None
    }


def required_text(record: Mapping[str, Any], key: str) -> str:
    if value := text_of(record, key):
        return value
    raise FieldError(say("card-field-missing", key=key))


def type_line_of(record: Mapping[str, Any], key: str) -> str:
    """An un-card's may be empty, which must not fail the file that holds it."""
    return "" if record.get(key) == "" else required_text(record, key)


def number_of(record: Mapping[str, Any], key: str) -> float | None:
    value = record.get(key)
    return None if value is None else float(value)


def colors_of(record: Mapping[str, Any], key: str) -> str | None:
    value = record.get(key)
    return None if value is None else _in_order(*value)


@lru_cache(maxsize=256)
def _in_order(*colors: str) -> str:
    return "".join(color for color in "WUBRG" if color in colors)


def legalities_of(record: Mapping[str, Any]) -> dict[str, str] | None:
    """Cards with the same legalities share the result."""
    value = record.get("legalities")
    return None if value is None else _legalities(tuple(value), tuple(value.values()))


@lru_cache(maxsize=2048)
def _legalities(formats: tuple[str, ...], statuses: tuple[str, ...]) -> dict[str, str]:
    pairs = zip(formats, statuses, strict=True)
    return {name.lower(): status.lower().replace(" ", "_") for name, status in pairs if status}


def name_of_face(whole_name: str | None, place: int) -> str | None:
    """One face's part of a name such as "Front // Back"."""
    parts = whole_name.split(FACE_SEPARATOR) if whole_name else ()
    return parts[place] if place < len(parts) else None


def is_complete(card: CardEntry) -> bool:
    expected = max(card["name"].count(FACE_SEPARATOR) + 1, 2 if card["layout"] in TWO_FACED else 1)
    return len(card["faces"]) >= expected
