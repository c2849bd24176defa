"""Whether a card meets a companion's condition. Each test answers None where the data can't tell."""

from collections.abc import Callable
from functools import partial

from kb.legality.decks.deck import Deck, Entry
from kb.oracle.construction.activated import has_activated_ability
from kb.oracle.construction.companions import (
    CardCondition,
    CheapPermanents,
    CreatureTypes,
    DifferentNonlandNames,
    LeastManaValue,
    ManaValueParity,
    NoManaSymbolTwice,
    PermanentsWithActivatedAbilities,
    SharedCardType,
)
from kb.oracle.construction.profile import SPLIT_LAYOUTS, Profile
from kb.oracle.mana_costs import ManaCost, read_mana_cost
from kb.oracle.type_lines import CARD_TYPES
from ontology.messages import Reason, listed, say

CardTest = Callable[[Entry, Profile], bool | None]


def card_test(condition: CardCondition, deck: Deck) -> tuple[CardTest, Reason]:
    """The test, and the condition in words."""
    match condition:
        case CheapPermanents(most):
            return partial(_is_cheap_or_no_permanent, most), say("companion-cheap-permanents", most=most)
        case ManaValueParity(is_odd, spares_lands):
            wording = say("companion-odd" if is_odd else "companion-even", lands=int(spares_lands))
            return partial(_has_mana_value, lambda value: value % 2 == is_odd, spares_lands), wording
        case LeastManaValue(least, spares_lands):
            wording = say("companion-least", least=least, lands=int(spares_lands))
            return partial(_has_mana_value, lambda value: value >= least, spares_lands), wording
        case CreatureTypes(types):
            wording = say(
                "companion-creature-types",
                types=listed((say("companion-type", type=kind.title()) for kind in types), "or"),
            )
            return partial(_is_of_creature_types, types), wording
        case DifferentNonlandNames():
            return lambda entry, card: _is_land(card) or entry.count == 1, say("companion-different-names")
        case SharedCardType():
            return partial(_is_land_or_of_type, _commonest_type(deck)), say("companion-shared-type")
        case PermanentsWithActivatedAbilities():
            return _can_be_activated_or_is_no_permanent, say("companion-activated-abilities")
        case NoManaSymbolTwice():
            return _has_no_symbol_twice, say("companion-no-symbol-twice")


def _can_be_activated_or_is_no_permanent(_: Entry, card: Profile) -> bool | None:
    if not card.types.is_permanent or (card.land_colors and _is_land(card)):
        return True
    answers = [has_activated_ability(face) for face in card.faces]
    return any(answers) or (None if None in answers or _lacks_a_half(card) else False)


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


def _is_cheap_or_no_permanent(most: int, _: Entry, card: Profile) -> bool | None:
    return not card.types.is_permanent or _mana_value_is(card, lambda value: value <= most)


def _has_mana_value(test: Callable[[float], bool], spares_lands: bool, _: Entry, card: Profile) -> bool | None:
    return (spares_lands and _is_land(card)) or _mana_value_is(card, test)


def _is_of_creature_types(kinds: tuple[str, ...], _: Entry, card: Profile) -> bool:
    types = card.types.subtypes | (card.text.creature_elsewhere or frozenset())
    return not card.is_creature or card.text.every_creature_type or not types.isdisjoint(kinds)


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
