"""MTGJSON's AtomicCards, set files and AllPrintings, where each face is a record of its own."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from corpus.cards.entries import (
    FACE_SEPARATOR,
    NOT_CARDS,
    CardEntry,
    FaceEntry,
    colors_of,
    legalities_of,
    number_of,
    required_text,
    stated,
    text_of,
    type_line_of,
)

Record = dict[str, Any]


def cards_under(key: str, value: Any) -> Iterator[CardEntry]:
    """The cards in one member of a file's `data`: a name's faces, a set's cards, or a whole set."""
    if isinstance(value, dict):
        key, value = "cards", value.get("cards")
    if not isinstance(value, list) or (key != "cards" and not _are_faces_of(key, value)):
        return
    # Different cards may share a name, as a playtest card and a later real one do.
    cards: dict[tuple[str, str | None, bool], list[Record]] = defaultdict(list)
    for record in value:
        if record.get("layout") not in NOT_CARDS:
            cards[required_text(record, "name"), _oracle_id(record), bool(record.get("isFunny"))].append(record)
    for (name, _, _), records in cards.items():
        if card := _card(name, records):
            yield card


def _are_faces_of(key: str, records: list[Any]) -> bool:
    # A set's own fields ("tokens", "decks", "languages") are in lower camel case, as no card's name is.
    if key[:1].islower() and key.isalpha():
        return any(isinstance(record, dict) and record.get("name") == key for record in records)
    return True


def _oracle_id(record: Record) -> str | None:
    return text_of(record.get("identifiers") or {}, "scryfallOracleId")


def _card(name: str, records: list[Record]) -> CardEntry | None:
    records = sorted(records, key=lambda record: record.get("side") or "")
    printings: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        printings[_face_name(name, record)].append(record)
    first = records[0]
    layout = text_of(first, "layout") or "normal"
    faces = [_face(face_name, of_face) for face_name, of_face in printings.items()]
    if layout == "reversible_card" and len(faces) > 1:
        # A special printing whose real layout isn't stated; the card's ordinary printings say it all.
        return None
    if layout in {"meld", "reversible_card"}:
        name, faces, layout = faces[0]["name"], faces[:1], "meld" if layout == "meld" else "normal"
    rulings = [(required_text(ruling, "date"), text_of(ruling, "text")) for ruling in first.get("rulings") or ()]
    card: CardEntry = stated(
        name=name,
        faces=faces,
        layout=layout,
        oracle_id=_oracle_id(first),
        mana_value=number_of(first, "manaValue" if "manaValue" in first else "convertedManaCost"),
        color_identity=colors_of(first, "colorIdentity"),
        legalities=legalities_of(first),
        rulings=[(date, text) for date, text in rulings if text] or None,
        funny=bool(first.get("isFunny")) or None,
        other_names=sorted({other for record in records if (other := text_of(record, "flavorName"))}) or None,
    )
    return card


def _face_name(name: str, record: Record) -> str:
    parts = name.split(FACE_SEPARATOR)
    by_side = dict(zip("abcde", parts, strict=False))
    return text_of(record, "faceName") or by_side.get(record.get("side") or "a", name)


def _face(name: str, printings: list[Record]) -> FaceEntry:
    record = printings[0]
    russian = [
        foreign
        for printing in printings
        for foreign in printing.get("foreignData") or ()
        if foreign.get("language") == "Russian"
    ]
    names = dict.fromkeys(filter(None, (_russian_name(record, foreign) for foreign in russian)))
    shown: Record = next(
        (foreign for foreign in reversed(russian) if foreign.get("text")), russian[-1] if russian else {}
    )
    face: FaceEntry = stated(
        name=name,
        type_line=type_line_of(record, "type"),
        mana_cost=text_of(record, "manaCost"),
        text=text_of(record, "text"),
        power=text_of(record, "power"),
        toughness=text_of(record, "toughness"),
        loyalty=text_of(record, "loyalty"),
        defense=text_of(record, "defense"),
        hand_modifier=text_of(record, "hand"),
        life_modifier=text_of(record, "life"),
        color_indicator=colors_of(record, "colorIndicator"),
        colors=colors_of(record, "colors"),
        russian_names=list(names) or None,
        russian_type_line=text_of(shown, "type"),
        russian_text=text_of(shown, "text"),
    )
    return face


def _russian_name(record: Record, foreign: Record) -> str | None:
    if face_name := text_of(foreign, "faceName"):
        return face_name
    parts = (text_of(foreign, "name") or "").split(FACE_SEPARATOR)
    if len(parts) == 1:
        return parts[0]
    return dict(zip("abcde", parts, strict=False)).get(record.get("side") or "a")
