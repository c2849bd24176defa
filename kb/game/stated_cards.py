"""The card of a stated object: one from the data, a predefined token, or one that the request describes."""

import re
from collections.abc import Iterator

from corpus.cards.records import Card, CardMatch, Face
from kb.game.objects import UNKNOWN_CARD
from kb.game.requests.game import DESCRIPTION, StatedObject
from kb.game.state import CardSource
from kb.oracle.meanings.predefined_tokens import predefined
from kb.oracle.nouns import singular_subtypes
from kb.oracle.subtypes import ALL_SUBTYPES, card_type_of
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES, read_type_line
from kb.rulings.needs import Need, need
from ontology.messages import in_english, say

_WORD = re.compile(r"[^\W\d][\w'’-]*")


def card_of(stated: StatedObject, cards: CardSource) -> CardMatch:
    if stated.card is not None:
        match, name = cards.find(stated.card), stated.card.strip().lower()
        is_a_token = stated.token or name.endswith(" token")
        return (match.card is None and is_a_token and predefined(name.removesuffix(" token"))) or match
    if stated.kind != "ability" and not any(
        stated.states(field) and str(getattr(stated, field)).strip() for field in DESCRIPTION
    ):
        return UNKNOWN_CARD
    type_line = _WORD.sub(_as_printed, stated.type_line or "")
    return CardMatch(
        Card("", (Face("", type_line, stated.mana_cost or "", stated.text or "", stated.power, stated.toughness),))
    )


def _as_printed(word: re.Match[str]) -> str:
    """In English and in the singular."""
    lower = word[0].lower()
    known = singular_subtypes().get(lower) or (None if lower.isascii() else in_english(lower))
    return known.title() if known and known != lower else word[0]


def misspelt_types(stated: StatedObject) -> Iterator[Need]:
    """A subtype that no list holds may be a new one, unless it is one slip from a known word, or isn't English."""
    line = read_type_line(_WORD.sub(_as_printed, stated.type_line or ""))
    for word in sorted(line.subtypes - ALL_SUBTYPES) if stated.card is None and "plane" not in line.types else ():
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        subtypes = (each for each in ALL_SUBTYPES if card_type_of(each) in line.types or "kindred" in line.types)
        if near := process.extractOne(
            word, sorted({*subtypes, *CARD_TYPES, *SUPERTYPES}), scorer=OSA.distance, score_cutoff=1
        ):
            yield need(
                "not_understood", say("stated-misspelt-type", word=word, near=near[0].title()), field="type_line"
            )
        elif not word.isascii():
            yield need("not_understood", say("stated-type-in-english", word=word), field="type_line")
