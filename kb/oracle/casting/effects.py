"""Static effects on casting, activating, targeting and playing lands. Each says what its clause's subject is."""

from kb.oracle.abilities import Effect
from kb.oracle.casting.costs import FREE, Cost
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import Steps
from kb.oracle.terms import ALWAYS, Filter, Quantity, Remembered
from ontology.values import Value


class Origin(Value):
    """Where a card is cast or played from."""

    zones: frozenset[str]
    # Only from the player's own hand, graveyard or library.
    own: bool = False
    top_card: bool = False
    exiled_with_source: bool = False
    # What the card must be as it lies there.
    cards: Filter | None = None


class Spells(Value):
    filter: Filter
    origin: Origin | None = None
    # "The second spell you cast each turn": 2.
    ordinal: int = 0


class Abilities(Value):
    """Some activated abilities."""

    sources: Filter = ALWAYS
    # "loyalty", "mana", "{t}" or a keyword; empty for all.
    kind: str = ""
    spared: frozenset[str] = frozenset()
    activated_by: Filter | None = None
    targeting: Filter | None = None


class Adjustment(Value):
    """So much more, or less, so many times."""

    mana: ManaCost
    more: bool
    times: Quantity = 1
    life: int = 0
    # What it can't take off coloured symbols doesn't come off generic mana, as it would by 118.7b-c.
    only_colored: bool = False


class CantCast(Effect):
    """Of players: no such spell, beyond the first `allowed` each turn."""

    spells: Spells
    allowed: int = 0


class CastsOnlyAsSorcery(Effect):
    """Of players."""


class CastsAsThoughFlash(Effect):
    """Of players."""

    spells: Spells


class Limit(Value):
    """How often a permission may be used. Those of one sentence that have the same name are counted together."""

    times: int = 1
    each_turn: bool = True
    name: str = ""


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


class ForTheNextSpell(Effect):
    """Of the whole game: the next such spell gets `gains`, and ends the effect that this is part of."""

    spells: Spells
    gains: tuple[Effect, ...] = ()


class PaysLifeFor(Effect):
    """Of players: each symbol of this color in a cost can be paid as a Phyrexian one."""

    color: str


class LeastX(Effect):
    """Of the spell itself: "X can't be 0". With a keyword, only the X of that keyword's cost."""

    keyword: str = ""


class XNeedsColor(Effect):
    """Of the spell itself: "Spend only black mana on X"."""

    color: str


class SpellCostChange(Effect):
    """Of the spell's caster, whoever that is; the condition's "it" is the spell."""

    spells: Spells
    adjustment: Adjustment


class LeastSpellCost(Effect):
    """Of the whole game."""

    mana: int


class SpendsManaAs(Effect):
    """Of players; with neither spells nor abilities named, on any cost."""

    types: frozenset[str]
    spells: Spells | None = None
    abilities: Abilities | None = None


class CantPayWith(Effect):
    """Of players: neither life nor a sacrifice of these, to cast spells or activate abilities."""

    sacrifices: Filter


class CantActivate(Effect):
    """Of players."""

    abilities: Abilities


class CantBeActivated(Effect):
    """Of objects: their abilities."""

    abilities: Abilities


class AbilityCostChange(Effect):
    """Of the whole game."""

    abilities: Abilities
    adjustment: Adjustment
    leaves_one_mana: bool = False


class ActivatesAsInstant(Effect):
    """Of players."""

    abilities: Abilities


class ActivatesAsThoughHaste(Effect):
    """Of players."""

    abilities: Abilities


class SecondLoyaltyAbility(Effect):
    """Of planeswalkers."""


class CantCrew(Effect):
    """Of creatures."""


class PaysAsThough(Effect):
    """Of creatures: for a crew or saddle cost, they count with more power, or with another stat."""

    purposes: frozenset[str]
    more: int = 0
    stat: str = ""


class MayPayInstead(Effect):
    """Of players: an alternative to the cost that a keyword gives such abilities."""

    abilities: Abilities
    cost: Cost


class MoreLands(Effect):
    """Of players. None is any number."""

    count: int | None


class CantPlayLands(Effect):
    """Of players."""

    lands: Filter = ALWAYS
    origin: Origin | None = None


class MayPlayLands(Effect):
    """Of players."""

    lands: Filter
    origin: Origin
    limit: Limit | None = None


class CantBeTargeted(Effect):
    """Of objects or players: by such spells, or abilities from such sources, that such players control."""

    spells: Filter | None
    sources: Filter | None
    players: Filter | None = None


class TargetableDespite(Effect):
    """Of objects or players: for these players, as though they lacked hexproof, or shroud."""

    keyword: str
    players: Filter | None = None


class MustTarget(Effect):
    """Of players: at least one such object, if able."""

    objects: Filter


# What an ability targets, while its cost is worked out.
ITS_TARGETS = Remembered("its targets")
