"""Runs users' SPARQL under limits. Oxigraph has no time limit, follows SERVICE and crashes on deep nesting,
so each query gets a child process. `run_query` blocks: a server calls it from a thread."""

import json
import re
import subprocess
import sys
import threading
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from corpus.errors import BadInputError, RulechainError, StorageError
from ontology import PREFIXES
from ontology.messages import say

# The first of each is the default.
TABLE_TYPES = (
    "application/sparql-results+json",
    "application/sparql-results+xml",
    "text/csv",
    "text/tab-separated-values",
)
GRAPH_TYPES = (
    "text/turtle",
    "application/n-triples",
    "application/n-quads",
    "application/ld+json",
    "application/rdf+xml",
)
_STANDS_FOR = {"application/json": ("+json",), "application/xml": ("+xml",), "text/xml": ("+xml",)}

_CHILD = Path(__file__).with_name("sparql_child.py")
_UPDATE = re.compile(r"(?<![\w?$:/#\"'])(?:INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|ADD|MOVE|COPY)(?![\w:])", re.I)
_QUERY_FORM = re.compile(r"(?<![\w?$:/#\"'])(?:SELECT|ASK|CONSTRUCT|DESCRIBE)(?![\w:])", re.I)
_AT_ONCE = 2
_slots = threading.BoundedSemaphore(_AT_ONCE)
# More would tie up the threads that other requests need.
_places_in_line = threading.BoundedSemaphore(16)


class QueryLimitError(BadInputError):
    """A query needs more time, memory or room than it may have."""


class NotAcceptableError(BadInputError):
    """None of the media types asked for can hold the query's result."""


class BusyError(RulechainError):
    """Too many queries are running; the same one may succeed later."""


@dataclass(frozen=True)
class Limits:
    seconds: float = 10
    rows: int = 50_000
    memory: int = 512 << 20
    size: int = 32 << 20
    length: int = 20_000


class Answer(NamedTuple):
    media_type: str
    body: bytes


def run_query(
    store: Path,
    query: str,
    accept: str | None = None,
    *,
    default_graphs: Sequence[str] = (),
    named_graphs: Sequence[str] = (),
    limits: Limits | None = None,
) -> Answer:
    """`accept` is an HTTP Accept header. The prefixes of `ontology.PREFIXES` need no declaring."""
    limits = limits or Limits()
    if not query.strip():
        raise BadInputError(say("sparql-empty"), field="query")
    if len(query) > limits.length:
        raise QueryLimitError(say("sparql-too-long", most=limits.length), field="query")
    request = {
        "store": str(store),
        "query": query,
        "prefixes": PREFIXES,
        "default_graph": list(default_graphs),
        "named_graphs": list(named_graphs),
        "table_type": negotiate(accept, TABLE_TYPES),
        "graph_type": negotiate(accept, GRAPH_TYPES),
        **asdict(limits),
    }
    head, _, body = _ask_child(json.dumps(request).encode(), limits).partition(b"\n")
    outcome, _, media_type = head.decode().partition(" ")
    if outcome != "ok":
        raise _failure(outcome, body.decode(errors="replace"), query, limits)
    return Answer(media_type, body)


def negotiate(accept: str | None, offered: Sequence[str]) -> str | None:
    """The offered media type that an Accept header likes best."""
    wishes: dict[str, float] = {}
    for item in (accept or "").lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.[0-9]*)?)", item)
        wishes[item.partition(";")[0].strip()] = float(weight[1]) if weight else 1
    if not any(wishes):
        return offered[0]

    def liking(media_type: str) -> tuple[float, int]:
        general = [name for name, suffixes in _STANDS_FOR.items() if media_type.endswith(suffixes)]
        names = [media_type, *general, media_type.partition("/")[0] + "/*", "*/*"]
        return next(((wishes[name], -name.count("*")) for name in names if name in wishes), (0, 0))

    best = max(offered, key=liking)
    return best if liking(best)[0] > 0 else None


def _take_slot(patience: float) -> bool:
    if not _places_in_line.acquire(blocking=False):
        return False
    try:
        return _slots.acquire(timeout=patience)
    finally:
        _places_in_line.release()


def _ask_child(request: bytes, limits: Limits) -> bytes:
    if not _take_slot(limits.seconds):
        raise BusyError(say("sparql-busy"))
    try:
        command = [sys.executable, "-P", str(_CHILD)]
        child = subprocess.run(command, input=request, capture_output=True, timeout=limits.seconds, check=False)
    except subprocess.TimeoutExpired:
        message = say("sparql-too-slow", seconds=f"{limits.seconds:g}")
        raise QueryLimitError(message, field="query") from None
    except OSError as error:
        raise BusyError(say("sparql-not-started", cause=str(error.strerror))) from error
    finally:
        _slots.release()
    if child.returncode == 0:
        return child.stdout
    return b"memory" if re.search(rb"memory allocation|bad_alloc|MemoryError", child.stderr) else b"crash"


def _failure(outcome: str, detail: str, query: str, limits: Limits) -> RulechainError:
    over_limit = {
        "rows": say("sparql-too-many-rows", most=limits.rows),
        "size": say("sparql-too-large", size=limits.size >> 20),
        "memory": say("sparql-out-of-memory", size=limits.memory >> 20),
        "crash": say("sparql-too-complex"),
    }
    if outcome in over_limit:
        return QueryLimitError(over_limit[outcome], field="query")
    if outcome == "store":
        return StorageError(say("sparql-no-store", cause=detail))
    if outcome == "accept":
        offered = GRAPH_TYPES if detail == "graph" else TABLE_TYPES
        message = say("sparql-not-acceptable", types=", ".join(offered))
        return NotAcceptableError(message, field="Accept", suggestions=offered)
    update, form = _UPDATE.search(query), _QUERY_FORM.search(query)
    if outcome != "evaluation" and update and (form is None or update.start() < form.start()):
        return BadInputError(say("sparql-read-only"), field="query")
    if outcome == "service":
        return BadInputError(say("sparql-service"), field="query")
    code = "sparql-invalid" if outcome == "syntax" else "sparql-failed"
    return BadInputError(say(code, cause=" ".join(detail.split())[:300]), field="query")
