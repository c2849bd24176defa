"""Copies whose original or whose target the text names: "enter as a copy of ~", "the copy targets that token"."""

from kb.oracle.instructions.grammars import SEQUELS, Revision, revising
from kb.oracle.programs import Step, Steps
from kb.oracle.replacements import EnterAs
from kb.oracle.steps import Copy
from kb.oracle.terms import Filter, Ref
from kb.oracle.watching.replacing import WAYS_TO_ENTER


class CopyAimed(Step):
    """One copy, each of whose targets is this (707.10e)."""

    original: Filter
    at: Filter


@SEQUELS.form("the copy targets <the_object>")
def _the_copy_targets(target: Filter) -> Revision:
    def aimed(step: Copy) -> Step | None:
        return CopyAimed(step.original, target) if step == Copy(step.original) else None

    return revising(Copy, aimed)


@WAYS_TO_ENTER.form("as a copy of (~|enchanted creature)")
def _as_a_copy_of_this(original: str) -> Steps:
    return (EnterAs(Ref.SELF if original == "~" else Ref.HOST),)
