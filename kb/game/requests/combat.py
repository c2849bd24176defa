"""The actions of combat."""

from typing import Literal

from pydantic import Field

from kb.game.requests.base import Action, Count, ObjectId, PlayerAction, Step, Target


class Attack(PlayerAction):
    """The whole declaration of attackers, which may be empty."""

    type: Literal["attack"]
    attackers: dict[ObjectId, Target]

    def natural_step(self) -> Step:
        return "declare_attackers"


class Block(PlayerAction):
    """The whole declaration of blockers, which may be empty."""

    type: Literal["block"]
    blockers: dict[ObjectId, tuple[ObjectId, ...]]

    def natural_step(self) -> Step:
        return "declare_blockers"


class AssignDamage(Action):
    """One creature's combat damage."""

    type: Literal["assign_damage"]
    source: ObjectId
    to: dict[Target, Count]
    order: tuple[ObjectId, ...] | None = Field(
        default=None, description="The damage assignment order, in editions that have one."
    )

    def natural_step(self) -> Step:
        return "combat_damage"
