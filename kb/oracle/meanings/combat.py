"""Keywords that trigger in combat, or restrict it."""

from kb.oracle.abilities import Keyword
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import worded


@stands_for("702.83a")
def exalted(_: Keyword) -> Abilities:
    return worded("Whenever a creature you control attacks alone, until end of turn, it gets +1/+1.")


@stands_for("702.91a")
def battle_cry(_: Keyword) -> Abilities:
    return worded("Whenever ~ attacks, other attacking creatures get +1/+0 this turn.")


@stands_for("702.45a")
def bushido(keyword: Keyword) -> Abilities:
    return worded("Whenever ~ blocks or becomes blocked, ~ gets +N/+N this turn.", keyword)


@stands_for("702.68a")
def frenzy(keyword: Keyword) -> Abilities:
    return worded("Whenever ~ attacks and isn't blocked, ~ gets +N/+0 this turn.", keyword)


@stands_for("702.25a")
def flanking(_: Keyword) -> Abilities:
    return worded("Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 this turn.")


@stands_for("702.147a")
def decayed(_: Keyword) -> Abilities:
    return worded("~ can't block.\nWhen ~ attacks, at end of combat, sacrifice ~.")
