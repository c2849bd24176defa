"""What we add to an edition, as RDF: the digest's places, predicates with their links, and scenarios."""

from collections.abc import Mapping, Sequence
from typing import Any

from rdflib import DCTERMS, Graph

from kb.graph.digest import add_fits
from kb.graph.layout import LinksModel
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, below, edition_node, english, example_node, rule_node, thing

# Where a rule reference leads in one edition, and whether the wording there is one that was checked.
Places = Mapping[str, tuple[str | None, bool]]
# The rule number and position, in one edition, of each example that scenarios name as "801.2a/1".
Examples = Mapping[str, tuple[str, int]]
# A test scenario as the checker's evidence lists it: `scenario`, `example` and `predicates`.
ExampleScenario = Mapping[str, Any]


def links_graph(edition: str, places: Places, links: LinksModel, predicates: Mapping[str, Sequence[str]]) -> Graph:
    """`predicates` gives the references that each predicate cites, by its name."""
    graph = new_graph()
    add_fits(graph, edition, links)
    for name, references in predicates.items():
        predicate = describe(graph, thing("predicate", name), RC.Predicate, {DCTERMS.identifier: name})
        describe(graph, predicate, None, {RC.reference: references})
        for reference in references:
            number, verified = places.get(reference, (None, False))
            rule = rule_node(edition, number) if number else None
            link = below(predicate, "link", edition, *reference.split("/"))
            properties = {RC.reference: reference, RC.edition: edition_node(edition), RC.rule: rule}
            describe(graph, link, RC.Link, {**properties, RC.verified: verified})
            describe(graph, predicate, None, {RC.link: link, RC.enforces: rule})
    return graph


def scenarios_graph(edition: str, scenarios: Sequence[ExampleScenario], examples: Examples) -> Graph:
    graph = new_graph()
    for scenario in scenarios:
        predicates = [thing("predicate", name) for name in scenario["predicates"]]
        node = thing("scenario", scenario["scenario"])
        describe(graph, node, RC.Scenario, {DCTERMS.title: english(scenario["scenario"]), RC.exercises: predicates})
        if scenario["example"] in examples:
            number, position = examples[scenario["example"]]
            graph.add((node, RC.enacts, example_node(edition, number, position)))
    return graph
