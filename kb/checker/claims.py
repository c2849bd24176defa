"""All that the program says of itself, gathered for the checker."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from corpus.digest import REFERENCE_EDITION, load_digest, split_reference
from corpus.numbers import parent_of, sort_key
from kb.checker.evidence import Evidence, load_evidence
from kb.checker.examples import load_unplayed
from kb.checker.informative import load_reasons
from kb.rulings.registry import all_predicates
from ontology.messages import Versions

_NO_END = "9999"
# The multiplayer and variant rules, of which none may be open. Each range takes in its subrules.
_SCOPE = (("103.4", "103.8"), ("104", "105"), ("106.1", "106.1"), ("800", "811"), ("900", "904"))
_CHAPTERS = tuple("1234567")


class Declaration(NamedTuple):
    """A predicate, without its function."""

    name: str
    rules: tuple[str, ...]
    overrides: tuple[str, ...] = ()
    since: str = "0000"
    before: str = _NO_END

    def rules_in(self, edition: str) -> list[str]:
        """What it may cite there. One predicate for all editions cites an old rule only in that rule's own time."""
        if not self.since <= edition < self.before:
            return []
        return [
            reference
            for reference in self.rules
            if self.before != _NO_END or split_reference(reference)[0] in (REFERENCE_EDITION, edition)
        ]


@dataclass(frozen=True)
class Claims:
    predicates: Sequence[Declaration]
    evidence: Evidence
    informative: Mapping[str, Versions]
    digest: Collection[str]
    """The references summarised. The digest's loader refuses an entry that lacks a language."""
    scope: Sequence[tuple[str, str]] = _SCOPE
    unplayed: Mapping[str, str] = field(default_factory=dict)
    """Examples that no scenario plays out, each with the reason."""
    chapters: Collection[str] = ()
    """Each example in these has a scenario or such a reason."""

    def citers(self, edition: str | None = None) -> dict[str, list[str]]:
        """Each reference cited, in one edition or in any, with the predicates that cite it."""
        citers: dict[str, list[str]] = {}
        for predicate in self.predicates:
            for reference in predicate.rules_in(edition) if edition else predicate.rules:
                citers.setdefault(reference, []).append(predicate.name)
        return dict(sorted(citers.items(), key=lambda item: (sort_key(split_reference(item[0])[1]), item[0])))

    def in_scope(self, number: str | None) -> bool:
        return number is not None and (
            any(sort_key(first) <= sort_key(number) <= sort_key(last) for first, last in self.scope)
            or self.in_scope(parent_of(number))
        )


@cache
def own_claims() -> Claims:
    predicates = [
        Declaration(p.name, p.rules, tuple(rule.name for rule in p.overrides), p.since, p.before)
        for p in all_predicates()
    ]
    return Claims(
        predicates, load_evidence(), load_reasons(), frozenset(load_digest().rules), _SCOPE, load_unplayed(), _CHAPTERS
    )
