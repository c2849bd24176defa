"""The OpenAPI document. Its schemas are added when it is first asked for: building them would slow the start."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from service.http.engine import load_engine
from service.http.errors import PROBLEM_TYPE
from service.problems import Problem

_SCHEMAS = "#/components/schemas/"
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
    """Arguments for a route's decorator. Its types are listed in `schemas`."""
    problem = {PROBLEM_TYPE: {"schema": {"$ref": f"{_SCHEMAS}Problem"}}}
    responses = {status: {"description": _MEANINGS[str(status)], "content": problem} for status in (*errors, 503)}
    return {"responses": responses, "openapi_extra": extra}


def describe_routes(app: FastAPI) -> None:
    outline = app.openapi

    def openapi() -> dict[str, Any]:
        if app.openapi_schema is None:
            _add_schemas(outline())
        return outline()

    app.openapi = openapi  # type: ignore[method-assign]


def _add_schemas(document: dict[str, Any]) -> None:
    load_engine()
    from service.http.schemas import ANSWERS, REQUESTS

    kinds = dict.fromkeys([Problem, *ANSWERS.values(), *(model for model, _ in REQUESTS.values())])
    schemas, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds], ref_template=f"{_SCHEMAS}{{model}}"
    )
    document.setdefault("components", {}).setdefault("schemas", {}).update(definitions["$defs"])
    for path, answer in ANSWERS.items():
        (operation,) = document["paths"][path].values()
        operation["responses"]["200"]["content"] = {"application/json": {"schema": schemas[answer, "validation"]}}
    for path, (model, examples) in REQUESTS.items():
        named = {name: {"summary": name, "value": value} for name, value in examples.items()}
        content = {"application/json": {"schema": schemas[model, "validation"], "examples": named}}
        document["paths"][path]["post"]["requestBody"] = {"required": True, "content": content}
