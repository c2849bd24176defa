"""Imported files and their translators as RDF, with the passages that have no rule number."""

from collections.abc import Iterable

from rdflib import DCTERMS, PROV, RDF, SKOS, XSD, Graph, Literal, URIRef

from corpus.records import Translation
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, below, russian, thing


def source_graph(checksum: str, kind: str, translation: Translation | None = None) -> Graph:
    graph = new_graph()
    source = thing("source", checksum)
    describe(graph, source, RC.Source, {RDF.type: PROV.Entity, RC.sha256: checksum, DCTERMS.type: kind})
    if translation is None:
        return graph
    describe(graph, source, None, {DCTERMS.title: translation.title or None, DCTERMS.source: translation.url})
    add_credit(graph, source, translation.translators, None)
    for fragment in translation.fragments:
        node = describe(
            graph,
            below(source, "fragment", fragment.position),
            RC.Fragment,
            {RC.text: russian(fragment.text), RC.position: fragment.position, PROV.wasDerivedFrom: source},
        )
        add_credit(graph, node, fragment.credit.translators, fragment.credit.date)
    for position, entry in enumerate(translation.glossary, 1):
        labels = {SKOS.prefLabel: russian(entry.term), SKOS.definition: russian(entry.definition)}
        describe(graph, below(source, "glossary", position), SKOS.Concept, {**labels, PROV.wasDerivedFrom: source})
    return graph


def add_credit(graph: Graph, node: URIRef, translators: Iterable[str], date: str | None) -> None:
    people = [describe(graph, thing("translator", name), PROV.Agent, {SKOS.prefLabel: name}) for name in translators]
    created = Literal(date, datatype=XSD.dateTime) if date else None
    describe(graph, node, None, {DCTERMS.creator: people, DCTERMS.created: created})
