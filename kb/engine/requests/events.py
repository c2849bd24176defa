"""Events: what happens?"""

from typing import Literal

from pydantic import Field

from kb.engine.requests.base import Amount, Count, Event, Flag, ObjectId, PlayerName, Target


class Start(Event):
    type: Literal["start"]


class StateCheck(Event):
    type: Literal["state_check"]


class Leave(Event):
    """These players concede, together."""

    type: Literal["leave"]
    players: tuple[PlayerName, ...] = Field(min_length=1)


class PlayerEvent(Event):
    player: PlayerName


class Win(PlayerEvent):
    type: Literal["win"]


class Draw(PlayerEvent):
    type: Literal["draw"]


class Damage(Event):
    type: Literal["damage"]
    source: ObjectId
    to: dict[Target, Count]
    combat: Flag = False


class GainLife(PlayerEvent):
    type: Literal["gain_life"]
    amount: Count


class LoseLife(PlayerEvent):
    type: Literal["lose_life"]
    amount: Count


class SetLife(PlayerEvent):
    type: Literal["set_life"]
    amount: Amount


class Poison(PlayerEvent):
    type: Literal["poison"]
    amount: Count


class TakeMulligan(PlayerEvent):
    type: Literal["mulligan"]


class EndTurn(PlayerEvent):
    type: Literal["end_turn"]

    def actor(self) -> str:
        return self.player


class Resolve(Event):
    type: Literal["resolve"]
    object: ObjectId


AnyEvent = (
    Start
    | StateCheck
    | Leave
    | Win
    | Draw
    | Damage
    | GainLife
    | LoseLife
    | SetLife
    | Poison
    | TakeMulligan
    | EndTurn
    | Resolve
)
