"""Russian text as RDF. A translation is a node of its own; an alignment pairs it with a rule of one edition."""

from collections.abc import Iterable, Mapping

from rdflib import DCTERMS, PROV, Graph, URIRef

from corpus.references import Reference
from kb.editions.alignment import Alignment
from kb.editions.russian import RussianReference, RussianRule
from kb.graph.english import add_mentions
from kb.graph.nodes import describe, new_graph
from kb.graph.provenance import add_credit
from kb.graph.terms import RC, below, edition_node, english, example_node, rule_node, russian, thing


def translations_graph(edition: str, rules: Mapping[str, RussianRule]) -> Graph:
    """`rules` are keyed by their numbers in `edition`."""
    graph = new_graph()
    for number, rule in rules.items():
        translation = _add_translation(graph, rule)
        node = rule_node(edition, number)
        properties = {RC.rule: node, RC.translation: translation, RC.status: rule["status"]}
        alignment = describe(graph, below(node, "alignment", "ru"), RC.Alignment, properties)
        add_mentions(graph, alignment, edition, _references(rule["references"]))
        for place, example in enumerate(rule["examples"], 1):
            translated = describe(
                graph,
                below(translation, "example", place),
                RC.Example,
                {RC.text: russian(example["text"]), RC.position: place},
            )
            add_credit(graph, translated, example["translators"], None)
            original = example_node(edition, number, example["position"]) if example["position"] else None
            pairing = describe(
                graph,
                below(alignment, "example", place),
                RC.ExampleAlignment,
                {RC.translation: translated, RC.original: original, RC.status: example["status"], RC.position: place},
            )
            add_mentions(graph, pairing, edition, _references(example["references"]))
            graph.add((translation, RC.example, translated))
            graph.add((alignment, RC.exampleAlignment, pairing))
    return graph


def origins_graph(alignments: Mapping[str, Alignment], chosen: Mapping[str, Mapping[str, RussianRule]]) -> Graph:
    """Which edition each file renders, and which file each translation is from. Files are known by checksum."""
    graph = new_graph()
    for checksum, alignment in alignments.items():
        if alignment.edition is None:
            continue
        source = thing("source", checksum)
        graph.add((source, RC.renders, edition_node(alignment.edition)))
        for rule in alignment.rules:
            winner = chosen[alignment.edition].get(rule.number)
            if winner and (winner["edition"], winner["text"]) == (alignment.edition, rule.text):
                graph.add((_translation_node(winner), PROV.wasDerivedFrom, source))
    return graph


def _translation_node(rule: RussianRule) -> URIRef:
    return below(rule_node(rule["edition"], rule["number"]), "ru")


def _add_translation(graph: Graph, rule: RussianRule) -> URIRef:
    node = describe(
        graph,
        _translation_node(rule),
        RC.Translation,
        {
            RC.translates: rule_node(rule["edition"], rule["number"]),
            RC.edition: edition_node(rule["edition"]),
            RC.sourceNumber: rule["number"],
            RC.text: russian(rule["text"]),
            DCTERMS.language: "ru",
        },
    )
    add_credit(graph, node, rule["translators"], rule["date"])
    for place, erratum in enumerate(rule["errata"], 1):
        texts = [english(erratum["en"]), russian(erratum["ru"])]
        graph.add((node, RC.erratum, describe(graph, below(node, "erratum", place), RC.Erratum, {RC.text: texts})))
    return node


def _references(references: Iterable[RussianReference]) -> list[Reference]:
    return [
        Reference(
            found["start"], found["end"], tuple(found["targets"]), () if found["targets"] else (found["written"],)
        )
        for found in references
    ]
