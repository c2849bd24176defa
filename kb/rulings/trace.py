"""Asking the predicates, and applying their exceptions to one another."""

from collections.abc import Hashable, Iterable, Sequence

from kb.rulings.findings import Finding, Status, Weight
from kb.rulings.registry import Predicate, predicates_on
from ontology.values import Struct, field

_OPEN_TO_EXCEPTION = {
    Status.HOLDS: (Status.VIOLATED, Status.UNDECIDED),
    Status.UNDECIDED: (Status.VIOLATED, Status.HOLDS),
    Status.VIOLATED: (Status.HOLDS,),
}


class Trace(Struct):
    """The findings of one evaluation, in order."""

    findings: list[Finding] = field(default_factory=list)
    overridden: set[Finding] = field(default_factory=set)
    # Those that an undecided exception may override.
    doubted: set[Finding] = field(default_factory=set)


def evaluate(situation: object, question: object, edition: str) -> Trace:
    """Ask every predicate on this kind of question. An exception in one is an error, never a pass."""
    kind: type = type(question)
    return weigh([(asked, asked(situation, question)) for asked in predicates_on(kind, edition)])


def weigh(answers: Sequence[tuple[Predicate[...], list[Finding]]]) -> Trace:
    """Apply overrides. Exceptions come after their rules, so going backwards settles each before it is used."""
    trace = Trace(overridden={finding for _, findings in answers for finding in findings if finding.overridden})
    answers = [each for each in answers if each[1]]
    by_predicate = dict(answers)
    idle: set[Finding] = set()
    for exception, findings in reversed(answers):
        if not exception.overrides:
            continue
        targets = _by_subject(f for rule in exception.overrides for f in by_predicate.get(rule, ()))
        for finding in findings:
            opposed = _OPEN_TO_EXCEPTION.get(finding.status)
            if opposed is None or finding in trace.overridden:
                continue
            lifted = [target for target in targets.get(finding.subject, ()) if target.status in opposed]
            certain = finding.status is not Status.UNDECIDED and finding not in trace.doubted
            (trace.overridden if certain else trace.doubted).update(lifted)
            if lifted and finding.status is Status.HOLDS:
                finding.weight = Weight.EXCEPTION
            if not lifted and finding.status is not Status.VIOLATED:
                idle.add(finding)
    trace.findings = [finding for _, findings in answers for finding in findings if finding not in idle]
    return trace


def _by_subject(findings: Iterable[Finding]) -> dict[Hashable, list[Finding]]:
    grouped: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        grouped.setdefault(finding.subject, []).append(finding)
    return grouped
