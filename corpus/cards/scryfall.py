"""Scryfall's card and ruling objects."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from corpus.cards.entries import (
    NOT_CARDS,
    CardEntry,
    FaceEntry,
    RulingEntry,
    colors_of,
    legalities_of,
    name_of_face,
    number_of,
    required_text,
    stated,
    text_of,
    type_line_of,
)
from corpus.cards.rulings import SCRYFALL, WIZARDS

Record = dict[str, Any]


def card_of(record: Record) -> CardEntry | None:
    """The card that a printing is of; nothing for a token, an art card and their like."""
    layout = text_of(record, "layout") or "normal"
    parts: list[Record] = record.get("card_faces") or [record]
    if layout == "reversible_card":
        if len({part["name"] for part in parts}) > 1:
            return None
        record = {**record, **parts[0]}
        layout, parts = text_of(parts[0], "layout") or "normal", [record]
    # Jumpstart's theme cards, which bear such names as "Treasure", have the type line "Card".
    if layout in NOT_CARDS or record.get("type_line") == "Card":
        return None
    if layout == "split" and any((part.get("oracle_text") or "").startswith("Aftermath") for part in parts):
        layout = "aftermath"
    card: CardEntry = stated(
        name=required_text(record, "name"),
        faces=[_face(record, part, place) for place, part in enumerate(parts)],
        layout=layout,
        oracle_id=text_of(record, "oracle_id"),
        mana_value=number_of(record, "cmc"),
        color_identity=colors_of(record, "color_identity"),
        legalities=legalities_of(record),
        funny=record.get("set_type") in {"funny", "memorabilia"} or None,
        game_changer=record.get("game_changer"),
        popularity=number_of(record, "edhrec_rank"),
    )
    return card


def _face(record: Record, part: Record, place: int) -> FaceEntry:
    language = record.get("lang") or "en"
    printed = part if language == "ru" else {}
    keys = ("flavor_name", "printed_name") if language == "en" else ("flavor_name",)
    other_names = {text_of(part, key) or name_of_face(text_of(record, key), place) for key in keys}
    russian_name = text_of(printed, "printed_name")
    face: FaceEntry = stated(
        name=required_text(part, "name"),
        type_line=type_line_of(part, "type_line"),
        mana_cost=text_of(part, "mana_cost"),
        text=text_of(part, "oracle_text"),
        power=text_of(part, "power"),
        toughness=text_of(part, "toughness"),
        loyalty=text_of(part, "loyalty"),
        defense=text_of(part, "defense"),
        hand_modifier=text_of(part, "hand_modifier"),
        life_modifier=text_of(part, "life_modifier"),
        color_indicator=colors_of(part, "color_indicator"),
        colors=colors_of(part, "colors"),
        russian_names=[russian_name] if russian_name else None,
        russian_type_line=text_of(printed, "printed_type_line"),
        russian_text=text_of(printed, "printed_text"),
        other_names=sorted(filter(None, other_names - {part["name"]})) or None,
    )
    return face


def ruling_of(record: Record) -> RulingEntry | None:
    """Nothing for the few that are empty."""
    if record.get("comment") == "":
        return None
    return RulingEntry(
        oracle_id=required_text(record, "oracle_id"),
        date=required_text(record, "published_at"),
        text=required_text(record, "comment"),
        source=WIZARDS if record.get("source", "wotc") == "wotc" else SCRYFALL,
    )


def past_dates(record: Record) -> Iterator[str]:
    """Days that had come when the object was written. A release date isn't one: cards are previewed."""
    for key in ("image_updated_at", "published_at"):
        if moment := text_of(record, key):
            yield moment[:10]
    image = text_of(record.get("image_uris") or {}, "small") or ""
    stamp = image.rpartition("?")[2]
    if stamp.isdecimal() and len(stamp) == 10:
        yield datetime.fromtimestamp(int(stamp), UTC).date().isoformat()
