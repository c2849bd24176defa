"""A request for a penalty, and the bodies that answer it."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, StrictBool, field_validator, model_validator
from typing_extensions import TypedDict

from corpus.policy.records import Penalty
from kb.game.requests.base import Model, Name
from kb.policy.infractions import Rel
from kb.rulings.ruling import Ruling
from kb.search.results import PolicyHit
from ontology.messages import Lang

MOST_EARLIER = 200


class EarlierInfraction(Model):
    infraction: Name
    penalty: Penalty | None = Field(default=None, description="By default, the infraction's usual one.")

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, value: Any) -> Any:
        return {"infraction": value} if isinstance(value, str) else value

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> Any:
        return {"anyOf": [{"type": "string"}, dict(handler(schema))]}


class PenaltyRequest(Model):
    infraction: Name = Field(
        description=(
            "An id, a name in either language, or the usual initials: `IPG 2.5`, `Game Rule Violation`, `GRV`."
        )
    )
    rel: Rel = "competitive"
    earlier: Annotated[tuple[EarlierInfraction, ...], Field(max_length=MOST_EARLIER)] = Field(
        default=(),
        description=(
            "The same player's penalized infractions in this event, or for errors of play and tournament "
            "errors this day."
        ),
    )
    facts: dict[Name, StrictBool] = Field(
        default={},
        max_length=50,
        description=("Answers to a ruling's `questions`, by their ids. A fact that isn't given is taken not to be so."),
    )
    edition: Name | None = Field(
        default=None, description="A date: the documents in effect on it are used. By default, today."
    )
    lang: Lang = "en"

    @field_validator("rel", mode="before")
    @classmethod
    def _in_any_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value


class Question(TypedDict):
    """A yes/no fact. `penalty` is what a yes would make it; it matters only if the fact in `needs` is so."""

    id: str
    question: str
    penalty: Penalty
    effect: Literal["upgrade", "downgrade"]
    section: str
    needs: str | None
    answer: bool | None


class Counted(TypedDict):
    """An earlier infraction as it was read. `penalty` is null where it is taken to have got its usual one."""

    infraction: str
    penalty: Penalty | None


class PenaltyRuling(Ruling):
    """With `unknown`, `penalty` is null, and `likely_penalty` is what a wording that we know would give."""

    infraction: str
    name: str
    rel: Rel
    earlier: list[Counted]
    penalty: Penalty | None
    likely_penalty: Penalty | None
    sections: list[str]
    remedy: str
    remedy_source: Literal["official", "digest"]
    questions: list[Question]


class ListedInfraction(TypedDict):
    """`sign` is what tells it from others. `penalty` is null where the edition's wording hasn't been checked."""

    id: str
    name: str
    category: str
    initials: list[str]
    sign: str
    penalty: Penalty | None
    questions: list[Question]


class InfractionsPage(TypedDict):
    edition: str
    rel: Rel
    infractions: list[ListedInfraction]


class PolicyFindings(TypedDict):
    """`candidates` are the infractions that a story may be, each with the `sign` that tells it from the others."""

    policy: list[PolicyHit]
    penalty: PenaltyRuling | None
    candidates: list[ListedInfraction]
    answer: NotRequired[bool | int | str | None]
