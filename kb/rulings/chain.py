"""The steps of a chain: which are shown, which decide, and how far each can be vouched for."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from kb.rulings.findings import Answer, Finding, Status, Weight
from kb.rulings.trace import Trace
from ontology.messages import Sayable, say

Role = Literal["decisive", "supporting", "overridden"]

_MOST_DECISIVE = 2
_NO_STEP = (Status.ASSUMED, Status.UNREAD, Status.MISSING_CARD)


class Link(NamedTuple):
    finding: Finding
    role: Role


def with_grounds(finding: Finding) -> list[Finding]:
    if not finding.given:
        return [finding]
    return [*(earlier for ground in finding.given for earlier in with_grounds(ground)), finding]


def quoted_for(allowing: Iterable[Finding]) -> list[Finding]:
    """What a judge would quote for a legal action: what settles a doubt, or else the action's own rule."""
    ranked = sorted((each for each in allowing if each.status is Status.HOLDS), key=lambda each: -each.weight)
    least = min(ranked[0].weight, Weight.IN_DOUBT) if ranked else Weight.ROUTINE
    by_rule: dict[str, Finding] = {}
    for finding in ranked:
        if finding.weight >= least:
            by_rule.setdefault(finding.rule, finding)
    return list(by_rule.values())[:_MOST_DECISIVE]


def links(shown: Iterable[Finding], trace: Trace, decisive: set[Finding]) -> Iterator[Link]:
    for top in shown:
        for finding in with_grounds(top):
            if finding.status in _NO_STEP:
                continue
            if finding in trace.overridden:
                yield Link(finding, "overridden")
            else:
                yield Link(finding, "decisive" if finding is top and top in decisive else "supporting")


def hedged(link: Link, trace: Trace, *, is_blind: bool) -> Sayable:
    """A step of an unknown verdict. `is_blind`: some card's text is unseen, and a card can change anything."""
    finding = link.finding
    is_outcome = finding.status is Status.VIOLATED or isinstance(finding.because, Answer)
    may_change = finding.status is Status.HOLDS and (is_blind or finding in trace.doubted)
    if link.role != "overridden" and (is_outcome or may_change):
        return say("ruling-provisional", step=finding.because)
    return finding.because
