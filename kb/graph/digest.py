"""The digest as RDF: each line, and the passage of one edition that it is about."""

from collections.abc import Callable, Mapping

from rdflib import Graph, URIRef

from corpus.digest import REFERENCE_EDITION, Digest, split_example, split_reference
from corpus.records import DigestEntry
from kb.graph.layout import Fit, Fits
from kb.graph.nodes import describe
from kb.graph.terms import RC, english, example_node, glossary_node, rule_node, russian, thing


def add_digest(graph: Graph, edition: str, digest: Digest, fits: Fits) -> None:
    rules = _add_lines(graph, RC.Summary, digest.rules, lambda key: thing("digest", *split_reference(key)))
    _add_fits(graph, rules, fits.rules, lambda number: rule_node(edition, number))
    examples = _add_lines(
        graph, RC.ExampleSummary, digest.examples, lambda key: thing("digest", REFERENCE_EDITION, *key.split("/"))
    )
    _add_fits(graph, examples, fits.examples, lambda example: example_node(edition, *split_example(example)))
    terms = _add_lines(graph, RC.TermSummary, digest.terms, lambda key: thing("digest", "glossary", key))
    _add_fits(graph, terms, fits.terms, lambda term: glossary_node(edition, term))


def _add_lines(
    graph: Graph, kind: URIRef, lines: Mapping[str, DigestEntry], node_of: Callable[[str], URIRef]
) -> dict[str, URIRef]:
    nodes = {}
    for key, line in lines.items():
        texts = [english(line.en), russian(line.ru)]
        nodes[key] = describe(graph, node_of(key), kind, {RC.reference: key, RC.text: texts, RC.modelWritten: True})
    return nodes


def _add_fits(
    graph: Graph, lines: Mapping[str, URIRef], fits: Mapping[str, Fit], node_of: Callable[[str], URIRef]
) -> None:
    for passage, (key, is_current) in fits.items():
        graph.add((lines[key], RC.summarises if is_current else RC.mayBeOutdatedFor, node_of(passage)))
