"""How much of an edition the engine enforces."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from typing_extensions import TypedDict

from corpus.digest import REFERENCE_EDITION
from kb.checker.claims import Claims, own_claims
from kb.checker.pins import pins_of
from kb.checker.statuses import RuleStatus, Status, statuses
from kb.library import Library
from ontology.messages import Lang


class CoveragePage(TypedDict):
    """`scope` counts the multiplayer and variant rules alone."""

    edition: str
    counts: dict[Status, int]
    scope: dict[Status, int]
    rules: dict[str, RuleStatus]


def coverage(
    library: Library, edition: str | None = None, claims: Claims | None = None, lang: Lang = "en"
) -> CoveragePage:
    """With nothing imported, the rules are those of the reference edition, known by their pins."""
    view, claims = library.edition(edition), claims or own_claims()
    numbers = view.numbers if library.has_rules else pins_of(REFERENCE_EDITION)
    rules = statuses(claims, view.id, numbers, view.locate, lang)
    in_scope = {view.locate(reference)[0] for reference in pins_of(REFERENCE_EDITION) if claims.in_scope(reference)}
    return CoveragePage(
        edition=view.id,
        counts=_count(rules.values()),
        scope=_count(status for number, status in rules.items() if number in in_scope),
        rules=rules,
    )


def _count(rules: Iterable[RuleStatus]) -> dict[Status, int]:
    counts = Counter(rule["status"] for rule in rules)
    return {status: counts[status] for status in get_args(Status)}
