import gzip
import io
import re
from collections import Counter

import pytest
from pyoxigraph import BlankNode
from rdflib import DCTERMS, PROV, RDF, SKOS, Graph, Literal

import ontology
from corpus.digest import REFERENCE_EDITION
from corpus.errors import BadInputError
from kb.checker.coverage import coverage
from kb.checker.evidence import load_evidence
from kb.checker.pins import pins_of
from kb.graph.english import edition_graph
from kb.graph.layout import TRIPLES
from kb.graph.links import scenarios_graph
from kb.graph.named_cards import names_in
from kb.graph.nodes import triples_of
from kb.graph.store import export, export_format, write_store
from kb.graph.terms import RC, below, example_node, rule_node, thing
from kb.rulings.registry import all_predicates
from tests.real_texts import library_of, made_up_home, real_library
from tests.shacl import as_statement, graph_of, statements_in, violations

# rdflib's parsers of quads warn about rdflib's own deprecated classes.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
OLD, NEW = "2020-03-03", "2021-05-05"


@pytest.fixture(scope="module")
def library():
    return made_up_home().open()


@pytest.fixture(scope="module")
def statements(library):
    return statements_in(library.store())


@pytest.fixture(scope="module")
def graph(statements):
    """As rdflib reads it, without the digest's thousands of lines."""
    return graph_of(each for each in statements if not each.subject.value.startswith(str(thing("digest"))))


@pytest.fixture(scope="module")
def small_store(library, tmp_path_factory):
    """Every kind of term, and few of each."""
    folder = tmp_path_factory.mktemp("store")
    english = triples_of(edition_graph(library.edition(OLD).record(), None))
    russian, policy = (gzip.decompress(library.files.read(part, TRIPLES)) for part in (f"translations/{OLD}", "policy"))
    one_of_each_property = {line.split()[1]: line for line in sorted(policy.splitlines(keepends=True)) if line.strip()}
    write_store(folder, [english, russian, *one_of_each_property.values()])
    return folder


def test_the_graph_conforms_and_has_no_blank_nodes(statements):
    assert violations(statements) == []
    assert not any(isinstance(term, BlankNode) for each in statements for term in each)


def test_the_real_graph_conforms():
    assert violations(statements_in(real_library().store())) == []


def test_the_shapes_catch_each_kind_of_fault(statements):
    faults = [
        (rule_node(OLD, "100.1"), RC.cites, rule_node(OLD, "999.9")),
        (rule_node(OLD, "100.2"), RC.text, Literal("A second text", lang="en")),
        (rule_node(OLD, "701.1"), RC.number, Literal("eight")),
        (below(rule_node(OLD, "801.1"), "ru"), RC.sourceNumber, Literal("801.2")),
        (below(rule_node(NEW, "801.1"), "alignment", "ru"), RC.status, Literal("fine")),
        (thing("predicate", "unlinked"), RDF.type, RC.Predicate),
        # Each of these is one among thousands that are otherwise alike.
        (thing("digest", REFERENCE_EDITION, "702.19b"), RC.reference, Literal("072.19b")),
        (thing("digest", REFERENCE_EDITION, "702.19c"), RC.summarises, thing("card", "Copper Kettle")),
    ]
    found = violations([*statements, *map(as_statement, faults)])
    assert {line.partition(": ")[0] for line in found} == {str(node) for node, _, _ in faults}


def test_the_vocabulary_defines_exactly_the_terms_that_the_code_uses():
    defined = {str(term) for term in Graph().parse(ontology.VOCABULARY).subjects() if term.startswith(ontology.TERMS)}
    code = "".join(path.read_text(encoding="utf-8") for path in (ontology.FOLDER.parent / "kb").rglob("*.py"))
    code += "".join(path.read_text(encoding="utf-8") for path in ontology.FOLDER.glob("termbase/**/*.ttl"))
    used = {ontology.TERMS + name for name in re.findall(r"\b(?:RC\.|rc:)(\w+)", code)}
    assert used | {str(RC.Provision)} == defined


