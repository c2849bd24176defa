"""Goading, detaining, suspecting and harnessing; the monarch and the initiative."""

from functools import cache

from kb.oracle.abilities import Clause
from kb.oracle.casting.effects import Abilities, CantBeActivated
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import OBJECT_PREDICATES, PLAYER_PREDICATES
from kb.oracle.combat import Cant, Goaded
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import FOR_GOOD, UNTIL_YOUR_NEXT_TURN, Duration, EventPattern, Kind
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, OBJECT_ACTIONS, SUBJECT
from kb.oracle.instructions.selections import is_settled
from kb.oracle.phrases import PLAYERS
from kb.oracle.programs import Step, Steps
from kb.oracle.reading import read_text
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Affect, Mark, Move, Tap, Untap
from kb.oracle.terms import Filter, Fits, Marked, Not, Ref, Who, all_of, exists
from kb.oracle.watching.events import PLAYER_EVENTS, of_a_player


class Goad(Affect):
    participles = ("goaded",)


class Detain(Affect):
    participles = ("detained",)


class Suspect(Affect):
    participles = ("suspected",)


class Harness(Step):
    what: Filter


class Seize(Step):
    """The player takes a designation that only one can have."""

    word: str


MONARCH = all_of(Who.ANY, Marked("monarch"))
HAS_THE_INITIATIVE = all_of(Who.ANY, Marked("initiative"))

ACTIONS.means((Seize("monarch"),), "become the monarch")
ACTIONS.means((Seize("initiative"),), "take the initiative")
PLAYERS.means(HAS_THE_INITIATIVE, "the player who has the initiative")
PLAYER_STATES.means(Fits(Who.THAT, Marked("monarch")), "(?:is|are|'re) the monarch")
PLAYER_STATES.means(Not(Fits(Who.THAT, Marked("monarch"))), "(?:isn't|aren't|'re not) the monarch")
PLAYER_STATES.means(Fits(Who.THAT, Marked("initiative")), "ha(?:s|ve) the initiative")
CONDITIONS.means(Not(exists(MONARCH)), "there is no monarch")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="become monarch"),), "becomes? the monarch")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="become initiative"),), "takes? the initiative")
PLAYER_PREDICATES.means(Forbidden(of_a_player(Kind.ACTION, detail="become monarch")), "can't become the monarch")
OBJECT_PREDICATES.means(Forbidden(EventPattern(Kind.ACTION, detail="become suspected")), "can't become suspected")
OBJECT_ACTIONS.means((Mark("suspected", SUBJECT, removes=True),), "(?:becomes?|is|are) no longer suspected")
CLAUSES.means((Mark("suspected", Ref.IT, removes=True),), "it's no longer suspected")


@cache
def while_suspected() -> GainAbilities:
    """701.60c."""
    return GainAbilities(read_text("Menace\nThis creature can't block."))


@ACTIONS.form("goad <selection>")
def _goad(what: Filter) -> Steps:
    return (Goad((Clause(Goaded(), what),), UNTIL_YOUR_NEXT_TURN),)


@ACTIONS.form("(tap|untap) and goad <selection>")
def _turn_and_goad(verb: str, what: Filter) -> Steps | None:
    return (Tap(what) if verb == "tap" else Untap(what), *_goad(what)) if is_settled(what) else None


@ACTIONS.form("detain <selection>")
def _detain(what: Filter) -> Steps:
    bans = (Cant("attack"), Cant("block"), CantBeActivated(Abilities()))
    return (Detain(tuple(Clause(ban, what) for ban in bans), UNTIL_YOUR_NEXT_TURN),)


@ACTIONS.form("suspect <selection>")
def _suspect(what: Filter) -> Steps:
    return (Suspect((Clause(while_suspected(), what),), FOR_GOOD),)


@ACTIONS.form("harness <the_object>")
def _harness(what: Filter) -> Steps:
    return (Harness(what),)


@ACTIONS.form("exile <selection> until an opponent becomes the monarch")
def _exile_for_a_reign(what: Filter) -> Steps:
    usurped = of_a_player(Kind.ACTION, who=Who.OPPONENT, detail="become monarch")
    return (Move(what, "exile", until=Duration(usurped)),)
