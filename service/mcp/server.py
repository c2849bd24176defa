"""The tools, on the official SDK."""

import json
import logging
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import anyio
import yaml
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from pydantic import StrictInt

from corpus.errors import RulechainError
from kb.game.requests.base import Name
from kb.game.requests.bodies import Request
from kb.questions import AskRequest
from ontology.messages import Lang, say
from service.api import Rulechain
from service.documents import MAX_BODY_BYTES, TooLargeError, read_json
from service.mcp import answers
from service.problems import problem_of
from service.validation import validate

Arguments = dict[str, Any]


class CardLookup(Request):
    name: Name


class RuleLookup(Request):
    number: Name


class Search(Request):
    words: str
    limit: StrictInt = 5


def _ask(rules: Rulechain, arguments: Arguments, lang: Lang) -> Any:
    asked = validate(AskRequest, arguments)
    return answers.ruling(rules.ask(asked.question, edition=asked.edition, lang=arguments.get("lang")), lang)


def _card(rules: Rulechain, arguments: Arguments, lang: Lang) -> Any:
    asked = validate(CardLookup, arguments)
    return answers.card(rules.card(asked.name, edition=asked.edition, lang=lang))


def _rule(rules: Rulechain, arguments: Arguments, lang: Lang) -> Any:
    asked = validate(RuleLookup, arguments)
    if asked.number.strip().upper().startswith(("MTR", "IPG", "JAR")):
        return answers.policy(rules.policy(asked.number, edition=asked.edition, lang=lang), lang)
    page = rules.rule(asked.number, edition=asked.edition)
    return answers.rule(page, [rules.rule(each, edition=asked.edition) for each in page["children"]], lang)


def _search(rules: Rulechain, arguments: Arguments, lang: Lang) -> Any:
    asked = validate(Search, arguments)
    return answers.search(rules.search(asked.words, limit=asked.limit, edition=asked.edition, lang=lang), lang)


_JOBS: dict[str, Callable[[Rulechain, Arguments, Lang], Any]] = {
    "ask": _ask,
    "play": lambda rules, arguments, lang: answers.ruling(rules.play(arguments), lang),
    "adjudicate": lambda rules, arguments, lang: answers.ruling(rules.adjudicate(arguments), lang),
    "check_deck": lambda rules, arguments, lang: answers.ruling(rules.check_deck(arguments), lang),
    "card": _card,
    "rule": _rule,
    "search": _search,
    "penalty": lambda rules, arguments, lang: answers.penalty(rules.penalty(arguments), lang),
}


@cache
def _descriptions() -> Mapping[str, Any]:
    return dict(yaml.safe_load((files("service.mcp") / "tools.yaml").read_text(encoding="utf-8")))


def tools() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            description=tool["description"],
            input_schema={"type": "object", "required": tool["required"], "properties": tool["properties"]},
            annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False),
        )
        for name, tool in _descriptions()["tools"].items()
    ]


def _as_meant(name: str, arguments: Arguments) -> Arguments:
    """Some clients send null for what the model left out, and a nested argument as a string of JSON."""
    properties = _descriptions()["tools"][name]["properties"]
    nested = {field for field, schema in properties.items() if schema.get("type") in ("object", "array")}
    return {
        field: read_json(value) if field in nested and isinstance(value, str) and value[:1] in ("{", "[") else value
        for field, value in arguments.items()
        if value is not None
    }


def call(rules: Rulechain, name: str, arguments: Arguments) -> types.CallToolResult:
    """A refusal is a result, not a protocol error, so that the model reads it and can mend its request."""
    lang: Lang = "ru" if arguments.get("lang") == "ru" else "en"
    is_error = True
    try:
        if len(json.dumps(arguments)) > MAX_BODY_BYTES:
            raise TooLargeError
        text = json.dumps(
            _JOBS[name](rules, _as_meant(name, arguments), lang), ensure_ascii=False, separators=(",", ":")
        )
        is_error = False
    except RulechainError as error:
        text = problem_of(error, lang)["detail"]
    except Exception:
        logging.getLogger(__name__).exception("The tool %s failed", name)
        text = say("invalid-our-fault").in_(lang)
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)


def create_server(rules: Rulechain, version: str = "") -> Server[Any]:
    # Work goes to a thread, so that pings are answered meanwhile; one at a time, as the engine loads on first use.
    one_at_a_time = anyio.CapacityLimiter(1)

    async def list_tools(_context: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools())

    async def call_tool(
        _context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in _JOBS:
            raise MCPError(types.INVALID_PARAMS, say("document-no-such-tool", tools=", ".join(_JOBS)).in_("en"))
        return await anyio.to_thread.run_sync(call, rules, params.name, params.arguments or {}, limiter=one_at_a_time)

    instructions = _descriptions()["instructions"]
    return Server(
        "rulechain", version=version, instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool
    )


def serve_standard_streams(rules: Rulechain, version: str) -> None:
    async def serve() -> None:
        server = create_server(rules, version)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(serve)
