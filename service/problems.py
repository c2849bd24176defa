"""Errors as RFC 9457 problem documents: one shape for the routes and for `--json`."""

from http import HTTPStatus

from typing_extensions import TypedDict

from corpus.errors import BadInputError, NotFoundError, RulechainError
from service.documents import TooLargeError
from service.validation import InvalidRequestError


class Fault(TypedDict):
    field: str | None
    cause: str
    suggestions: list[str]


class Problem(TypedDict):
    """An RFC 9457 problem document. `field` and `suggestions` are those of the first of `errors`."""

    type: str
    title: str
    status: int
    detail: str
    field: str | None
    suggestions: list[str]
    errors: list[Fault]


def problem(status: int, detail: str, faults: list[Fault] | None = None) -> Problem:
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        "field": faults[0]["field"] if faults else None,
        "suggestions": faults[0]["suggestions"] if faults else [],
        "errors": faults or [],
    }


def problem_of(error: RulechainError) -> Problem:
    if not isinstance(error, BadInputError):
        return problem(HTTPStatus.SERVICE_UNAVAILABLE.value, str(error))
    faults = error.faults if isinstance(error, InvalidRequestError) else (error,)
    status = 404 if isinstance(error, NotFoundError) else 413 if isinstance(error, TooLargeError) else 422
    return problem(
        status,
        " ".join(map(_sentence, faults)),
        [{"field": each.field, "cause": str(each), "suggestions": list(each.suggestions)} for each in faults],
    )


def _sentence(error: BadInputError) -> str:
    cause = f"{error.field}: {error}" if error.field not in (None, "body") else str(error)
    cause += "" if cause.endswith((".", "?")) else "."
    if not error.suggestions or "did you mean" in cause.lower():
        return cause
    return f"{cause} Did you mean {' or '.join(map(repr, error.suggestions))}?"
