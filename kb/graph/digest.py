"""The digest as RDF: each line, and the passage of one edition that it is about."""

from rdflib import Graph, URIRef

from corpus.digest import Digest, split_example
from kb.graph.english_model import example_line, rule_line, term_line
from kb.graph.layout import LinksModel
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, english, example_node, glossary_node, rule_node, russian, thing


def digest_graph(digest: Digest) -> Graph:
    graph = new_graph()
    for kind, lines, name_of in (
        (RC.Summary, digest.rules, rule_line),
        (RC.ExampleSummary, digest.examples, example_line),
        (RC.TermSummary, digest.terms, term_line),
    ):
        for key, line in lines.items():
            texts = [english(line.en), russian(line.ru)]
            describe(graph, _line_node(name_of(key)), kind, {RC.reference: key, RC.text: texts, RC.modelWritten: True})
    return graph


def add_fits(graph: Graph, edition: str, links: LinksModel) -> None:
    fitted = [(fit, rule_node(edition, number)) for number, fit in links["rules"].items()]
    fitted += [(fit, example_node(edition, *split_example(at))) for at, fit in links["examples"].items()]
    fitted += [(fit, glossary_node(edition, term)) for term, fit in links["terms"].items()]
    for (line, status), passage in fitted:
        graph.add((_line_node(line), RC.summarises if status == "current" else RC.mayBeOutdatedFor, passage))


def _line_node(name: str) -> URIRef:
    return URIRef(f"{thing('digest')}/{name}")
