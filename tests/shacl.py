"""Checks the graph against the SHACL shapes."""

import io
from pathlib import Path

from pyshacl import validate
from rdflib import RDF, SH, Graph

import ontology
from kb.graph.store import export, export_format


def load_graph(store: Path) -> Graph:
    triples = io.BytesIO()
    export(store, triples, export_format("nquads"))
    # There is only the default graph, so these quads are triples.
    return Graph().parse(data=triples.getvalue(), format="nt")


def violations(graph: Graph) -> list[str]:
    """A line for each way in which a graph fails the shapes."""
    _, report, _ = validate(graph, shacl_graph=Graph().parse(ontology.SHAPES), inplace=True)
    if not isinstance(report, Graph):
        return [str(report)]
    return sorted(
        f"{report.value(result, SH.focusNode)}: {report.value(result, SH.resultMessage)}"
        for result in report.subjects(RDF.type, SH.ValidationResult)
    )
