"""Keywords that wear a permanent out, or ask a price for it, in each of its controller's upkeeps."""

import re

from kb.oracle.abilities import Keyword, Trigger
from kb.oracle.casting.costs import COSTS, Cost, Instructed, costing, read_cost
from kb.oracle.events import step_begins
from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import as_it_enters, unread, when
from kb.oracle.programs import If, Step, Unless
from kb.oracle.replacements import Enter
from kb.oracle.steps import AddMana, Arrival, Draw, Pay, PutCounters, RemoveCounters, Sacrifice
from kb.oracle.terms import BATTLEFIELD, Condition, Fits, Measures, Quantity, Ref, Stat, Term, Who, all_of, exists
from kb.oracle.watching.counters import last_one_removed
from ontology.values import Value

_UPKEEP = (step_begins("upkeep", Who.YOU),)


class CameSinceLastUpkeep(Term, Value):
    """A permanent that came under your control since the beginning of your last upkeep."""

    looks_at = ("the game", "source")


def _sacrificed_unless_paid(cost: Cost, times: Quantity = 1) -> Step:
    return Unless((Sacrifice(Ref.SELF),), Who.YOU, (Pay(cost, times),))


def _enters_with(count: Quantity | None, kind: str) -> Abilities:
    return () if count is None else as_it_enters(Enter(Arrival(counters=((kind, count),))))


def _has_one(kind: str) -> Condition:
    return Fits(Ref.SELF, Measures(f"{kind} counters", ">=", 1))


@stands_for("702.30a")
def echo(keyword: Keyword) -> Abilities:
    is_new = Fits(Ref.SELF, CameSinceLastUpkeep())
    return when(Trigger(_UPKEEP, is_new), _sacrificed_unless_paid(read_cost(keyword.cost)))


@stands_for("702.24a", "702.24b")
def cumulative_upkeep(keyword: Keyword) -> Abilities:
    # As a hybrid symbol, it is chosen anew for each age counter.
    words = re.sub(r"^\{([wubrg])\} or \{([wubrg])\}$", r"{\1/\2}", keyword.cost)
    steps = None if COSTS.read(words) else ACTIONS.read(words)
    is_always_possible = steps and all(isinstance(each, Draw | AddMana) for each in steps)
    cost = costing(Instructed(words, steps)) if steps and is_always_possible else read_cost(words)
    ages = PutCounters(1, "age", Ref.SELF), _sacrificed_unless_paid(cost, Stat("age counters", Ref.SELF))
    return when(Trigger(_UPKEEP, exists(all_of(BATTLEFIELD, Ref.SELF))), *ages)


@stands_for("702.32a")
def fading(keyword: Keyword) -> Abilities:
    if keyword.amount is None:
        return unread()
    fades = If(_has_one("fade"), (RemoveCounters(1, "fade", Ref.SELF),), (Sacrifice(Ref.SELF),))
    return *_enters_with(keyword.amount, "fade"), *when(Trigger(_UPKEEP), fades)


@stands_for("702.63a", "702.63b", "702.63c")
def vanishing(keyword: Keyword) -> Abilities:
    return (
        *_enters_with(keyword.amount, "time"),
        *when(Trigger(_UPKEEP, _has_one("time")), RemoveCounters(1, "time", Ref.SELF)),
        *when(Trigger((last_one_removed("time"),)), Sacrifice(Ref.SELF)),
    )
