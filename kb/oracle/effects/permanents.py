"""Static effects on state-based actions and on going to a graveyard. The subject is the object."""

from dataclasses import dataclass
from typing import Literal

from kb.oracle.abilities import EVERYWHERE, Clause, Effect, Topic, Unread
from kb.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said
from kb.oracle.terms import BATTLEFIELD, Filter, Ref, Related, all_of, in_any_zone


@dataclass(frozen=True, slots=True)
class EscapesLegendRule(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CounterLimit(Effect):
    kind: str
    most: int


@dataclass(frozen=True, slots=True)
class SkipsTheGraveyard(Effect):
    to: Literal["exile", "library"] = "exile"


STATEMENTS.means(Clause(EscapesLegendRule(), BATTLEFIELD), 'the "legend rule" doesn\'t apply')
STATEMENTS.means(
    Clause(SkipsTheGraveyard("library"), Ref.SELF, zones=EVERYWHERE),
    "if ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into its owner's library instead",
)
# No damage turns into these counters, and more of them make no cost harder to pay.
STATEMENTS.means(
    Unread(frozenset({Topic.COUNTERS})),
    r"if one or more \+1/\+1 counters would be put on [^.]*, (?:that many plus one|twice that many) \+1/\+1 counters "
    r"are put on (?:it|that \w+) instead",
)


@STATEMENTS.form('the "legend rule" doesn\'t apply to <objects>')
def _escapes_legend_rule(objects: Filter) -> Said | None:
    return None if objects is Ref.IT else Clause(EscapesLegendRule(), objects)


@OBJECT_PREDICATES.form(r"can't have more than <number> (\S+) counters on it")
def _counter_limit(most: int, kind: str) -> Said:
    return CounterLimit(kind, most)


@STATEMENTS.form("if <objects> would die, (?:exile (?:it|that card) instead|instead exile it)")
def _exiled_instead_of_dying(objects: Filter) -> Said:
    return Clause(SkipsTheGraveyard(), objects if objects is Ref.IT else all_of(objects, BATTLEFIELD))


@STATEMENTS.form("if <objects> would be put into <whose> graveyard from anywhere, exile (?:it|that card) instead")
def _exiled_from_anywhere(objects: Filter, whose: Filter) -> Said:
    if objects is Ref.SELF:
        return Clause(SkipsTheGraveyard(), objects, zones=EVERYWHERE)
    return Clause(SkipsTheGraveyard(), all_of(in_any_zone(objects), Related("owned by", whose)))
