"""Events: what happens?"""

from typing import Literal

from pydantic import Field

from kb.game.requests.base import Amount, Count, Event, Flag, Model, Name, ObjectId, Ordinal, PlayerName, Step, Target
from kb.game.requests.game import Zone


class Choices(Model):
    """What the players decide along the way. A choice that is needed and isn't here makes the ruling unknown."""

    keep: tuple[ObjectId, ...] = Field(default=(), description="The permanents kept under the legend rule.")
    command_zone: dict[ObjectId, Flag] = Field(
        default_factory=dict, description="Whether a commander's owner puts it into the command zone when they may."
    )
    protector: dict[ObjectId, PlayerName] = Field(
        default_factory=dict, description="The new protector of a battle that needs one."
    )
    affected: tuple[PlayerName, ...] = Field(
        default=(), description="The member whom each team picks when all life totals are set."
    )
    redirect: dict[PlayerName, Target] = Field(
        default_factory=dict,
        description=(
            "In 2014: the planeswalker that takes the noncombat damage meant for a player, or else that player."
        ),
    )


class GameEvent(Event):
    choices: Choices = Field(default_factory=Choices)


class PlayerEvent(GameEvent):
    player: PlayerName


class TurnEvent(PlayerEvent):
    """Something that happens in the player's own turn."""

    def actor(self) -> str:
        return self.player


class Start(GameEvent):
    """The game begins. The lot falls on `game.active`, or else on the first player."""

    type: Literal["start"]


class Restart(PlayerEvent):
    """An effect of this player's restarts the game."""

    type: Literal["restart"]


class TakeMulligan(PlayerEvent):
    type: Literal["mulligan"]
    exiled: Ordinal | None = Field(
        default=None, description="Under the Commander mulligan of 2014, how many cards they exile."
    )


class StateCheck(GameEvent):
    type: Literal["state_check"]


class Leave(GameEvent):
    """These players concede, together."""

    type: Literal["leave"]
    players: tuple[PlayerName, ...] = Field(min_length=1)


class Win(PlayerEvent):
    """An effect says that this player wins."""

    type: Literal["win"]
    losers: tuple[PlayerName, ...] = Field(default=(), description="Those whom it makes lose at the same time.")


class Lose(PlayerEvent):
    """An effect says that this player loses."""

    type: Literal["lose"]
    penalty: Flag = Field(default=False, description="It is a judge's penalty instead.")


class Draw(PlayerEvent):
    """An effect of this player's says that the game is a draw."""

    type: Literal["draw"]


class AgreedDraw(GameEvent):
    """In a tournament, these players agree to a draw."""

    type: Literal["agreed_draw"]
    players: tuple[PlayerName, ...] = Field(min_length=1)


class Loop(GameEvent):
    """These objects repeat a sequence of actions without end."""

    type: Literal["loop"]
    objects: tuple[ObjectId, ...] = Field(min_length=1)
    optional: Flag = Field(default=False, description="One of the actions is optional.")


class Damage(GameEvent):
    type: Literal["damage"]
    source: ObjectId
    to: dict[Target, Count]
    combat: Flag = False

    def natural_step(self) -> Step | None:
        return "combat_damage" if self.combat else None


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


class PayLifeCost(PlayerEvent):
    """The player pays the life in the cost of an object's activated ability."""

    type: Literal["pay_life"]
    object: ObjectId
    ability: Ordinal = 1


class Information(PlayerEvent):
    """An effect needs a fact about this player, who may have left."""

    type: Literal["information"]
    fact: Literal["life", "poison", "poisoned", "opponents_poison", "cards_in_hand", "spells_cast"]


class Resolve(GameEvent):
    """The spell or ability on top of the stack resolves."""

    type: Literal["resolve"]
    object: ObjectId
    modes: tuple[Ordinal, ...] = ()
    division: dict[Target, Ordinal] = Field(default_factory=dict, description="How its damage was divided.")


class Pass(PlayerEvent):
    """The player, or their team, passes priority."""

    type: Literal["pass"]
    passed: tuple[PlayerName, ...] = Field(default=(), description="Those who have already passed in succession.")


class DrawStep(TurnEvent):
    type: Literal["draw_step"]
    first_turn: Flag = Field(default=False, description="It is the player's first turn of the game.")

    def natural_step(self) -> Step:
        return "draw"


class EndTurn(TurnEvent):
    type: Literal["end_turn"]


class Move(GameEvent):
    """An effect would put an object into another zone."""

    type: Literal["move"]
    object: ObjectId
    to: Zone
    controller: PlayerName | None = Field(
        default=None, description="On the battlefield or the stack; by default its owner."
    )
    merged_with: tuple[ObjectId, ...] = Field(
        default=(), description="The other cards of a melded or merged permanent."
    )


class GainControl(PlayerEvent):
    """An effect would give this player control of an object."""

    type: Literal["gain_control"]
    object: ObjectId


class EndControl(GameEvent):
    """The effect that gives an object's controller control of it ends."""

    type: Literal["end_control"]
    object: ObjectId


class Create(PlayerEvent):
    """A token, or a triggered ability on the stack, would come into being for this player."""

    type: Literal["create"]
    kind: Literal["token", "ability"]
    id: Name = Field(description="What `after` is to call it.")


class PlanarDie(TurnEvent):
    """The player has rolled the planar die."""

    type: Literal["planar_die"]
    result: Literal["blank", "chaos", "planeswalker"]


class Planeswalk(TurnEvent):
    type: Literal["planeswalk"]


class SetInMotion(TurnEvent):
    """The archenemy's precombat main phase begins."""

    type: Literal["set_in_motion"]


class Abandon(GameEvent):
    """An ability abandons an ongoing scheme."""

    type: Literal["abandon"]
    object: ObjectId


AnyEvent = (
    Start
    | Restart
    | TakeMulligan
    | StateCheck
    | Leave
    | Win
    | Lose
    | Draw
    | AgreedDraw
    | Loop
    | Damage
    | GainLife
    | LoseLife
    | SetLife
    | Poison
    | PayLifeCost
    | Information
    | Resolve
    | Pass
    | DrawStep
    | EndTurn
    | Move
    | GainControl
    | EndControl
    | Create
    | PlanarDie
    | Planeswalk
    | SetInMotion
    | Abandon
)
