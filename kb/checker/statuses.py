"""Every rule's status: executable, cited, informative or open."""

from collections.abc import Callable, Iterable
from typing import Literal

from typing_extensions import TypedDict

from corpus.digest import REFERENCE_EDITION
from kb.checker.claims import Claims
from kb.checker.pins import titles_of
from kb.editions.numbers import is_heading
from ontology.messages import Lang, say

Status = Literal["executable", "cited", "informative", "open"]
Locate = Callable[[str], tuple[str | None, bool]]


class RuleStatus(TypedDict):
    """`reason` says why a rule is informative, or why one that we had dealt with is open."""

    status: Status
    predicates: list[str]
    reason: str | None


def statuses(
    claims: Claims, edition: str, numbers: Iterable[str], locate: Locate, lang: Lang = "en"
) -> dict[str, RuleStatus]:
    rules = {n: RuleStatus(status="open", predicates=[], reason=None) for n in numbers if not is_heading(n)}
    title, idle, unreviewed = (say(f"checker-reason-{why}").in_(lang) for why in ("title", "idle", "unreviewed"))
    informative = {reference: reason[lang] for reference, reason in claims.informative.items()}
    for reference, reason in (dict.fromkeys(titles_of(REFERENCE_EDITION), title) | informative).items():
        number, verified = locate(reference)
        if (rule := rules.get(number or "")) and rule["status"] == "open":
            rule["status"], rule["reason"] = ("informative", reason) if verified else ("open", unreviewed)
    for reference, predicates in claims.citers(edition).items():
        number, verified = locate(reference)
        if rule := rules.get(number or ""):
            rule["predicates"] = sorted({*rule["predicates"], *predicates})
            if verified and not claims.evidence.bearing.keys().isdisjoint(predicates):
                rule["status"], rule["reason"] = "executable", None
            elif verified and not claims.evidence.cited.keys().isdisjoint(predicates):
                rule["status"], rule["reason"] = "executable" if rule["status"] == "executable" else "cited", None
            elif rule["status"] == "open":
                rule["reason"] = idle if verified else unreviewed
    return rules
