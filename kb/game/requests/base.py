"""The field types and base classes of all requests."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from kb.oracle.terms import StepName
from ontology.values import Symbol

MAX_PLAYERS = 500
MAX_OBJECTS = 10_000
MAX_AMOUNT = 10**9
MAX_NAME = 200
MAX_TEXT = 5_000


class Refers(Symbol):
    """Marks a string that must name something in the game."""

    PLAYER = "player"
    OBJECT = "object"
    EITHER = "player or object"


Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME, pattern=r"^[^\x00]*$")]
PlayerName = Annotated[Name, Refers.PLAYER]
ObjectId = Annotated[Name, Refers.OBJECT]
Target = Annotated[Name, Refers.EITHER]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
Amount = Annotated[StrictInt, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_AMOUNT)]
Ordinal = Annotated[StrictInt, Field(ge=1, le=MAX_AMOUNT)]
Flag = StrictBool

Step = StepName


class Model(BaseModel):
    # A misspelt field must not pass for an ordinary fact. Schemas are built on first use, for a quick start.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def states(self, field: str) -> bool:
        """Whether the request gave this field, or left it to be assumed."""
        return field in self.__pydantic_fields_set__ and getattr(self, field) is not None


class Question(Model):
    """An action or an event."""

    def actor(self) -> str | None:
        """The player whose turn it naturally is, where the question has one."""
        return None

    def natural_step(self) -> Step | None:
        """The step that the question belongs to, where it has only one."""
        return None


class Action(Question):
    pass


class PlayerAction(Action):
    player: PlayerName

    def actor(self) -> str:
        return self.player


class Event(Question):
    pass
