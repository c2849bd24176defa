"""Sentences that change what a spell or an ability costs, or how it may be paid."""

from kb.oracle.abilities import EVERYWHERE, Clause, Effect
from kb.oracle.casting.costs import MANA, Cost, Counters, Objects, costing
from kb.oracle.casting.effects import (
    ITS_ALTERNATIVE_COST,
    ITS_TARGETS,
    Abilities,
    AbilityCostChange,
    AdditionalCost,
    Adjustment,
    CantPayWith,
    LeastSpellCost,
    LeastX,
    MayCast,
    PaysLifeFor,
    SpellCostChange,
    Spells,
    SpendsManaAs,
    XNeedsColor,
)
from kb.oracle.casting.spell_phrases import THIS_SPELL
from kb.oracle.casting.steps import CreaturesTargeted
from kb.oracle.clauses import PARAGRAPHS, PLAYER_PREDICATES, STATEMENTS, Said
from kb.oracle.events import EventPattern, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import COLOR_LETTERS, COLORS, ManaCost, ManaSymbol, read_mana_cost
from kb.oracle.pronouns import pronouns
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import (
    YOUR_TURN,
    Arithmetic,
    Condition,
    Filter,
    Fits,
    Not,
    Quantity,
    Ref,
    Related,
    Stat,
    State,
    Who,
    all_of,
)
from ontology.values import replace

ADJUSTMENTS: Grammar[Adjustment] = Grammar("adjustment")

_ONE = ManaCost((ManaSymbol(("1",)),))
_TARGETS = Stat("different targets", Ref.IT)


def about(spells: Spells, effect: Effect, subject: Filter | None = None) -> Clause:
    """What a card says about casting itself works wherever it is (113.6d-f)."""
    return Clause(effect, subject, zones=EVERYWHERE if spells.filter is Ref.SELF else None)


@ADJUSTMENTS.form(f"{MANA} (more|less) to cast")
def _flat(symbols: str, way: str) -> Adjustment | None:
    mana = read_mana_cost(symbols)
    return None if mana is None or mana.has_x else Adjustment(mana, way == "more")


@ADJUSTMENTS.form("(?:an additional )?<number> life (?:more )?to cast")
def _life(amount: int) -> Adjustment:
    return Adjustment(ManaCost(), more=True, life=amount)


@ADJUSTMENTS.form("<adjustment> for each target( beyond the first)?")
def _for_each_target(adjustment: Adjustment, beyond: str | None) -> Adjustment:
    """Something that is targeted twice is still one target."""
    return replace(adjustment, times=Arithmetic("-", _TARGETS, 1) if beyond else _TARGETS)


@ADJUSTMENTS.form("<adjustment> for each creature it targets")
def _for_each_creature_targeted(adjustment: Adjustment) -> Adjustment:
    return replace(adjustment, times=CreaturesTargeted(Ref.IT))


@ADJUSTMENTS.form("<adjustment> for each other spell that player has cast this turn")
def _for_each_earlier_spell(adjustment: Adjustment) -> Adjustment:
    return replace(adjustment, times=Stat("spells cast", Who.ITS_CONTROLLER))


@ADJUSTMENTS.form("<adjustment> for each <each>")
def _for_each(adjustment: Adjustment, times: Quantity) -> Adjustment | None:
    return replace(adjustment, times=times) if adjustment.times == 1 else None


@ADJUSTMENTS.form(r"\{x\} (more|less) to cast, where x is <quantity>")
def _by_x(way: str, amount: Quantity) -> Adjustment:
    return Adjustment(_ONE, way == "more", amount)


@STATEMENTS.form("as long as ~ is on the stack, spells that target it cost <adjustment>")
def _those_aimed_at_it_cost(adjustment: Adjustment) -> Said:
    spells = Spells(all_of(State.SPELL, Related("targeting", Ref.SELF)))
    return Clause(SpellCostChange(spells, adjustment), zones=frozenset({"stack"}))


@STATEMENTS.form("(?!spells that target it )<spells> costs? <adjustment>( and can't be countered)?")
def _spells_cost(spells: Spells, adjustment: Adjustment, uncounterable: str | None = None) -> Said:
    change = about(spells, SpellCostChange(spells, adjustment))
    return (change, about(spells, Forbidden(EventPattern(Kind.COUNTER)), spells.filter)) if uncounterable else change


