import json
import re
import select
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from corpus.errors import BadInputError
from kb.graph import sparql
from kb.graph.sparql import TABLE_TYPES, BusyError, Limits, NotAcceptableError, QueryLimitError, negotiate, run_query
from tests.real_texts import made_up_home, real_library

ROOT = Path(__file__).resolve().parents[3]
SUGAR = '{ ?rule rc:number "801.2a" ; rc:text ?text ; rc:edition/dct:identifier "2020-03-03" }'
ENDLESS = "{ ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"


@pytest.fixture(scope="module")
def store():
    library = made_up_home().open()
    yield library.store()
    del library


@pytest.fixture
def listener():
    """A socket of our own on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def was_called(listener):
    return bool(select.select([listener], [], [], 0)[0])


def url_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}/"


def rows(answer):
    return json.loads(answer.body)["results"]["bindings"]


@pytest.mark.parametrize(
    ("form", "accept", "media_type"),
    [
        ("SELECT ?text", None, "application/sparql-results+json"),
        ("SELECT ?text", "application/xml", "application/sparql-results+xml"),
        ("SELECT ?text", "text/csv", "text/csv"),
        ("CONSTRUCT { ?rule rc:text ?text }", "*/*", "text/turtle"),
        ("DESCRIBE ?rule", "application/ld+json", "application/ld+json"),
    ],
)
def test_results_come_in_the_type_asked_for(store, form, accept, media_type):
    answer = run_query(store, f"{form} WHERE {SUGAR}", accept)
    assert answer.media_type == media_type
    assert b"Sugar goes left." in answer.body


def test_ask(store):
    assert json.loads(run_query(store, f"ASK {SUGAR}").body)["boolean"] is True


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("text/csv;q=0.2, application/sparql-results+xml;q=0.7", TABLE_TYPES[1]),
        ("*/*, text/csv", "text/csv"),
        ("text/*, text/csv;q=0", "text/tab-separated-values"),
        ("image/png", None),
    ],
)
def test_negotiation(accept, chosen):
    assert negotiate(accept, TABLE_TYPES) == chosen


def test_a_type_that_cannot_hold_the_result_is_refused(store):
    with pytest.raises(NotAcceptableError, match="text/turtle"):
        run_query(store, f"DESCRIBE ?rule {SUGAR}", "text/csv")


@pytest.mark.parametrize(
    ("query", "limits", "cause"),
    [
        (f"SELECT (COUNT(*) AS ?n) {ENDLESS}", Limits(seconds=0.3), "more than 0.3 seconds"),
        (f"SELECT * {ENDLESS}", Limits(rows=100), "more than 100 rows"),
        (f"CONSTRUCT WHERE {ENDLESS}", Limits(rows=100), "more than 100 rows"),
        (f"SELECT * {ENDLESS}", Limits(size=1 << 20), "larger than 1 MB"),
        (f"SELECT * {ENDLESS} ORDER BY ?l", Limits(memory=32 << 20, seconds=30), "more than 32 MB"),
        ("ASK " + "{" * 9000 + "}" * 9000, Limits(), "too deeply nested"),
        ("ASK {} #" + "x" * 20000, Limits(), "longer than"),
    ],
    ids=["time", "rows", "triples", "size", "memory", "nesting", "length"],
)
def test_a_query_past_a_limit_is_stopped(store, query, limits, cause):
    with pytest.raises(QueryLimitError, match=cause):
        run_query(store, query, limits=limits)


def test_a_result_of_exactly_the_row_limit_is_given(store):
    assert len(rows(run_query(store, "SELECT * { ?s rc:text ?o } LIMIT 40", limits=Limits(rows=40)))) == 40


@pytest.mark.parametrize("taken", ["_slots", "_places_in_line"])
def test_queries_beyond_the_slots_are_turned_away(store, monkeypatch, taken):
    monkeypatch.setattr(sparql, taken, threading.Semaphore(0))
    with pytest.raises(BusyError):
        run_query(store, "ASK {}", limits=Limits(seconds=0.01))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("SELEKT", "isn't valid SPARQL"),
        ('ASK { ?s ?p "\ud800" }', "isn't valid SPARQL"),
        (" ", "empty"),
        ("DELETE WHERE { ?s ?p ?o }", "updates are refused"),
        ("LOAD <URL>", "updates are refused"),
        ("SELECT * { SERVICE <URL> { ?s ?p ?o } }", "SERVICE isn't allowed"),
        ("ASK { ?s ?p 1sErViCe SILENT<URL>{} }", "SERVICE isn't allowed"),
        ("PREFIX : <URL> ASK { SERVICE:x {} }", "SERVICE isn't allowed"),
        ("ASK { VALUES ?u { <URL> } SERVICE ?u {} }", "SERVICE isn't allowed"),
        ("ASK { SER\\u0056ICE <URL> {} }", "SERVICE isn't allowed"),
    ],
    ids=range(10),
)
def test_what_is_not_a_local_query_is_refused(store, listener, query, cause):
    with pytest.raises(BadInputError, match=cause):
        run_query(store, query.replace("URL", url_of(listener)))
    assert not was_called(listener)


def test_the_word_service_is_fine_where_it_is_no_keyword(store):
    [row] = rows(run_query(store, 'SELECT ?service { BIND("tea service" AS ?service) } # SERVICE'))
    assert row["service"]["value"] == "tea service"


def test_from_loads_nothing(store, listener, tmp_path):
    file = tmp_path / "other.nt"
    file.write_text("<urn:a> <urn:b> <urn:c> .\n")
    assert rows(run_query(store, f"SELECT * FROM <{url_of(listener)}> FROM <{file.as_uri()}> {{ ?s ?p ?o }}")) == []
    assert rows(run_query(store, "SELECT * { ?s ?p ?o }", default_graphs=[url_of(listener)])) == []
    assert not was_called(listener)


@pytest.mark.parametrize("confined", [True, False])
def test_confinement_alone_stops_a_connection(listener, confined):
    script = f"""
from pyoxigraph import Store
from kb.graph.sparql_child import confine
store = Store()
{"confine(5, 1 << 28)" if confined else ""}
store.query("ASK {{ SERVICE SILENT <{url_of(listener)}> {{}} }}")
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, env={"no_proxy": "127.0.0.1"}) as child:
        if confined:
            assert child.wait(30) == 0
        assert bool(select.select([listener], [], [], 0 if confined else 30)[0]) is not confined
        child.kill()


def test_a_limit_that_the_system_rejects_leaves_the_others():
    script = """
import resource
from kb.graph.sparql_child import confine
def as_on_macos(kind, limits, real=resource.setrlimit):
    if kind == resource.RLIMIT_DATA:
        raise ValueError("current limit exceeds maximum limit")
    real(kind, limits)
resource.setrlimit = as_on_macos
confine(5, 1 << 28)
print(resource.getrlimit(resource.RLIMIT_NOFILE)[1], resource.getrlimit(resource.RLIMIT_CPU)[1])
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True).stdout.split() == [b"0", b"7"]


def test_the_manuals_queries_have_answers():
    queries = re.findall(r"```sparql\n(.*?)```", (ROOT / "docs" / "ontology.md").read_text(encoding="utf-8"), re.S)
    assert len(queries) >= 5
    for query in queries:
        assert rows(run_query(real_library().store(), query)), query
