"""Costs that are put in terms of another object or player, and where a countered spell goes."""

from kb.oracle.casting.costs import COSTS, FREE, MANA, Cost, Instructed, Mana, costing, read_cost
from kb.oracle.casting.effects import Spells
from kb.oracle.casting.steps import ANYHOW, CastCard, CounterInto
from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, Revision, revising
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import By, Pick, Steps
from kb.oracle.steps import Counter, GainLife, Pay
from kb.oracle.terms import Arithmetic, Filter, Quantity, Ref, Who
from ontology.values import replace


@ACTIONS.form(r"pay (?:its|that \w+'s) mana cost(?: reduced by \{(\d)\})?")
def _pay_its_mana_cost(less: str | None) -> Steps:
    return (Pay(costing(Mana(ManaCost(), of=Ref.IT, less=int(less or 0)))),)


@ACTIONS.form(r"pay \{(\d)\} plus an additional \{1\} for each <each>")
def _pay_more_for_each(least: str, times: Quantity) -> Steps:
    return (Pay(read_cost("{1}"), Arithmetic("+", int(least), times)),)


@COSTS.form(rf"pay {MANA} and (\d+ life)")
def _mana_and_life(symbols: str, life: str) -> Cost | None:
    return COSTS.read(f"{symbols}, pay {life}")


@ACTIONS.form("cast <selection> if able without paying (?:its|their) mana costs?")
@ACTIONS.form("cast <selection> without paying (?:its|their) mana costs? if able")
def _must_cast(what: Filter) -> Steps:
    return (CastCard(what, manner=replace(ANYHOW, instead=FREE), if_able=True),)


@SEQUELS.form(
    r"if (?:the|that) spell is countered this way, exile it with <number> (\w+) counters on it "
    "instead of putting it into its owner's graveyard"
)
def _exiled_with_counters(count: int, kind: str) -> Revision:
    return revising(Counter, lambda step: CounterInto(step.what, "exile", counters=((kind, count),)))


@SEQUELS.form(
    "if <spells> is countered this way, put that card onto the battlefield under your control "
    "instead of into its owner's graveyard"
)
def _taken_over(spells: Spells) -> Revision:
    return revising(Counter, lambda step: CounterInto(step.what, "battlefield", only=spells.filter))


@COSTS.form("(?=(.+))(?:have )?(?=an opponent|each other player)<players> gains? <number> life")
def _anothers_gain(text: str, players: Filter, amount: int) -> Cost:
    whom = Pick(Who.OPPONENT) if players is Who.OPPONENT else players
    return costing(Instructed(text, (By(whom, (GainLife(amount, key="gain"),), key="gainers"),)))
