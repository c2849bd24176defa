"""Makes one card of what several files say under one name: the newest file wins, field by field."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from corpus.cards.entries import CardEntry, is_complete
from corpus.cards.records import CardSource
from corpus.cards.rulings import SCRYFALL, WIZARDS, reads_as_a_note
from kb.cards.names import plain_key

# A face that leaves these out has none, so an older file's value must not show through.
_ABSENT_MEANS_NONE = ("mana_cost", "text")


class Statement(NamedTuple):
    source: int
    card: CardEntry


class ListedRuling(NamedTuple):
    """From a file of rulings, which says who wrote each."""

    source: int
    date: str
    text: str
    author: str


def merged(
    statements: Sequence[Statement], sources: Sequence[CardSource], listed: Callable[[str], Sequence[ListedRuling]]
) -> dict[str, Any]:
    """The stored form of a card. `statements` and `sources` are newest first; `listed` takes an oracle id."""
    best = statements[0].card
    stored: dict[str, Any] = dict(best)
    if len(statements) > 1:
        best = min(statements, key=lambda statement: _standing(statement.card)).card
        statements = [statement for statement in statements if _same_card(statement.card, best)]
        stored = _merged_fields([statement.card for statement in statements])
    stored["complete"] = is_complete(cast("CardEntry", stored))
    stored["novelty"] = _is_novelty(best)
    stored["legalities"] = _legalities(statements)
    stored.pop("funny", None)
    for source, card in statements:
        if sources[source].marks_game_changers:
            stored["game_changer"] = card.get("game_changer", False)
            break
    _sort_rulings(stored, statements, listed(stored.get("oracle_id", "")))
    return stored


def _merged_fields(cards: Sequence[CardEntry]) -> dict[str, Any]:
    whole = next((card for card in cards if is_complete(card)), cards[0])
    stored: dict[str, Any] = {}
    for card in reversed(cards):
        stored.update(card)
    faces = [_merged_face(face["name"], cards) for face in whole["faces"]]
    # A card that was printed again under another name is still one card (201.3).
    for card in cards:
        for face, former in zip(faces, card["faces"], strict=False) if card["name"] != whole["name"] else ():
            if former["name"] not in (each["name"] for each in faces):
                face["other_names"] = sorted({*face.get("other_names", ()), former["name"]})
    return stored | {"name": whole["name"], "layout": whole["layout"], "faces": faces}


def _sort_rulings(stored: dict[str, Any], statements: Sequence[Statement], listed: Sequence[ListedRuling]) -> None:
    """The newest file's rulings, parted from Scryfall's notes by any file that tells them apart."""
    words = stored.get("rulings", ())
    authors = {plain_key(ruling.text): ruling.author for ruling in listed}
    if listed:
        newest = min(ruling.source for ruling in listed)
        if all(newest < source for source, card in statements if "rulings" in card):
            words = [(ruling.date, ruling.text) for ruling in listed if ruling.source == newest]
    if not words:
        return
    if not authors and not reads_as_a_note("\n".join([text for _, text in words])):
        stored["rulings"] = words
        return
    stored["rulings"] = []
    for date, text in words:
        author = authors.get(plain_key(text)) if authors else None
        if author == SCRYFALL or (author is None and reads_as_a_note(text)):
            stored.setdefault("notes", []).append((date, text))
        else:
            stored["rulings"].append((date, text, author == WIZARDS))


def _is_played(card: CardEntry) -> bool:
    return any(status != "not_legal" for status in card.get("legalities", {}).values())


def _is_novelty(card: CardEntry) -> bool:
    return card.get("funny", False) and not _is_played(card)


def _standing(card: CardEntry) -> tuple[bool, bool]:
    """Of different cards with one name, the one that people play comes first."""
    return _is_novelty(card), "legalities" in card and not _is_played(card)


def _same_card(one: CardEntry, other: CardEntry) -> bool:
    if "oracle_id" in one and "oracle_id" in other:
        return one["oracle_id"] == other["oracle_id"] or (_is_played(one) and _is_played(other))
    return _is_novelty(one) == _is_novelty(other)


def _merged_face(name: str, cards: Sequence[CardEntry]) -> dict[str, Any]:
    faces = [face for card in cards for face in card["faces"] if face["name"] == name]
    stored: dict[str, Any] = {}
    for face in reversed(faces):
        for key in _ABSENT_MEANS_NONE:
            stored.pop(key, None)
        stored.update(face)
    for key in ("russian_names", "other_names"):
        if names := [name for face in faces for name in cast("list[str]", face.get(key, ()))]:
            stored[key] = list(dict.fromkeys(names))
    return stored


def _legalities(statements: Sequence[Statement]) -> list[tuple[int, dict[str, str]]]:
    """Each file's word. An older one's is kept, since a deck may be checked as of its day."""
    kept: dict[int, CardEntry] = {}
    for source, card in statements:
        # One file may list several printings, and marks some (gold-bordered, oversized) as not legal anywhere.
        if "legalities" in card and (source not in kept or (_is_played(card) and not _is_played(kept[source]))):
            kept[source] = card
    return [(source, card["legalities"]) for source, card in kept.items()]
