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
from ontology.messages import Lang, Sayable, say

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


def own_faults(claims: Claims, lang: Lang = "en") -> list[Fault]:
    checks = (_links, _examples, _overrides, _idle_predicates, _open_rules)
    return [
        Fault(kind=kind, subject=subject, message=why.in_(lang))
        for check in checks
        for kind, subject, why in check(claims)
    ]


def examples_without_scenario(claims: Claims) -> list[str]:
    """The official examples in scope that no scenario plays out."""
    played = {link["example"] for link in claims.evidence.examples}
    return [each for each in all_examples() if claims.in_scope(rule_of(each)) and each not in played]


_Found = Iterator[tuple[FaultKind, str, Sayable]]


def _links(claims: Claims) -> _Found:
    for reference, names in claims.citers().items():
        if not is_pinned(reference):
            yield (
                "missing_rule",
                reference,
                say("checker-cited-rule-missing", rule=reference, predicates=", ".join(names)),
            )
        elif reference not in claims.digest:
            yield "no_digest", reference, say("checker-no-digest", rule=reference)
    for reference in claims.informative:
        if not is_pinned(reference):
            yield "missing_rule", reference, say("checker-informative-rule-missing", rule=reference)


def _examples(claims: Claims) -> _Found:
    played = {link["example"]: link["scenario"] for link in claims.evidence.examples}
    for example in dict.fromkeys([*claims.unplayed, *played]):
        where = played.get(example) or say("checker-listed-as-unplayed")
        if not is_an_example(example):
            yield "missing_example", example, say("checker-example-missing", example=example, where=where)
        elif example in played and example in claims.unplayed:
            yield "example_in_both", example, say("checker-example-in-both", example=example, where=where)
    for example in all_examples() if claims.chapters else ():
        if example[0] in claims.chapters and example not in played and example not in claims.unplayed:
            yield "open_example", example, say("checker-example-open", example=example)


def _overrides(claims: Claims) -> _Found:
    overrides = {predicate.name: predicate.overrides for predicate in claims.predicates}
    for name, targets in overrides.items():
        for target in targets:
            if target not in overrides:
                yield "missing_predicate", name, say("checker-predicate-missing", name=name, other=target)
    try:
        TopologicalSorter(overrides).prepare()
    except CycleError as error:
        cycle = error.args[1]
        yield "override_cycle", cycle[0], say("checker-cycle", cycle=" <- ".join(cycle))


def _idle_predicates(claims: Claims) -> _Found:
    shown = claims.evidence.bearing.keys() | claims.evidence.cited
    for predicate in claims.predicates:
        if predicate.name not in shown:
            yield (
                "idle_predicate",
                predicate.name,
                say("checker-idle", name=predicate.name),
            )


def _open_rules(claims: Claims) -> _Found:
    numbers = filter(claims.in_scope, pins_of(REFERENCE_EDITION))
    for number, rule in statuses(claims, REFERENCE_EDITION, numbers, lambda reference: (reference, True)).items():
        if rule["status"] == "open":
            why = say("checker-reason-idle" if rule["predicates"] else "checker-reason-uncited")
            yield "open_rule", number, say("checker-rule-open", rule=number, why=why)
