"""What the checker knows, as RDF: each rule's status, the pins, and which predicate overrides which."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rdflib import Graph

from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, below, rule_node, thing


class Checked(NamedTuple):
    """A predicate. `pins` gives the fingerprint of the wording that each of its references was checked against."""

    name: str
    overrides: Sequence[str]
    pins: Mapping[str, str]
    changes_an_outcome: bool


def coverage_graph(edition: str, statuses: Mapping[str, str], predicates: Sequence[Checked]) -> Graph:
    graph = new_graph()
    for number, status in statuses.items():
        describe(graph, rule_node(edition, number), None, {RC.coverage: status})
    for each in predicates:
        node, overridden = thing("predicate", each.name), [thing("predicate", name) for name in each.overrides]
        describe(graph, node, None, {RC.overrides: overridden, RC.changesAnOutcome: each.changes_an_outcome})
        for reference, pin in each.pins.items():
            describe(graph, below(node, "link", edition, *reference.split("/")), None, {RC.pin: pin})
    return graph
