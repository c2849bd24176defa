"""The conditions that companions set, read from their text. Each test answers None where the data can't tell."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kb.legality.decks.construction_text import NUMBERS
from kb.legality.decks.deck import Deck, Entry
from kb.legality.decks.profile import SPLIT_LAYOUTS, Profile
from kb.oracle.abilities import Activated, Keyword
from kb.oracle.mana_costs import ManaCost, read_mana_cost
from kb.oracle.reading import read_face
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.text import without_quotes
from kb.oracle.type_lines import CARD_TYPES

CardTest = Callable[[Entry, Profile], bool | None]


class ExtraCards(NamedTuple):
    """The deck must be this much larger than the format's minimum."""

    cards: int


def read_condition(text: str, deck: Deck) -> CardTest | ExtraCards | None:
    """None for a condition that isn't understood."""
    words = text.lower().replace(" in your starting deck", "").replace("your starting deck contains ", "").rstrip(".")
    words = words.replace("converted mana cost", "mana value")
    if found := re.fullmatch(r"at least (\w+) cards more than the minimum deck size", words):
        return ExtraCards(NUMBERS[found[1]]) if found[1] in NUMBERS else None
    if found := re.fullmatch(r"each permanent card has mana value (\d+) or less", words):
        most = int(found[1])
        return lambda _, card: not card.types.is_permanent or _mana_value_is(card, lambda value: value <= most)
    if found := re.fullmatch(
        r"only cards with (?:(even|odd) mana values|mana value (\d+) or greater)( and land cards)?", words
    ):
        return partial(_has_mana_value, found[1], int(found[2] or 0), bool(found[3]))
    if found := re.fullmatch(r"each creature card is an? ([a-z, ]+) card", words):
        kinds = set(re.split(r",? or |, ", found[1]))
        return partial(_is_of_creature_types, kinds) if kinds <= CREATURE_TYPES else None
    match words:
        case "each nonland card has a different name":
            return lambda entry, card: _is_land(card) or entry.count == 1
        case "each nonland card shares a card type":
            return partial(_is_land_or_of_type, _commonest_type(deck))
        case "each permanent card has an activated ability":
            return lambda _, card: not card.types.is_permanent or has_activated_ability(card)
        case "no card has more than one of the same mana symbol in its mana cost":
            return _has_no_symbol_twice
    return None


def has_activated_ability(card: Profile) -> bool | None:
    if card.land_colors and "land" in card.types.types:
        return True
    abilities = [ability for face in card.faces for ability in read_face(face).abilities]
    activated = [a for a in abilities if isinstance(a, Activated) or (isinstance(a, Keyword) and a.kind == "activated")]
    if any(ability.when is None for ability in activated):
        return True
    # A colon, even in a reminder, may belong to a cost or a keyword that we can't read.
    has_colon = any(": " in without_quotes(face.text.replace(face.name, "")) for face in card.faces)
    return None if activated or has_colon or _lacks_a_half(card) else False


def _is_land(card: Profile) -> bool:
    return "land" in card.types.types


def _lacks_a_half(card: Profile) -> bool:
    return not card.card.complete and card.card.layout in SPLIT_LAYOUTS


def _mana_cost(card: Profile) -> ManaCost | None:
    return read_mana_cost("".join(face.mana_cost for face in card.faces))


def _mana_value_is(card: Profile, test: Callable[[float], bool]) -> bool | None:
    cost = None if _lacks_a_half(card) else _mana_cost(card)
    value = card.card.mana_value if cost is None else cost.mana_value()
    return None if value is None else test(value)


def _has_mana_value(parity: str | None, least: int, or_land: bool, _: Entry, card: Profile) -> bool | None:
    if or_land and _is_land(card):
        return True
    return _mana_value_is(card, lambda value: value % 2 == (parity == "odd") if parity else value >= least)


def _is_of_creature_types(kinds: set[str], _: Entry, card: Profile) -> bool:
    types = card.types.subtypes | (card.text.creature_elsewhere or frozenset())
    return not card.is_creature or card.text.every_creature_type or not kinds.isdisjoint(types)


def _card_types(card: Profile) -> frozenset[str]:
    return card.types.types | {"creature"} if card.is_creature else card.types.types


def _commonest_type(deck: Deck) -> str:
    nonlands = [_card_types(card) for _, card in deck.cards if not _is_land(card)]
    return max(sorted(CARD_TYPES), key=lambda kind: sum(kind in types for types in nonlands))


def _is_land_or_of_type(kind: str, _: Entry, card: Profile) -> bool | None:
    return _is_land(card) or kind in _card_types(card) or (None if _lacks_a_half(card) else False)


def _has_no_symbol_twice(_: Entry, card: Profile) -> bool | None:
    cost = _mana_cost(card)
    if cost and len(set(cost.symbols)) < len(cost.symbols):
        return False
    return None if cost is None or _lacks_a_half(card) else True
