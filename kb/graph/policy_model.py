"""Derives from the graph of tournament policy what requests are answered from."""

from collections import defaultdict
from typing import cast

from rdflib import DCTERMS, Graph, URIRef

from corpus.policy.records import Document, PartKind, Penalty, TableKind
from kb.graph.nodes import Nodes
from kb.graph.policy import CELL_BORDER
from kb.graph.policy_layout import Bilingual, PolicyEditionModel, PolicyModel, SectionModel, SummaryModel
from kb.graph.terms import ELI, RC


def policy_model(graph: Graph) -> PolicyModel:
    nodes = Nodes(graph)
    summarised = {
        section: nodes.one(summary, DCTERMS.identifier)
        for summary in nodes.of_type(RC.PolicySummary)
        for section in nodes.all(summary, RC.summarises)
    }
    sections: dict[str, dict[str, SectionModel]] = defaultdict(dict)
    for node in nodes.ordered(nodes.of_type(RC.PolicySection), RC.position):
        sections[nodes.one(node, RC.edition)][nodes.one(node, DCTERMS.identifier)] = _section(nodes, node, summarised)
    editions = [
        PolicyEditionModel(
            document=cast("Document", nodes.one(nodes.one(node, ELI.realizes), DCTERMS.identifier)),
            id=nodes.one(node, DCTERMS.identifier),
            is_official=nodes.one(node, RC.textSource) == "official",
            sections=sections[node],
        )
        for node in nodes.of_type(RC.PolicyEdition)
    ]
    summaries = {nodes.one(node, DCTERMS.identifier): _summary(nodes, node) for node in nodes.of_type(RC.PolicySummary)}
    return PolicyModel(editions=sorted(editions, key=lambda edition: edition["id"]), summaries=summaries)


def _section(nodes: Nodes, node: str, summarised: dict[str, str]) -> SectionModel:
    parent = nodes.maybe(node, RC.parent)
    tables: dict[TableKind, list[list[str]]] = defaultdict(list)
    for row in nodes.ordered(nodes.all(node, RC.row), RC.position):
        tables[cast("TableKind", nodes.one(row, DCTERMS.type))].append(nodes.one(row, RC.cells).split(CELL_BORDER))
    return SectionModel(
        title=nodes.one(node, DCTERMS.title, "en"),
        text=nodes.one(node, RC.text, "en"),
        parent=parent and nodes.one(parent, DCTERMS.identifier),
        references=[
            {
                "start": int(nodes.one(mention, RC.start)),
                "end": int(nodes.one(mention, RC.end)),
                "target": nodes.one(mention, RC.reference),
            }
            for mention in nodes.ordered(nodes.all(node, RC.mention), RC.start)
        ],
        penalty=cast("Penalty | None", nodes.maybe(node, RC.penalty)),
        parts=[
            {
                "kind": cast("PartKind", nodes.one(part, DCTERMS.type)),
                "label": nodes.maybe(part, DCTERMS.identifier),
                "text": nodes.one(part, RC.text, "en"),
            }
            for part in nodes.ordered(nodes.all(node, RC.part), RC.position)
        ],
        tables=tables,
        work=nodes.one(node, RC.work),
        key=nodes.one(node, RC.wordingKey),
        summary=summarised.get(node),
        verified=nodes.one(node, RC.verified).lower() == "true",
    )


def _summary(nodes: Nodes, node: str) -> SummaryModel:
    def both(name: URIRef) -> Bilingual:
        return Bilingual(en=nodes.one(node, name, "en"), ru=nodes.one(node, name, "ru"))

    is_infraction = bool(nodes.all(node, RC.sign, "en"))
    predicates = (each for each in nodes.of_type(RC.PenaltyPredicate) if node in nodes.all(each, RC.restsOn))
    return SummaryModel(
        title=both(DCTERMS.title),
        text=both(RC.text),
        remedy=both(RC.remedy) if is_infraction else None,
        sign=both(RC.sign) if is_infraction else None,
        predicates=[nodes.one(each, DCTERMS.identifier) for each in predicates],
    )
