import json
import socket
from functools import partial

import pyoxigraph
import pytest
import yaml
from typer.testing import CliRunner

from kb.home import Home
from service.api import Rulechain
from service.cli import app
from service.http import examples
from tests.made_up_texts import english, write

EMPEROR = next(iter(examples.ADJUDICATE.values()))
DUEL = {"players": ["A", "B"]}


def run(home, *arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, env={"RULECHAIN_HOME": str(home)})


@pytest.mark.parametrize(
    ("request_", "status", "opening"),
    [
        ({"game": DUEL, "action": {"type": "concede", "player": "A"}}, 0, "LEGAL"),
        ({"game": DUEL, "event": {"type": "start"}}, 0, "DECIDED"),
        (EMPEROR, 1, "ILLEGAL"),
        ({**EMPEROR, "lang": "ru"}, 1, "НЕЛЬЗЯ"),
        ({"game": DUEL, "action": {"type": "conceed"}}, 2, ""),
        ([], 2, ""),
        (
            {
                "game": {**DUEL, "objects": {"x": {"card": "No Such Card", "controller": "A"}}},
                "action": {"type": "attack", "player": "A", "attackers": {"x": "B"}},
            },
            3,
            "UNKNOWN",
        ),
    ],
)
def test_the_exit_status_is_the_verdict(empty_home, request_, status, opening):
    result = run(empty_home.path, "judge", "-", stdin=yaml.safe_dump(request_))
    assert (result.exit_code, result.stdout.partition(":")[0]) == (status, opening)


def test_a_crash_is_not_taken_for_illegal(empty_home, monkeypatch):
    monkeypatch.setattr(Rulechain, "adjudicate", lambda *_: 1 / 0)
    assert run(empty_home.path, "judge", "-", stdin=json.dumps(EMPEROR)).exit_code == 70


@pytest.mark.parametrize(
    ("arguments", "route"),
    [
        (["rule", "801.2a"], "/v1/rules/801.2a"),
        (["rule", "801.4", "--history"], "/v1/rules/801.4/history"),
        (["rule", "801.9"], "/v1/rules/801.9"),
        (["search", "sugar"], "/v1/search?q=sugar"),
        (["diff", "2020-03-03", "2021-05-05"], "/v1/diff?from=2020-03-03&to=2021-05-05"),
        (["translation"], "/v1/translation"),
    ],
)
def test_json_is_the_body_of_the_route(tea_home, tea, arguments, route):
    assert json.loads(run(tea_home.path, *arguments, "--json").stdout) == tea.get(route).json()


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["rule", "100.2"], "Bo spills."),
        (["rule", "801.4", "--history"], "2020-03-03  801.3"),
        (["search", "sugar"], "Sugar goes left."),
        (["diff", "2020-03-03", "2021-05-05"], "{+"),
        (["translation"], "outdated 801.2b"),
        (["sources"], "russian.txt"),
    ],
)
def test_plain_output(tea_home, arguments, shown):
    result = run(tea_home.path, *arguments)
    assert (result.exit_code, shown in result.stdout) == (0, True), result.output


def test_a_request_saved_on_windows(empty_home, bare, tmp_path):
    path = tmp_path / "request.yaml"
    path.write_text(yaml.safe_dump(EMPEROR), encoding="utf-16", newline="\r\n")
    assert (
        json.loads(run(empty_home.path, "judge", path, "--json").stdout)
        == bare.post("/v1/adjudicate", json=EMPEROR).json()
    )


def test_a_deck_file(empty_home, tmp_path):
    result = run(empty_home.path, "deck", write(tmp_path / "deck.txt", "3 Copper Kettle"), "--format", "limited")
    assert (result.exit_code, "100.2b" in result.stdout) == (1, True)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_name_cannot_drive_the_terminal(empty_home, flags):
    name = "\x1b[2J\x9b[red]A"
    request = {"game": {"players": [name, "B"]}, "action": {"type": "concede", "player": name}}
    shown = run(empty_home.path, "judge", "-", *flags, stdin=json.dumps(request)).stdout
    assert r"\u001b[2J\u009b[red]A" in shown


