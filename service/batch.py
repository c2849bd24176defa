"""Several requests in one call."""

import logging
from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from corpus.errors import RulechainError
from kb.game.requests.base import Model
from kb.library import Library
from ontology.messages import Lang, say
from service import policy, rulings
from service.problems import problem, problem_of
from service.validation import validate

MAX_REQUESTS = 100

Route = Literal["/v1/adjudicate", "/v1/resolve", "/v1/play", "/v1/decks/check", "/v1/ask", "/v1/table", "/v1/penalty"]
_JOBS: dict[Route, Callable[[Library, Any], Any]] = {
    "/v1/adjudicate": rulings.adjudicate,
    "/v1/resolve": rulings.resolve,
    "/v1/play": rulings.play,
    "/v1/decks/check": rulings.check_deck,
    "/v1/ask": rulings.ask,
    "/v1/table": rulings.describe_table,
    "/v1/penalty": policy.penalty,
}


class OneRequest(Model):
    route: Route
    body: dict[str, Any] = Field(description="What that route takes.")


class BatchRequest(Model):
    requests: list[OneRequest] = Field(max_length=MAX_REQUESTS)


class OneAnswer(TypedDict):
    """The status and the body that the route itself would give."""

    status: int
    body: dict[str, Any]


class BatchAnswers(TypedDict):
    answers: list[OneAnswer]


def answer_all(library: Library, data: Any) -> BatchAnswers:
    return {"answers": [_answer(library, each) for each in validate(BatchRequest, data).requests]}


def _answer(library: Library, request: OneRequest) -> OneAnswer:
    lang: Lang = "ru" if request.body.get("lang") == "ru" else "en"
    try:
        return {"status": 200, "body": _JOBS[request.route](library, request.body)}
    except RulechainError as error:
        refusal = problem_of(error, lang)
        if refusal["status"] == 404:
            # The route exists; it is the body that names what doesn't.
            refusal = problem(422, refusal["detail"], refusal["errors"])
    except Exception:
        logging.getLogger(__name__).exception("A request to %s failed", request.route)
        refusal = problem(500, say("invalid-our-fault").in_(lang))
    return {"status": refusal["status"], "body": dict(refusal)}
