"""Reading a request's JSON into plain data, within limits."""

import json
from collections import Counter
from typing import Any

from corpus.errors import BadInputError
from ontology.messages import Sayable, say

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32

TOO_DEEP = say("document-too-deep", levels=MAX_DEPTH)


class TooLargeError(BadInputError):
    def __init__(self) -> None:
        super().__init__(say("document-too-large", mebibytes=MAX_BODY_BYTES >> 20), field="body")


def unreadable(cause: Sayable) -> BadInputError:
    return BadInputError(cause, field="body")


def given_twice(key: str) -> BadInputError:
    return BadInputError(say("document-key-twice", key=repr(key[:200])), field=key[:200])


def whole_if_it_is(number: float) -> int | float:
    """Spreadsheets and some languages write 2 as 2.0."""
    return int(number) if number.is_integer() else number


def read_json(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise unreadable(TOO_DEEP) from None
    except ValueError as error:
        raise unreadable(say("document-not-json", cause=str(error))) from None


def check_depth(data: Any) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        level = [
            inner
            for value in level
            if isinstance(value, dict | list)
            for inner in (value.values() if isinstance(value, dict) else value)
        ]
        if not level:
            return
    raise unreadable(TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise given_twice(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return mapping


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=lambda typed: whole_if_it_is(float(typed)))
