"""An English edition as RDF: rules, hierarchy, cross-references, examples and glossary."""

from collections.abc import Iterable

from rdflib import DCTERMS, PROV, RDF, SKOS, Graph, URIRef

from corpus.numbers import level_of
from corpus.records import Edition
from corpus.references import Numbering, Reference
from kb.graph.english_model import nearest_ancestor
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import (
    ELI,
    RC,
    RULEBOOK,
    below,
    day,
    edition_node,
    english,
    example_node,
    glossary_node,
    rule_node,
    thing,
)

_CLASSES = {"chapter": RC.Chapter, "section": RC.Section, "rule": RC.Rule, "subrule": RC.Rule}


def edition_graph(edition: Edition, checksum: str | None) -> Graph:
    """`checksum` is that of the imported file, or None for the digest standing in."""
    graph = new_graph()
    title = "Magic: The Gathering Comprehensive Rules"
    describe(graph, RULEBOOK, ELI.LegalResource, {DCTERMS.title: english(title)})
    book = describe(
        graph,
        edition_node(edition.id),
        RC.Edition,
        {
            RDF.type: ELI.LegalExpression,
            ELI.realizes: RULEBOOK,
            DCTERMS.identifier: edition.id,
            DCTERMS.language: "en",
            DCTERMS.publisher: "Wizards of the Coast" if checksum else None,
            RC.effectiveDate: day(edition.id),
            RC.textSource: "official" if checksum else "digest",
            PROV.wasDerivedFrom: thing("source", checksum) if checksum else None,
        },
    )
    numbers = {rule.number for rule in edition.rules}
    numbering = Numbering(numbers)
    for position, rule in enumerate(edition.rules, 1):
        parent = nearest_ancestor(rule.number, numbers)
        node = describe(
            graph,
            rule_node(edition.id, rule.number),
            _CLASSES[level_of(rule.number)],
            {
                RC.edition: book,
                RC.number: rule.number,
                RC.position: position,
                RC.text: english(rule.text),
                RC.parent: rule_node(edition.id, parent) if parent else None,
            },
        )
        cited = add_mentions(graph, node, edition.id, numbering.references(rule.text))
        for place, text in enumerate(rule.examples, 1):
            example = example_node(edition.id, rule.number, place)
            describe(graph, example, RC.Example, {RC.text: english(text), RC.position: place})
            graph.add((node, RC.example, example))
            cited += add_mentions(graph, example, edition.id, numbering.references(text))
        describe(graph, node, None, {RC.cites: [target for target in cited if target != node]})
    _add_glossary(graph, edition, numbering)
    return graph


def add_mentions(graph: Graph, passage: URIRef, edition: str, references: Iterable[Reference]) -> list[URIRef]:
    """States where a passage refers to rules of an edition, and returns those rules."""
    cited: list[URIRef] = []
    for reference in references:
        targets = [rule_node(edition, number) for number in reference.targets]
        mention = describe(
            graph,
            below(passage, "mention", reference.start),
            RC.Mention,
            {RC.start: reference.start, RC.end: reference.end, RC.target: targets, RC.dangling: reference.dangling},
        )
        graph.add((passage, RC.mention, mention))
        cited += targets
    return cited


def _add_glossary(graph: Graph, edition: Edition, numbering: Numbering) -> None:
    book = edition_node(edition.id)
    scheme = describe(graph, below(book, "glossary"), SKOS.ConceptScheme, {DCTERMS.isPartOf: book})
    taken: set[URIRef] = set()
    for position, entry in enumerate(edition.glossary, 1):
        node = glossary_node(edition.id, entry.term)
        node = below(node, position) if node in taken else node
        taken.add(node)
        properties = {
            RDF.type: SKOS.Concept,
            SKOS.inScheme: scheme,
            SKOS.prefLabel: english(entry.term),
            SKOS.definition: english(entry.definition),
            RC.edition: book,
        }
        describe(graph, node, RC.GlossaryEntry, properties)
        cited = add_mentions(graph, node, edition.id, numbering.references(entry.definition))
        describe(graph, node, None, {RC.position: position, RC.cites: cited})
