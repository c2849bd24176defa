"""A question and its answer."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from kb.game.requests.bodies import Request
from kb.policy.bodies import PolicyFindings
from kb.rulings.ruling import Ruling
from kb.search.results import CardHit, Hit

LONGEST_QUESTION = 2000
Route = Literal["/v1/adjudicate", "/v1/decks/check", "/v1/play"]


class AskRequest(Request):
    question: Annotated[str, Field(min_length=1, max_length=LONGEST_QUESTION)] = Field(
        description=(
            "In English or Russian: a few sentences of scene, and one thing asked. The answer is in its "
            "language, unless `lang` is stated."
        )
    )


class Option(TypedDict):
    """A whole question that settles a name, a spelling, a choice or a missing fact."""

    label: str
    question: str


class Best(TypedDict):
    """The passage that is likeliest to answer. It is no verdict. `rule`, `card` or `id` says where it is from."""

    kind: Literal["rule", "ruling", "policy"]
    text: str
    rule: NotRequired[str]
    card: NotRequired[str]
    date: NotRequired[str]
    id: NotRequired[str]


class Answer(Ruling, PolicyFindings):
    """`answer` is to the question as it was worded. `understood` is the request that `route` accepts, and `read_back`
    the same in words. `situations` counts the games or decks that fit the question and were ruled on.
    Where there is no such request, `partial` is what was read all the same, as an unfinished story."""

    lang: Literal["en", "ru"]
    futile: bool
    read_back: str | None
    options: list[Option]
    best: Best | None
    understood: dict[str, Any] | None
    partial: dict[str, Any] | None
    route: Route | None
    situations: int
    not_understood: list[str]
    warnings: list[str]
    cards: list[CardHit]
    related: list[Hit]