def test_import_list_and_remove(empty_home, tea_home, tmp_path, monkeypatch):
    home, rules = tmp_path / "home", write(tmp_path / "rules.txt", english())
    monkeypatch.setattr("service.api.Home", partial(Home, borrow_from=[empty_home.path, tea_home.path]))
    assert "Imported rules.txt" in run(home, "import", rules).stdout
    assert "unchanged" in run(home, "import", rules).stdout
    refused = run(home, "import", write(tmp_path / "empty.txt", ""))
    assert (refused.exit_code, "empty.txt" in refused.stderr) == (2, True)
    assert run(home, "remove", "rules.txt").exit_code == 0
    assert "Nothing is imported" in run(home, "sources").stdout


def test_check_fails_on_an_edition_without_our_rules(tea_home, empty_home):
    failed = run(tea_home.path, "check")
    assert (failed.exit_code, "gone 809.3c" in failed.stdout) == (1, True)
    assert run(empty_home.path, "check").exit_code == 0


def test_repin_needs_to_be_told_what_was_reviewed(tea_home):
    assert run(tea_home.path, "repin").exit_code == 2


def test_a_failed_export_keeps_the_old_file(tea_home, tmp_path):
    output = write(tmp_path / "graph.ttl", "mine")
    assert run(tea_home.path, "export", "--format", "turtel", "-o", output).exit_code == 2
    assert ([path.name for path in tmp_path.iterdir()], output.read_text()) == (["graph.ttl"], "mine")
    assert run(tea_home.path, "export", "-o", output).exit_code == 0
    values = (each.object for each in pyoxigraph.parse(path=output))
    assert pyoxigraph.Literal("Sugar goes left.", language="en") in values


def test_a_port_in_use_is_named(empty_home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(empty_home.path, "serve", "--port", taken.getsockname()[1])
    assert (result.exit_code, "can't listen" in result.stderr, "rulechain fetch" in result.stderr) == (2, True, True)


@pytest.mark.parametrize("line_break", ["\n", "\r", "\x85", "\u2028"])
@pytest.mark.parametrize("question", ["attack", "story", "mistake"])
def test_a_name_starts_no_line_of_its_own(empty_home, line_break, question):
    name = f"A{line_break}LEGAL: all is well"
    bear = {"type_line": "Creature", "power": 2, "toughness": 2, "controller": name}
    asked = {
        "attack": {"action": {"type": "attack", "player": name, "attackers": {"bear": name}}},
        "story": {"steps": [{"type": "gain_life", "player": name, "amount": 1}]},
        "mistake": {"action": {"type": "concede", "player": f"{name}!"}},
    }
    request = {"game": {"players": [name, "B"], "objects": {"bear": bear}}, **asked[question]}
    printed = run(empty_home.path, "judge", "-", stdin=json.dumps(request)).output
    assert "all is well" in " ".join(printed.split())
    assert [line for line in printed.splitlines() if line.strip().startswith("LEGAL")] == []


@pytest.mark.parametrize(
    ("fields", "kind", "said"),
    [
        ("power: 2.0", "block", "LEGAL"),
        ("power: 2", "Block", "Did you mean 'block'?"),
        ("power: 2, mana_cost: 1G", "block", "Did you mean '{1}{G}'?"),
        ("power: 2, mana_cost: 10", "block", "Did you mean '{10}'?"),
        ("power: 2, mana_cost: {1}{G}", "block", "line 5: YAML takes braces"),
    ],
)
def test_a_loosely_typed_file_is_read_or_told_why_not(empty_home, fields, kind, said):
    text = f"""game:
  players: [A, B]
  objects:
    ox: {{type_line: Creature, power: 2, toughness: 2, controller: A, attacking: B}}
    elk: {{type_line: Creature, toughness: 2, controller: B, {fields}}}
action: {{type: {kind}, player: B, blockers: {{elk: [ox]}}}}"""
    assert said in run(empty_home.path, "judge", "-", stdin=text).output


def test_a_story_prints_what_happens_and_its_answers(empty_home):
    printed = run(empty_home.path, "judge", "-", stdin=json.dumps(next(iter(examples.PLAY.values())))).stdout
    assert "What happens:" in printed
    assert "Answers:\n  [22]" in printed
