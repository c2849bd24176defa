"""Static effects on casting, activating, targeting and playing lands. Each says what its clause's subject is."""

from dataclasses import dataclass

from kb.oracle.abilities import Effect
from kb.oracle.casting.costs import FREE, Cost
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import Steps
from kb.oracle.terms import ALWAYS, Filter, Quantity, Remembered


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a card is cast or played from."""

    zones: frozenset[str]
    # Only from the player's own hand, graveyard or library.
    own: bool = False
    top_card: bool = False
    exiled_with_source: bool = False
    # What the card must be as it lies there.
    cards: Filter | None = None


@dataclass(frozen=True, slots=True)
class Spells:
    filter: Filter
    origin: Origin | None = None
    # "The second spell you cast each turn": 2.
    ordinal: int = 0


@dataclass(frozen=True, slots=True)
class Abilities:
    """Some activated abilities."""

    sources: Filter = ALWAYS
    # "loyalty", "mana", "{t}" or a keyword; empty for all.
    kind: str = ""
    spared: frozenset[str] = frozenset()
    activated_by: Filter | None = None
    targeting: Filter | None = None


@dataclass(frozen=True, slots=True)
class Adjustment:
    """So much more, or less, so many times."""

    mana: ManaCost
    more: bool
    times: Quantity = 1
    life: int = 0
    # What it can't take off coloured symbols doesn't come off generic mana, as it would by 118.7b-c.
    only_colored: bool = False


@dataclass(frozen=True, slots=True)
class CantCast(Effect):
    """Of players: no such spell, beyond the first `allowed` each turn."""

    spells: Spells
    allowed: int = 0


@dataclass(frozen=True, slots=True)
class CastsOnlyAsSorcery(Effect):
    """Of players."""


@dataclass(frozen=True, slots=True)
class CastsAsThoughFlash(Effect):
    """Of players."""

    spells: Spells


@dataclass(frozen=True, slots=True)
class Limit:
    """How often a permission may be used. Those of one sentence that have the same name are counted together."""

    times: int = 1
    each_turn: bool = True
    name: str = ""


@dataclass(frozen=True, slots=True)
class MayCast(Effect):
    """Of players: a way to cast such spells. It opens the zone that `spells` names, if that is not the hand.

    In its costs, `Ref.SELF` is the spell.
    """

    spells: Spells
    instead: Cost | None = None
    extra: Cost = FREE
    flash: bool = False
    limit: Limit | None = None
    # The keyword whose alternative cost this is.
    keyword: str = ""
    # It works only together with this keyword: "using its bestow ability".
    using: str = ""
    adjustment: Adjustment | None = None
    # Mana may be spent on it as though it were of these types.
    spent_as: frozenset[str] = frozenset()
    # Such a spell goes to exile instead of a graveyard.
    exiles: Filter | None = None
    enters_tapped: bool = False
    enters_with: str = ""


@dataclass(frozen=True, slots=True)
class AdditionalCost(Effect):
    """Of the spell itself or, where it names `spells`, of the players who cast those."""

    cost: Cost
    optional: bool = False
    # What `Paid` calls it.
    name: str = "additional cost"
    repeats: bool = False
    # What `Paid` calls this one among others of its name.
    label: str = ""
    # What triggers on the casting if it was paid. `TIMES_PAID` remembers how often.
    when_cast: Steps = ()
    spells: Spells | None = None
    # What paying it takes off the total cost.
    discount: Adjustment | None = None


TIMES_PAID = "times paid"
# What `Paid` calls the alternative cost that a spell's own text offers.
ITS_ALTERNATIVE_COST = "its alternative cost"


@dataclass(frozen=True, slots=True)
class ForTheNextSpell(Effect):
    """Of the whole game: the next such spell gets `gains`, and ends the effect that this is part of."""

    spells: Spells
    gains: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class PaysLifeFor(Effect):
    """Of players: each symbol of this color in a cost can be paid as a Phyrexian one."""

    color: str


@dataclass(frozen=True, slots=True)
class LeastX(Effect):
    """Of the spell itself: "X can't be 0". With a keyword, only the X of that keyword's cost."""

    keyword: str = ""


@dataclass(frozen=True, slots=True)
class XNeedsColor(Effect):
    """Of the spell itself: "Spend only black mana on X"."""

    color: str


@dataclass(frozen=True, slots=True)
class SpellCostChange(Effect):
    """Of the spell's caster, whoever that is; the condition's "it" is the spell."""

    spells: Spells
    adjustment: Adjustment


@dataclass(frozen=True, slots=True)
class LeastSpellCost(Effect):
    """Of the whole game."""

    mana: int


@dataclass(frozen=True, slots=True)
class SpendsManaAs(Effect):
    """Of players; with neither spells nor abilities named, on any cost."""

    types: frozenset[str]
    spells: Spells | None = None
    abilities: Abilities | None = None


@dataclass(frozen=True, slots=True)
class CantPayWith(Effect):
    """Of players: neither life nor a sacrifice of these, to cast spells or activate abilities."""

    sacrifices: Filter


@dataclass(frozen=True, slots=True)
class CantActivate(Effect):
    """Of players."""

    abilities: Abilities


@dataclass(frozen=True, slots=True)
class CantBeActivated(Effect):
    """Of objects: their abilities."""

    abilities: Abilities


@dataclass(frozen=True, slots=True)
class AbilityCostChange(Effect):
    """Of the whole game."""

    abilities: Abilities
    adjustment: Adjustment
    leaves_one_mana: bool = False


@dataclass(frozen=True, slots=True)
class ActivatesAsInstant(Effect):
    """Of players."""

    abilities: Abilities


@dataclass(frozen=True, slots=True)
class ActivatesAsThoughHaste(Effect):
    """Of players."""

    abilities: Abilities


@dataclass(frozen=True, slots=True)
class SecondLoyaltyAbility(Effect):
    """Of planeswalkers."""


@dataclass(frozen=True, slots=True)
class CantCrew(Effect):
    """Of creatures."""


@dataclass(frozen=True, slots=True)
class PaysAsThough(Effect):
    """Of creatures: for a crew or saddle cost, they count with more power, or with another stat."""

    purposes: frozenset[str]
    more: int = 0
    stat: str = ""


@dataclass(frozen=True, slots=True)
class MayPayInstead(Effect):
    """Of players: an alternative to the cost that a keyword gives such abilities."""

    abilities: Abilities
    cost: Cost


@dataclass(frozen=True, slots=True)
class MoreLands(Effect):
    """Of players. None is any number."""

    count: int | None


@dataclass(frozen=True, slots=True)
class CantPlayLands(Effect):
    """Of players."""

    lands: Filter = ALWAYS
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class MayPlayLands(Effect):
    """Of players."""

    lands: Filter
    origin: Origin
    limit: Limit | None = None


@dataclass(frozen=True, slots=True)
class CantBeTargeted(Effect):
    """Of objects or players: by such spells, or abilities from such sources, that such players control."""

    spells: Filter | None
    sources: Filter | None
    players: Filter | None = None


@dataclass(frozen=True, slots=True)
class TargetableDespite(Effect):
    """Of objects or players: for these players, as though they lacked hexproof, or shroud."""

    keyword: str
    players: Filter | None = None


@dataclass(frozen=True, slots=True)
class MustTarget(Effect):
    """Of players: at least one such object, if able."""

    objects: Filter


# What an ability targets, while its cost is worked out.
ITS_TARGETS = Remembered("its targets")
