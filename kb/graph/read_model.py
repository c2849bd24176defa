"""Derives from the graph what requests are answered from, so that no request runs a query."""

from collections.abc import Iterable, Iterator
from typing import Literal
from urllib.parse import unquote

from rdflib import DCTERMS, SKOS, Graph, URIRef

from corpus.numbers import sort_key
from kb.graph.layout import (
    DigestLine,
    EnglishModel,
    LinksModel,
    Passage,
    RuleModel,
    RussianExampleModel,
    RussianModel,
    Span,
    TermModel,
)
from kb.graph.nodes import Nodes
from kb.graph.terms import RC, number_of


def english_model(graph: Graph) -> EnglishModel:
    nodes = Nodes(graph)
    provisions = [node for kind in (RC.Chapter, RC.Section, RC.Rule) for node in nodes.of_type(kind)]
    rules = {nodes.one(node, RC.number): _rule(nodes, node) for node in nodes.ordered(provisions, RC.position)}
    for number, rule in rules.items():
        if rule["parent"]:
            rules[rule["parent"]]["children"].append(number)
        for cited in rule["cites"]:
            rules[cited]["cited_by"].append(number)
    glossary = [
        TermModel(
            term=nodes.one(node, SKOS.prefLabel, "en"),
            text=nodes.one(node, SKOS.definition, "en"),
            references=_spans(nodes, node),
        )
        for node in nodes.ordered(nodes.of_type(RC.GlossaryEntry), RC.position)
    ]
    [edition] = nodes.of_type(RC.Edition)
    return EnglishModel(source=nodes.one(edition, RC.textSource), rules=rules, glossary=glossary)


def russian_model(graph: Graph) -> dict[str, RussianModel]:
    nodes = Nodes(graph)
    return {number_of(nodes.one(node, RC.rule)): _russian(nodes, node) for node in nodes.of_type(RC.Alignment)}


def links_model(graph: Graph) -> LinksModel:
    nodes = Nodes(graph)
    rules = {number_of(rule): line for rule, line in _fitted(nodes, RC.Summary)}
    in_place = {number for number, line in rules.items() if line["reference"] == number}
    lines = (_line(nodes, node, "current") for node in nodes.of_type(RC.Summary))
    model = LinksModel(
        rules=rules,
        examples={
            "/".join(example.replace("/example/", "/").split("/")[-2:]): line
            for example, line in _fitted(nodes, RC.ExampleSummary)
        },
        terms={unquote(number_of(entry)): line for entry, line in _fitted(nodes, RC.TermSummary)},
        elsewhere={line["reference"]: line for line in lines if line["reference"] not in in_place},
        predicates={},
    )
    for node in nodes.of_type(RC.Predicate):
        for rule in nodes.all(node, RC.enforces):
            model["predicates"].setdefault(number_of(rule), []).append(nodes.one(node, DCTERMS.identifier))
    return model


def _fitted(nodes: Nodes, kind: URIRef) -> Iterator[tuple[str, DigestLine]]:
    for node in nodes.of_type(kind):
        yield from ((passage, _line(nodes, node, "current")) for passage in nodes.all(node, RC.summarises))
        yield from ((passage, _line(nodes, node, "outdated")) for passage in nodes.all(node, RC.mayBeOutdatedFor))


def _line(nodes: Nodes, node: str, status: Literal["current", "outdated"]) -> DigestLine:
    english, russian = (nodes.one(node, RC.text, lang) for lang in ("en", "ru"))
    return DigestLine(reference=nodes.one(node, RC.reference), en=english, ru=russian, status=status)


def _rule(nodes: Nodes, node: str) -> RuleModel:
    parent = nodes.maybe(node, RC.parent)
    return RuleModel(
        text=nodes.one(node, RC.text, "en"),
        references=_spans(nodes, node),
        examples=[
            Passage(text=nodes.one(example, RC.text, "en"), references=_spans(nodes, example))
            for example in nodes.ordered(nodes.all(node, RC.example), RC.position)
        ],
        parent=number_of(parent) if parent else None,
        children=[],
        cites=_numbers(nodes.all(node, RC.cites)),
        cited_by=[],
    )


def _russian(nodes: Nodes, alignment: str) -> RussianModel:
    translation = nodes.one(alignment, RC.translation)
    return RussianModel(
        text=nodes.one(translation, RC.text, "ru"),
        references=_spans(nodes, alignment),
        number=nodes.one(translation, RC.sourceNumber),
        edition=number_of(nodes.one(translation, RC.edition)),
        status=nodes.one(alignment, RC.status),
        translators=_translators(nodes, translation),
        date=nodes.maybe(translation, DCTERMS.created),
        examples=[
            _russian_example(nodes, pairing)
            for pairing in nodes.ordered(nodes.all(alignment, RC.exampleAlignment), RC.position)
        ],
        errata=[
            {"en": nodes.one(erratum, RC.text, "en"), "ru": nodes.one(erratum, RC.text, "ru")}
            for erratum in sorted(nodes.all(translation, RC.erratum))
        ],
    )


def _russian_example(nodes: Nodes, pairing: str) -> RussianExampleModel:
    example, original = nodes.one(pairing, RC.translation), nodes.maybe(pairing, RC.original)
    return RussianExampleModel(
        text=nodes.one(example, RC.text, "ru"),
        references=_spans(nodes, pairing),
        position=int(original.rpartition("/")[2]) if original else None,
        status=nodes.one(pairing, RC.status),
        translators=_translators(nodes, example),
    )


def _translators(nodes: Nodes, translation: str) -> list[str]:
    return sorted(nodes.one(translator, SKOS.prefLabel) for translator in nodes.all(translation, DCTERMS.creator))


def _spans(nodes: Nodes, holder: str) -> list[Span]:
    return [
        Span(
            start=int(nodes.one(mention, RC.start)),
            end=int(nodes.one(mention, RC.end)),
            rules=_numbers(nodes.all(mention, RC.target)),
        )
        for mention in nodes.ordered(nodes.all(holder, RC.mention), RC.start)
    ]


def _numbers(rules: Iterable[str]) -> list[str]:
    return sorted(map(number_of, rules), key=sort_key)
