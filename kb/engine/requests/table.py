"""The actions and questions that the multiplayer and variant rules govern."""

from typing import Literal

from pydantic import Field

from kb.engine.requests.base import Action, Name, ObjectId, PlayerAction, PlayerName
from kb.engine.words import Words


class Setup(Action):
    """Are the seats, teams and options legal for the variant?"""

    type: Literal["setup"]

    def allowed(self) -> Words:
        return Words("The seats, teams and options are legal.", "Рассадка, команды и опции соответствуют правилам.")


class Choose(PlayerAction):
    type: Literal["choose"]
    choice: Name
    of: Literal["player", "object", "color"]
    source: ObjectId | None = None
    """The object that asks for the choice."""


class ExchangeLife(PlayerAction):
    type: Literal["exchange_life"]
    with_: PlayerName = Field(alias="with")


class Deploy(PlayerAction):
    type: Literal["deploy"]
    object: ObjectId
    to: PlayerName


class LookAtHand(PlayerAction):
    type: Literal["look_at_hand"]
    of: PlayerName


class RollPlanarDie(PlayerAction):
    type: Literal["roll_planar_die"]


class BeginTurn(PlayerAction):
    type: Literal["begin_turn"]


class Mulligan(PlayerAction):
    type: Literal["mulligan"]


class Concede(PlayerAction):
    type: Literal["concede"]


TableAction = Setup | Choose | ExchangeLife | Deploy | LookAtHand | RollPlanarDie | BeginTurn | Mulligan | Concede
