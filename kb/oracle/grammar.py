"""Grammars made of forms: regular expressions with `<slots>` that other grammars fill.

A grammar reads a whole phrase or nothing, so no word is ever skipped.
"""

import importlib
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, TypeVar

from kb.oracle.precedence import FORM_MODULES

T = TypeVar("T")
Builder = TypeVar("Builder", bound=Callable[..., Any])

_SLOT = re.compile(r"<([a-z_]+)>")
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NOT_LITERAL = re.compile(r"\\.[?*+]?|\[[^\]]*\]|.[?*]|[.+^$\0]|\{\d[\d,]*\}")
# No real sentence is half as long, and the work grows with the cube of the length.
LONGEST_PHRASE = 600
_MOST_JOINTS = 24
_JOINTS = re.compile(r"[,;] (?:and |or )?| (?:and|or|and/or|but|if|unless|with|that|plus|minus|times|twice|who|as) ")

_GRAMMARS: dict[str, "Grammar[Any]"] = {}


class _Form:
    def __init__(self, pattern: str, build: Callable[..., Any], rank: tuple[int, str]) -> None:
        self.rank = rank
        pieces = _SLOT.split(pattern)
        self.literals, self.slots, self.build = pieces[::2], pieces[1::2], build

    @cached_property
    def needle(self) -> str:
        """Words that every match holds. Looking for them first spares most forms from ever being compiled."""
        bare = "\0".join(self.literals).replace(r"\(", "\0").replace(r"\)", "\0")
        while _INNERMOST_GROUP.search(bare):
            bare = _INNERMOST_GROUP.sub("\0", bare)
        return "" if "|" in bare else max(_NOT_LITERAL.split(bare), key=len)

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        *inner, last = self.literals
        return [*map(re.compile, inner), re.compile(f"(?:{last})\\Z")]

    def read(self, text: str) -> Any:
        if start := self._patterns[0].match(text):
            for values in self._fill(text, 0, start.end(), start.groups()):
                if (built := self.build(*values)) is not None:
                    return built
        return None

    def _fill(self, text: str, slot: int, start: int, values: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
        if slot == len(self.slots):
            yield values
            return
        grammar, following = _GRAMMARS[self.slots[slot]], self._patterns[slot + 1]
        end = start
        while end < len(text) and (after := following.search(text, end + 1)):
            end = after.start()
            phrase = text[start:end]
            if phrase.count('"') % 2 == 0 and (value := grammar.read(phrase)) is not None:
                yield from self._fill(text, slot + 1, after.end(), (*values, value, *after.groups()))


class Grammar(Generic[T]):
    """Reads normalised text (see `text.normalise`) into a value. Other forms use it as the slot `<name>`."""

    def __init__(self, name: str) -> None:
        if name in _GRAMMARS:
            raise ValueError(f"two grammars are named {name}")
        _GRAMMARS[name] = self
        self._forms: list[_Form] = []
        self._in_order: list[tuple[str, _Form]] | None = None
        self.read: Callable[[str], T | None] = lru_cache(maxsize=1024)(self._read)

    def form(self, *patterns: str) -> Callable[[Builder], Builder]:
        """Adds forms. The builder gets each slot's value and each captured group in order, and may decline with None.

        A slot can't stand inside a group. The first form that builds a value wins: see `precedence` for their order.
        """
        module = sys._getframe(1).f_globals["__name__"]
        return self._adding(patterns, _rank_of(module.removeprefix(f"{__package__}.")))

    def _adding(self, patterns: tuple[str, ...], rank: tuple[int, str]) -> Callable[[Builder], Builder]:
        def add(build: Builder) -> Builder:
            self._forms.extend(_Form(pattern, build, rank) for pattern in patterns)
            self._in_order = None
            return build

        return add

    def means(self, value: T, *patterns: str) -> None:
        """Adds forms that always have the same value."""
        self._adding(patterns, (-1, ""))(lambda *_: value)

    def readings(self, text: str) -> Iterator[T]:
        """What each form that reads it makes of it, the winning one first."""
        forms = self._in_order or () if self.read(text) is not None else ()
        return (value for needle, form in forms if needle in text and (value := form.read(text)) is not None)

    def _read(self, text: str) -> T | None:
        if self._in_order is None:
            load_forms()
            self._in_order = [(form.needle, form) for form in sorted(self._forms, key=lambda form: form.rank)]
        if len(text) > LONGEST_PHRASE or (len(text) > 80 and len(_JOINTS.findall(text)) > _MOST_JOINTS):
            return None
        for needle, form in self._in_order:
            if needle in text and (value := form.read(text)) is not None:
                return value  # type: ignore[no-any-return]
        return None


def _rank_of(module: str) -> tuple[int, str]:
    listed = module if module in FORM_MODULES else module.partition(".")[0]
    return FORM_MODULES.index(listed) if listed in FORM_MODULES else len(FORM_MODULES), module


def compile_forms() -> None:
    load_forms()
    for form in (form for grammar in _GRAMMARS.values() for form in grammar._forms):
        _ = form.needle, form._patterns


@cache
def load_forms() -> None:
    for module in FORM_MODULES:
        name = f"{__package__}.{module}"
        for inner in pkgutil.iter_modules(getattr(importlib.import_module(name), "__path__", ()), f"{name}."):
            importlib.import_module(inner.name)
