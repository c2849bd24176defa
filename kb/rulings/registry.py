"""Predicates: small pure functions that each say once which rules they enforce."""

import importlib
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, ParamSpec

from kb.rulings.findings import Finding

P = ParamSpec("P")

# Every module of these rooms is searched for predicates.
ROOMS = ("kb.game", "kb.legality", "kb.play")

_REFERENCE = re.compile(r"(?:\d{4}-\d\d-\d\d/)?(\d{3})\.(\d+)([a-z]{0,2})")
# Penalties cite sections of tournament policy. Their room lists its own predicates.
_POLICY = ("MTR ", "IPG ", "JAR ")
_declared: dict[str, "Predicate[...]"] = {}
_switched_off: ContextVar[str] = ContextVar("switched_off", default="")


@dataclass(frozen=True, eq=False)
class Predicate(Generic[P]):
    name: str
    rules: tuple[str, ...]
    function: Callable[P, Iterable[Finding]]
    on: tuple[type, ...]
    overrides: tuple["Predicate[...]", ...]
    since: str
    before: str
    stage: int

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[Finding]:
        if _switched_off.get() == self.name:
            return []
        findings = list(self.function(*args, **kwargs))
        for finding in findings:
            if finding.predicate:
                continue
            finding.predicate = self.name
            finding.rule = finding.rule or self.rules[0]
            finding.given, finding.assuming = tuple(finding.given), tuple(finding.assuming)
            if finding.rule not in self.rules:
                raise LookupError(f"{self.name} cites {finding.rule}, which it doesn't declare")
        return findings

    def applies_in(self, edition: str) -> bool:
        return self.since <= edition < self.before


def predicate(
    *rules: str,
    on: type | tuple[type, ...] = (),
    overrides: Predicate[...] | tuple[Predicate[...], ...] = (),
    since: str = "0000",
    before: str = "9999",
    stage: int = 0,
) -> Callable[[Callable[P, Iterable[Finding]]], Predicate[P]]:
    """Declare a predicate and the rules that it enforces.

    With `on`, it is asked about every question of that class, in editions from `since` and `before` a date: by
    `stage`, then in the order of the rules. Without, other predicates and procedures call it.
    """
    if not rules or not all(_REFERENCE.fullmatch(rule) or rule.startswith(_POLICY) for rule in rules):
        raise ValueError(f"a predicate needs rule references, not {rules}")

    def declare(function: Callable[P, Iterable[Finding]]) -> Predicate[P]:
        name = function.__name__
        if name in _declared and _declared[name].function.__module__ != function.__module__:
            raise ValueError(f"two predicates are named {name}")
        declared = Predicate(name, rules, function, _as_tuple(on), _as_tuple(overrides), since, before, stage)
        # A test's own predicates stay out of the graph and the coverage.
        if function.__module__.startswith(ROOMS):
            _declared[name] = declared
        return declared

    return declare


@cache
def all_predicates() -> tuple[Predicate[...], ...]:
    for room in ROOMS:
        for module in pkgutil.walk_packages(importlib.import_module(room).__path__, f"{room}."):
            importlib.import_module(module.name)
    return tuple(sorted(_declared.values(), key=_order_of_reasoning))


@cache
def predicates_on(question: type, edition: str) -> tuple[Predicate[...], ...]:
    return tuple(p for p in all_predicates() if issubclass(question, p.on) and p.applies_in(edition))


@contextmanager
def switched_off(name: str) -> Iterator[None]:
    """Silence one predicate, to show that some scenario depends on it."""
    token = _switched_off.set(name)
    try:
        yield
    finally:
        _switched_off.reset(token)


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _order_of_reasoning(declared: Predicate[...]) -> tuple[Any, ...]:
    """An exception comes straight after the last rule that it overrides."""
    if declared.overrides:
        return (*max(map(_order_of_reasoning, declared.overrides)), declared.name)
    ((section, number, letters),) = _REFERENCE.findall(declared.rules[0])
    return declared.stage, section, int(number), len(letters), letters, declared.name
