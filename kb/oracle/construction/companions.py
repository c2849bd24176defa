"""The conditions that companions set for a starting deck."""

import re

from kb.oracle.subtypes import CREATURE_TYPES
from ontology.values import Value

NUMBERS = {
    word: number
    for number, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split()
    )
}


class ExtraCards(Value):
    """The deck must be this much larger than the format's minimum."""

    cards: int


class CheapPermanents(Value):
    most: int


class ManaValueParity(Value):
    is_odd: bool
    spares_lands: bool


class LeastManaValue(Value):
    least: int
    spares_lands: bool


class CreatureTypes(Value):
    """Each creature card has one of these."""

    types: tuple[str, ...]


class DifferentNonlandNames(Value):
    pass


class SharedCardType(Value):
    pass


class PermanentsWithActivatedAbilities(Value):
    pass


class NoManaSymbolTwice(Value):
    pass


CardCondition = (
    CheapPermanents
    | ManaValueParity
    | LeastManaValue
    | CreatureTypes
    | DifferentNonlandNames
    | SharedCardType
    | PermanentsWithActivatedAbilities
    | NoManaSymbolTwice
)
_FIXED: dict[str, CardCondition] = {
    "each nonland card has a different name": DifferentNonlandNames(),
    "each nonland card shares a card type": SharedCardType(),
    "each permanent card has an activated ability": PermanentsWithActivatedAbilities(),
    "no card has more than one of the same mana symbol in its mana cost": NoManaSymbolTwice(),
}


class Companion(Value):
    sentence: str
    # None where the sentence isn't understood.
    condition: CardCondition | ExtraCards | None


def read_companion(sentence: str) -> Companion:
    words = sentence.lower().replace(" in your starting deck", "").replace("your starting deck contains ", "")
    return Companion(sentence, _condition(words.replace("converted mana cost", "mana value").rstrip(".")))


def _condition(words: str) -> CardCondition | ExtraCards | None:
    if found := re.fullmatch(r"at least (\w+) cards more than the minimum deck size", words):
        return ExtraCards(NUMBERS[found[1]]) if found[1] in NUMBERS else None
    if found := re.fullmatch(r"each permanent card has mana value (\d+) or less", words):
        return CheapPermanents(int(found[1]))
    if found := re.fullmatch(r"only cards with (even|odd) mana values( and land cards)?", words):
        return ManaValueParity(found[1] == "odd", bool(found[2]))
    if found := re.fullmatch(r"only cards with mana value (\d+) or greater( and land cards)?", words):
        return LeastManaValue(int(found[1]), bool(found[2]))
    if found := re.fullmatch(r"each creature card is an? ([a-z, ]+) card", words):
        types = tuple(re.split(r",? or |, ", found[1]))
        return CreatureTypes(types) if CREATURE_TYPES.issuperset(types) else None
    return _FIXED.get(words)