def test_lineage_translations_and_cards_are_in_the_graph(graph):
    old, new = rule_node(OLD, "801.3"), rule_node(NEW, "801.4")
    assert (graph.value(new, RC.previous), graph.value(new, RC.work)) == (old, graph.value(old, RC.work))
    translation = graph.value(graph.value(None, RC.rule, new), RC.translation)
    assert graph.value(translation, RC.translates) == old
    assert str(graph.value(graph.value(translation, DCTERMS.creator), SKOS.prefLabel)) == "Анна"
    assert str(graph.value(graph.value(translation, PROV.wasDerivedFrom), DCTERMS.type)) == "translation"
    assert graph.value(example_node(OLD, "100.2", 1), RC.names) == thing("card", "Copper Kettle")


def test_rule_pages_say_what_the_graph_says(library, graph):
    for edition in library.editions:
        view = library.edition(edition)
        assert any(rule["cites"] for rule in view.rules.values())
        for number in view.numbers:
            page, node = view.rule_page(number), rule_node(edition, number)
            for numbers, nodes in (
                (page["cites"], graph.objects(node, RC.cites)),
                (page["children"], graph.subjects(RC.parent, node)),
            ):
                assert {rule_node(edition, each) for each in numbers} == set(nodes)
            assert {thing("predicate", name) for name in page["predicates"]} == set(graph.subjects(RC.enforces, node))


def test_a_scenario_is_linked_to_its_example_and_predicates():
    scenarios = [{"example": "100.2/2", "scenario": "Bo spills", "predicates": ["no_spilling"]}]
    linked = scenarios_graph(OLD, scenarios, {"100.2/2": ("100.2", 2)})
    node = thing("scenario", "Bo spills")
    assert linked.value(node, RC.enacts) == example_node(OLD, "100.2", 2)
    assert linked.value(node, RC.exercises) == thing("predicate", "no_spilling")


def test_a_card_is_named_by_its_longest_name_and_not_by_a_mere_word():
    names = {"Stir", "Kettle", "Copper Kettle", "Ada's Spoon"}
    text = "Stir the pot. Copper Kettle’s lid hits Ada’s Spoon, so Bo casts Stir."
    assert list(names_in(text, names)) == ["Copper Kettle", "Ada's Spoon", "Stir"]


@pytest.mark.parametrize(("name", "parser"), [("turtle", "turtle"), ("N-Quads", "nquads"), ("json-ld", "json-ld")])
def test_an_export_round_trips_through_rdflib(small_store, name, parser):
    output = io.BytesIO()
    export(small_store, output, export_format(name))
    parsed = Graph().parse(data=output.getvalue(), format=parser)
    assert set(parsed) == set(graph_of(statements_in(small_store)))
    assert str(parsed.value(rule_node(OLD, "100.2"), RC.text)) == "The host pours first.\nNobody pours twice running."


def test_an_unknown_export_format_is_refused(library):
    with pytest.raises(BadInputError, match="turtle, nquads, jsonld"):
        library.export(io.BytesIO(), "pdf")


def test_the_graph_of_the_digest_conforms_and_links_scenarios_to_its_examples():
    statements = statements_in(library_of().store())
    assert violations(statements) == []
    scenario = next(each for each in load_evidence().examples if each["example"].count("/") == 1)
    number, position = scenario["example"].split("/")
    example = example_node(REFERENCE_EDITION, number, int(position))
    assert as_statement((thing("scenario", scenario["scenario"]), RC.enacts, example)) in statements


def test_coverage_pins_and_overrides_are_in_the_graph(library, graph):
    counts = sum((Counter(coverage(library, edition)["counts"]) for edition in library.editions), Counter())
    assert Counter(str(status) for _, status in graph.subject_objects(RC.coverage)) == counts
    exception = next(each for each in all_predicates() if each.overrides and "/" not in each.rules[0])
    node = thing("predicate", exception.name)
    assert (node, RC.overrides, thing("predicate", exception.overrides[0].name)) in graph
    link = below(node, "link", NEW, exception.rules[0])
    assert str(graph.value(link, RC.pin)) == pins_of(REFERENCE_EDITION)[exception.rules[0]].key
