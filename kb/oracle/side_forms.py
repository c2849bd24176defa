"""Predicates that often share a sentence with others, but bear on little or nothing that can be asked."""

from kb.oracle.abilities import Ability, Clause, Inert, Topic, Unread
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said, as_clauses
from kb.oracle.combat import Cant
from kb.oracle.terms import Condition, Filter, Ref


def _bearing_on(*topics: Topic) -> Unread:
    return Unread(frozenset(topics))


_UNTAPPING = Inert("untapping, which the stated game already shows")
_ENTERING = Inert("how it enters, which the stated game already shows")

OBJECT_PREDICATES.means(
    _UNTAPPING,
    "do(?:es)?n't untap during (?:your|its controller's|their controllers') (?:next )?untap steps?",
    "can't become untapped|untaps? during each other player's untap step",
)
OBJECT_PREDICATES.means(_ENTERING, "enters? (?:tapped|untapped)")
OBJECT_PREDICATES.means(
    Inert("nothing that can be asked about"),
    "can't (?:be regenerated|be countered|phase (?:in|out)|transform|be turned face up|be copied|become suspected)",
)
OBJECT_PREDICATES.means(_bearing_on(Topic.COST, Topic.ACTIVATE), "can't be sacrificed")
OBJECT_PREDICATES.means(
    _bearing_on(Topic.STATE_BASED, Topic.TARGET), "can't be (?:enchanted(?: by other auras)?|equipped)"
)
OBJECT_PREDICATES.means(_bearing_on(Topic.COUNTERS, Topic.ACTIVATE), r"can't have (?:\S+ )?counters put on (?:it|them)")
STATEMENTS.means(
    _bearing_on(Topic.ZONE_CHANGE), "if a spell cast this way would be put into (?:a|your) graveyard, exile it instead"
)
STATEMENTS.means(
    _bearing_on(Topic.ACTIVATE), r"you may remove a \w+ counter from <objects> rather than pay ~'s crew cost"
)
STATEMENTS.means(Inert("an exception that the check of Auras looks for itself"), "this effect doesn't remove ~")
STATEMENTS.means(
    Inert("what follows its leaving, which a request states among its effects"),
    "if ~ leaves the battlefield, this effect continues until end of turn",
)
STATEMENTS.means(
    _bearing_on(Topic.STATE_BASED), r"this effect doesn't remove (?:auras[\w ]*|[\w ]* already attached to it)"
)
STATEMENTS.means(
    Inert("an option that is assumed not to be taken"),
    "(?:if ~ hasn't been exerted this turn, )?you may exert (?:~|it) as it attacks",
)


@OBJECT_PREDICATES.form("can't attack, block, or (crew vehicles)")
def _cant_fight_or_crew(crewing: str) -> Said | None:
    rest = OBJECT_PREDICATES.read(f"can't {crewing}")
    return None if rest is None else (Cant("attack"), Cant("block"), *as_clauses(rest))


@STATEMENTS.form(r"if <condition>, (?:~|it) enters with [\w +/-]+ counters? on it and with <granted>")
@STATEMENTS.form("if <condition>, (?:~|it) enters with <granted>")
def _enters_with_abilities(condition: Condition, abilities: tuple[Ability, ...]) -> Said:
    return Clause(GainAbilities(abilities), Ref.SELF, condition)


@STATEMENTS.form("(?=all )<objects> phase out")
def _phase_out(permanents: Filter) -> Said:
    """A request can't say that an object is phased out, so it matters wherever one of them is listed."""
    return Clause(Unread(), permanents)
