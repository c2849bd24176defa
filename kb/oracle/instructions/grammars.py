"""The grammars of instructions. A verb adds its forms to `ACTIONS`, `OBJECT_ACTIONS` or `SEQUELS`.

| Grammar | A form is | Its builder returns |
|---|---|---|
| `ACTIONS` | what a player does, in the imperative: "draw a card" | steps |
| `OBJECT_ACTIONS` | what objects do: "deals 2 damage to any target" | steps, with `SUBJECT` for those objects |
| `CLAUSES` | an instruction with a subject of another shape: "your life total becomes 10" | steps |
| `SEQUELS` | a sentence that alters those before it: "it can't be regenerated" | a function of their steps |

Subjects, "may", "if", "unless", "for each", "then" and "and" are read in `joining`, for all of them.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from kb.oracle.grammar import Grammar
from kb.oracle.programs import If, Step, Steps
from kb.oracle.terms import Filter, Quantity, That
from kb.oracle.walking import rewritten, walk

S = TypeVar("S", bound=Step)
Revision: TypeAlias = Callable[[Steps], Steps | None]

ACTIONS: Grammar[Steps] = Grammar("action")
OBJECT_ACTIONS: Grammar[Steps] = Grammar("object_action")
CLAUSES: Grammar[Steps] = Grammar("clause")
SEQUELS: Grammar[Revision] = Grammar("sequel")
# Any number of actions of one player, joined and qualified; and the same of clauses with their own subjects.
IMPERATIVES: Grammar[Steps] = Grammar("imperatives")
INSTRUCTIONS: Grammar[Steps] = Grammar("instruction")
# The objects that a step acts on: "all creatures", "a land you control", "the top two cards of your library".
SELECTIONS: Grammar[Filter] = Grammar("selection")
# Before a noun: "a", "three", "X", "that many".
SO_MANY: Grammar[Quantity] = Grammar("so_many")

SUBJECT = That("the subject of the clause")


def last_of(kind: type[S], steps: Steps) -> S | None:
    return next((step for step in reversed(list(walk(steps))) if isinstance(step, kind)), None)


def revising(kind: type[S], change: Callable[[S], Step | None]) -> Revision:
    """A sequel that alters the last step of a kind."""

    def revise(steps: Steps) -> Steps | None:
        if (old := last_of(kind, steps)) is None or (new := change(old)) is None:
            return None
        rival = _in_the_other_branch(kind, steps, old)
        if rival is None:
            return swapped(steps, old, new)
        other = change(rival)
        return None if other is None else swapped(swapped(steps, old, new), rival, other)

    return revise


def _in_the_other_branch(kind: type[S], steps: Steps, step: S) -> S | None:
    """After "X. If ..., Y instead", a sequel is about whichever of the two happens."""
    for block in walk(steps):
        if isinstance(block, If) and block.order[0] == "otherwise" and last_of(kind, block.otherwise) is step:
            other = last_of(kind, block.steps)
            return None if other is step else other
    return None


def swapped(steps: Steps, old: Any, new: Any) -> Steps:
    return rewritten(steps, lambda part: new if part is old else None)
