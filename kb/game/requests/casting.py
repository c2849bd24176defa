"""Casting, activating, playing a land and paying life."""

from typing import Annotated, Literal

from pydantic import Field

from kb.game.requests.base import MAX_OBJECTS, Count, Name, ObjectId, Ordinal, PlayerAction, Target

MAX_MODES = 50

Targets = Annotated[tuple[Target, ...], Field(max_length=MAX_OBJECTS)]
Modes = Annotated[tuple[Ordinal, ...], Field(max_length=MAX_MODES)]


class Cast(PlayerAction):
    type: Literal["cast"]
    object: ObjectId
    targets: Targets = Field(
        default=(),
        description=(
            "In the order of the card's text. Left out, any legal targets among the game's objects and players."
        ),
    )
    x: Count | None = Field(default=None, description="Left out, any value that works.")
    modes: Modes | None = Field(default=None, description="Counted from 1. Left out, any that work.")


class Activate(PlayerAction):
    type: Literal["activate"]
    object: ObjectId
    ability: Ordinal | Name = Field(
        default=1,
        description=(
            "Its place among the activated abilities, printed ones first; or its printed cost or keyword: "
            "`{2}, {T}`, `+1`, `Equip`. A special action is named so too: `Morph`, `Suspend`."
        ),
    )
    targets: Targets = ()
    x: Count | None = None
    modes: Modes | None = None


class PlayLand(PlayerAction):
    type: Literal["play_land"]
    object: ObjectId


class PayLife(PlayerAction):
    type: Literal["pay_life"]
    amount: Count
