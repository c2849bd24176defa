"""Melding two cards (701.42)."""

from kb.oracle.instructions.grammars import INSTRUCTIONS
from kb.oracle.programs import Step, Steps
from kb.oracle.terms import BATTLEFIELD, YOURS, Filter, Named, Not, Ref, Related, Who, all_of, exists
from kb.oracle.watching.events import Patterns
from kb.oracle.watching.triggers import TRIGGER_CONDITIONS
from ontology.values import replace

OWNED_AND_CONTROLLED = all_of(BATTLEFIELD, YOURS, Related("owned by", Who.YOU))
# A name may hold a comma, so only what follows it shows where it ends.
_IF_BOTH = "if you both own and control ~ and an? <head> named ((?:(?!, exile|, you may).)+)"
_MELD = "exile them, then meld them into ([^.]+)"


class Meld(Step):
    """With no counterpart, it is the one that the ability's trigger condition names. `~` may open the name."""

    into: str
    counterpart: Filter | None = None


def _counterpart(kind: Filter, name: str) -> Filter:
    return all_of(kind, Named(name), Not(Ref.SELF), OWNED_AND_CONTROLLED)


@TRIGGER_CONDITIONS.form(f"(?=at )<trigger_condition>, {_IF_BOTH}")
def _with_both(when: Patterns, kind: Filter, name: str) -> Patterns:
    has_both = all_of(exists(all_of(Ref.SELF, OWNED_AND_CONTROLLED)), exists(_counterpart(kind, name)))
    return tuple(replace(each, condition=all_of(each.condition, has_both)) for each in when)


@INSTRUCTIONS.form(f"{_IF_BOTH}, {_MELD}")
def _meld_with(kind: Filter, name: str, into: str) -> Steps:
    return (Meld(into, _counterpart(kind, name)),)


@INSTRUCTIONS.form(_MELD)
def _meld(into: str) -> Steps:
    return (Meld(into),)
