"""Doubling and tripling sizes (701.10, 701.11), and exchanging a life total with one (701.12g)."""

from kb.oracle.abilities import Clause
from kb.oracle.changes import ModifySize
from kb.oracle.events import Duration
from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.instructions.selections import is_settled
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import Affect
from kb.oracle.terms import Arithmetic, Filter, Ref, Stat


class Double(Affect):
    pass


class Triple(Affect):
    pass


class ExchangeLifeWith(Step):
    whose: Filter
    what: Filter
    stat: str


_STATS = "(power and toughness|power|toughness)"


@ACTIONS.form(f"(double|triple) <selection>'s {_STATS} <duration>")
@ACTIONS.form(f"(double|triple) (?=its )<the_object>s {_STATS} <duration>")
def _multiply(verb: str, what: Filter, stats: str, duration: Duration) -> Steps:
    gains = (Stat(stat, Ref.IT) if stat in stats else 0 for stat in ("power", "toughness"))
    power, toughness = (Arithmetic("*", 2, each) if verb == "triple" else each for each in gains)
    return ((Double if verb == "double" else Triple)((Clause(ModifySize(power, toughness), what),), duration),)


@ACTIONS.form(f"(double|triple) the {_STATS} of <selection> <duration>")
def _multiply_those_of(verb: str, stats: str, what: Filter, duration: Duration) -> Steps:
    return _multiply(verb, what, stats, duration)


@ACTIONS.form("exchange <whose> life total with <the_object>'s (power|toughness)")
def _exchange(whose: Filter, what: Filter, stat: str) -> Steps | None:
    return (ExchangeLifeWith(whose, what, stat),) if is_settled(whose) else None
