"""The lexicon's patterns, in which `[...]` is optional and `(a|b)` a choice, as a tree of words.

Spelt out in full they are far too many phrases to make at a start or to keep, so a branch is made when a question
first reaches it.
"""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T", bound=Hashable)
_START = re.compile(r"\s*([^\s(\[]*)")
_PLAIN_GROUP = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MARK = re.compile(r"[()\[\]|]")


class Phrases(Generic[T]):
    """What may follow some words. `after` has the next words, and `ends` the values of the patterns that end here."""

    after: dict[str, Self]
    ends: list[T]

    def __init__(self, patterns: Iterable[tuple[str, T]], branches: dict[Hashable, Any] | None = None) -> None:
        self._patterns = tuple(patterns)
        # The words of a choice are followed by the same patterns, and share one branch.
        self._branches: dict[Hashable, Self] = {} if branches is None else branches

    def _branch(self, patterns: tuple[tuple[str, T], ...]) -> Self:
        return self._branches.get(patterns) or self._branches.setdefault(patterns, type(self)(patterns, self._branches))

    def __getattr__(self, name: str) -> object:
        """Called only until the branch is made, which costs the later look-ups nothing."""
        if name not in ("after", "ends"):
            raise AttributeError(name)
        after: dict[str, list[tuple[str, T]]] = {}
        for pattern, value in self._patterns:
            for word, rest in _first_words(pattern):
                after.setdefault(word, []).append((rest, value))
        ends = [value for _, value in after.pop("", ())]
        vars(self).update(ends=ends, after={word: self._branch(tuple(patterns)) for word, patterns in after.items()})
        return getattr(self, name)


def spelt_out(pattern: str) -> list[str]:
    """Every phrase that a pattern stands for."""
    return list(dict.fromkeys(" ".join(words) for words in _wordings(pattern) if words))


def _wordings(pattern: str) -> Iterator[tuple[str, ...]]:
    for word, rest in _first_words(pattern):
        yield from ((word, *others) for others in _wordings(rest)) if word else ((),)


def _first_words(pattern: str) -> list[tuple[str, str]]:
    """Each word that it may begin with, and the pattern of what then follows. The word is "" where it may be empty."""
    start = _START.match(pattern)
    assert start is not None
    word, rest = start[1], pattern[start.end() :]
    if not rest.startswith(("(", "[")):
        return [(word, rest)]
    options, after = _group(rest)
    return [each for option in options for each in _first_words(word + option + after)]


def _group(pattern: str) -> tuple[list[str], str]:
    """The options of the group that opens a pattern, and what follows it."""
    nothing = [""] if pattern[0] == "[" else []
    if plain := _PLAIN_GROUP.match(pattern):
        return plain[1].split("|") + nothing, pattern[plain.end() :]
    options, depth, start = [], 0, 1
    for mark in _MARK.finditer(pattern):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if not depth or (depth == 1 and mark[0] == "|"):
            options.append(pattern[start : mark.start()])
            start = mark.end()
        if not depth:
            return options + nothing, pattern[start:]
    raise ValueError(f"a bracket isn't closed in {pattern!r}")
