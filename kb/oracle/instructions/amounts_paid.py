"""Payments whose size the player picks, or the game works out: energy, mana and life."""

from kb.oracle.casting.costs import Energy, Life, Mana, asks_for_x, costing, read_cost
from kb.oracle.casting.effects import AdditionalCost
from kb.oracle.clauses import PARAGRAPHS, Clauses, Said
from kb.oracle.conditions import PLAYER_STATES
from kb.oracle.instructions.antecedents import UnboundError
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, Revision, revising
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.oracle.programs import Steps
from kb.oracle.quantities import QUANTITIES, Bound
from kb.oracle.steps import Pay
from kb.oracle.terms import Compare, Condition, Quantity, Stat, That, Who
from kb.oracle.walking import rewritten
from ontology.values import replace


class PayAnyAmount(Pay):
    """The cost is that of one unit."""

    # Only known once it is paid.
    amount: Quantity = 0
    least: int = 0


_UNITS = {"{e}": costing(Energy(1)), "life": costing(Life(1)), "mana": costing(Mana(ManaCost((ManaSymbol(("1",)),))))}

QUANTITIES.means(That("amount", participle="paid"), "the (?:total )?amount of mana (?:they |you )?paid this way")
QUANTITIES.means(That("amount"), "the amount of life you gained")
QUANTITIES.means(Stat("energy counters", Who.YOU), r"the amount of \{e\} you have")


@ACTIONS.form(r"pay (any amount of|one or more) (\{[ewubrg]\}|life|mana)")
def _any_amount(how_many: str, unit: str) -> Steps:
    return (PayAnyAmount(_UNITS.get(unit) or read_cost(unit), least=int(how_many == "one or more")),)


@ACTIONS.form(r"pay an amount of \{e\} equal to <quantity>")
def _so_much_energy(amount: Quantity) -> Steps:
    return (Pay(costing(Energy(amount))),)


@PLAYER_STATES.form(r"ha(?:s|ve) <how_many> (experience|rad|energy) counters?")
def _has_counters(bound: Bound, kind: str) -> Condition:
    return Compare(Stat(f"{kind} counters", Who.THAT), *bound)


@ACTIONS.form(r"(pay \{x\}), where x is less than or equal to <quantity>")
def _x_up_to(words: str, most: Quantity) -> Steps:
    return (Pay(read_cost(words), most_x=most),)


@PARAGRAPHS.form(r"(?=as an additional cost to cast ~, you may )<sentence>\. when you do, <instruction>")
def _when_it_is_paid(clauses: Clauses, steps: Steps) -> Said | None:
    """A reflexive trigger, which resolves before the spell."""
    scope = Scope(is_spell=True)
    try:
        bound = scope.bind(steps)
    except UnboundError:
        return None
    return rewritten(clauses, lambda part: replace(part, when_cast=bound) if isinstance(part, AdditionalCost) else None)


@SEQUELS.form("x can't be greater than <quantity>")
def _no_greater_x(most: Quantity) -> Revision:
    return revising(Pay, lambda step: replace(step, most_x=most) if asks_for_x(step.cost) else None)
