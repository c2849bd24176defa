"""Errors as RFC 9457 problem documents: one shape for the routes and for `--json`."""

from http import HTTPStatus

from typing_extensions import TypedDict

from corpus.errors import BadInputError, NotFoundError, RulechainError
from ontology.messages import Lang, listed, say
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


def problem_of(error: RulechainError, lang: Lang | None = None) -> Problem:
    lang = lang or error.lang
    if not isinstance(error, BadInputError):
        return problem(HTTPStatus.SERVICE_UNAVAILABLE.value, error.in_(lang))
    faults = error.faults if isinstance(error, InvalidRequestError) else (error,)
    status = 404 if isinstance(error, NotFoundError) else 413 if isinstance(error, TooLargeError) else 422
    return problem(
        status,
        " ".join(_sentence(each, lang) for each in faults),
        [{"field": each.field, "cause": each.in_(lang), "suggestions": list(each.suggestions)} for each in faults],
    )


def _sentence(error: BadInputError, lang: Lang) -> str:
    cause = f"{error.field}: {error.in_(lang)}" if error.field not in (None, "body") else error.in_(lang)
    cause += "" if cause.endswith((".", "?")) else "."
    if not error.suggestions or cause.endswith("?"):
        return cause
    suggestions = listed(map(repr, error.suggestions), "or")
    return f"{cause} {say('invalid-did-you-mean', suggestions=suggestions).in_(lang)}"
