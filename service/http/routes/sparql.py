"""The SPARQL 1.1 Protocol, read-only."""

from typing import Any
from urllib.parse import parse_qs

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from corpus.errors import BadInputError
from kb.graph.sparql import GRAPH_TYPES, TABLE_TYPES, Limits, NotAcceptableError, run_query
from ontology.messages import Lang, say
from service.http.errors import problem_reply
from service.http.exchange import LangQuery, as_text, library_of, read_body
from service.http.responses import documented
from service.problems import problem, problem_of

router = APIRouter(tags=["graph"])

_FORM, _QUERY, _UPDATE = "application/x-www-form-urlencoded", "application/sparql-query", "application/sparql-update"
_TEXT = {"type": "string", "maxLength": Limits.length, "examples": ["SELECT * WHERE { ?s ?p ?o } LIMIT 3"]}
_RESULTS = {"200": {"description": "As `Accept` prefers.", "content": {kind: {} for kind in TABLE_TYPES + GRAPH_TYPES}}}
_DATASET = [
    {"name": name, "in": "query", "schema": {"type": "array", "items": {"type": "string", "format": "iri"}}}
    for name in ("default-graph-uri", "named-graph-uri")
]
_GET: dict[str, Any] = {
    "parameters": [{"name": "query", "in": "query", "required": True, "schema": _TEXT}, *_DATASET],
    "responses": _RESULTS,
}
_POST: dict[str, Any] = {
    "parameters": _DATASET,
    "requestBody": {
        "required": True,
        "content": {
            _FORM: {"schema": {"type": "object", "required": ["query"], "properties": {"query": _TEXT}}},
        },
    },
    "responses": _RESULTS,
}


@router.get("/sparql", response_class=Response, **documented(errors=(400, 406, 422), extra=_GET))
async def sparql_get(request: Request, lang: LangQuery = "en") -> Response:
    """Query the graph, under limits on time, rows and memory. A query can open no connection and no file."""
    return await _answer(request, {}, lang)


@router.post("/sparql", response_class=Response, **documented(errors=(400, 406, 413, 415, 422), extra=_POST))
async def sparql_post(request: Request, lang: LangQuery = "en") -> Response:
    """The same, with the query as a form's field, or as the whole body with the type `application/sparql-query`."""
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type not in (_FORM, _QUERY, _UPDATE):
        return problem_reply(problem(415, say("sparql-media-type", query=_QUERY, form=_FORM).in_(lang)))
    text = as_text(await read_body(request))
    fields = parse_qs(text) if media_type == _FORM else {"query" if media_type == _QUERY else "update": [text]}
    return await _answer(request, fields, lang)


@router.api_route("/sparql", methods=["DELETE", "OPTIONS", "PATCH", "PUT", "QUERY", "TRACE"], include_in_schema=False)
async def sparql_other_methods() -> None:
    """The router would name only the first of the two routes in `Allow`."""
    raise HTTPException(405, headers={"Allow": "GET, POST"})


async def _answer(request: Request, fields: dict[str, list[str]], lang: Lang) -> Response:
    def given(name: str) -> list[str]:
        return request.query_params.getlist(name) + fields.get(name, [])

    # Holding the library keeps its build on disk while the query runs.
    library = library_of(request)
    try:
        if given("update"):
            raise BadInputError(say("sparql-read-only"), field="update")
        if len(given("query")) != 1:
            raise BadInputError(say("sparql-one-query"), field="query")
        answer = await run_in_threadpool(
            lambda: run_query(
                library.store(),
                given("query")[0],
                request.headers.get("accept"),
                default_graphs=given("default-graph-uri"),
                named_graphs=given("named-graph-uri"),
            )
        )
    except BadInputError as error:
        refusal = problem_of(error, lang)
        status = 406 if isinstance(error, NotAcceptableError) else 400
        return problem_reply(problem(status, refusal["detail"], refusal["errors"]))
    return Response(answer.body, media_type=answer.media_type, headers={"Vary": "Accept"})
