"""Static effects on state-based actions and on going to a graveyard. The subject is the object."""

from kb.oracle.abilities import EVERYWHERE, Clause, Effect, Topic, Unread
from kb.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said
from kb.oracle.events import EventPattern, Kind
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import BATTLEFIELD, Filter, Has, Ref, State, any_of


class EscapesLegendRule(Effect):
    pass


class CounterLimit(Effect):
    kind: str
    most: int


class StaysDespiteProtection(Effect):
    """Of attachments: the protection that the source gives doesn't make them fall off (702.16n)."""


STATEMENTS.means(Clause(EscapesLegendRule(), BATTLEFIELD), 'the "legend rule" doesn\'t apply')
STATEMENTS.means(Clause(StaysDespiteProtection(), Ref.SELF), "this effect doesn't remove ~")
OBJECT_PREDICATES.means(
    Unread(frozenset({Topic.STATE_BASED, Topic.TARGET, Topic.ACTIONS})),
    "can't be (?:enchanted(?: by other auras)?|equipped)",
)
OBJECT_PREDICATES.means(Unread(frozenset({Topic.TAPPING})), "untaps? during each other player's untap step")


@STATEMENTS.form('the "legend rule" doesn\'t apply to <objects>')
def _escapes_legend_rule(objects: Filter) -> Said | None:
    return None if objects is Ref.IT else Clause(EscapesLegendRule(), objects)


@OBJECT_PREDICATES.form(r"can't have more than <number> (\S+) counters on it")
def _counter_limit(most: int, kind: str) -> Said:
    return CounterLimit(kind, most)


@STATEMENTS.form("this effect doesn't remove (auras)")
def _removes_none(kind: str) -> Said:
    return Clause(StaysDespiteProtection(), Has("subtypes", kind.removesuffix("s")))


class KeepsItsCounters(Effect):
    """As it moves to any zone but these: an exception to 122.2."""

    but_in: frozenset[str]


STATEMENTS.means(
    Clause(KeepsItsCounters(frozenset({"hand", "library"})), Ref.SELF, zones=EVERYWHERE),
    "counters remain on ~ as it moves to any zone other than a player's hand or library",
)
STATEMENTS.means(
    Clause(Forbidden(EventPattern(Kind.COUNTER)), any_of(State.SPELL, State.ABILITY)),
    "spells and abilities can't be countered",
)
