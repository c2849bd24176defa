"""Static effects on state-based actions and on going to a graveyard. The subject is the object."""

from dataclasses import dataclass

from kb.engine.oracle.abilities import EVERYWHERE, Clause, Effect
from kb.engine.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said
from kb.engine.oracle.terms import BATTLEFIELD, Filter, Ref, Related, all_of, in_any_zone


@dataclass(frozen=True, slots=True)
class EscapesLegendRule(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CounterLimit(Effect):
    kind: str
    most: int


@dataclass(frozen=True, slots=True)
class ExiledInstead(Effect):
    """Of being put into a graveyard."""


STATEMENTS.means(Clause(EscapesLegendRule(), BATTLEFIELD), 'the "legend rule" doesn\'t apply')


@STATEMENTS.form('the "legend rule" doesn\'t apply to <objects>')
def _escapes_legend_rule(objects: Filter) -> Said | None:
    return None if objects is Ref.IT else Clause(EscapesLegendRule(), objects)


@OBJECT_PREDICATES.form(r"can't have more than <number> (\S+) counters on it")
def _counter_limit(most: int, kind: str) -> Said:
    return CounterLimit(kind, most)


@STATEMENTS.form("if <objects> would die, (?:exile (?:it|that card) instead|instead exile it)")
def _exiled_instead_of_dying(objects: Filter) -> Said:
    return Clause(ExiledInstead(), objects if objects is Ref.IT else all_of(objects, BATTLEFIELD))


@STATEMENTS.form("if <objects> would be put into <whose> graveyard from anywhere, exile (?:it|that card) instead")
def _exiled_from_anywhere(objects: Filter, whose: Filter) -> Said:
    if objects is Ref.SELF:
        return Clause(ExiledInstead(), objects, zones=EVERYWHERE)
    return Clause(ExiledInstead(), all_of(in_any_zone(objects), Related("owned by", whose)))
