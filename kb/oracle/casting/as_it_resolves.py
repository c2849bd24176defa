"""A spell that an effect will exile as it resolves, and what follows if it does."""

from dataclasses import dataclass, replace

from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SEQUELS, Revision, revising
from kb.oracle.programs import Step, Steps
from kb.oracle.terms import Filter


@dataclass(frozen=True)
class ExileAsItResolves(Step):
    """`steps` are followed once the spell has been exiled so."""

    what: Filter
    counter: str = ""
    steps: Steps = ()


@ACTIONS.form(
    r"exile <selection>(?: with an? (\w+) counter on it)? instead of putting it into (?:your|a|its owner's) graveyard "
    "as it resolves"
)
def _exiled_instead(what: Filter, counter: str | None) -> Steps:
    return (ExileAsItResolves(what, counter or ""),)


@SEQUELS.form("if you do, (.+)")
def _once_it_is_exiled(words: str) -> Revision:
    def with_its_steps(step: ExileAsItResolves) -> Step | None:
        steps = INSTRUCTIONS.read(words)
        return replace(step, steps=steps) if steps else None

    return revising(ExileAsItResolves, with_its_steps)
