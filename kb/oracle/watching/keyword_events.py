"""What a permanent is said to do when one of its keywords works: it evolves, exploits, crews or enlists."""

from kb.oracle.events import LEAVES, EventPattern, Kind, tagged
from kb.oracle.instructions.grammars import OBJECT_ACTIONS, SUBJECT
from kb.oracle.phrases import THE_OBJECT
from kb.oracle.programs import If, Step, Steps
from kb.oracle.steps import Act, Mark, PutCounters
from kb.oracle.terms import Compare, Filter, Ref, Remembered
from kb.oracle.watching.events import OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player
from ontology.values import replace


class ActOn(Step):
    """Announces that one object did something to others. In the event they are `what` and `by`."""

    verb: str
    doer: Filter
    others: Filter


def grows_and_announces(verb: str) -> Steps:
    got_one = Compare(Remembered("step1.amount", "number"), ">=", 1)
    return PutCounters(1, "+1/+1", Ref.SELF, key="step1"), If(got_one, (Act(verb, Ref.SELF),))


def does(verb: str, others: Filter | None = None) -> EventPattern:
    return EventPattern(Kind.ACTION, by=others, detail=verb)


THE_OBJECT.means(Remembered("event.other"), "the exploited creature")
OBJECT_ACTIONS.means((Mark("renowned", SUBJECT),), "becomes? renowned")


@OBJECT_EVENTS.form("(evolve|train)s?")
def _grows(verb: str) -> Patterns:
    return (does(verb),)


@OBJECT_EVENTS.form("becomes? (renowned|saddled|crewed)")
def _becomes(word: str) -> Patterns:
    return (does(f"become {word}"),)


@OBJECT_EVENTS.form("(mentor|enlist|crew|saddle|station)s? <objects>")
def _does_to(verb: str, others: Filter) -> Patterns:
    return (does(verb, others),)


@OBJECT_EVENTS.form("(?:is|are) championed with <objects>")
def _is_championed(champion: Filter) -> Patterns:
    return (replace(does("champion"), what=champion, subject="by"),)


@OBJECT_EVENTS.form("exploits? <objects>")
def _exploits(sacrificed: Filter) -> Patterns:
    """It is the sacrifice itself, so that a creature sees that it exploits itself (603.10a)."""
    return (replace(LEAVES, what=sacrificed, tags=tagged("exploited"), subject="by"),)


@PLAYER_EVENTS.form("exerts? <objects>")
def _exerts(what: Filter) -> Patterns:
    return (of_a_player(Kind.ACTION, what=what, detail="exert"),)
