"""The whole graph's store, from the shares that a build has saved and those that only SPARQL and export read."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from rdflib import Graph

from corpus.digest import load_digest, split_reference
from corpus.numbers import is_number
from kb.cards.storage import Naming
from kb.checker.claims import own_claims
from kb.checker.evidence import load_evidence
from kb.checker.pins import fingerprints_of, pinned_editions
from kb.checker.statuses import statuses
from kb.editions.diff import lineages_of
from kb.editions.history_graph import history_graph
from kb.graph.coverage import Checked, coverage_graph
from kb.graph.digest import digest_graph
from kb.graph.english import edition_graph
from kb.graph.layout import MODEL, TRIPLES
from kb.graph.links import links_graph, scenarios_graph
from kb.graph.named_cards import named_cards_graph
from kb.graph.nodes import triples_of
from kb.graph.policy import cited_rules_graph
from kb.graph.policy_layout import POLICY
from kb.graph.store import write_store
from kb.home.citations import declared_citations
from kb.library import EditionView, Library


def store_graph(library: Library, folder: Path) -> None:
    write_store(folder, _shares(library))


def _shares(library: Library) -> Iterator[bytes]:
    for name, part in library.files.index["parts"].items():
        if TRIPLES in part["files"]:
            yield gzip.decompress(library.files.read(name, TRIPLES))
    yield triples_of(digest_graph(load_digest()))
    names = {found.name for found in library.cards.names() if found.lang == "en" and found.naming < Naming.TWIN}
    for previous, edition in zip((None, *library.editions), library.editions, strict=False):
        # A view of its own, so that twenty editions are never in memory together.
        view = Library(library.files).edition(edition)
        record = view.record()
        yield triples_of(edition_graph(record, library.files.index["edition_sources"].get(edition)))
        yield triples_of(_links(view))
        yield triples_of(_coverage(view))
        if edition in pinned_editions():
            yield triples_of(_scenarios(view))
        if library.has_rules:
            lineages = lineages_of(library)
            links = lineages.between(previous, edition) if previous else []
            yield triples_of(history_graph(edition, lineages.threads(edition), previous, links))
            yield triples_of(named_cards_graph(record, names))
    yield triples_of(_rules_that_policy_cites(library))


def _links(view: EditionView) -> Graph:
    places = {reference: place for reference, place in view.locations.items() if place[0] in view.rules}
    return links_graph(view.id, places, view.links, declared_citations())


def _coverage(view: EditionView) -> Graph:
    claims = own_claims()
    rules = statuses(claims, view.id, view.rules, view.locate)
    predicates = [
        Checked(each.name, each.overrides, fingerprints_of(each.rules), each.name in claims.evidence.bearing)
        for each in claims.predicates
    ]
    return coverage_graph(view.id, {number: rule["status"] for number, rule in rules.items()}, predicates)


def _scenarios(view: EditionView) -> Graph:
    """Examples aren't pinned, so a scenario is linked only in the edition whose example it was written from."""
    scenarios = load_evidence().examples
    examples = {}
    for scenario in scenarios:
        reference, _, position = scenario["example"].rpartition("/")
        written_for, number = split_reference(reference)
        if written_for == view.id and number in view and int(position) <= len(view.rules[number]["examples"]):
            examples[scenario["example"]] = number, int(position)
    return scenarios_graph(view.id, scenarios, examples)


def _rules_that_policy_cites(library: Library) -> Graph:
    return cited_rules_graph(
        (policy["id"], name, rules, span["target"])
        for policy in library.files.load(POLICY, MODEL)["editions"]
        for rules in [max((each for each in library.editions if each <= policy["id"]), default=library.editions[0])]
        for name, section in policy["sections"].items()
        for span in section["references"]
        if is_number(span["target"]) and span["target"] in library.edition(rules)
    )