@PARAGRAPHS.form(r"<spells> costs? <adjustment>\. this effect reduces only the amount of colored mana you pay")
def _spells_cost_less_in_color(spells: Spells, adjustment: Adjustment) -> Said:
    return _spells_cost(spells, replace(adjustment, only_colored=True))


@STATEMENTS.form("<spells> costs? <adjustment> except during its controller's turn")
def _off_turn(spells: Spells, adjustment: Adjustment) -> Said:
    return Clause(SpellCostChange(spells, adjustment), condition=Not(Fits(Who.ITS_CONTROLLER, Who.ACTIVE)))


@STATEMENTS.form("~ costs <adjustment> if <condition> and <adjustment> if <condition>")
def _twice_over(first: Adjustment, when: Condition, second: Adjustment, also_when: Condition) -> Said:
    pairs = ((first, when), (second, also_when))
    return tuple(Clause(SpellCostChange(THIS_SPELL, each), None, condition, EVERYWHERE) for each, condition in pairs)


@STATEMENTS.form("<spells> during <during> costs? <adjustment>")
def _at_a_time(spells: Spells, time: Condition, adjustment: Adjustment) -> Said | None:
    return None if spells.filter is Ref.SELF else Clause(SpellCostChange(spells, adjustment), condition=time)


@STATEMENTS.form("the first <spells> during each of your turns costs <adjustment>")
def _first_on_your_turn(spells: Spells, adjustment: Adjustment) -> Said:
    return Clause(SpellCostChange(replace(spells, ordinal=1), adjustment), condition=YOUR_TURN)


@STATEMENTS.form("each spell that would cost less than <number> mana to cast costs <number> mana to cast")
def _least_cost(below: int, least: int) -> Said | None:
    return LeastSpellCost(least) if below == least else None


@STATEMENTS.form(
    f"<abilities> costs? {MANA} (more|less) to activate( unless they're mana abilities)?",
)
def _abilities_cost(abilities: Abilities, symbols: str, way: str, unless: str | None) -> AbilityCostChange | None:
    adjustment = _flat(symbols, way)
    spared = abilities.spared | {"mana"} if unless else abilities.spared
    return None if adjustment is None else AbilityCostChange(replace(abilities, spared=spared), adjustment)


@STATEMENTS.form(f"<abilities> costs? {MANA} (more|less) to activate for each <each>")
def _abilities_cost_for_each(abilities: Abilities, symbols: str, way: str, times: Quantity) -> Said | None:
    change = None if Ref.IT in pronouns(times) else _abilities_cost(abilities, symbols, way, None)
    return change and replace(change, adjustment=replace(change.adjustment, times=times))


@STATEMENTS.form(f"~'s equip ability costs {MANA} (more|less) to activate if it targets <objects>")
def _own_equip_costs(symbols: str, way: str, target: Filter) -> Said | None:
    return _abilities_cost(Abilities(Ref.SELF, "equip", targeting=target), symbols, way, None)


@STATEMENTS.form(f"(equip|cycling) costs <players> pay cost {MANA} (more|less)")
def _keyword_costs(kind: str, players: Filter, symbols: str, way: str) -> Said | None:
    return _abilities_cost(Abilities(kind=kind, activated_by=players), symbols, way, None)


@PARAGRAPHS.form(
    rf"<abilities> costs? (?:up to )?{MANA} less to activate\. this effect can't reduce the (?:amount of )?mana "
    r"(?:in that cost|an ability costs to activate) to less than one mana"
)
def _down_to_one(abilities: Abilities, symbols: str) -> Said | None:
    change = _abilities_cost(abilities, symbols, "less", None)
    return None if change is None else replace(change, leaves_one_mana=True)


@STATEMENTS.form("as an additional cost to cast ~, (you may )?<cost>( any number of times)?")
def _additional(optional: str | None, cost: Cost, repeats: str | None) -> Said:
    return about(THIS_SPELL, AdditionalCost(cost, optional is not None, repeats=repeats is not None))


