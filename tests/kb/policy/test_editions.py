"""Imported policy: which edition and file is used, its history, its pins and its graph."""

import pytest
from rdflib import Literal

from corpus.errors import BadInputError
from kb.checker.check import check, repin
from kb.graph.policy import section_node
from kb.graph.terms import RC, rule_node
from kb.home import Home
from kb.policy.lookups import policy_diff, policy_history, policy_page
from kb.policy.tables import rounds, time_limits
from service.policy import penalty
from tests.made_up_policy import IPG, MTR, pdf
from tests.made_up_texts import english, write
from tests.real_texts import library_of, made_up_home
from tests.shacl import as_statement, statements_in, violations

OLD, NEW = "2020-03-03", "2021-05-05"
LATER_MTR = (
    MTR.replace("March 3, 2020", "May 5, 2021")
    .replace("1.2 Tiebreakers\n", "1.2 Cosies\nA cosy is knitted.\n\n1.3 Tiebreakers\n")
    .replace("while it is hot", "while it is warm")
    .replace("7-20 4", "7-20 5")
)


def home_of(folder, *files):
    home = Home(folder / "home", borrow_from=[made_up_home().path, library_of().home])
    home.import_paths([write(folder / f"{place}.txt", content) for place, content in enumerate(files)])
    return home


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return home_of(tmp_path_factory.mktemp("policy"), pdf(MTR), LATER_MTR, IPG, english()).open()


def test_a_section_is_followed_by_its_title_through_renumbering(library):
    changes = policy_diff(library, "mtr", OLD, NEW)["changes"]
    assert [(each["kind"], each["old"], each["new"]) for each in changes] == [
        ("added", None, "MTR 1.2"),
        ("moved", "MTR 1.2", "MTR 1.3"),
        ("reworded", "MTR 2.1", "MTR 2.1"),
        ("reworded", "MTR B", "MTR B"),
    ]
    assert [run["text"] for run in changes[2]["words"] if run["change"] != "same"] == ["hot, ", "warm, "]
    assert [stage["id"] for stage in policy_history(library, "MTR 1.3")["history"]] == ["MTR 1.2", "MTR 1.3"]


def test_the_digest_follows_titles_and_says_when_the_wording_is_another(library):
    russian = policy_page(library, "MTR 1.3")["text"]["ru"]
    assert (russian["number"], russian["status"]) == ("MTR 3.1", "outdated")
    assert policy_page(library, "MTR 1.1")["text"]["ru"] is None
    assert policy_page(library, "JAR serious")["text"]["en"]["source"] == "digest"


def test_tables_are_those_of_the_edition_in_effect(library):
    assert [rounds(library, 20, edition=day)["rounds"] for day in (OLD, "2021-05-04", NEW, None)] == [4, 4, 5, 5]
    assert rounds(library, 2)["verdict"] == "unknown"
    assert [limit["minutes"] for limit in time_limits(library, ["round"])["limits"]] == [11, 22]


def test_a_reworded_or_missing_section_gives_no_penalty_and_fails_the_check(library):
    for name in ("Slow Play", "GRV"):
        ruling = penalty(library, {"infraction": name})
        assert (ruling["verdict"], ruling["likely"], ruling["penalty"]) == ("unknown", "decided", None)
    # This edition numbers Slow Play as the digest numbers Tardiness.
    assert penalty(library, {"infraction": "IPG 3.1"})["name"] == "Slow Play"
    changes = {pin["reference"]: (pin["change"], pin["number"]) for pin in check(library)["policy_pins"]}
    assert (changes["IPG 3.3"], changes["IPG 2.5"]) == (("reworded", "IPG 3.1"), ("gone", None))


def test_a_wording_with_another_base_penalty_cannot_be_accepted(library):
    with pytest.raises(BadInputError, match="another base penalty"):
        repin(library, None, ["IPG 3.1"], home=library.home, reviewer="Ada")


def test_an_accepted_wording_decides_again(tmp_path):
    home = home_of(tmp_path, IPG.replace("Game Loss", "Warning"))
    repin(home.open(), None, ["ipg 3.1"], home=home.path, reviewer="Ada")
    ruling = penalty(home.open(), {"infraction": "Slow Play"})
    assert (ruling["penalty"], ruling["sections"], ruling["remedy"]) == (
        "warning",
        ["IPG 3.1"],
        "Boil the kettle again.",
    )


@pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
def test_the_graph_links_editions_documents_and_rules(library):
    statements = statements_in(library.store())
    assert violations(statements) == []
    links = {
        (section_node(OLD, "IPG 3.1"), RC.cites, section_node(OLD, "MTR 2.1")),
        (section_node(OLD, "IPG 3.1"), RC.penalty, Literal("game_loss")),
        (section_node(NEW, "MTR 1.1"), RC.cites, rule_node(OLD, "100.2")),
        (section_node(NEW, "MTR 1.3"), RC.previous, section_node(OLD, "MTR 1.2")),
    }
    assert set(map(as_statement, links)) <= set(statements)


def test_the_real_editions_are_pinned_and_differ_as_their_own_appendix_says(imported):
    assert [name for name, each in imported.policy.at().sections.items() if not each["verified"]] == []
    changes = policy_diff(imported, "IPG", "2024-04-15", "2024-09-23")["changes"]
    assert [each["new"] for each in changes] == ["IPG 1.2", "IPG 2.1", "IPG 2.5", "IPG 3.5", "IPG B"]
