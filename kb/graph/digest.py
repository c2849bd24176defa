"""The digest as RDF: each line, and the passage of one edition that it is about."""

from rdflib import Graph, URIRef

from corpus.digest import REFERENCE_EDITION, Digest, split_example, split_reference
from kb.graph.layout import Fits
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, english, example_node, glossary_node, rule_node, russian, thing


def digest_graph(digest: Digest) -> Graph:
    graph = new_graph()
    for kind, lines, node_of in (
        (RC.Summary, digest.rules, _rule_line),
        (RC.ExampleSummary, digest.examples, _example_line),
        (RC.TermSummary, digest.terms, _term_line),
    ):
        for key, line in lines.items():
            texts = [english(line.en), russian(line.ru)]
            describe(graph, node_of(key), kind, {RC.reference: key, RC.text: texts, RC.modelWritten: True})
    return graph


def add_fits(graph: Graph, edition: str, fits: Fits) -> None:
    fitted = [(_rule_line, fit, rule_node(edition, number)) for number, fit in fits.rules.items()]
    fitted += [(_example_line, fit, example_node(edition, *split_example(at))) for at, fit in fits.examples.items()]
    fitted += [(_term_line, fit, glossary_node(edition, term)) for term, fit in fits.terms.items()]
    for node_of, (key, is_current), passage in fitted:
        graph.add((node_of(key), RC.summarises if is_current else RC.mayBeOutdatedFor, passage))


def _rule_line(key: str) -> URIRef:
    return thing("digest", *split_reference(key))


def _example_line(key: str) -> URIRef:
    return thing("digest", REFERENCE_EDITION, *key.split("/"))


def _term_line(key: str) -> URIRef:
    return thing("digest", "glossary", key)
