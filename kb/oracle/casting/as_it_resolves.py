"""A spell that an effect will put elsewhere as it resolves, and what follows if it does."""

from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SEQUELS, Revision, revising
from kb.oracle.programs import Step, Steps
from kb.oracle.terms import Filter
from ontology.values import replace


class DivertAsItResolves(Step):
    """`steps` are followed once the spell has gone there."""

    what: Filter
    counter: str = ""
    steps: Steps = ()
    to: str = "exile"


@ACTIONS.form(
    r"exile <selection>(?: with an? (\w+) counter on it)? instead of putting it into (?:your|a|its owner's) graveyard "
    "as it resolves"
)
def _exiled_instead(what: Filter, counter: str | None) -> Steps:
    return (DivertAsItResolves(what, counter or ""),)


@SEQUELS.form("if you do, (.+)")
def _once_it_is_exiled(words: str) -> Revision:
    def with_its_steps(step: DivertAsItResolves) -> Step | None:
        steps = INSTRUCTIONS.read(words)
        return replace(step, steps=steps) if steps else None

    return revising(DivertAsItResolves, with_its_steps)


@ACTIONS.form("put <selection> into your hand instead of into your graveyard as it resolves")
def _to_hand_instead(what: Filter) -> Steps:
    return (DivertAsItResolves(what, to="hand"),)


@INSTRUCTIONS.form("the next time you cast (.+) this turn, (put .+ as it resolves)")
def _for_the_next_one(spell: str, then: str) -> Steps | None:
    return INSTRUCTIONS.read(f"when you next cast {spell} this turn, {then}")
