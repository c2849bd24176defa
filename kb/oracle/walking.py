"""Looking inside a term, a step or an effect, and rebuilding one. A granted ability is left closed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import astuple

from kb.oracle.abilities import Ability
from ontology.values import Value, replace

T = TypeVar("T")
_PLAIN = (str, int, frozenset)


def fields_of(value: object) -> tuple[str, ...]:
    return value.__struct_fields__ if isinstance(value, Value) and not isinstance(value, Ability) else ()


def walk(value: object, closed: type | None = None) -> Iterator[Any]:
    """The value and everything within it, outermost first, but for what is within a `closed` one."""
    pending: list[Any] = [value]
    while pending:
        part = pending.pop()
        if part is None or isinstance(part, _PLAIN):
            continue
        if isinstance(part, tuple):
            pending += part[::-1]
            continue
        yield part
        if type(part) is not closed and isinstance(part, Value) and not isinstance(part, Ability):
            pending += astuple(part)[::-1]


def with_parts(value: T, change: Callable[[Any], Any]) -> T:
    """The same, with `change` made of each of its own fields or items."""
    whole: Any = value
    if type(whole) is tuple:
        whole = tuple(map(change, whole))
    elif changed := {name: new for name in fields_of(whole) if (new := change(old := getattr(whole, name))) is not old}:
        whole = replace(whole, **changed)
    result: T = whole
    return result


def rewritten(value: T, change: Callable[[Any], Any]) -> T:
    """`change` gives what a part becomes, or None to look inside it."""
    new: T | None = change(value)
    if new is not None:
        return new
    return value if value is None or isinstance(value, _PLAIN) else with_parts(value, partial(rewritten, change=change))
