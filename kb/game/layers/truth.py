"""Three-valued logic: true, false, or unknown with what would settle it."""

from collections.abc import Iterable
from typing import NoReturn, TypeAlias

from ontology.messages import Sayable
from ontology.values import Value

_MOST_NEEDS = 8


class Unknown(Value):
    needs: tuple[Sayable, ...]

    def __bool__(self) -> NoReturn:
        raise TypeError("an unknown value is neither true nor false: compare it with `is True` or `is False`")

    def also(self, other: "Unknown") -> "Unknown":
        return self if other is self else Unknown(tuple(dict.fromkeys(self.needs + other.needs))[:_MOST_NEEDS])


Truth: TypeAlias = bool | Unknown
Number: TypeAlias = int | Unknown


def unknown(need: Sayable) -> Unknown:
    return Unknown((need,))


def negated(truth: Truth) -> Truth:
    return truth if isinstance(truth, Unknown) else not truth


def both(one: Truth, other: Truth) -> Truth:
    if one is True or other is False:
        return other
    if other is True or one is False:
        return one
    return one.also(other)


def either(one: Truth, other: Truth) -> Truth:
    if one is False or other is True:
        return other
    if other is False or one is True:
        return one
    return one.also(other)


def every(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for truth in truths:
        if truth is False:
            return False
        if truth is not True:
            result = both(result, truth)
    return result


def some(truths: Iterable[Truth]) -> Truth:
    result: Truth = False
    for truth in truths:
        if truth is True:
            return True
        if truth is not False:
            result = either(result, truth)
    return result
