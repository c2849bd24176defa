"""Casting, activating, playing a land and paying life."""

from typing import Literal

from kb.engine.requests.base import Count, ObjectId, Ordinal, PlayerAction, Target
from kb.engine.words import Words


class Cast(PlayerAction):
    type: Literal["cast"]
    object: ObjectId
    targets: tuple[Target, ...] = ()
    """In the order of the card's text."""
    x: Count | None = None
    modes: tuple[Ordinal, ...] | None = None

    def allowed(self) -> Words:
        return Words(f"{self.player} may cast this spell.", f"{self.player} может разыграть это заклинание.")


class Activate(PlayerAction):
    type: Literal["activate"]
    object: ObjectId
    ability: Ordinal = 1
    """Its place among the object's activated abilities."""
    targets: tuple[Target, ...] = ()
    x: Count | None = None
    modes: tuple[Ordinal, ...] | None = None

    def allowed(self) -> Words:
        return Words(f"{self.player} may activate this ability.", f"{self.player} может активировать эту способность.")


class PlayLand(PlayerAction):
    type: Literal["play_land"]
    object: ObjectId

    def allowed(self) -> Words:
        return Words(f"{self.player} may play this land.", f"{self.player} может разыграть эту землю.")


class PayLife(PlayerAction):
    type: Literal["pay_life"]
    amount: Count

    def allowed(self) -> Words:
        return Words(f"{self.player} may pay this much life.", f"{self.player} может заплатить столько жизней.")
