"""Derives from the graph what requests read of the translations, so that no request runs a query."""

from rdflib import DCTERMS, SKOS, Graph

from corpus.numbers import sort_key
from kb.graph.layout import RussianExampleModel, RussianModel, Span
from kb.graph.nodes import Nodes
from kb.graph.terms import RC, number_of


def russian_model(graph: Graph) -> dict[str, RussianModel]:
    nodes = Nodes(graph)
    return {number_of(nodes.one(node, RC.rule)): _russian(nodes, node) for node in nodes.of_type(RC.Alignment)}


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
            rules=sorted(map(number_of, nodes.all(mention, RC.target)), key=sort_key),
        )
        for mention in nodes.ordered(nodes.all(holder, RC.mention), RC.start)
    ]
