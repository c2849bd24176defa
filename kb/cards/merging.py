"""Makes one card of what several files say under one name: the newest file wins, field by field."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from corpus.cards.entries import CardEntry, is_complete
from corpus.cards.records import CardSource

# A face that leaves these out has none, so an older file's value must not show through.
_ABSENT_MEANS_NONE = ("mana_cost", "text")


class Statement(NamedTuple):
    source: int
    card: CardEntry


def merged(statements: Sequence[Statement], sources: Sequence[CardSource]) -> dict[str, Any]:
    """The stored form of a card. `statements` and `sources` are newest first."""
    best = min(statements, key=lambda statement: _standing(statement.card)).card
    statements = [statement for statement in statements if _same_card(statement.card, best)]
    cards = [statement.card for statement in statements]
    whole = next((card for card in cards if is_complete(card)), cards[0])
    stored: dict[str, Any] = {}
    for card in reversed(cards):
        stored.update(card)
    stored.pop("funny", None)
    stored.update(
        layout=whole["layout"],
        complete=is_complete(whole),
        novelty=_is_novelty(best),
        faces=[_merged_face(face["name"], cards) for face in whole["faces"]],
        legalities=_legalities(statements, sources),
        other_names=sorted({name for card in cards for name in card.get("other_names", ())}),
    )
    rulings = next((statement for statement in statements if "rulings" in statement.card), None)
    stored["rulings_source"] = rulings.source if rulings else len(sources)
    return stored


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
    if names := [russian for face in faces for russian in face.get("russian_names", ())]:
        stored["russian_names"] = list(dict.fromkeys(names))
    return stored


def _legalities(statements: Sequence[Statement], sources: Sequence[CardSource]) -> list[tuple[int, dict[str, str]]]:
    """Each file's word, as long as it knows a format that no newer one does."""
    kept: list[tuple[int, dict[str, str]]] = []
    known: set[str] = set()
    # One file may list several printings, and marks some (gold-bordered, oversized) as not legal anywhere.
    for source, card in sorted(statements, key=lambda each: (each.source, not _is_played(each.card))):
        if "legalities" in card and not (kept and sources[source].formats <= known):
            known |= sources[source].formats
            kept.append((source, {name: s for name, s in card["legalities"].items() if s != "not_legal"}))
    return kept
