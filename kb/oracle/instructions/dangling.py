"""Words bound to a step that hasn't been followed by then would silently mean nothing, so they are unread."""

import re

from kb.oracle.instructions.antecedents import UnboundError
from kb.oracle.programs import By, ForEach, If, Later, Let, Repeat, Unless
from kb.oracle.replacements import Replacement
from kb.oracle.terms import Remembered
from kb.oracle.walking import fields_of

_OF_A_STEP = re.compile(r"step\d+")
# The fields of each step in the order in which they are used, with "key" where its own key begins to mean something.
_AS_IT_RUNS: dict[type, tuple[str, ...]] = {
    By: ("players", "key", "steps"),
    ForEach: ("each", "key", "steps"),
    Unless: ("players", "key", "cost", "steps"),
    Repeat: ("times", "steps"),
    Let: ("steps", "x"),
    Later: ("when", "duration", "key", "condition", "steps"),
    Replacement: ("of", "shield", "key", "steps"),
}


def check_order(value: object, passed: set[str]) -> None:
    """`passed` holds the keys of the steps that may have been followed, and gains those within `value`."""
    if isinstance(value, tuple):
        for part in value:
            check_order(part, passed)
    elif isinstance(value, Remembered):
        if (step := _OF_A_STEP.match(value.key)) and step[0] not in passed:
            raise UnboundError
    elif isinstance(value, If):
        check_order(value.condition, passed)
        otherwise = set(passed)
        check_order(value.steps, passed)
        check_order(value.otherwise, otherwise)
        passed |= otherwise
    else:
        for name in _AS_IT_RUNS.get(type(value)) or fields_of(value):
            passed.add(getattr(value, name)) if name == "key" else check_order(getattr(value, name), passed)
