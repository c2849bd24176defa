"""What can be wrong with the program's claims, whichever edition is imported."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Literal

from typing_extensions import TypedDict

from corpus.digest import REFERENCE_EDITION
from kb.checker.claims import Claims
from kb.checker.examples import all_examples, is_an_example, rule_of
from kb.checker.pins import is_pinned, pins_of
from kb.checker.statuses import statuses

FaultKind = Literal[
    "missing_rule",
    "missing_example",
    "open_example",
    "example_in_both",
    "missing_predicate",
    "stale_pin",
    "override_cycle",
    "idle_predicate",
    "no_digest",
    "open_rule",
]


class Fault(TypedDict):
    """`subject` is the rule reference, example or predicate at fault."""

    kind: FaultKind
    subject: str
    message: str


def own_faults(claims: Claims) -> list[Fault]:
    checks = (_links, _examples, _overrides, _idle_predicates, _open_rules)
    return [Fault(kind=kind, subject=subject, message=why) for check in checks for kind, subject, why in check(claims)]


def examples_without_scenario(claims: Claims) -> list[str]:
    """The official examples in scope that no scenario plays out."""
    played = {link["example"] for link in claims.evidence.examples}
    return [each for each in all_examples() if claims.in_scope(rule_of(each)) and each not in played]


_Found = Iterator[tuple[FaultKind, str, str]]


def _links(claims: Claims) -> _Found:
    for reference, names in claims.citers().items():
        if not is_pinned(reference):
            yield "missing_rule", reference, f"There is no rule {reference}, which {', '.join(names)} cites."
        elif reference not in claims.digest:
            yield "no_digest", reference, f"Rule {reference} is cited, but has no digest in English and Russian."
    for reference in claims.informative:
        if not is_pinned(reference):
            yield "missing_rule", reference, f"There is no rule {reference}, which is listed as informative."


def _examples(claims: Claims) -> _Found:
    played = {link["example"]: link["scenario"] for link in claims.evidence.examples}
    for example, where in (dict.fromkeys(claims.unplayed, "it is listed as unplayed") | played).items():
        if not is_an_example(example):
            yield "missing_example", example, f"There is no example {example}: {where}."
        elif example in played and example in claims.unplayed:
            yield "example_in_both", example, f"Example {example} is listed as unplayed, but has a scenario: {where}."
    for example in all_examples() if claims.chapters else ():
        if example[0] in claims.chapters and example not in played and example not in claims.unplayed:
            yield "open_example", example, f"Example {example} has no passing scenario, and isn't listed as unplayed."


def _overrides(claims: Claims) -> _Found:
    overrides = {predicate.name: predicate.overrides for predicate in claims.predicates}
    for name, targets in overrides.items():
        for target in targets:
            if target not in overrides:
                yield "missing_predicate", name, f"{name} overrides {target}, which is no predicate."
    try:
        TopologicalSorter(overrides).prepare()
    except CycleError as error:
        cycle = error.args[1]
        yield "override_cycle", cycle[0], f"These override one another: {' <- '.join(cycle)}."


def _idle_predicates(claims: Claims) -> _Found:
    shown = claims.evidence.bearing.keys() | claims.evidence.cited
    for predicate in claims.predicates:
        if predicate.name not in shown:
            yield (
                "idle_predicate",
                predicate.name,
                f"No scenario's ruling changes when {predicate.name} is switched off.",
            )


def _open_rules(claims: Claims) -> _Found:
    numbers = filter(claims.in_scope, pins_of(REFERENCE_EDITION))
    for number, rule in statuses(claims, REFERENCE_EDITION, numbers, lambda reference: (reference, True)).items():
        if rule["status"] == "open":
            why = rule["reason"] or "No predicate cites it, and it isn't listed as informative."
            yield "open_rule", number, f"Rule {number} is open. {why}"
