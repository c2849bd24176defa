"""Keywords that trigger on casting, targeting and dying."""

from kb.oracle.abilities import Keyword, Trigger
from kb.oracle.casting.costs import read_cost
from kb.oracle.events import EventPattern, Kind
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import when, worded
from kb.oracle.programs import By, Let, May, Step, Unless
from kb.oracle.steps import Counter, GainLife, LoseLife, Pay
from kb.oracle.terms import PlayerOf, Ref, Remembered, Who
from kb.oracle.watching.triggers import TRIGGER_KEY


@stands_for("702.108a", "702.108b")
def prowess(_: Keyword) -> Abilities:
    return worded("Whenever you cast a noncreature spell, ~ gets +1/+1 this turn.")


@stands_for("702.21a")
def ward(keyword: Keyword) -> Abilities:
    targeter = Remembered(f"{TRIGGER_KEY}.other")
    counter: Step = Unless((Counter(targeter),), PlayerOf("controller", targeter), (Pay(read_cost(keyword.cost)),))
    targeted = EventPattern(Kind.TARGET, what=Ref.SELF, who=Who.OPPONENT)
    return when(Trigger((targeted,)), counter if keyword.amount is None else Let((counter,), keyword.amount))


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
    casts = EventPattern(Kind.CAST, who=Who.YOU, subject="who")
    return when(Trigger((casts,)), May((Pay(read_cost("{w/b}")), *drains)))
