"""Grammars made of forms: regular expressions with `<slots>` that other grammars fill.

A grammar reads a whole phrase or nothing, so no word is ever skipped.
"""

import importlib
import pkgutil
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, TypeVar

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
    def __init__(self, pattern: str, build: Callable[..., Any]) -> None:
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
        self.read: Callable[[str], T | None] = lru_cache(maxsize=1024)(self._read)

    def form(self, *patterns: str) -> Callable[[Builder], Builder]:
        """Adds forms. The builder gets each slot's value and each captured group in order, and may decline with None.

        A slot can't stand inside a group. The first form that builds a value wins.
        """

        def add(build: Builder) -> Builder:
            self._forms.extend(_Form(pattern, build) for pattern in patterns)
            # Whichever module was imported first, forms are tried in the same order: fixed values, then by module.
            self._forms.sort(key=lambda form: (form.build.__module__ != __name__, form.build.__module__))
            return build

        return add

    def means(self, value: T, *patterns: str) -> None:
        """Adds forms that always have the same value."""
        self.form(*patterns)(lambda *_: value)

    def _read(self, text: str) -> T | None:
        load_forms()
        if len(text) > LONGEST_PHRASE or (len(text) > 80 and len(_JOINTS.findall(text)) > _MOST_JOINTS):
            return None
        for form in self._forms:
            if form.needle in text and (value := form.read(text)) is not None:
                return value  # type: ignore[no-any-return]
        return None


def compile_forms() -> None:
    load_forms()
    for form in (form for grammar in _GRAMMARS.values() for form in grammar._forms):
        _ = form.needle, form._patterns


@cache
def load_forms() -> None:
    """Imports every module of this package, so that a new file of forms needs no mention elsewhere."""
    package = importlib.import_module(__name__.rpartition(".")[0])
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
