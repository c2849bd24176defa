"""Through the SDK's own client."""

import json
import os
import re
import sys
from typing import get_args

import anyio
import jsonschema
import pytest
from mcp import Client, StdioServerParameters

from kb.game.requests.bodies import AdjudicateRequest
from kb.game.requests.stories import Ask, PlayRequest
from service.api import Rulechain
from service.http import examples
from service.mcp.server import create_server, tools
from tests.real_texts import real_home
from tests.servers import ROOT

EMPEROR = next(iter(examples.ADJUDICATE.values()))
STORY = next(iter(examples.PLAY.values()))
TOOLS = {tool.name: tool for tool in tools()}


def call(home, name, /, **arguments):
    """The answer, or the words of the refusal."""

    async def talk():
        async with Client(create_server(Rulechain(home.path))) as client:
            return await client.call_tool(name, arguments)

    result = anyio.run(talk)
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


def test_the_command_serves_on_the_standard_streams(empty_home):
    environment = os.environ | {"RULECHAIN_HOME": str(empty_home.path)}
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "service.cli", "mcp"], env=environment, cwd=ROOT
    )

    async def talk():
        async with Client(command) as client:
            return await client.list_tools(), await client.call_tool("adjudicate", EMPEROR)

    listed, result = anyio.run(talk)
    assert [tool.name for tool in listed.tools] == list(TOOLS)
    ruling = json.loads(result.content[0].text)
    deciding = ruling["rules"][0]
    assert (ruling["verdict"], deciding["rule"], deciding["source"]) == ("illegal", "809.3c", "digest")
    assert deciding["text"]


def test_a_story_comes_with_its_answers_and_its_read_back(empty_home):
    ruling = call(empty_home, "play", **STORY)
    assert (ruling["verdict"], ruling["answers"]) == ("decided", [22])
    assert any("2 life" in line for line in ruling["read_back"])
    assert "after" not in ruling


def test_an_outcomes_choices_settle_a_story(empty_home):
    zap = {"type_line": "Instant", "text": "Target player loses 3 life.", "controller": "A", "zone": "hand"}
    story = {
        "game": {"players": ["A", "B"], "objects": {"zap": zap}},
        "steps": [{"type": "cast", "player": "A", "object": "zap"}],
        "queries": [{"ask": "life", "player": "B"}],
    }
    outcomes = call(empty_home, "play", **story)["outcomes"]
    assert sorted(call(empty_home, "play", **story, choices=each["choices"])["answers"] for each in outcomes) == [
        [17],
        [20],
    ]


@pytest.mark.parametrize(
    ("name", "arguments", "key", "value"),
    [
        ("ask", {"question": "Can I concede?"}, "verdict", "legal"),
        ("check_deck", {"format": "limited", "list": "39 Forest"}, "verdict", "illegal"),
        ("penalty", {"infraction": "GRV"}, "penalty", "warning"),
        ("rule", {"number": "IPG 2.5"}, "title", "Game Rule Violation"),
    ],
)
def test_with_nothing_imported(empty_home, name, arguments, key, value):
    assert value in call(empty_home, name, **arguments)[key]


def test_a_clients_nulls_and_quoted_json_are_read_as_the_model_meant_them(empty_home):
    request = EMPEROR | {"game": json.dumps(EMPEROR["game"]), "lang": None, "edition": None}
    assert call(empty_home, "adjudicate", **request) == call(empty_home, "adjudicate", **EMPEROR)


def test_look_ups(tea_home):
    assert call(tea_home, "rule", number="801.2")["subrules"]["801.2a"] == "Sugar goes left."
    assert call(tea_home, "rule", number="801.2a", lang="ru")["text"] == "Сахар идёт налево."
    assert call(tea_home, "search", words="sugar")["rules"][0] == {"rule": "801.2a", "text": "Sugar goes left."}
    assert call(tea_home, "card", name="Copper Ketle")["faces"][0]["mana_cost"] == "{1}"


@pytest.mark.parametrize(
    ("name", "arguments", "lesson"),
    [
        ("play", {**STORY, "steps": [{"type": "Cast"}]}, r"steps\.0\.type: .*Did you mean 'cast'"),
        ("play", {**STORY, "query": []}, r"query: there is no such field.*'queries'"),
        ("play", {**STORY, "queries": [{"ask": "life"}]}, "needs `player`"),
        ("rule", {}, "number: this field is required"),
        ("search", {"words": "x" * 3_000_000}, "larger than the limit"),
    ],
)
def test_a_refusal_says_how_to_mend_the_request(empty_home, name, arguments, lesson):
    assert re.search(lesson, call(empty_home, name, **arguments))


@pytest.mark.parametrize(("name", "verdict"), [("play", "decided"), ("adjudicate", "illegal")])
def test_the_example_in_a_description_works_and_its_answer_is_short(name, verdict):
    example = json.loads(TOOLS[name].description.partition("Example: ")[2])
    jsonschema.validate(example, TOOLS[name].input_schema)
    ruling = call(real_home(), name, **example)
    assert ruling["verdict"] == verdict
    assert len(json.dumps(ruling)) < 5000


def words_in(schema):
    """The names of all the fields of a schema, and the values of all its choices."""
    if isinstance(schema, list):
        return {word for each in schema for word in words_in(each)}
    if not isinstance(schema, dict):
        return set()
    own = {*schema.get("properties", ()), *schema.get("enum", ()), schema.get("const")}
    return own | words_in(list(schema.values()))


@pytest.mark.parametrize(("name", "model"), [("play", PlayRequest), ("adjudicate", AdjudicateRequest)])
def test_the_schemas_name_only_what_requests_take(name, model):
    assert words_in(TOOLS[name].input_schema) - words_in(model.model_json_schema()) == set()


def test_the_schemas_are_compact_and_offer_every_query():
    assert set(get_args(Ask)) <= words_in(TOOLS["play"].input_schema)
    assert len(json.dumps([tool.model_dump(exclude_none=True) for tool in TOOLS.values()])) < 20_000
