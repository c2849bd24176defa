"""Predicates: small pure functions that each say once which rules they enforce."""

import importlib
import pkgutil
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from types import FrameType
from typing import Any, Generic, ParamSpec, TypeVar

from kb.rulings.findings import Finding, Status
from ontology.values import Value

P = ParamSpec("P")
T = TypeVar("T")

# Every module of these rooms is searched for predicates.
ROOMS = ("kb.oracle.meanings", "kb.game", "kb.legality", "kb.play")

_REFERENCE = re.compile(r"(?:\d{4}-\d\d-\d\d/)?(\d{3})\.(\d+)([a-z]{0,2})")
# Penalties cite sections of tournament policy. Their room lists its own predicates.
_POLICY = ("MTR ", "IPG ", "JAR ")
_declared: dict[str, "Predicate[...]"] = {}
# By the id of each one's code.
_procedures: dict[int, "Predicate[...]"] = {}


class Predicate(Value, Generic[P], eq=False):
    name: str
    rules: tuple[str, ...]
    function: Callable[P, Iterable[Finding]]
    on: tuple[type, ...]
    overrides: tuple["Predicate[...]", ...]
    since: str
    before: str
    stage: int

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[Finding]:
        findings = [*self.function(*args, **kwargs)]
        for finding in findings:
            if finding.predicate:
                continue
            finding.rule = finding.rule or self.rules[0]
            finding.given, finding.assuming = tuple(finding.given), tuple(finding.assuming)
            finding.predicate = self.name if finding.rule in self.rules else _defining(finding.rule, self.name)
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


def procedure(
    *rules: str, since: str = "0000", before: str = "9999"
) -> Callable[[Callable[P, T]], Callable[P, T | None]]:
    """Declare a rule of play: a predicate that does something, or gives a value, rather than yielding findings.

    The tests switch each off in turn, to show that a scenario depends on it. It then does nothing and gives None.
    """

    def declare(function: Callable[P, T]) -> Callable[P, T | None]:
        declared = predicate(*rules, since=since, before=before)(function)  # type: ignore[arg-type]
        _procedures[id(function.__code__)] = declared
        return function

    return declare


def credited(finding: Finding) -> Finding:
    """As a finding of the running procedure, or else of the one that declares its rule: a keyword's."""
    if finding.predicate:
        return finding
    running = _running()
    if running is not None and finding.rule in ("", *running.rules):
        finding.predicate, finding.rule = running.name, finding.rule or running.rules[0]
    elif finding.status is not Status.ASSUMED:
        finding.predicate = _declaring(finding.rule)
    return finding


def _running() -> Predicate[...] | None:
    """Procedures are called a hundred times for each finding, so the stack is asked rather than a record kept."""
    frame: FrameType | None = sys._getframe(2)
    while frame is not None and id(frame.f_code) not in _procedures:
        frame = frame.f_back
    return None if frame is None else _procedures[id(frame.f_code)]


@cache
def _defining(rule: str, citing: str) -> str:
    """Besides its own rules, a predicate may cite the one that defines a keyword."""
    meanings = (each for each in _declared.values() if each.function.__module__.startswith(ROOMS[0]))
    if (name := next((each.name for each in meanings if rule in each.rules), None)) is None:
        raise LookupError(f"{citing} cites {rule}, which it doesn't declare")
    return name


@cache
def _declaring(rule: str) -> str:
    name = next((each.name for each in all_predicates() if rule in each.rules), None)
    if name is None:
        raise LookupError(f"{rule!r} is cited, but no predicate declares it")
    return name


@cache
def all_predicates() -> tuple[Predicate[...], ...]:
    for room in ROOMS:
        for module in pkgutil.walk_packages(importlib.import_module(room).__path__, f"{room}."):
            importlib.import_module(module.name)
    return tuple(sorted(_declared.values(), key=_order_of_reasoning))


@cache
def predicates_on(question: type, edition: str) -> tuple[Predicate[...], ...]:
    return tuple([p for p in all_predicates() if p.on and issubclass(question, p.on) and p.applies_in(edition)])


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _order_of_reasoning(declared: Predicate[...]) -> tuple[Any, ...]:
    """An exception comes straight after the last rule that it overrides."""
    if declared.overrides:
        return (*max(map(_order_of_reasoning, declared.overrides)), declared.name)
    ((section, number, letters),) = _REFERENCE.findall(declared.rules[0])
    return declared.stage, section, int(number), len(letters), letters, declared.name
