"""From a trace to a ruling: the verdict, the chain behind it, and what it assumes or needs."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Protocol

from typing_extensions import TypedDict

from kb.rulings.findings import Finding, Status
from kb.rulings.needs import Need, NeedCode, PublicReason, as_need, needs_and_reasons
from kb.rulings.trace import Trace
from ontology.messages import Lang, Sayable, Speech, say
from ontology.messages.phrases import draft_of

Verdict = Literal["legal", "illegal", "decided", "unknown"]
Role = Literal["decisive", "supporting", "overridden"]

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


def conclude(trace: Trace, rulebook: Rulebook, lang: Lang, *, summary: Sayable, success: Verdict = "legal") -> Ruling:
    """One certain violation is `illegal`; `success` needs every check to hold; all else is `unknown`."""
    live = [finding for finding in trace.findings if finding not in trace.overridden]
    gaps = [finding for top in live for finding in _with_grounds(top) if finding.status in _NEEDS]
    violations = _certain_violations([finding for finding in live if finding not in trace.doubted], gaps)
    shown = violations or trace.findings
    steps = [step for finding in shown for step in _steps(finding, trace, decided=bool(violations or not gaps))]
    assumptions = [fact for top in shown for finding in _with_grounds(top) for fact in finding.assuming]

    verdict: Verdict = "unknown"
    needs: list[Need] = []
    if violations:
        verdict, summary = "illegal", violations[0].because
        if any(gap.status is Status.MISSING_CARD for gap in gaps):
            assumptions.append(say("ruling-no-card-lifts-it"))
    elif gaps:
        needs = [as_need(gap.because, _NEEDS[gap.status]) for gap in gaps]
    elif any(finding.status is Status.HOLDS for finding in live):
        verdict = success
    else:
        needs = [Need("no_rule", say("ruling-no-rule"))]

    likely: Verdict | None = None
    unverified = [cited.number for finding, _ in steps if not (cited := rulebook.cite(finding.rule)).verified]
    if unverified and verdict != "unknown":
        if proof := next((found for found in violations if _is_verified(found, rulebook)), None):
            summary = proof.because
        else:
            verdict, likely = "unknown", verdict
            needs = [
                as_need(say("ruling-reworded-rule", rule=number, edition=rulebook.id), "reworded_rule")
                for number in unverified
            ]
    speech = Speech(lang)
    lines, reasons = needs_and_reasons(needs, lang)
    return {
        "verdict": verdict,
        "summary": speech(say("ruling-unknown", need=lines[0]) if needs else summary),
        "edition": rulebook.id,
        "chain": _chain(steps, rulebook, speech),
        "assumptions": _once_each(assumptions, speech),
        "needs": lines,
        "reasons": reasons,
        "likely": likely,
    }


def _certain_violations(findings: list[Finding], gaps: list[Finding]) -> list[Finding]:
    if any(gap.status is Status.UNREAD for gap in gaps):
        return []
    lacks_card = any(gap.status is Status.MISSING_CARD for gap in gaps)
    return [
        finding
        for finding in findings
        if finding.status is Status.VIOLATED
        and (finding.firm or not lacks_card)
        and not any(ground.status is Status.UNDECIDED for ground in _with_grounds(finding))
    ]


def _with_grounds(finding: Finding) -> list[Finding]:
    if not finding.given:
        return [finding]
    return [*(earlier for ground in finding.given for earlier in _with_grounds(ground)), finding]


def _steps(top: Finding, trace: Trace, *, decided: bool) -> Iterator[tuple[Finding, Role]]:
    for finding in _with_grounds(top):
        if finding.status in (Status.ASSUMED, Status.UNREAD, Status.MISSING_CARD):
            continue
        if finding in trace.overridden:
            yield finding, "overridden"
        elif decided and finding is top and finding.status is not Status.SUPPORTS:
            yield finding, "decisive"
        else:
            yield finding, "supporting"


def _chain(steps: list[tuple[Finding, Role]], rulebook: Rulebook, speech: Speech) -> list[Step]:
    chain: dict[tuple[str, str], Step] = {}
    for finding, role in steps:
        because = draft_of(finding.because, speech.lang)
        if repeated := chain.get((finding.rule, because)):
            if role == "decisive":
                repeated["role"] = role
            continue
        citation = rulebook.cite(finding.rule)
        chain[finding.rule, because] = {
            "rule": citation.number,
            "role": role,
            "because": speech.finish(because),
            "predicate": finding.predicate,
            "verified": citation.verified,
            "text": citation.text,
        }
    return list(chain.values())


def _is_verified(violation: Finding, rulebook: Rulebook) -> bool:
    return all(rulebook.cite(f.rule).verified for f in _with_grounds(violation) if f.status is not Status.ASSUMED)


def _once_each(sentences: Iterable[Sayable], speech: Speech) -> list[str]:
    return list(map(speech.finish, dict.fromkeys(draft_of(sentence, speech.lang) for sentence in sentences)))
