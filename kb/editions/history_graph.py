"""Lineage as RDF: each rule's work, its predecessor, and what changed since the edition before."""

from collections.abc import Iterable, Mapping

from rdflib import PROV, Graph

from kb.editions.history import Link
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import ELI, RC, RULEBOOK, below, edition_node, rule_node, thing


def history_graph(edition: str, threads: Mapping[str, str], previous: str | None, links: Iterable[Link]) -> Graph:
    """`links` lead from `previous`, the imported edition before this one."""
    graph = new_graph()
    for number, thread in threads.items():
        work = thing("work", *thread.split("/"))
        graph.add((rule_node(edition, number), RC.work, work))
        # A work is described once, in the edition where it first appears.
        if thread.startswith(edition):
            describe(graph, work, ELI.LegalResourceSubdivision, {ELI.is_part_of: RULEBOOK})
    if previous is None:
        return graph
    book = edition_node(edition)
    graph.add((book, PROV.wasRevisionOf, edition_node(previous)))
    for link in links:
        old = rule_node(previous, link.old) if link.old else None
        new = rule_node(edition, link.new) if link.new else None
        if old and new:
            is_part = link.relation in ("split", "merged")
            graph.add((new, PROV.wasDerivedFrom if is_part else RC.previous, old))
        if link.relation != "same":
            change = below(book, "change", previous, link.relation, link.old or "none", link.new or "none")
            properties = {RC.kind: link.relation, RC.reworded: link.reworded, RC.old: old, RC.new: new}
            describe(graph, change, RC.Change, {**properties, RC.edition: book})
    return graph
