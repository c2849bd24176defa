"""With `lang=ru`, refusals and command output are in Russian at every door."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from rulechain import BadInputError, Rulechain
from service.mcp import answers
from tests.made_up_texts import RUSSIAN, write
from tests.service.test_cli import run

CONCEDE = {"game": {"players": ["A", "B"]}, "action": {"type": "concede", "player": "A"}}


def english_in(problem):
    """Its Latin words, but for the field, and for values, which are quoted."""
    prose = problem["detail"]
    for fault in problem["errors"]:
        assert fault["cause"] in prose
        prose = prose.replace(f"{fault['field']}: ", "")
    return re.findall("[A-Za-z]{2,}", re.sub(r"'[^']*'|`[^`]*`|«[^»]*»", "", prose))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("adjudicate", {"game": {"players": ["A", "B"]}}),
        ("adjudicate", {**CONCEDE, "acton": 1}),
        ("adjudicate", {**CONCEDE, "action": {"type": "conceed"}}),
        ("adjudicate", {**CONCEDE, "action": {}}),
        ("adjudicate", {**CONCEDE, "action": {"type": "concede", "player": "C"}}),
        ("adjudicate", {**CONCEDE, "game": {"players": 2, "step": "mian", "first_turn": "yes", "objects": []}}),
        ("adjudicate", {**CONCEDE, "game": {"players": [{"name": "", "life": "x", "poison": -1}, {"name": 1}]}}),
        ("adjudicate", {**CONCEDE, "game": {"players": ["A", "B", "C", "D"], "variant": "two_headed_giant"}}),
        ("adjudicate", {**CONCEDE, "edition": "1999-01-01"}),
        ("play", {"game": CONCEDE["game"], "steps": [], "queries": [{"ask": "life"}]}),
        ("decks/check", {"format": "modren", "list": "60 Swamp"}),
        ("decks/check", {"format": "modern", "list": "60 Swamp", "as_of": "soon"}),
        ("penalty", {"infraction": "GRV", "rel": "casual"}),
        ("ask", {"question": ""}),
    ],
)
def test_a_bad_body(bare, path, body):
    reply = bare.post(f"/v1/{path}", json={**body, "lang": "ru"})
    assert (reply.status_code, english_in(reply.json())) == (422, [])


@pytest.mark.parametrize(
    "path",
    ["rules/702.19z?", "rules/100.1?edition=1999&", "glossary/qqqqqq?", "cards/qqqqqq?", "search?q=a&limit=x&", "no?"],
)
def test_a_bad_look_up(bare, path):
    reply = bare.get(f"/v1/{path}lang=ru")
    assert reply.is_client_error
    assert english_in(reply.json()) == []


def test_python_and_the_command_line(empty_home):
    rulechain = Rulechain(empty_home.path)
    with pytest.raises(BadInputError, match="нет правила"):
        rulechain.rule("702.19z", lang="ru")
    with pytest.raises(BadInputError, match="это поле обязательно"):
        rulechain.adjudicate({"lang": "ru"})
    with pytest.raises(BadInputError, match="this field is required"):
        rulechain.adjudicate({})
    assert run(empty_home.path, "rule", "702.19z", "--lang", "ru").stderr.startswith("ошибка: ")


def test_redirected_russian_is_letters_under_a_western_code_page(empty_home):
    empty_home.open()
    environment = {**os.environ, "RULECHAIN_HOME": str(empty_home.path), "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "service.cli", "rule", "702.19б", "--lang", "ru"]
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode()
    assert printed.startswith("702.19b")
    assert "[краткое изложение" in printed


def test_the_game_after_an_event_is_told_in_russian(empty_home):
    bear = {"type_line": "Creature", "power": 2, "toughness": 2, "controller": "Аня", "counters": {"charge": 2}}
    game = {"players": ["Аня", "Боря"], "objects": {"медведь": bear}}
    request = {"game": game, "event": {"type": "lose_life", "player": "Боря", "amount": 20}}
    printed = run(empty_home.path, "judge", "-", "--lang", "ru", stdin=json.dumps(request)).stdout
    after = printed[printed.index("После события") :]
    assert "Боря: поражение, жизней — 0" in after
    assert "медведь: на поле битвы, контролирует Аня, жетонов заряда — 2" in after
    assert not re.search("[A-Za-z]", after)


def test_a_language_model_is_told_that_a_definition_is_the_digests(empty_home):
    results = Rulechain(empty_home.path).search("развернуть", lang="ru")
    [entry] = answers.search(results, "ru")["glossary"]
    assert (entry["term"], entry["source"]) == ("Untap", "digest")


def latin_in(printed):
    """Its English words: not the names of files and predicates, ids, commands or what is quoted."""
    prose = re.sub(r"\S*\.(?:txt|gz)\S*|\b[0-9a-f]{12}\b|\w+_\w+|`[^`]*`|«[^»]*»|'[^']*'", "", printed)
    return re.findall("[A-Za-z][a-z]{2,}", prose)


def test_importing_listing_and_removing_are_told_in_russian_and_stay_english_for_others(own_copy, tmp_path):
    slip = write(tmp_path / "texts" / "slip.txt", RUSSIAN + "\n")
    write(tmp_path / "texts" / "empty.txt", "")
    commands = [["import", str(slip.parent)], ["sources"], ["remove", "slip.txt"], ["remove", "no.txt"]]
    results = [run(own_copy, *command, "--lang", "ru") for command in commands]
    assert [each.exit_code for each in results] == [0, 0, 0, 2]
    assert "Импортирован slip.txt: русский перевод" in results[0].stdout
    assert "Читаем slip.txt" in results[0].stderr
    assert latin_in("".join(each.stdout + each.stderr for each in results)) == ["source"]
    assert "English edition 2020-03-03: 18 rules" in run(own_copy, "sources").stdout


@pytest.fixture
def own_copy(tea_home, tmp_path):
    return shutil.copytree(tea_home.path, tmp_path / "home")


def test_the_check_and_the_coverage_give_their_reasons_in_russian(bare, empty_home):
    printed = run(empty_home.path, "check", "--lang", "ru").stdout
    assert "Все правила: исполняемых" in printed
    assert latin_in(printed) == []
    reasons = {rule["reason"] for rule in bare.get("/v1/coverage?lang=ru").json()["rules"].values()} - {None}
    assert "Вводит свои подпункты." in reasons
    assert latin_in(" ".join(reasons)) == []


@pytest.mark.parametrize("query", ["", "SELEKT", "DROP ALL"])
def test_a_bad_query_of_the_graph(tea, query):
    reply = tea.get("/sparql", params={"query": query, "lang": "ru"})
    assert (reply.status_code, latin_in(reply.json()["errors"][0]["cause"])) == (400, [])
