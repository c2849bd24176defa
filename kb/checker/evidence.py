"""What the scenarios show. An installed copy has no tests, so `python -m tests.scenarios.coverage` writes it down."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import orjson
from typing_extensions import TypedDict

EVIDENCE = Path(__file__).with_name("evidence.json")


class ExampleScenario(TypedDict):
    """`example` is a rule reference and a position from 1: "801.2a/1"."""

    example: str
    scenario: str
    predicates: list[str]


class Evidence(NamedTuple):
    bearing: dict[str, str]
    """Each predicate whose absence changes some scenario's verdict, answers or `after`, with such a scenario."""
    cited: dict[str, str]
    """Each other predicate whose absence changes a scenario's chain, timeline or assumptions, with that scenario."""
    examples: list[ExampleScenario]


@cache
def load_evidence() -> Evidence:
    return Evidence(**orjson.loads(EVIDENCE.read_bytes()))


def format_evidence(evidence: Evidence) -> bytes:
    return orjson.dumps(evidence._asdict(), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
