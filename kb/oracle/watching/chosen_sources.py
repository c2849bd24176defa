"""Effects on the damage of "a source of your choice" (609.7)."""

from kb.oracle.instructions.grammars import INSTRUCTIONS
from kb.oracle.nouns import HEADS
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import Affect
from kb.oracle.terms import Filter


class ChooseSource(Step):
    fits: Filter
    participles = ("chosen",)


@INSTRUCTIONS.form(
    r"(?=.* would )(?!if )(.*?\b)(an? ((?:[a-z-]+ )??(?:or [a-z]+ )?(?:source|creature|artifact))) of your choice(.*)"
)
def _from_a_chosen_source(before: str, source: str, kind: str, after: str) -> Steps | None:
    """It is checked again for those qualities when it would deal the damage (609.7b)."""
    fits, steps = HEADS.read(kind), INSTRUCTIONS.read(f"{before}{source} chosen this way{after}")
    return (ChooseSource(fits), *steps) if fits is not None and steps and isinstance(steps[0], Affect) else None
