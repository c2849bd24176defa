"""Checks the graph against the SHACL shapes.

pySHACL takes a millisecond over a node, and most nodes look alike to the shapes. So it is given one of each look.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pyoxigraph
from pyoxigraph import NamedNode, RdfFormat, Triple
from pyshacl import validate
from rdflib import RDF, RDFS, SH, XSD, Graph, URIRef

import ontology
from kb.graph.store import open_store
from kb.graph.terms import RC

TYPE, SUBCLASS = NamedNode(RDF.type), NamedNode(RDFS.subClassOf)
START, END, EXAMPLE, TRANSLATES = map(NamedNode, (RC.start, RC.end, RC.example, RC.translates))
# What a shape reads of the nodes that a node points to.
OF_NEIGHBOURS = {TYPE, NamedNode(RC.number), NamedNode(RC.edition)}
# `_look` holds all that these can tell apart. A shape that uses another must be given its due there.
KNOWN_TO_LOOKS = """NodeShape PropertyShape IRI targetClass targetSubjectsOf property path alternativePath inversePath
    message minCount maxCount class datatype nodeKind in hasValue languageIn uniqueLang pattern lessThan equals or"""
_DIGIT, _LETTER = re.compile("[1-9]"), re.compile("[a-z]")
NUMBERS = set(map(NamedNode, (RC.number, RC.reference, RC.ruleNumber)))
INTEGER = NamedNode(XSD.integer)


def statements_in(store: Path) -> list[Triple]:
    return [quad.triple for quad in open_store(store)]


def graph_of(statements) -> Graph:
    return Graph().parse(data=pyoxigraph.serialize(statements, format=RdfFormat.N_TRIPLES), format="nt")


def as_statement(triple) -> Triple:
    [quad] = pyoxigraph.parse(" ".join(term.n3() for term in triple) + " .", RdfFormat.TURTLE)
    return quad.triple


def violations(statements) -> list[str]:
    """A line for each way in which statements fail the shapes. Of nodes that fail alike, one is named."""
    named = {NamedNode(term) for triple in _shapes() for term in triple if isinstance(term, URIRef)} | {TYPE, SUBCLASS}
    nodes, holders = defaultdict(list), defaultdict(list)
    for statement in statements:
        subject, name, value = statement.subject, statement.predicate, statement.object
        if name in named:
            nodes[subject].append((name, value))
            if name == EXAMPLE:
                holders[value].append(subject)
    types = {node: frozenset(value for name, value in said if name == TYPE) for node, said in nodes.items()}
    chosen = {(_look(node, said, types), len(holders.get(node, ()))): node for node, said in nodes.items()}.values()
    shown = [Triple(node, *each) for node, said in nodes.items() for each in said if each[0] == SUBCLASS]
    for node in chosen:
        shown += [Triple(holder, EXAMPLE, node) for holder in holders.get(node, ())]
        shown += [Triple(node, *each) for each in nodes[node]]
    for value in {value for node in chosen for _, value in nodes[node]}:
        shown += [Triple(value, *each) for each in nodes.get(value, ()) if each[0] in OF_NEIGHBOURS]
    graph = graph_of(shown)
    _, report, _ = validate(graph, shacl_graph=_aimed_at({URIRef(node.value) for node in chosen}, graph), inplace=True)
    if not isinstance(report, Graph):
        return [str(report)]
    return sorted(
        f"{report.value(result, SH.focusNode)}: {report.value(result, SH.resultMessage)}"
        for result in report.subjects(RDF.type, SH.ValidationResult)
    )


def _aimed_at(chosen: set[URIRef], graph: Graph) -> Graph:
    """The shapes, with only these of their targets: their neighbours are shown in part."""
    shapes = Graph()
    for shape, name, value in _shapes():
        if name == SH.targetClass:
            kinds = graph.transitive_subjects(RDFS.subClassOf, value)
            targets = {node for kind in kinds for node in graph.subjects(RDF.type, kind)}
        elif name == SH.targetSubjectsOf:
            targets = set(graph.subjects(value))
        else:
            shapes.add((shape, name, value))
            continue
        shapes += ((shape, SH.targetNode, node) for node in targets & chosen)
    return shapes


@cache
def _shapes() -> Graph:
    shapes = Graph().parse(ontology.SHAPES)
    used = {term.removeprefix(str(SH)) for triple in shapes for term in triple if term.startswith(str(SH))}
    assert used <= set(KNOWN_TO_LOOKS.split())
    compared = {*shapes.objects(None, SH.lessThan), *shapes.objects(None, SH.equals)}
    assert compared == {RC.end, RC.sourceNumber, RC.edition}
    return shapes


def _look(node, said, types):
    values = dict(said)
    if TRANSLATES in values:
        # It is compared with the rule that it translates.
        return node
    is_in_order = START in values and END in values and int(values[START].value) < int(values[END].value)
    return (
        type(node),
        is_in_order,
        frozenset(Counter((name, _kind(name, value, types)) for name, value in said).items()),
    )


def _kind(name, value, types):
    if not isinstance(value, pyoxigraph.Literal):
        return value if name == TYPE else (type(value), types.get(value))
    # No pattern tells one small letter from another, or one digit but for 0, and none is about prose or numbers.
    if value.language or value.datatype == INTEGER:
        return value.language, value.datatype
    return value.datatype, _LETTER.sub("a", _DIGIT.sub("1", value.value)) if name in NUMBERS else value.value
