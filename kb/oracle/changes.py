"""Effects on characteristics, each with its layer (613)."""

from typing import ClassVar

from corpus.cards.records import CardMatch
from kb.oracle.abilities import Ability, Effect
from kb.oracle.terms import Filter, HasKeyword, Quantity

# Stands for the colour or type that was chosen for the source.
CHOSEN = "<chosen>"


class Change(Effect):
    # The rule of its layer. Sorted, these are in the order in which the layers apply.
    layer: ClassVar[str]


class GainControl(Change):
    layer = "613.1b"


class ChangeTypes(Change):
    """Adds words to the type line. `replaces` names what goes first: "types", or a card type for its subtypes."""

    layer = "613.1d"
    supertypes: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    subtypes: frozenset[str] = frozenset()
    replaces: frozenset[str] = frozenset()
    removes: frozenset[str] = frozenset()
    # It gets the creature types of these too.
    like: Filter | None = None


class ChangeColors(Change):
    layer = "613.1e"
    colors: frozenset[str]
    adds: bool = False


class GainAbilities(Change):
    layer = "613.1f"
    abilities: tuple[Ability, ...]


class GainAbilitiesOf(Change):
    """The activated abilities that other objects have or, with a `keyword`, each kind of that which they have."""

    layer = "613.1f"
    others: Filter
    loyalty_only: bool = False
    keyword: str = ""
    looks_at = ("abilities", "every ability")


class LoseAbilities(Change):
    """With no keywords named, all abilities."""

    layer = "613.1f"
    keywords: tuple[HasKeyword, ...] = ()
    # "... and can't have or gain" (113.11).
    for_good: bool = False
    keeps_mana_abilities: bool = False


class SetSize(Change):
    """Sets power, toughness or both. From a characteristic-defining ability it applies first, under 613.4a."""

    layer = "613.4b"
    power: Quantity | None
    toughness: Quantity | None


class ModifySize(Change):
    layer = "613.4c"
    power: Quantity
    toughness: Quantity


class SwitchSize(Change):
    layer = "613.4d"


class BecomeCopy(Change):
    """Once the effect has begun, `of` is gone and `values` are fixed (707.2b)."""

    layer = "613.1a"
    of: Filter | None
    exceptions: tuple[Change, ...] = ()
    values: CardMatch | None = None


class Rename(Change):
    layer = "613.1c"
    name: str
