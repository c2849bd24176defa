"""The errors that routes may give, for the OpenAPI document."""

from typing import Any

from service.http.errors import PROBLEM_TYPE

SCHEMAS = "#/components/schemas/"
_MEANINGS = {
    "400": "The query can't be run.",
    "404": "There is no such thing; `suggestions` has the nearest.",
    "406": "No acceptable media type can hold the result.",
    "413": "The body is over the size limit.",
    "415": "The body is of a media type that this route does not read.",
    "422": "The request is malformed or contradicts itself; `field` says where.",
    "503": "The server is busy, or its data folder can't be read.",
}


def documented(*, errors: tuple[int, ...] = (404, 422), extra: dict[str, Any] | None = None) -> dict[str, Any]:
    """Arguments for a route's decorator. Its types are listed in `openapi`."""
    problem = {PROBLEM_TYPE: {"schema": {"$ref": f"{SCHEMAS}Problem"}}}
    responses = {status: {"description": _MEANINGS[str(status)], "content": problem} for status in (*errors, 503)}
    return {"responses": responses, "openapi_extra": extra}
