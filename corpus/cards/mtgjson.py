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
    name_of_face,
    number_of,
    required_text,
    stated,
    text_of,
    texts_of,
    type_line_of,
)

Record = dict[str, Any]

_FACE_TEXTS = {
    "manaCost": "mana_cost",
    "text": "text",
    "power": "power",
    "toughness": "toughness",
    "loyalty": "loyalty",
    "defense": "defense",
    "hand": "hand_modifier",
    "life": "life_modifier",
}
_RUSSIAN_TEXTS = {"type": "russian_type_line", "text": "russian_text"}
# The key of a face's own name, and that of the whole card's.
_OTHER_NAMES = (("faceFlavorName", "flavorName"), ("facePrintedName", "printedName"))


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
    for (name, oracle_id, _), records in cards.items():
        if card := _card(name, oracle_id, records):
            yield card


def _are_faces_of(key: str, records: list[Any]) -> bool:
    # A set's own fields ("tokens", "decks", "languages") are in lower camel case, as no card's name is.
    if key[:1].islower() and key.isalpha():
        return any(isinstance(record, dict) and record.get("name") == key for record in records)
    return True


def _oracle_id(record: Record) -> str | None:
    return text_of(record.get("identifiers") or {}, "scryfallOracleId")


def _card(name: str, oracle_id: str | None, records: list[Record]) -> CardEntry | None:
    records.sort(key=_side)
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
        oracle_id=oracle_id,
        mana_value=number_of(first, "manaValue" if "manaValue" in first else "convertedManaCost"),
        color_identity=colors_of(first, "colorIdentity"),
        legalities=legalities_of(first),
        rulings=[(date, text) for date, text in rulings if text] or None,
        funny=bool(first.get("isFunny")) or None,
        game_changer=bool(first.get("isGameChanger")) or None,
        popularity=number_of(first, "edhrecRank"),
        printings=len(sets) if isinstance(sets := first.get("printings"), list) else None,
    )
    return card


def _side(record: Record) -> int:
    return max("abcde".find(record.get("side") or "a"), 0)


def _face_name(name: str, record: Record) -> str:
    return text_of(record, "faceName") or name_of_face(name, _side(record)) or name


def _face(name: str, printings: list[Record]) -> FaceEntry:
    record = printings[0]
    face: FaceEntry = {"name": name, "type_line": type_line_of(record, "type")}
    face.update(texts_of(record, _FACE_TEXTS))
    if (indicator := colors_of(record, "colorIndicator")) is not None:
        face["color_indicator"] = indicator
    if (colors := colors_of(record, "colors")) is not None:
        face["colors"] = colors
    russian = [
        foreign
        for printing in printings
        for foreign in printing.get("foreignData") or ()
        if foreign.get("language") == "Russian"
    ]
    if russian:
        if names := dict.fromkeys(filter(None, [_russian_name(record, foreign) for foreign in russian])):
            face["russian_names"] = list(names)
        shown = next((foreign for foreign in reversed(russian) if foreign.get("text")), russian[-1])
        face.update(texts_of(shown, _RUSSIAN_TEXTS))
    other_names = {
        text_of(printing, of_face) or name_of_face(text_of(printing, of_card), _side(printing))
        for printing in printings
        for of_face, of_card in _OTHER_NAMES
        if of_face in printing or of_card in printing
    }
    if other_names and (others := sorted(filter(None, other_names - {name}))):
        face["other_names"] = others
    return face


def _russian_name(record: Record, foreign: Record) -> str | None:
    name = text_of(foreign, "faceName") or text_of(foreign, "name")
    return name_of_face(name, _side(record)) if name and FACE_SEPARATOR in name else name
