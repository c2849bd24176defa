"""From a trace to a ruling: the verdict, the chain behind it, and what it assumes or needs."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Protocol

from typing_extensions import TypedDict

from kb.rulings.chain import (
    Link,
    Role,
    gists,
    hedged,
    is_routine,
    links,
    quoted_against,
    quoted_for,
    sentence_of,
    with_grounds,
)
from kb.rulings.findings import Answer, Finding, Status
from kb.rulings.needs import Need, NeedCode, PublicReason, as_need, needs_and_reasons
from kb.rulings.trace import Trace
from ontology.messages import Lang, Sayable, Speech, listed, say
from ontology.messages.phrases import draft_of

Verdict = Literal["legal", "illegal", "decided", "depends", "unknown"]

_MOST_GISTS = 2
_NEEDS: dict[Status, NeedCode] = {
    Status.UNDECIDED: "missing_fact",
    Status.UNREAD: "unread_sentence",
    Status.MISSING_CARD: "unknown_card",
}


class Cited(Protocol):
    @property
    def number(self) -> str: ...
    @property
    def verified(self) -> bool: ...
    @property
    def text(self) -> Any: ...


class Rulebook(Protocol):
    """One edition, as far as the engine knows it."""

    @property
    def id(self) -> str: ...
    def cite(self, reference: str, /) -> Cited: ...


class Step(TypedDict):
    """One rule in a chain. `verified` is false where the edition words it otherwise than any text we checked."""

    rule: str
    role: Role
    because: str
    predicate: str
    verified: bool
    text: dict[str, Any]


class Ruling(TypedDict):
    """A verdict and its proof. With `unknown` come `needs`, an entry of `reasons` for each, and `likely` where only
    an unverified rule is in the way."""

    verdict: Verdict
    summary: str
    edition: str
    chain: list[Step]
    assumptions: list[str]
    needs: list[str]
    reasons: list[PublicReason]
    likely: Verdict | None


class Claim(NamedTuple):
    """That an action can be taken, and that it can't: clauses to which a summary adds the reason."""

    allowed: Sayable
    refused: Sayable


def conclude(
    trace: Trace, rulebook: Rulebook, lang: Lang, *, summary: Sayable | Claim, success: Verdict = "legal"
) -> Ruling:
    """One certain violation is `illegal`; `success` needs every check to hold; all else is `unknown`."""
    live = [finding for finding in trace.findings if finding not in trace.overridden]
    gaps = [finding for top in live for finding in with_grounds(top) if finding.status in _NEEDS]
    violations = _certain_violations([finding for finding in live if finding not in trace.doubted], gaps)
    shown = violations or trace.findings
    assumptions = [fact for top in shown for finding in with_grounds(top) for fact in finding.assuming]
    is_blind = any(gap.status is not Status.UNDECIDED for gap in gaps)
    holding = [finding for finding in live if finding.status is Status.HOLDS]

    verdict: Verdict = "unknown"
    needs: list[Need] = []
    decisive: list[Finding] = []
    if violations:
        # An action is refused for one reason, but each of a deck's faults has to be mended.
        verdict, decisive = "illegal", quoted_against(violations) if isinstance(summary, Claim) else violations
        if any(gap.status is Status.MISSING_CARD for gap in gaps):
            assumptions.append(say("ruling-no-card-lifts-it"))
    elif gaps:
        shown = [finding for finding in shown if not (is_blind and is_routine(finding))]
        needs = [as_need(gap.because, _NEEDS[gap.status]) for gap in gaps]
    elif holding:
        verdict, decisive = success, quoted_for(holding) if success == "legal" else holding
    else:
        needs = [Need("no_rule", say("ruling-no-rule"))]

    chain = list(links(shown, trace, set(decisive)))
    likely: Verdict | None = None
    unverified = [cited.number for link in chain if not (cited := rulebook.cite(link.finding.rule)).verified]
    if unverified and verdict != "unknown":
        if proofs := [found for found in violations if _is_verified(found, rulebook)]:
            decisive = proofs
        else:
            verdict, likely = "unknown", verdict
            needs = [
                Need("reworded_rule", say("ruling-reworded-rule", rule=number, edition=rulebook.id))
                for number in unverified
            ]

    speech = Speech(lang)
    lines, reasons = needs_and_reasons(needs, lang)
    if needs:
        headline: Sayable = say("ruling-unknown", need=needs[0])
        sentences = [hedged(link, trace, is_blind=is_blind or bool(likely)) for link in chain]
    else:
        headline, sentences = _headline(summary, decisive), list(map(sentence_of, chain))
        if isinstance(summary, Claim) and (further := [each.gist for each, _ in chain if each.gist]):
            headline = listed([headline, *_foremost(further, decisive)], "space")
    return {
        "verdict": verdict,
        "summary": speech(headline),
        "edition": rulebook.id,
        "chain": _steps(chain, sentences, rulebook, speech),
        "assumptions": _once_each(assumptions, speech),
        "needs": lines,
        "reasons": reasons,
        "likely": likely,
    }


def _headline(summary: Sayable | Claim, decisive: list[Finding]) -> Sayable:
    first = decisive[0]
    if first.status is Status.VIOLATED:
        if isinstance(summary, Claim) and not isinstance(first.because, Answer):
            return say("ruling-claim-and-reason", claim=summary.refused, reason=first.because)
        return first.because
    if not isinstance(summary, Claim):
        return summary
    if first.since:
        return say("ruling-claim-because", claim=summary.allowed, reason=first.since)
    if isinstance(first.because, Answer):
        return first.because
    return say("ruling-claim-and-reason", claim=summary.allowed, reason=first.because)


def _foremost(further: list[Sayable], decisive: list[Finding]) -> list[Sayable]:
    nearest = gists(ground for finding in decisive for ground in with_grounds(finding))
    return list(dict.fromkeys((*nearest, *further)))[:_MOST_GISTS]


def _certain_violations(findings: list[Finding], gaps: list[Finding]) -> list[Finding]:
    if any(gap.status is Status.UNREAD for gap in gaps):
        return []
    lacks_card = any(gap.status is Status.MISSING_CARD for gap in gaps)
    return [
        finding
        for finding in findings
        if finding.status is Status.VIOLATED
        and (finding.firm or not lacks_card)
        and not any(ground.status is Status.UNDECIDED for ground in with_grounds(finding))
    ]


def _steps(chain: list[Link], sentences: list[Sayable], rulebook: Rulebook, speech: Speech) -> list[Step]:
    steps: dict[tuple[str, str], Step] = {}
    for (finding, role), sentence in zip(chain, sentences, strict=True):
        because = draft_of(sentence, speech.lang)
        if repeated := steps.get((finding.rule, because)):
            if role == "decisive":
                repeated["role"] = role
            continue
        citation = rulebook.cite(finding.rule)
        steps[finding.rule, because] = {
            "rule": citation.number,
            "role": role,
            "because": speech.finish(because),
            "predicate": finding.predicate,
            "verified": citation.verified,
            "text": citation.text,
        }
    return list(steps.values())


def _is_verified(violation: Finding, rulebook: Rulebook) -> bool:
    return all(rulebook.cite(f.rule).verified for f in with_grounds(violation) if f.status is not Status.ASSUMED)


def _once_each(sentences: Iterable[Sayable], speech: Speech) -> list[str]:
    return list(map(speech.finish, dict.fromkeys(draft_of(sentence, speech.lang) for sentence in sentences)))
