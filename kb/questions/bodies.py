"""A question and its answer."""

from typing import Annotated, Any, Literal

from pydantic import Field

from kb.game.requests.bodies import Request
from kb.policy.bodies import PolicyFindings
from kb.rulings.ruling import Ruling
from kb.search.results import CardHit, Hit

LONGEST_QUESTION = 2000


class AskRequest(Request):
    question: Annotated[str, Field(min_length=1, max_length=LONGEST_QUESTION)]
    """A yes/no question on what is legal, in English or Russian, with a sentence or two of scene. The answer is in
    its language, unless `lang` is stated."""


class Answer(Ruling, PolicyFindings):
    """`verdict` is on the action in `understood`, which is the request that `route` accepts. `situations` counts
    the games or decks that fit the question and were ruled on; `understood` is the plainest of them."""

    lang: Literal["en", "ru"]
    understood: dict[str, Any] | None
    route: Literal["/v1/adjudicate", "/v1/decks/check"] | None
    situations: int
    not_understood: list[str]
    warnings: list[str]
    cards: list[CardHit]
    related: list[Hit]
