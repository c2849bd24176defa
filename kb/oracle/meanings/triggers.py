"""Keywords that trigger on casting, targeting and dying."""

from kb.oracle.abilities import Keyword, Trigger
from kb.oracle.casting.costs import read_cost
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.events import EventPattern, Kind
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import when, worded
from kb.oracle.programs import By, May, Unless
from kb.oracle.steps import Counter, GainLife, LoseLife, Pay, PutCounters
from kb.oracle.terms import CREATURE, Compare, Fits, PlayerOf, Ref, Remembered, Stat, Who, all_of, any_of
from kb.oracle.watching.triggers import TRIGGER_KEY

_YOU_CAST = EventPattern(Kind.CAST, who=Who.YOU, subject="who")


@stands_for("702.108a", "702.108b")
def prowess(_: Keyword) -> Abilities:
    return worded("Whenever you cast a noncreature spell, ~ gets +1/+1 this turn.")


@stands_for("702.21a", "702.21b")
def ward(keyword: Keyword) -> Abilities:
    targeter = Remembered(f"{TRIGGER_KEY}.other")
    pays = Pay(read_cost(keyword.cost)) if keyword.amount is None else Pay(read_cost("{1}"), keyword.amount)
    targeted = EventPattern(Kind.TARGET, what=Ref.SELF, who=Who.OPPONENT)
    return when(Trigger((targeted,)), Unless((Counter(targeter),), PlayerOf("controller", targeter), (pays,)))


@stands_for("702.79a")
def persist(_: Keyword) -> Abilities:
    return _comes_back("-1/-1")


@stands_for("702.93a")
def undying(_: Keyword) -> Abilities:
    return _comes_back("+1/+1")


def _comes_back(kind: str) -> Abilities:
    return worded(
        f"When ~ dies, if ~ had no {kind} counters on it, "
        f"put ~ onto the battlefield with one {kind} counter on it under its owner's control."
    )


@stands_for("702.101a", "702.101b")
def extort(_: Keyword) -> Abilities:
    drains = (By(Who.OPPONENT, (LoseLife(1, key="step1"),)), GainLife(Remembered("step1.amount", "number")))
    return when(Trigger((_YOU_CAST,)), May((Pay(read_cost("{w/b}")), *drains)))


@stands_for("702.191a", "702.191b")
def increment(_: Keyword) -> Abilities:
    spent = ManaSpent(Remembered(f"{TRIGGER_KEY}.other"))
    is_more = any_of(*(Compare(spent, ">", Stat(stat, Ref.SELF)) for stat in ("power", "toughness")))
    return when(Trigger((_YOU_CAST,), all_of(Fits(Ref.SELF, CREATURE), is_more)), PutCounters(1, "+1/+1", Ref.SELF))
