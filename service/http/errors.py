"""Every failure leaves as a problem document."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from corpus.errors import RulechainError
from ontology.messages import Lang, say
from service.http.exchange import reply
from service.problems import Problem, problem, problem_of
from service.validation import InvalidRequestError, describe

PROBLEM_TYPE = "application/problem+json"


def problem_reply(document: Problem, headers: Mapping[str, str] | None = None, **extensions: str) -> Response:
    return reply({**document, **extensions}, document["status"], headers, PROBLEM_TYPE)


def _lang_of(request: Request, otherwise: Lang = "en") -> Lang:
    return "ru" if request.query_params.get("lang") == "ru" else otherwise


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(RulechainError)
    async def refused(request: Request, error: RulechainError) -> Response:
        return problem_reply(problem_of(error, _lang_of(request, error.lang)))

    @app.exception_handler(RequestValidationError)
    async def bad_parameters(request: Request, error: RequestValidationError) -> Response:
        faults = [describe({**each, "loc": each["loc"][1:]}) for each in error.errors()]
        return problem_reply(problem_of(InvalidRequestError(faults), _lang_of(request)))

    @app.exception_handler(HTTPException)
    async def no_such_route(request: Request, error: HTTPException) -> Response:
        detail = say(
            "invalid-method" if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED else "invalid-no-route"
        ).in_(_lang_of(request))
        return problem_reply(problem(error.status_code, detail), error.headers)

    @app.exception_handler(ClientDisconnect)
    async def cut_off(_request: Request, _error: ClientDisconnect) -> Response:
        return problem_reply(problem(400, "The connection closed before the request's body was whole."))

    @app.exception_handler(Exception)
    async def fault(request: Request, _error: Exception) -> Response:
        return problem_reply(problem(500, say("invalid-our-fault").in_(_lang_of(request))))
