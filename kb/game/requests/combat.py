"""The actions of combat."""

from typing import Literal

from kb.game.requests.base import Action, Count, ObjectId, PlayerAction, Step, Target
from kb.rulings.words import Words


class Attack(PlayerAction):
    """The whole declaration of attackers, which may be empty."""

    type: Literal["attack"]
    attackers: dict[ObjectId, Target]

    def natural_step(self) -> Step:
        return "declare_attackers"

    def allowed(self) -> Words:
        if not self.attackers:
            return Words(f"{self.player} may declare no attackers.", f"{self.player} может не объявлять атакующих.")
        return Words(f"{self.player} may declare this attack.", f"{self.player} может объявить такую атаку.")


class Block(PlayerAction):
    """The whole declaration of blockers, which may be empty."""

    type: Literal["block"]
    blockers: dict[ObjectId, tuple[ObjectId, ...]]

    def natural_step(self) -> Step:
        return "declare_blockers"

    def allowed(self) -> Words:
        if not any(self.blockers.values()):
            return Words(f"{self.player} may declare no blockers.", f"{self.player} может не объявлять блокирующих.")
        return Words(f"{self.player} may block this way.", f"{self.player} может так блокировать.")


class AssignDamage(Action):
    """One creature's combat damage."""

    type: Literal["assign_damage"]
    source: ObjectId
    to: dict[Target, Count]
    order: tuple[ObjectId, ...] | None = None
    """The damage assignment order, in editions that have one."""

    def natural_step(self) -> Step:
        return "combat_damage"

    def allowed(self) -> Words:
        return Words("Combat damage may be assigned this way.", "Боевые повреждения можно распределить так.")
