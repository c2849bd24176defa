"""Tournament policy through the routes and the commands, on a fresh install."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from service.cli import app
from service.http.app import create_app
from tests.real_texts import cached_home


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(cached_home("empty")))


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("RULECHAIN_HOME", str(cached_home("empty").path))
    return lambda *arguments: CliRunner().invoke(app, arguments)


@pytest.mark.parametrize(
    ("typed", "section"),
    [
        ("IPG 2.5", "IPG 2.5"),
        ("ipg-2,5", "IPG 2.5"),
        ("GRV", "IPG 2.5"),
        ("IPG 2", "IPG 2"),
        ("MTR Appendix b", "MTR B"),
        ("Day/Night", "MTR 4.9"),
        ("jar serious problems", "JAR Serious Problems"),
        ("Откат", "IPG 1.4"),
    ],
)
def test_a_section_is_found_as_people_write_it(client, typed, section):
    assert client.get(f"/v1/policy/{typed}").json()["id"] == section


def test_a_number_of_two_documents_is_not_guessed(client):
    reply = client.get("/v1/policy/2.5")
    assert (reply.status_code, reply.json()["suggestions"]) == (404, ["MTR 2.5", "IPG 2.5"])


def test_every_section_of_the_contents_has_a_page_in_both_languages(client):
    documents = client.get("/v1/policy", params={"lang": "ru"}).json()["documents"]
    assert [len(each["sections"]) for each in documents] == [104, 36, 10]
    for listed in (section for each in documents for section in each["sections"]):
        page = client.get(f"/v1/policy/{listed['id']}", params={"lang": "ru"}).json()
        assert (page["title"], page["parent"]) == (listed["title"], listed["parent"])
        assert page["text"]["en"]["text"]
        assert not page["text"]["ru"]["text"].isascii()


def test_academy_ruins_routes_keep_their_shapes(client):
    whole = client.get("/mtr").json()
    assert (whole["effectiveDate"], whole["content"][0]["section"], len(whole["content"])) == ("2026-02-27", None, 98)
    assert [chunk["subsection"] for chunk in client.get("/mtr/section/10").json()] == [None, 1, 2, 3, 4]
    assert client.get("/mtr/subsection/4.4").json() == client.get("/mtr/titled/LOOPS").json()
    missing = client.get("/mtr/subsection/4.44")
    assert (missing.status_code, missing.json()["section"], missing.json()["subsection"]) == (404, 4, 44)


@pytest.mark.parametrize(("players", "expected"), [(8, 3), (9, 5), (32, 5), (33, 6), (409, 9), (410, 10), (4, None)])
def test_rounds_change_at_the_edges_of_the_rows(client, players, expected):
    assert client.get("/v1/tournament/rounds", params={"players": players}).json()["rounds"] == expected


def test_the_command_prints_the_routes_body(client, run):
    request = {"infraction": "Tardiness", "earlier": ["GRV"], "facts": {"ten_minutes_late": True}, "lang": "ru"}
    result = run("penalty", "Tardiness", "--earlier", "GRV", "--fact", "ten_minutes_late", "--lang", "ru", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, client.post("/v1/penalty", json=request).json())


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (("penalty", "HCE"), 0, "--fact face_down_without_morph: a Game Loss"),
        (("penalty", "Tardyness"), 2, "'Tardiness'"),
        (("policy", "MTR", "4.2"), 0, "Tournament Shortcuts"),
        (("policy", "IPG"), 0, "IPG 4.8  Unsporting Conduct — Cheating"),
        (("search", "геймлосс", "--lang", "ru"), 0, "IPG 1.1  Виды наказаний"),
        (("ask", "can I take notes during a match?"), 3, "MTR 2.11  Taking Notes"),
    ],
)
def test_commands_print_policy(run, arguments, status, shown):
    result = run(*arguments)
    assert (result.exit_code, shown in result.output) == (status, True), result.output
