"""Changes of a permanent's face or status: transforming, flipping, phasing, levels, Cases, and day and night."""

from kb.oracle.clauses import STATEMENTS
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ENTERS, EventPattern, Happened, Kind
from kb.oracle.instructions.grammars import (
    ACTIONS,
    CLAUSES,
    INSTRUCTIONS,
    OBJECT_ACTIONS,
    SEQUELS,
    SUBJECT,
    Revision,
    revising,
)
from kb.oracle.programs import If, Step, Steps
from kb.oracle.replacements import Replacement
from kb.oracle.steps import PhaseOut
from kb.oracle.terms import Compare, Filter, Not, Ref, Term, all_of
from kb.oracle.watching.events import EVENTS, OBJECT_EVENTS, PLAYER_EVENTS, Patterns
from ontology.values import Value, replace


class Flip(Step):
    what: Filter


class PhaseOutUntilItLeaves(PhaseOut):
    """Until the source leaves the battlefield (610.4)."""

    comes_back_tapped: bool = False


class Solve(Step):
    """Of the source."""


class BecomeDaytime(Step):
    word: str


class IsDaytime(Term, Value):
    """It is "day", or "night"."""

    word: str
    looks_at = ("the game",)


_THERE_WAS_A_LAST_TURN = Compare(Happened(EventPattern(Kind.STEP_BEGINS), last_turn=True), ">=", 1)
_SPELLS_LAST_TURN = Happened(EventPattern(Kind.CAST), last_turn=True)
_NEITHER = all_of(Not(IsDaytime("day")), Not(IsDaytime("night")))

OBJECT_EVENTS.means((EventPattern(Kind.TRANSFORM),), "(?:transforms?|converts?) into ~")
CLAUSES.means((Solve(),), "~ becomes solved")
PLAYER_EVENTS.means((EventPattern(Kind.ACTION, detail="solve", subject="who"),), "solves? a case")
CONDITIONS.means(_NEITHER, "it's neither day nor night")
CONDITIONS.means(all_of(_THERE_WAS_A_LAST_TURN, Compare(_SPELLS_LAST_TURN, "==", 0)), "no spells were cast last turn")
STATEMENTS.means(
    Replacement((replace(ENTERS, what=Ref.SELF),), (If(_NEITHER, (BecomeDaytime("day"),)),)),
    "if it's neither day nor night, it becomes day as ~ enters",
)
for _word, _before in (("day", "night"), ("night", "day")):
    CONDITIONS.means(IsDaytime(_word), f"it's {_word}")
    CLAUSES.means((BecomeDaytime(_word),), f"it becomes {_word}")
    EVENTS.means((EventPattern(Kind.ACTION, detail=f"{_before} becomes {_word}"),), f"{_before} becomes {_word}")


@OBJECT_EVENTS.form("transforms? into (?=an? )<description>")
def _transforms_into(result: Filter) -> Patterns:
    """701.27e."""
    return (EventPattern(Kind.TRANSFORM, what=result),)


@OBJECT_EVENTS.form(r"becomes level (\d+)")
def _becomes_level(level: str) -> Patterns:
    return (EventPattern(Kind.ACTION, detail=f"become level {level}"),)


@ACTIONS.form("flip (?=~|it$)<the_object>")
def _flip(what: Filter) -> Steps:
    return (Flip(what),)


@INSTRUCTIONS.form(
    r"(if .*? (\S+) counters on (?:it|~), (?:you may )?)remove (?:those counters|them|all of them)((?:,| and) .+)"
)
def _remove_those_counters(opening: str, kind: str, rest: str) -> Steps | None:
    holder = "it" if " on it, " in opening or opening.startswith("if it ") else "~"
    return INSTRUCTIONS.read(f"{opening}remove all {kind} counters from {holder}{rest}")


@OBJECT_ACTIONS.form("phases? out until ~ leaves the battlefield")
def _phases_out_for_a_while() -> Steps:
    return (PhaseOutUntilItLeaves(SUBJECT),)


@SEQUELS.form("tap that creature as it phases in this way")
def _comes_back_tapped() -> Revision:
    return revising(PhaseOutUntilItLeaves, lambda step: replace(step, comes_back_tapped=True))