@STATEMENTS.form("you may <cost> rather than pay ~'s mana cost", "rather than pay ~'s mana cost, you may <cost>")
def _alternative(cost: Cost) -> Said:
    return about(THIS_SPELL, MayCast(THIS_SPELL, instead=cost, keyword=ITS_ALTERNATIVE_COST), Who.YOU)


@STATEMENTS.form("you may <cost> rather than pay the mana cost for <spells>(?: that you cast)?")
def _alternative_for(cost: Cost, spells: Spells) -> Said | None:
    return None if spells.origin else Clause(MayCast(spells, instead=cost), Who.YOU)


@STATEMENTS.form("spend only (white|blue|black|red|green) mana on x")
def _x_in_color(color: str) -> Said:
    return about(THIS_SPELL, XNeedsColor(COLOR_LETTERS[color]))


STATEMENTS.means(about(THIS_SPELL, LeastX()), "x can't be 0")
PLAYER_PREDICATES.means(SpendsManaAs(COLORS), "may spend mana as though it were mana of any color")


@PLAYER_PREDICATES.form("(?:can|may) spend mana (?:as though it were mana )?of any (type|color) to cast (?!~)<spells>")
def _any_mana(what: str, spells: Spells) -> Said:
    return SpendsManaAs(COLORS | {"C"} if what == "type" else COLORS, spells)


@PLAYER_PREDICATES.form("can't pay life or sacrifice <objects> to cast spells or activate abilities")
def _cant_pay(sacrifices: Filter) -> Said:
    return CantPayWith(sacrifices)


@STATEMENTS.form(r"for each \{([wubrg])\} in a cost, you may pay 2 life rather than pay that mana")
def _life_for_mana(color: str) -> Said:
    return Clause(PaysLifeFor(color.upper()), Who.YOU)


@PARAGRAPHS.form(
    rf"as an additional cost to cast <spells>, you may <cost>\. those spells cost {MANA} less to cast if you paid "
    r"\w+ this way\. this effect reduces only the amount of \w+ mana you pay"
)
def _others_for_less(spells: Spells, cost: Cost, symbols: str) -> Said | None:
    mana = read_mana_cost(symbols)
    discount = None if mana is None else Adjustment(mana, more=False, only_colored=True)
    return (
        None
        if discount is None
        else Clause(AdditionalCost(cost, True, "life", spells=spells, discount=discount), Who.YOU)
    )


@PARAGRAPHS.form(
    r"as an additional cost to cast ~, (?:you may )?(?=\w+ (?:any number of|one or more))<cost>\. "
    rf"~ costs {MANA} less to cast for each \w+ \w+ed this way"
)
def _less_for_each_given_up(cost: Cost, symbols: str) -> Said | None:
    match cost, read_mana_cost(symbols):
        case ((Objects() | Counters() as part,),), ManaCost() as mana:
            one = costing(replace(part, count=1, extra=0))
            return about(THIS_SPELL, AdditionalCost(one, True, repeats=True, discount=Adjustment(mana, more=False)))
    return None


@ADJUSTMENTS.form(r"\{x\} (more|less) to cast, where x is the (power) of the creature it targets")
@ADJUSTMENTS.form(r"\{1\} (more|less) to cast for each (color) of the creature it targets")
def _by_its_target(way: str, stat: str) -> Adjustment:
    return Adjustment(_ONE, way == "more", Stat("colors" if stat == "color" else stat, ITS_TARGETS))


@PLAYER_PREDICATES.form("may spend mana as though it were mana of any color to activate <abilities>")
@PLAYER_PREDICATES.form("may spend mana as though it were mana of any color to pay the activation costs of <abilities>")
def _any_mana_for_abilities(abilities: Abilities) -> Said:
    return SpendsManaAs(COLORS, abilities=abilities)


@STATEMENTS.form("your commander costs <adjustment>")
def _your_commander_costs(adjustment: Adjustment) -> Said:
    return _spells_cost(Spells(all_of(State.SPELL, State.COMMANDER, Related("owned by", Who.YOU))), adjustment)


@STATEMENTS.form("you may <cost> to cast ~")
def _another_way_to_pay(cost: Cost) -> Said:
    return _alternative(cost)
