"""Keywords that change how their permanent enters (614.1c)."""

from kb.oracle.abilities import Clause, Keyword
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.changes import GainAbilities
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import EventPattern, Happened, Kind
from kb.oracle.keywords import keyword as make
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import as_it_enters, static, unread, worded
from kb.oracle.programs import By, If, Pick, Step, Steps
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.replacements import Afterwards, Enter
from kb.oracle.steps import Arrival, Sacrifice
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Amount,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Measures,
    Not,
    Quantity,
    Ref,
    Remembered,
    Term,
    Variable,
    WasChosen,
    Who,
    all_of,
)
from ontology.values import Value

_EATEN = Remembered("step1.done")
_COLORS_SPENT = ManaSpent(Ref.SELF, "colors")


class MayAddCounters(Step):
    """The player may have the entering permanent get +1/+1 counters, if it can. Then one list of steps is followed."""

    amount: Quantity
    steps: Steps = ()
    otherwise: Steps = ()


class KeepAsItEnters(Step):
    """The permanent remembers these objects or players, for the abilities that are linked to its keyword."""

    name: str
    kept: Filter


class Kept(Amount, Value):
    """How many that fit the source kept under a name as it entered."""

    name: str
    fits: Filter = ALWAYS
    looks_at = ("source",)


class RevealKin(Step):
    """Any number of cards in hand that share a creature type with the permanent as it would enter."""


class IfPrintedCreature(Step):
    """Of the entering permanent, by its copiable values."""

    steps: Steps
    otherwise: Steps


class GainHaste(Step):
    """Of the source, for good."""


class AsStated(Term, Value):
    """An object that is still where the request put it."""


def _with_counters(count: Quantity) -> Step:
    return Enter(Arrival(counters=(("+1/+1", count),)))


QUANTITIES.means(Count(_EATEN), "the number of creatures devoured this way")
CONDITIONS.means(Compare(Kept("tribute"), "==", 0), "tribute wasn't paid")


@EACH.form("<description> (?:it|~) devoured")
def _devoured(fits: Filter) -> Quantity:
    return Kept("devoured", fits)


@CONDITIONS.form("(?:it|~) devoured an? <description>")
def _has_devoured(fits: Filter) -> Condition:
    return Compare(_devoured(fits), ">=", 1)


@stands_for("702.82a", "702.82b", "702.82c")
def devour(keyword: Keyword) -> Abilities:
    if keyword.amount is None:
        return unread()
    return as_it_enters(
        Sacrifice(Pick(all_of(keyword.quality or CREATURE, BATTLEFIELD, YOURS), 0, None), key="step1"),
        KeepAsItEnters("devoured", _EATEN),
        _with_counters(Arithmetic("*", keyword.amount, Count(_EATEN))),
    )


@stands_for("702.38a", "702.38b")
def amplify(keyword: Keyword) -> Abilities:
    if not isinstance(keyword.amount, int):
        return unread()
    reveals = RevealKin(key="step1")
    return as_it_enters(reveals, _with_counters(Arithmetic("*", keyword.amount, Count(Remembered("step1")))))


@stands_for("702.104a", "702.104b")
def tribute(keyword: Keyword) -> Abilities:
    if not isinstance(keyword.amount, int):
        return unread()
    offer = MayAddCounters(keyword.amount, (KeepAsItEnters("tribute", Remembered("step1", "player")),))
    return as_it_enters(By(Pick(Who.OPPONENT), (offer,), key="step1"))


@stands_for("702.136a", "702.136b")
def riot(_: Keyword) -> Abilities:
    """A stated permanent shows the choice by its counter, or by `chosen`."""
    chose_haste = all_of(
        Fits(Ref.SELF, all_of(AsStated(), Not(Measures("+1/+1 counters", ">=", 1)))), WasChosen("haste")
    )
    return (
        *as_it_enters(MayAddCounters(1, otherwise=(Afterwards((GainHaste(),)),))),
        *static(Clause(GainAbilities((make("haste"),)), Ref.SELF, chose_haste)),
    )


@stands_for("702.98a")
def unleash(_: Keyword) -> Abilities:
    return *as_it_enters(MayAddCounters(1)), *worded("~ can't block while ~ has a +1/+1 counter on it.")


@stands_for("702.54a", "702.54b", "702.54c")
def bloodthirst(keyword: Keyword) -> Abilities:
    damage = Happened(EventPattern(Kind.DAMAGE, what=Who.OPPONENT), "amount")
    if keyword.amount is Variable.X:
        return as_it_enters(_with_counters(damage))
    if keyword.amount is None:
        return unread()
    return as_it_enters(If(Compare(damage, ">=", 1), (_with_counters(keyword.amount),)))


@stands_for("702.43a", "702.43b", "702.44c")
def modular(keyword: Keyword) -> Abilities:
    if (count := _COLORS_SPENT if keyword.parameter else keyword.amount) is None:
        return unread()
    hands_on = "put X +1/+1 counters on target artifact creature, where X is the number of +1/+1 counters on ~"
    return *as_it_enters(_with_counters(count)), *worded(f"When ~ dies, you may {hands_on}.")


@stands_for("702.58a", "702.58b")
def graft(keyword: Keyword) -> Abilities:
    return worded(
        "~ enters with N +1/+1 counters on it.\nWhen another creature enters, if ~ has a +1/+1 counter on it, "
        "you may move one +1/+1 counter from ~ onto that creature.",
        keyword,
    )


@stands_for("702.156a")
def ravenous(_: Keyword) -> Abilities:
    return *as_it_enters(_with_counters(Variable.X)), *worded("When ~ enters, if X is 5 or greater, draw one card.")


@stands_for("702.44a", "702.44b", "702.44d")
def sunburst(_: Keyword) -> Abilities:
    charged = Enter(Arrival(counters=(("charge", _COLORS_SPENT),)))
    return as_it_enters(IfPrintedCreature((_with_counters(_COLORS_SPENT),), (charged,)))
