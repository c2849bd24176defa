"""Looking inside a term, a step or an effect, and rebuilding one. A granted ability is left closed."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from kb.oracle.abilities import Ability
from ontology.values import Value, replace

T = TypeVar("T")


def fields_of(value: object) -> tuple[str, ...]:
    return value.__struct_fields__ if isinstance(value, Value) and not isinstance(value, Ability) else ()


def walk(value: object, closed: type | None = None) -> Iterator[Any]:
    """The value and everything within it, outermost first, but for what is within a `closed` one."""
    if isinstance(value, tuple):
        for part in value:
            yield from walk(part, closed)
    elif value is not None and not isinstance(value, str | int | frozenset):
        yield value
        for name in () if type(value) is closed else fields_of(value):
            yield from walk(getattr(value, name), closed)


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
    return with_parts(value, lambda part: rewritten(part, change)) if new is None else new
