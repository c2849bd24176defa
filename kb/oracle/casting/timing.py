"""What follows "Activate" or "Cast this spell": the slot `<only>`."""

from typing import get_args

from kb.oracle.conditions import DURING
from kb.oracle.events import Happened, step_begins
from kb.oracle.grammar import Grammar
from kb.oracle.terms import (
    COMBAT_STEPS,
    Compare,
    Condition,
    Fits,
    InStep,
    Not,
    Related,
    State,
    StepName,
    Who,
    all_of,
    any_of,
)

TIMES: Grammar[Condition] = Grammar("time")
ONLY: Grammar[Condition] = Grammar("only")

_STEPS: tuple[str, ...] = get_args(StepName)
_LANDMARKS = {
    "combat": "beginning_of_combat",
    "attackers are declared": "declare_attackers",
    "blockers are declared": "declare_blockers",
    "the combat damage step": "combat_damage",
    "the end of combat step": "end_of_combat",
    "the end step": "end",
}
_LANDMARK = "(" + "|".join(_LANDMARKS) + ")"
_MAIN = InStep(frozenset({"main"}))
# A request's "main" may be either main phase, unless the turn so far is known.
_AFTER_COMBAT = Compare(Happened(step_begins("beginning_of_combat")), ">=", 1)


@TIMES.form(f"before {_LANDMARK}")
def _before_in_the_first_combat(landmark: str) -> Condition:
    """506.7d."""
    in_a_later_combat = InStep(COMBAT_STEPS, again=True)
    return _before(landmark) if landmark == "the end step" else all_of(_before(landmark), Not(in_a_later_combat))


@TIMES.form(f"during (?=(?:\\S+ ){{0,2}}combat)<during>,? before {_LANDMARK}")
@ONLY.form(f"only during (?=(?:\\S+ ){{0,2}}combat)<during>(?:,? and |, )only before {_LANDMARK}")
def _before_in_any_combat(combat: Condition, landmark: str) -> Condition:
    """506.7c."""
    return all_of(combat, _before(landmark))


def _before(landmark: str) -> Condition:
    earlier = frozenset(_STEPS[: _STEPS.index(_LANDMARKS[landmark])])
    if landmark == "the end step":
        return InStep(earlier)
    return any_of(InStep(earlier - {"main"}), all_of(_MAIN, Not(_AFTER_COMBAT)))


@TIMES.form("after (combat|attackers are declared|blockers are declared)")
def _after(landmark: str) -> Condition:
    later = _STEPS[_STEPS.index("second_main" if landmark == "combat" else _LANDMARKS[landmark]) :]
    return any_of(InStep(frozenset(later)), all_of(_MAIN, _AFTER_COMBAT))


DURING.means(InStep(COMBAT_STEPS), "a combat phase")
ONLY.means(Fits(State.ATTACKING, Related("attacking", Who.YOU)), "only if you've been attacked this step")


@TIMES.form("during <during>", "if <condition>", "while <condition>")
@ONLY.form("only <time>")
def _as_it_is(condition: Condition) -> Condition:
    return condition


@TIMES.form("during <during>,? (?=before|after)<time>")
@ONLY.form("<only>(?:,? and |, )<only>")
def _both(first: Condition, second: Condition) -> Condition:
    return all_of(first, second)


@TIMES.form("<time> or <time>")
def _either(first: Condition, second: Condition) -> Condition:
    return any_of(first, second)
