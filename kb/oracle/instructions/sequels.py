"""Sentences that hang on the one before: "instead", "otherwise", "when you do"; and delayed triggers (603.7)."""

from kb.oracle.abilities import Clause
from kb.oracle.events import THIS_COMBAT, THIS_TURN, Duration, EventPattern, step_begins
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.damage import SAME_AMOUNT, SAME_RECIPIENT, UNPREVENTABLY
from kb.oracle.instructions.grammars import (
    ACTIONS,
    CLAUSES,
    INSTRUCTIONS,
    SEQUELS,
    Revision,
    last_of,
    revising,
    swapped,
)
from kb.oracle.instructions.mana import AddManaLike
from kb.oracle.programs import By, If, Later, May, Sentence, Step, Steps
from kb.oracle.replacements import Afterwards, Prevent, Replacement
from kb.oracle.steps import Affect, Create, DealDamage, Move, Token
from kb.oracle.terms import (
    DONE,
    AllOf,
    Compare,
    Condition,
    Filter,
    Fits,
    Not,
    Quantity,
    Ref,
    That,
    Who,
    in_any_zone,
    is_pronoun,
)
from kb.oracle.walking import rewritten, walk
from kb.oracle.watching.events import EVENTS
from ontology.values import replace

Patterns = tuple[EventPattern, ...]
_MOMENTS: Grammar[Patterns] = Grammar("next_moment")

_STEPS = {
    "end step": "end",
    "upkeep": "upkeep",
    "cleanup step": "cleanup",
    "draw step": "draw",
    "combat": "beginning_of_combat",
}
_STEP = f"({'|'.join(_STEPS)})"
_THOSE_TOKENS = Token(copy_of=That("the same tokens", participle="unsaid"))

_THAT_TYPE = That("the same type of mana")

_MOMENTS.means((step_begins("end_of_combat"),), "at (?:the )?end of combat")
_MOMENTS.means(
    (step_begins("main", Who.YOU), step_begins("second_main", Who.YOU)), "at the beginning of your next main phase"
)


_MOMENTS.means((step_begins("main", Who.YOU),), "at the beginning of your next (?:first|precombat) main phase")


@_MOMENTS.form(f"at the beginning of the (?:next )?{_STEP}")
def _the_next(step: str) -> Patterns:
    return (step_begins(_STEPS[step]),)


@_MOMENTS.form("at the beginning of the next turn's upkeep")
def _next_turns_upkeep() -> Patterns:
    return (step_begins("upkeep"),)


@_MOMENTS.form(f"at the beginning of <whose> next {_STEP}")
def _their_next(whose: Filter, step: str) -> Patterns:
    return (step_begins(_STEPS[step], whose),)


@INSTRUCTIONS.form("(?=at )<next_moment>, <instruction>")
def _at(moment: Patterns, steps: Steps) -> Steps:
    return (Later(moment, steps),)


@ACTIONS.form("<action> (?=at (?:the |end))<next_moment>")
@CLAUSES.form("(?!you may|.* and (?:return|sacrifice|exile|put) )<clause> (?=at (?:the |end))<next_moment>")
def _done_at(steps: Steps, moment: Patterns) -> Steps:
    return (Later(moment, steps),)


@INSTRUCTIONS.form("when(ever)? <events> this (turn|combat), <instruction>")
def _when_this_turn(ever: str | None, when: Patterns, period: str, steps: Steps) -> Steps:
    return (Later(when, steps, once=ever is None, duration=THIS_TURN if period == "turn" else THIS_COMBAT),)


@INSTRUCTIONS.form("when you next (.+?) this turn, <instruction>")
def _when_you_next(deed: str, steps: Steps) -> Steps | None:
    when = EVENTS.read(f"you {deed}")
    return (Later(when, steps, duration=THIS_TURN),) if when else None


@INSTRUCTIONS.form("(?=until )<duration>, whenever <events>, <instruction>")
def _whenever_until(duration: Duration, when: Patterns, steps: Steps) -> Steps:
    return (Later(when, steps, once=False, duration=duration),)


@INSTRUCTIONS.form("when (?=you do|they do|.* this way,)<condition>, <instruction>")
def _when_done(condition: Condition, steps: Steps) -> Steps:
    match steps:
        case (If(intervening, inner, (), ("condition", *_)),):
            return (If(condition, (Later((), inner, intervening),)),)
    return (If(condition, (Later((), steps),)),)


@INSTRUCTIONS.form("when (?=(?:it|that \\w+|~|the token) (?:dies|leaves)|you lose control of )<events>, <instruction>")
def _when_it_leaves(when: Patterns, steps: Steps) -> Steps:
    return (Later(when, steps),)


def _last_sentence(steps: Steps) -> Sentence | None:
    return next((step for step in reversed(steps) if isinstance(step, Sentence) and step.steps), None)


@SEQUELS.form("otherwise, <instruction>")
def _otherwise(steps: Steps) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        last = _last_sentence(earlier)
        block = last.steps[-1] if last else None
        if last and isinstance(block, May) and isinstance(block.steps[-1], If):
            # After "you may ... if ...", it is done whenever that wasn't.
            return swapped(earlier, last, replace(last, steps=(*last.steps, If(Not(DONE), steps))))
        if not isinstance(block, If) or block.otherwise:
            return None
        while (
            (inner := _last_sentence(block.steps))
            and isinstance(last_step := inner.steps[-1], If)
            and not last_step.otherwise
            and len(block.steps) > 1
        ):
            block = last_step
        if _offers_a_place(block.steps) and last_of(Move, steps):
            # A card that could have been put there, and wasn't, goes the other way too.
            return swapped(earlier, block, replace(block, steps=(*block.steps, If(Not(DONE), steps)), otherwise=steps))
        return swapped(earlier, block, replace(block, otherwise=steps))

    return revise


