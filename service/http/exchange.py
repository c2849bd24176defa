"""What every route does with its request and its answer."""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response

from corpus.errors import BadInputError, NotFoundError, errors_in
from kb.library import Library
from ontology.messages import Lang, say
from service.documents import MAX_BODY_BYTES, TooLargeError, read_json
from service.typed_yaml import read_yaml

_SHORT_BODY_BYTES = 2048

EditionQuery = Annotated[
    str | None,
    Query(max_length=40, description="An effective date. By default, the newest imported edition that is in effect."),
]
LangQuery = Annotated[Lang, Query(description="The language of explanations. Rule texts come in both.")]


def library_of(request: Request) -> Library:
    library: Library = request.app.state.live.current()
    return library


def reply(
    body: Any, status: int = 200, headers: Mapping[str, str] | None = None, media_type: str = "application/json"
) -> Response:
    """Bodies are built as the types that the OpenAPI document is made from, so they aren't validated again."""
    try:
        content = orjson.dumps(body)
    except orjson.JSONEncodeError:
        # A lone surrogate that the user sent, or an integer past 64 bits.
        content = json.dumps(body).encode()
    return Response(content, status, headers, media_type)


def reply_unless_cached(request: Request, version: str, make_body: Callable[[], Any]) -> Response:
    """`version` is whatever the body at this URL depends on."""
    headers = {"ETag": f'"{version}"', "Cache-Control": "no-cache"}
    held = request.headers.get("if-none-match")
    if held and (held.strip() == "*" or headers["ETag"] in held):
        return Response(status_code=304, headers=headers)
    return reply(make_body(), headers=headers)


async def read_body(request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > MAX_BODY_BYTES:
        raise TooLargeError
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise TooLargeError
    return bytes(body)


def as_text(body: bytes) -> str:
    try:
        return body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInputError(say("document-not-utf8", byte=error.start), field="body") from None


async def answer_post(
    request: Request, job: Callable[[Library, Any], Any], is_quick: Callable[[Any], bool] | None = None
) -> Response:
    """In a thread, since even a short request may take seconds, and must not hold up other callers.

    Going to a thread and back takes as long as a quick job itself, so one that is sure to be quick is done here.
    """
    library = library_of(request)
    body = await read_body(request)
    is_yaml = "yaml" in request.headers.get("content-type", "")

    def read() -> Any:
        return read_yaml(as_text(body)) if is_yaml else read_json(as_text(body))

    def answer(data: Any) -> Response:
        with errors_in(data.get("lang") if isinstance(data, dict) else None):
            try:
                return reply(job(library, data))
            except NotFoundError as error:
                # The route exists; it is the body that names what doesn't.
                raise BadInputError(error.message, field=error.field, suggestions=error.suggestions) from None

    in_a_thread = partial(asyncio.get_running_loop().run_in_executor, request.app.state.judges)
    if is_yaml or len(body) > _SHORT_BODY_BYTES:
        return await in_a_thread(lambda: answer(read()))
    data = read()
    return answer(data) if is_quick and is_quick(data) else await in_a_thread(lambda: answer(data))
