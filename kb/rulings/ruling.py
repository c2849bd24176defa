"""From a trace to a ruling: the verdict, the chain behind it, and what it assumes or needs."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Protocol

from typing_extensions import TypedDict

from kb.rulings.findings import Finding, Status
from kb.rulings.trace import Trace
from kb.rulings.words import Lang, Words
from ontology.messages import Sayable

Verdict = Literal["legal", "illegal", "decided", "unknown"]
Role = Literal["decisive", "supporting", "overridden"]

_NEEDS = (Status.UNDECIDED, Status.UNREAD, Status.MISSING_CARD)
_UNKNOWN = Words("This can't be decided yet. In the way:", "Пока это решить нельзя. Что мешает:")
_NO_RULE = Words("No encoded rule decides this question.", "Ни одно из закодированных правил не решает этот вопрос.")
_NO_CARD_LIFTS_IT = Words(
    "The cards that aren't in the data leave this rule as it is: no printed card lifts it.",
    "Карты, которых нет в данных, не меняют это правило: его не отменяет ни одна напечатанная карта.",
)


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
    """A verdict and its proof. `needs` comes with `unknown`; `likely` where only an unverified rule is in the way."""

    verdict: Verdict
    summary: str
    edition: str
    chain: list[Step]
    assumptions: list[str]
    needs: list[str]
    likely: Verdict | None


def conclude(trace: Trace, rulebook: Rulebook, lang: Lang, *, summary: Sayable, success: Verdict = "legal") -> Ruling:
    """One certain violation is `illegal`; `success` needs every check to hold; all else is `unknown`."""
    live = [finding for finding in trace.findings if finding not in trace.overridden]
    gaps = [finding for top in live for finding in _with_grounds(top) if finding.status in _NEEDS]
    violations = _certain_violations([finding for finding in live if finding not in trace.doubted], gaps)
    shown = violations or trace.findings
    steps = [step for finding in shown for step in _steps(finding, trace, decided=bool(violations or not gaps))]
    chain = _chain(steps, rulebook, lang)
    assumptions = [fact for top in shown for finding in _with_grounds(top) for fact in finding.assuming]

    verdict: Verdict = "unknown"
    needs: list[Sayable] = []
    if violations:
        verdict, summary = "illegal", violations[0].because
        if any(gap.status is Status.MISSING_CARD for gap in gaps):
            assumptions.append(_NO_CARD_LIFTS_IT)
    elif gaps:
        needs = [gap.because for gap in gaps]
    elif any(finding.status is Status.HOLDS for finding in live):
        verdict = success
    else:
        needs = [_NO_RULE]

    likely: Verdict | None = None
    unverified = [step["rule"] for step in chain if not step["verified"]]
    if unverified and verdict != "unknown":
        if proof := next((found for found in violations if _is_verified(found, rulebook)), None):
            summary = proof.because
        else:
            verdict, likely = "unknown", verdict
            needs = [_review_of(number, rulebook.id) for number in unverified]
    return {
        "verdict": verdict,
        "summary": f"{_UNKNOWN.in_(lang)} {needs[0].in_(lang)}" if needs else summary.in_(lang),
        "edition": rulebook.id,
        "chain": chain,
        "assumptions": _once_each(assumptions, lang),
        "needs": _once_each(needs, lang),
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


def _chain(steps: list[tuple[Finding, Role]], rulebook: Rulebook, lang: Lang) -> list[Step]:
    chain: dict[tuple[str, str], Step] = {}
    for finding, role in steps:
        because = finding.because.in_(lang)
        if repeated := chain.get((finding.rule, because)):
            if role == "decisive":
                repeated["role"] = role
            continue
        citation = rulebook.cite(finding.rule)
        chain[finding.rule, because] = {
            "rule": citation.number,
            "role": role,
            "because": because,
            "predicate": finding.predicate,
            "verified": citation.verified,
            "text": citation.text,
        }
    return list(chain.values())


def _is_verified(violation: Finding, rulebook: Rulebook) -> bool:
    return all(rulebook.cite(f.rule).verified for f in _with_grounds(violation) if f.status is not Status.ASSUMED)


def _review_of(number: str, edition: str) -> Words:
    return Words(
        f"Rule {number} is worded otherwise in the edition of {edition}, or is missing from it: read it there.",
        f"В редакции от {edition} правило {number} изложено иначе или отсутствует: сверьтесь с её текстом.",
    )


def _once_each(sentences: Iterable[Sayable], lang: Lang) -> list[str]:
    return list(dict.fromkeys(sentence.in_(lang) for sentence in sentences))
