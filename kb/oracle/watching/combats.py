"""Who attacks whom, and what has happened in this combat."""

from dataclasses import dataclass

from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import EventPattern, Kind
from kb.oracle.phrases import PLAYERS, QUALIFIERS
from kb.oracle.quantities import EACH
from kb.oracle.terms import (
    Amount,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Quantity,
    Ref,
    Stat,
    Such,
    Who,
    all_of,
    any_of,
)
from kb.oracle.watching.events import Patterns, with_subject


@dataclass(frozen=True, slots=True)
class ThisCombat(Amount):
    """How often such an event has happened since the latest combat began."""

    pattern: EventPattern
    looks_at = ("the game",)


def _in_this_combat(patterns: Patterns) -> Condition:
    return any_of(*(Compare(ThisCombat(each), ">=", 1) for each in patterns))


PLAYERS.means(
    all_of(Who.ANY, Such(Compare(Stat("life", Who.THAT), ">=", Stat("life", Who.ANY, "greatest")))),
    "(?:the|a) player with the most life or tied for most life|a player with the most life",
)
EACH.means(
    Count(all_of(Who.OPPONENT, Such(_in_this_combat((EventPattern(Kind.ATTACK, who=Who.YOU, by=Who.THAT),))))),
    "opponents? you attacked (?:with a creature )?this combat",
)


@EACH.form("<each> beyond the first")
def _beyond_the_first(count: Quantity) -> Quantity:
    return Arithmetic("at least", Arithmetic("-", count, 1), 0)


@QUALIFIERS.form("that <object_did> this combat")
def _that_did(patterns: Patterns) -> Filter:
    return Such(_in_this_combat(with_subject(Ref.IT, patterns)))


@CONDITIONS.form("<the_object> <object_did> this combat")
def _it_did(subject: Filter, patterns: Patterns) -> Condition:
    return Fits(subject, _that_did(patterns))
