"""Effects that add phases and steps to a turn (500.8, 500.9), skip several, or end it (724)."""

from typing import Literal

from kb.oracle.abilities import Clause
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import THIS_TURN, EventPattern, Happened, Kind, step_begins
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES
from kb.oracle.programs import If, Repeat, Step, Steps
from kb.oracle.replacements import Cancel, Replacement
from kb.oracle.steps import Affect
from kb.oracle.terms import (
    COMBAT_STEPS,
    MAIN_PHASES,
    YOUR_TURN,
    Compare,
    Condition,
    Count,
    Filter,
    InStep,
    Quantity,
    StepName,
    Who,
    all_of,
)
from kb.oracle.watching.events import Patterns
from kb.oracle.watching.triggers import TRIGGER_CONDITIONS

_COMBAT: tuple[StepName, ...] = (
    "beginning_of_combat",
    "declare_attackers",
    "declare_blockers",
    "combat_damage",
    "end_of_combat",
)
_ADDED: dict[str, tuple[StepName, ...]] = {
    "combat phase": _COMBAT,
    "beginning phase": ("untap", "upkeep", "draw"),
    "upkeep step": ("upkeep",),
    "end step": ("end",),
}
_WHAT = f"additional ({'|'.join(_ADDED)})s?"
_THEN_MAIN = "(,? followed by an additional main phase)?"
_AFTER = "after this (main phase|combat phase|phase|step|one)"
_THERE_IS = "there(?: is|'s| are) "


class AddToTheTurn(Step):
    added: tuple[StepName, ...]
    after_the_step: bool = False
    # The player gets them, so none are added to another's turn (500.10a).
    own_turn_only: bool = False


class EndEarly(Step):
    period: Literal["turn", "combat phase"]


ACTIONS.means((EndEarly("turn"),), "end the turn")
ACTIONS.means((EndEarly("combat phase"),), "end the combat phase")


@CLAUSES.form(f"{_AFTER}, {_THERE_IS}<so_many> {_WHAT}{_THEN_MAIN}")
def _there_is(after: str, count: Quantity, what: str, then_main: str | None, *, own: bool = False) -> Steps:
    added = (*_ADDED[what], "second_main") if then_main else _ADDED[what]
    step: Step = AddToTheTurn(added, after == "step", own)
    step = step if count == 1 else Repeat((step,), count)
    now = {"main phase": MAIN_PHASES, "combat phase": COMBAT_STEPS}.get(after)
    return (If(InStep(now), (step,)) if now else step,)


@CLAUSES.form(f"{_THERE_IS}<so_many> {_WHAT} {_AFTER}{_THEN_MAIN}")
def _after_this(count: Quantity, what: str, after: str, then_main: str | None) -> Steps:
    return _there_is(after, count, what, then_main)


@ACTIONS.form(f"get <so_many> {_WHAT} {_AFTER}")
def _they_get(count: Quantity, what: str, after: str) -> Steps:
    return _there_is(after, count, what, None, own=True)


def _is_the_first(step: str) -> Condition:
    """In a shared turn a step begins once for each teammate."""
    return Compare(Happened(step_begins(step)), "<=", Count(Who.ACTIVE))


_FIRST_COMBAT = all_of(InStep(COMBAT_STEPS), _is_the_first("beginning_of_combat"))
CONDITIONS.means(_FIRST_COMBAT, "it's the first combat phase of the turn")
CONDITIONS.means(all_of(YOUR_TURN, _FIRST_COMBAT), "it's the first combat phase of your turn")
CONDITIONS.means(all_of(InStep(frozenset({"end"})), _is_the_first("end")), "it's the first end step of the turn")


@TRIGGER_CONDITIONS.form("at the beginning of <whose> first upkeep each turn")
def _first_upkeep(whose: Filter) -> Patterns:
    return (EventPattern(Kind.STEP_BEGINS, who=whose, detail="upkeep", subject="who", nth=1),)


@ACTIONS.form("skip <whose> next <number> (turn|draw step|untap step|combat phase)s")
def _skip_several(whose: Filter, count: int, what: str) -> Steps | None:
    once = ACTIONS.read(f"skip {'your' if whose is Who.YOU else 'their'} next {what}")
    return once * count if once and whose in (Who.YOU, Who.THAT) and count <= 10 else None


@ACTIONS.form("skip (?=your|their)<whose> next combat phase this turn")
def _skip_a_combat_this_turn(whose: Filter) -> Steps:
    skips = Replacement((step_begins("beginning_of_combat", whose),), (Cancel(),), once=True)
    return (Affect((Clause(skips),), THIS_TURN),)
