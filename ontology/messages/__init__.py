"""Everything that the product says, as data: a code and its arguments, worded in one Fluent catalogue a language.

A code starts with the name of its file: `combat-needs-reach` is in `en/combat.ftl` and in `ru/combat.ftl`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

Lang = Literal["en", "ru"]


class Sayable(Protocol):
    def in_(self, lang: Lang, /) -> str: ...


Argument = str | int | Sayable


@dataclass(frozen=True, slots=True)
class Reason:
    """Making one costs nothing: it is worded only when it is shown."""

    code: str
    arguments: tuple[tuple[str, Argument], ...] = ()

    def in_(self, lang: Lang, /) -> str:
        from ontology.messages.catalogue import word

        return word(self.code, {name: _in(value, lang) for name, value in self.arguments}, lang)


@dataclass(frozen=True, slots=True)
class Listed:
    """`A, B and C`."""

    items: tuple[Argument, ...]

    def in_(self, lang: Lang, /) -> str:
        *first, last = [str(_in(item, lang)) for item in self.items] or [""]
        return say("common-and", first=", ".join(first), last=last).in_(lang) if first else last


def say(code: str, /, **arguments: Argument) -> Reason:
    return Reason(code, tuple(arguments.items()))


def listed(items: Iterable[Argument]) -> Listed:
    return Listed(tuple(items))


def _in(value: Argument, lang: Lang) -> str | int:
    return value if isinstance(value, str | int) else value.in_(lang)
