"""The OpenAPI document. Routes read their own bodies, so the schemas of those are added here, when it is asked for."""

from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel, TypeAdapter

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


def documented(
    answer: Any = None,
    *,
    body: type[BaseModel] | None = None,
    examples: dict[str, Any] | None = None,
    errors: tuple[int, ...] = (),
    extra: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """Arguments for a route's decorator. The types are only noted here: building their schemas would slow the start."""
    statuses = errors or ((413, 422) if body else (404, 422))
    responses = {
        status: {
            "description": _MEANINGS[str(status)],
            "content": {PROBLEM_TYPE: {"schema": {"$ref": f"{_SCHEMAS}Problem"}}},
        }
        for status in (*statuses, 503)
    }
    _noted.append((answer, body, examples or {}))
    return {"responses": responses, "openapi_extra": {_NOTE: len(_noted) - 1, **(extra or {})}}


_NOTE = "x-note"
_noted: list[tuple[Any, type[BaseModel] | None, dict[str, Any]]] = []


def describe_routes(app: FastAPI) -> None:
    outline = app.openapi

    def openapi() -> dict[str, Any]:
        if app.openapi_schema is None:
            _add_schemas(outline())
        return outline()

    app.openapi = openapi  # type: ignore[method-assign]


def _add_schemas(document: dict[str, Any]) -> None:
    operations = [operation for path in document["paths"].values() for operation in path.values()]
    notes = [(operation, *_noted[operation.pop(_NOTE)]) for operation in operations if _NOTE in operation]
    kinds = {Problem: None} | {kind: None for _, *types, _ in notes for kind in types if kind is not None}
    schemas, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds], ref_template=f"{_SCHEMAS}{{model}}"
    )
    document.setdefault("components", {}).setdefault("schemas", {}).update(definitions["$defs"])
    for operation, answer, body, examples in notes:
        if answer is not None:
            operation["responses"]["200"]["content"] = {"application/json": {"schema": schemas[answer, "validation"]}}
        if body is not None:
            named = {name: {"summary": name, "value": value} for name, value in examples.items()}
            content = {"schema": schemas[body, "validation"], "examples": named}
            operation["requestBody"] = {"required": True, "content": {"application/json": content}}
