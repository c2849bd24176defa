"""Derives from the graph what requests are answered from, so that no request runs a query."""

from collections.abc import Iterable
from urllib.parse import unquote

from rdflib import DCTERMS, SKOS, Graph

from corpus.numbers import sort_key
from kb.graph.layout import (
    DigestModel,
    EnglishModel,
    Fitted,
    LinksModel,
    Passage,
    RuleModel,
    RussianExampleModel,
    RussianModel,
    Span,
    TermModel,
)
from kb.graph.nodes import Nodes
from kb.graph.terms import RC, number_of, thing

_LINES = f"{thing('digest')}/"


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


def digest_model(graph: Graph) -> DigestModel:
    nodes = Nodes(graph)
    return {
        node.removeprefix(_LINES): (
            nodes.one(node, RC.reference),
            nodes.one(node, RC.text, "en"),
            nodes.one(node, RC.text, "ru"),
        )
        for kind in (RC.Summary, RC.ExampleSummary, RC.TermSummary)
        for node in nodes.of_type(kind)
    }


def links_model(graph: Graph) -> LinksModel:
    nodes = Nodes(graph)
    model = LinksModel(rules={}, examples={}, terms={}, predicates={})
    for relation in (RC.summarises, RC.mayBeOutdatedFor):
        for line, passage in graph.subject_objects(relation):
            fitted: Fitted = str(line).removeprefix(_LINES), "current" if relation is RC.summarises else "outdated"
            *_, number, kind, last = str(passage).split("/")
            if kind == "glossary":
                model["terms"][unquote(last)] = fitted
            elif kind == "example":
                model["examples"][f"{number}/{last}"] = fitted
            else:
                model["rules"][last] = fitted
    for node in nodes.of_type(RC.Predicate):
        for rule in nodes.all(node, RC.enforces):
            model["predicates"].setdefault(number_of(rule), []).append(nodes.one(node, DCTERMS.identifier))
    return model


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
