"""Answers one SPARQL query, in a process of its own that may be killed. It imports nothing else of ours.

Reads a JSON request on standard input. Writes one line, "ok MEDIA_TYPE" or a kind of failure, and then the body.
"""

import io
import json
import os
import random
import re
import string
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from pyoxigraph import (
    NamedNode,
    QueryBoolean,
    QueryResultsFormat,
    QueryTriples,
    RdfFormat,
    Store,
    parse_query_results,
    serialize,
)

_SERVICE = re.compile("service", re.I)
_ESCAPE = re.compile(r"\\u00([0-7][0-9a-f])|\\U000000([0-7][0-9a-f])", re.I)


class RefusalError(Exception):
    """Its arguments are the kind of failure and its detail."""


class _Capped(io.BytesIO):
    def __init__(self, lines: float, size: int) -> None:
        super().__init__()
        self._lines, self._size = lines, size

    def write(self, data: Any) -> int:
        self._lines -= bytes(data).count(b"\n")
        if self._lines < 0 or self.tell() + len(data) > self._size:
            raise RefusalError("rows" if self._lines < 0 else "size", "")
        return super().write(data)


def confine(seconds: float, memory: int) -> None:
    """From here on the system refuses this process any new file or socket, and more memory than allowed,
    as far as it has such limits."""
    if sys.platform == "win32":
        return
    import resource

    in_use = 0
    with suppress(OSError):
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    limits = {
        resource.RLIMIT_CORE: 0,
        # In case the server is gone and can't do the killing.
        resource.RLIMIT_CPU: int(seconds) + 2,
        resource.RLIMIT_DATA: in_use + memory,
        resource.RLIMIT_NOFILE: 0,
    }
    for kind, limit in limits.items():
        ceiling = resource.getrlimit(kind)[1]
        allowed = limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling)
        # macOS rejects a limit on data. The other guards hold without it.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (allowed, allowed))
    os.nice(10)


def uses_service(query: str, prefixes: dict[str, str], scratch: Store, disguise: str) -> bool:
    """Asks the real parser: with the word respelt, a name or a string still parses, while the keyword doesn't."""
    unescaped = _ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), query)
    if len(_SERVICE.findall(unescaped)) > len(_SERVICE.findall(query)):
        return True
    if _SERVICE.search(query):
        try:
            scratch.query(_SERVICE.sub(lambda word: word[0][0] + disguise + word[0][1:], query), prefixes=prefixes)
        except SyntaxError:
            return True
    return False


def answer(request: dict[str, Any]) -> tuple[str, bytes]:
    try:
        store = Store.read_only(request["store"])
    except (OSError, RuntimeError) as error:
        raise RefusalError("store", str(error)) from error
    scratch = Store()
    disguise = "".join(random.SystemRandom().choices(string.ascii_lowercase, k=16))
    confine(request["seconds"], request["memory"])
    query, prefixes = request["query"], request["prefixes"]
    if uses_service(query, prefixes, scratch, disguise):
        raise RefusalError("service", "")
    dataset: dict[str, Any] = {
        name: [NamedNode(iri) for iri in request[name]] for name in ("default_graph", "named_graphs") if request[name]
    }
    results = store.query(query, prefixes=prefixes, **dataset)
    media_type = request["graph_type" if isinstance(results, QueryTriples) else "table_type"]
    if media_type is None:
        raise RefusalError("accept", "graph" if isinstance(results, QueryTriples) else "table")
    output = _Capped(float("inf"), request["size"])
    if isinstance(results, QueryTriples):
        triples = list(islice(results, request["rows"] + 1))
        if len(triples) > request["rows"]:
            raise RefusalError("rows", "")
        serialize(triples, output, RdfFormat.from_media_type(media_type), prefixes=prefixes)
    elif isinstance(results, QueryBoolean):
        results.serialize(output, QueryResultsFormat.from_media_type(media_type))
    else:
        # Solutions can be read only once, and in TSV a row is a line, so they are counted on their way through it.
        table = _Capped(request["rows"] + 1, request["size"])
        results.serialize(table, QueryResultsFormat.TSV)
        counted = parse_query_results(table.getvalue(), QueryResultsFormat.TSV)
        counted.serialize(output, QueryResultsFormat.from_media_type(media_type))
    return f"ok {media_type}", output.getvalue()


def main() -> None:
    try:
        head, body = answer(json.load(sys.stdin.buffer))
    except RefusalError as refusal:
        head, body = refusal.args[0], refusal.args[1].encode()
    except MemoryError:
        head, body = "memory", b""
    except (SyntaxError, ValueError) as error:
        head, body = "syntax", str(error).encode(errors="replace")
    except (OSError, RuntimeError) as error:
        head, body = "evaluation", str(error).encode(errors="replace")
    sys.stdout.buffer.write(head.encode() + b"\n" + body)


if __name__ == "__main__":
    main()
