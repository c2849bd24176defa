"""The steps of a chain: which are shown, which decide, and how far each can be vouched for."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from kb.rulings.findings import Answer, Finding, Status, Weight
from kb.rulings.trace import Trace
from ontology.messages import Reason, Sayable, say

Role = Literal["decisive", "supporting", "overridden"]

_MOST_DECISIVE = 2
_NO_STEP = (Status.ASSUMED, Status.UNREAD, Status.MISSING_CARD)


class Link(NamedTuple):
    finding: Finding
    role: Role


def with_grounds(finding: Finding) -> list[Finding]:
    if not finding.given:
        return [finding]
    findings: list[Finding] = []
    for ground in finding.given:
        findings += with_grounds(ground)
    return [*findings, finding]


def quoted_for(allowing: Iterable[Finding]) -> list[Finding]:
    """What a judge would quote for a legal action: what settles a doubt, or else the action's own rule."""
    ranked = sorted((each for each in allowing if each.status is Status.HOLDS), key=lambda each: -each.weight)
    least = min(ranked[0].weight, Weight.IN_DOUBT) if ranked else Weight.ROUTINE
    by_rule: dict[str, Finding] = {}
    for finding in ranked:
        if finding.weight >= least:
            by_rule.setdefault(finding.rule, finding)
    return list(by_rule.values())[:_MOST_DECISIVE]


def quoted_against(violations: list[Finding]) -> list[Finding]:
    """The first rule that is broken, and the last: another fault, or the first one's most particular rule."""
    by_rule: dict[str, Finding] = {}
    for finding in violations:
        by_rule.setdefault(finding.rule, finding)
    first, *others = by_rule.values()
    return [others[-1], first] if others and others[-1].weight > first.weight else [first, *others[-1:]]


def gists(findings: Iterable[Finding]) -> list[Sayable]:
    return list(dict.fromkeys(finding.gist for finding in findings if finding.gist))


def is_routine(finding: Finding) -> bool:
    return finding.status is Status.HOLDS and finding.weight is Weight.ROUTINE and not finding.given


def links(shown: Iterable[Finding], trace: Trace, decisive: set[Finding]) -> Iterator[Link]:
    for top in shown:
        for finding in with_grounds(top):
            if finding.status in _NO_STEP:
                continue
            if finding in trace.overridden:
                yield Link(finding, "overridden")
            else:
                yield Link(finding, "decisive" if finding is top and top in decisive else "supporting")


def sentence_of(link: Link) -> Sayable:
    if link.role == "overridden" and isinstance(link.finding.because, Answer):
        return say("ruling-but-for-an-exception", step=link.finding.because)
    return link.finding.because


def hedged(link: Link, trace: Trace, *, is_blind: bool) -> Sayable:
    """A step of an unknown verdict. `is_blind`: some text is unseen, and that may change anything."""
    finding = link.finding
    is_outcome = finding.status is Status.VIOLATED or isinstance(finding.because, Answer)
    # A ground with no arguments only restates a rule.
    is_of_this_case = not isinstance(finding.because, Reason) or bool(finding.because.arguments)
    may_change = finding.status is Status.HOLDS and (is_blind or finding in trace.doubted)
    may_change = may_change or (finding.status is Status.SUPPORTS and is_blind and is_of_this_case)
    if link.role != "overridden" and (is_outcome or may_change):
        return say("ruling-provisional", step=finding.because)
    return sentence_of(link)
