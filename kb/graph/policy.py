"""Tournament policy as RDF: editions, sections and their parts, links, lineage, the digest and the penalties."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from rdflib import DCTERMS, PROV, Graph, Literal, URIRef

from corpus.policy.digest import Summary
from corpus.policy.records import TITLES, PolicyEdition, Section
from corpus.policy.references import find_policy_mentions
from corpus.records import DigestEntry
from kb.graph.nodes import Value, describe, new_graph
from kb.graph.terms import ELI, RC, below, day, english, rule_node, russian, thing

CELL_BORDER = " | "


class Traced(NamedTuple):
    """An edition with what is known of each section, by its id. `checksum` is None for the digest standing in."""

    edition: PolicyEdition
    checksum: str | None
    keys: Mapping[str, str]
    # Its id in the edition before, and in the digest.
    earlier: Mapping[str, str]
    summaries: Mapping[str, str]
    verified: Collection[str]


class StatedFact(NamedTuple):
    """A yes/no fact that changes an infraction's penalty. Sections go by the digest's ids."""

    id: str
    infraction: str
    rel: str
    penalty: str
    section: str


def section_node(edition: str, section: str) -> URIRef:
    return thing("policy", section[:3], edition, section[4:])


def policy_graph(
    editions: Sequence[Traced],
    digest: Mapping[str, Summary],
    predicates: Mapping[str, Sequence[str]],
    facts: Iterable[StatedFact],
) -> Graph:
    """`editions` are oldest first."""
    graph = new_graph()
    for summary in digest.values():
        _add_summary(graph, summary)
    for name, sections in predicates.items():
        properties = {DCTERMS.identifier: name, RC.restsOn: [_summary_node(section) for section in sections]}
        describe(graph, thing("predicate", name), RC.PenaltyPredicate, properties)
    for fact in facts:
        node = below(_summary_node(fact.infraction), "fact", fact.rel, fact.id)
        describe(graph, node, RC.Fact, {DCTERMS.identifier: fact.id, RC.rel: fact.rel, RC.penalty: fact.penalty})
        describe(
            graph, node, None, {RC.infraction: _summary_node(fact.infraction), RC.restsOn: _summary_node(fact.section)}
        )
    previous: dict[str, Traced] = {}
    for traced in editions:
        document = traced.edition.document
        _add_edition(graph, traced, {name: _beside(traced, editions, name) for name in TITLES} | {document: traced})
        _add_lineage(graph, traced, previous.get(document))
        previous[document] = traced
        for section, summary_id in traced.summaries.items():
            node = section_node(traced.edition.id, section)
            graph.add((_summary_node(summary_id), RC.summarises, node))
            for name in (name for name, cited in predicates.items() if summary_id in cited):
                graph.add((thing("predicate", name), RC.enforces, node))
    return graph


def cited_rules_graph(citations: Iterable[tuple[str, str, str, str]]) -> Graph:
    """Each citation is a policy edition and section, then an edition of the rules and a number."""
    graph = new_graph()
    for edition, section, rules, number in citations:
        graph.add((section_node(edition, section), RC.cites, rule_node(rules, number)))
    return graph


def _beside(traced: Traced, editions: Sequence[Traced], document: str) -> Traced:
    """The edition of another document that was in effect when this one came out, or else its oldest."""
    others = [each for each in editions if each.edition.document == document]
    return next((each for each in reversed(others) if each.edition.id <= traced.edition.id), others[0])


def _summary_node(section: str) -> URIRef:
    return thing("digest", "policy", section[:3], section[4:])


def _both(entry: DigestEntry | None) -> list[Literal]:
    return [english(entry.en), russian(entry.ru)] if entry else []


def _add_summary(graph: Graph, summary: Summary) -> None:
    section = summary.section
    properties = {
        DCTERMS.identifier: section.id,
        DCTERMS.title: _both(DigestEntry(section.title, summary.title_ru)),
        RC.text: _both(DigestEntry(section.text, summary.ru)),
        RC.remedy: _both(summary.remedy),
        RC.sign: _both(summary.sign),
    }
    describe(graph, _summary_node(section.id), RC.PolicySummary, {**properties, RC.modelWritten: True})


def _edition_node(edition: PolicyEdition) -> URIRef:
    return thing("policy", edition.document, edition.id)


def _add_edition(graph: Graph, traced: Traced, beside: Mapping[str, Traced]) -> None:
    edition = traced.edition
    about = {DCTERMS.identifier: edition.document, DCTERMS.title: english(TITLES[edition.document])}
    properties: dict[URIRef, Value] = {
        ELI.realizes: describe(graph, thing("policy", edition.document), ELI.LegalResource, about),
        DCTERMS.identifier: edition.id,
        RC.effectiveDate: day(edition.id),
        RC.textSource: "official" if traced.checksum else "digest",
        PROV.wasDerivedFrom: thing("source", traced.checksum) if traced.checksum else None,
    }
    book = describe(graph, _edition_node(edition), RC.PolicyEdition, properties)
    infractions = {each.title: each.id for each in beside["IPG"].edition.sections if each.penalty}
    for position, section in enumerate(edition.sections, 1):
        node = _add_section(graph, edition.id, section)
        describe(graph, node, None, {RC.edition: book, RC.position: position, RC.wordingKey: traced.keys[section.id]})
        describe(graph, node, None, {RC.verified: section.id in traced.verified})
        for start, end, target in find_policy_mentions(section, infractions):
            other = beside.get(target[:3])
            if other is None or target in other.keys:
                place: dict[URIRef, Value] = {RC.start: start, RC.end: end, RC.reference: target}
                mention = describe(graph, below(node, "mention", start), RC.PolicyMention, place)
                cited = section_node(other.edition.id, target) if other else None
                describe(graph, node, None, {RC.mention: mention, RC.cites: cited})


def _add_section(graph: Graph, edition: str, section: Section) -> URIRef:
    properties: dict[URIRef, Value] = {
        DCTERMS.identifier: section.id,
        DCTERMS.title: english(section.title),
        RC.text: english(section.text),
        RC.parent: section_node(edition, section.parent) if section.parent else None,
        RC.penalty: section.penalty,
    }
    node = describe(graph, section_node(edition, section.id), RC.PolicySection, properties)
    for place, part in enumerate(section.parts, 1):
        about = {DCTERMS.type: part.kind, DCTERMS.identifier: part.label, RC.text: english(part.text)}
        child = describe(graph, below(node, "part", place), RC.Part, {**about, RC.position: place})
        graph.add((node, RC.part, child))
    rows = [(table.kind, CELL_BORDER.join(row)) for table in section.tables for row in table.rows]
    for place, (kind, cells) in enumerate(rows, 1):
        row: dict[URIRef, Value] = {DCTERMS.type: kind, RC.cells: cells, RC.position: place}
        graph.add((node, RC.row, describe(graph, below(node, "row", place), RC.Row, row)))
    return node


def _add_lineage(graph: Graph, traced: Traced, previous: Traced | None) -> None:
    edition, book = traced.edition, _edition_node(traced.edition)

    def add_change(kind: str, old: str | None, new: str | None) -> None:
        assert previous is not None
        ends = {RC.old: old and section_node(previous.edition.id, old), RC.new: new and section_node(edition.id, new)}
        change = below(book, "change", kind, old or "none", new or "none")
        describe(graph, change, RC.PolicyChange, {**ends, RC.kind: kind, RC.edition: book})

    for section in edition.sections:
        node, old = section_node(edition.id, section.id), traced.earlier.get(section.id)
        if previous and old:
            before = section_node(previous.edition.id, old)
            graph.add((node, RC.previous, before))
            graph += ((node, RC.work, work) for work in list(graph.objects(before, RC.work)))
            if old != section.id or previous.keys[old] != traced.keys[section.id]:
                add_change("reworded" if old == section.id else "moved", old, section.id)
            continue
        work = thing("work", edition.document, edition.id, section.id[4:])
        describe(graph, work, ELI.LegalResourceSubdivision, {ELI.is_part_of: thing("policy", edition.document)})
        graph.add((node, RC.work, work))
        if previous:
            add_change("added", None, section.id)
    if previous:
        graph.add((book, PROV.wasRevisionOf, _edition_node(previous.edition)))
        for gone in previous.keys.keys() - traced.earlier.values():
            add_change("removed", gone, None)