def _offers_a_place(steps: Steps) -> bool:
    return len(steps) == 1 and isinstance(offer := steps[0], May) and isinstance(offer.steps[-1], Move)


@SEQUELS.form("if it (?:doesn't|isn't), <instruction>")
def _if_not_so(steps: Steps) -> Revision:
    """It denies what the sentence before asked of an object."""

    def revise(earlier: Steps) -> Steps | None:
        block = last.steps[-1] if (last := _last_sentence(earlier)) else None
        return _otherwise(steps)(earlier) if isinstance(block, If) and isinstance(block.condition, Fits) else None

    return revise


@SEQUELS.form("if <condition>, (?:instead )?<instruction> (instead)", "if <condition>, instead <instruction>")
def _instead(condition: Condition, steps: Steps, trailing: str = "") -> Revision:
    """A self-replacement (614.15): it takes the place of the whole sentence before, or of its one step of that kind."""

    def revise(earlier: Steps) -> Steps | None:
        if (last := _last_sentence(earlier)) is None:
            return None
        old = last.steps
        while len(old) == 1 and isinstance(block := old[0], If) and not block.otherwise and block.condition == DONE:
            old = block.steps
        if len(old) == 1 and old[0] in steps[1:] and isinstance(old[0], Move) and old[0].what is Ref.SELF:
            # It repeats the last of several sentences, so it replaces more than that one.
            return None
        alike = [step for step in old if _kind(step) is _kind(steps[0])]
        if len(old) > 1 and len(steps) == 1:
            if len(alike) != 1:
                return None
            old = (alike[0],)
        elif len(old) > 1 and len(old) != len(steps):
            return None
        new = rewritten(steps, lambda part: _as_before(part, old))
        if len(new) == 1 and isinstance(new[0], May) and (trailing or not isinstance(old[0], May)):
            # One who declines to do it instead does what was said first.
            new = (*new, If(Not(DONE), old))
        choice = If(condition, new, old, order=("otherwise", "condition", "steps"))
        if len(old) == 1:
            return swapped(earlier, old[0], choice)
        return swapped(earlier, old, (choice,))

    return revise


@SEQUELS.form("<instruction> instead if <condition>", "instead <instruction> if <condition>")
def _instead_if(steps: Steps, condition: Condition) -> Revision:
    return _instead(condition, steps)


def _kind(step: Step) -> type:
    while isinstance(step, By | May) or (isinstance(step, If) and step.order[0] == "otherwise"):
        step = step.steps[0]
    return type(step)


def _as_before(part: object, old: Steps) -> object:
    """ "It deals 4 damage instead" and "two of those tokens" leave the rest as it was."""
    if isinstance(part, DealDamage) and (before := last_of(DealDamage, old)):
        hits = (
            replace(hit, to=before.hits[0].to, divided=before.hits[0].divided)
            if hit.to is SAME_RECIPIENT and len(before.hits) == 1
            else hit
            for hit in part.hits
        )
        as_much = rewritten(tuple(hits), lambda each: before.hits[0].amount if each is SAME_AMOUNT else None)
        return replace(part, source=before.source if is_pronoun(part.source) else part.source, hits=as_much)
    if isinstance(part, AddManaLike) and part.objects is _THAT_TYPE and (mana := last_of(AddManaLike, old)):
        return replace(mana, amount=part.amount)
    if (
        isinstance(part, Clause)
        and isinstance(part.subject, That)
        and part.subject.plural
        and (affect := last_of(Affect, old))
    ):
        subject = affect.clauses[0].subject
        return replace(part, subject=subject) if isinstance(subject, AllOf) else None
    if isinstance(part, Create) and part.token is _THOSE_TOKENS and (made := last_of(Create, old)):
        return replace(made, amount=part.amount)
    return None


@ACTIONS.form("create <so_many> of those tokens")
def _more_of_those(count: Quantity) -> Steps:
    return (Create(count, _THOSE_TOKENS),)


@SEQUELS.form("if <condition>, the damage can't be prevented")
def _unpreventable_if(condition: Condition) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        old = last_of(DealDamage, earlier)
        new = UNPREVENTABLY((old,)) if old else None
        return (
            swapped(earlier, old, If(condition, new, (old,), order=("otherwise", "condition", "steps")))
            if new and old
            else None
        )

    return revise


@SEQUELS.form(
    "(?=.* prevented this way)(?!if damage)<instruction>", "(?:if|whenever) damage is prevented this way, <instruction>"
)
def _as_it_is_prevented(steps: Steps) -> Revision:
    """It is part of the prevention effect (615.5)."""
    more = Afterwards((If(Compare(That("amount", participle="prevented"), ">=", 1), steps),))

    def extended(part: object) -> Replacement | None:
        is_a_shield = isinstance(part, Replacement) and any(isinstance(step, Prevent) for step in walk(part.steps))
        return replace(part, steps=(*part.steps, more)) if isinstance(part, Replacement) and is_a_shield else None

    return revising(Affect, lambda step: None if (longer := rewritten(step, extended)) == step else longer)


@SEQUELS.form("if damage from an? <description> is prevented this way, <instruction>")
def _as_its_damage_is_prevented(source: Filter, steps: Steps) -> Revision:
    return _as_it_is_prevented((If(Fits(That("source"), in_any_zone(source)), steps),))


@SEQUELS.form("when damage is prevented this way, <instruction>")
def _when_it_is_prevented(steps: Steps) -> Revision:
    return _as_it_is_prevented((Later((), steps),))


@ACTIONS.form("add <so_many> mana of that type")
def _more_of_that_mana(count: Quantity) -> Steps:
    return (AddManaLike(_THAT_TYPE, "produced", amount=count),)
