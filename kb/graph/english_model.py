"""What rule pages are answered from: an edition's rules, the digest's lines, and the links between them and predicates.

These are most of the graph's statements, and a look-up needs none of them as RDF, so only the store waits for that.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from urllib.parse import quote

from corpus.digest import REFERENCE_EDITION, Digest, split_reference
from corpus.numbers import parent_of, sort_key
from corpus.records import Edition
from corpus.references import Numbering
from kb.graph.layout import (
    DigestModel,
    EnglishModel,
    Fit,
    Fits,
    Fitted,
    LinksModel,
    Passage,
    RuleModel,
    Span,
    TermModel,
    slug,
)


def english_model(edition: Edition) -> EnglishModel:
    numbers = {rule.number for rule in edition.rules}
    numbering = Numbering(numbers)

    def passage(text: str) -> Passage:
        found = numbering.references(text)
        return Passage(text=text, references=[Span(start=r.start, end=r.end, rules=_sorted(r.targets)) for r in found])

    rules: dict[str, RuleModel] = {}
    for rule in edition.rules:
        own, *examples = passages = [passage(text) for text in (rule.text, *rule.examples)]
        cited = {number for each in passages for span in each["references"] for number in span["rules"]}
        rules[rule.number] = RuleModel(
            **own,
            examples=examples,
            parent=nearest_ancestor(rule.number, numbers),
            children=[],
            cites=_sorted(cited - {rule.number}),
            cited_by=[],
        )
    for number, model in rules.items():
        if model["parent"]:
            rules[model["parent"]]["children"].append(number)
        for other in model["cites"]:
            rules[other]["cited_by"].append(number)
    glossary = [TermModel(term=entry.term, **passage(entry.definition)) for entry in edition.glossary]
    return EnglishModel(rules=rules, glossary=glossary)


def nearest_ancestor(number: str, numbers: Container[str]) -> str | None:
    parent = parent_of(number)
    return parent if parent is None or parent in numbers else nearest_ancestor(parent, numbers)


def digest_model(digest: Digest) -> DigestModel:
    kinds = (digest.rules, rule_line), (digest.examples, example_line), (digest.terms, term_line)
    return {name_of(key): (key, line.en, line.ru) for lines, name_of in kinds for key, line in lines.items()}


def links_model(numbers: Mapping[str, str], fits: Fits, predicates: Mapping[str, Sequence[str]]) -> LinksModel:
    """`numbers` says where the edition has each reference that it has, and `predicates` what each of those cites."""
    citers: dict[str, list[str]] = {}
    for name, references in sorted(predicates.items()):
        for number in {numbers[reference] for reference in references if reference in numbers}:
            citers.setdefault(number, []).append(name)
    return LinksModel(
        rules={number: _fitted(rule_line(fit.key), fit) for number, fit in fits.rules.items()},
        examples={example: _fitted(example_line(fit.key), fit) for example, fit in fits.examples.items()},
        terms={slug(term): _fitted(term_line(fit.key), fit) for term, fit in fits.terms.items()},
        predicates=dict(sorted(citers.items())),
    )


def rule_line(reference: str) -> str:
    return "/".join(split_reference(reference))


def example_line(example: str) -> str:
    return f"{REFERENCE_EDITION}/{example}"


def term_line(term: str) -> str:
    return f"glossary/{quote(term, safe='')}"


def _fitted(line: str, fit: Fit) -> Fitted:
    return line, "current" if fit.is_current else "outdated"


def _sorted(numbers: Iterable[str]) -> list[str]:
    return sorted(numbers, key=sort_key)
