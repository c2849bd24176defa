"""The actions and questions that the multiplayer and variant rules govern."""

from typing import Literal

from pydantic import Field

from kb.game.requests.base import (
    Action,
    Amount,
    Count,
    Flag,
    Name,
    ObjectId,
    PlayerAction,
    PlayerName,
)
from kb.game.requests.claims import Claim


class Setup(Action):
    """Are the seats, teams and options legal for the variant?"""

    type: Literal["setup"]
    seating: Literal["random", "agreed"] | None = Field(
        default=None, description="How the order of the seats came about."
    )


class Choose(PlayerAction):
    type: Literal["choose"]
    choice: Name = Field(
        description="A player, an object's id, a colour, two colours, a type of mana, or the name of an option."
    )
    of: Literal["player", "object", "color", "color_pair", "mana_type", "option"]
    source: ObjectId | None = Field(default=None, description="The object that asks for the choice.")


class ExchangeLife(PlayerAction):
    type: Literal["exchange_life"]
    with_: PlayerName = Field(alias="with")


class RedistributeLife(PlayerAction):
    """May an effect of this player's give these players these life totals?"""

    type: Literal["redistribute_life"]
    totals: dict[PlayerName, Amount] = Field(min_length=1)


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
    """With `active` stated as someone else: may this player take the turn that follows theirs?"""

    type: Literal["begin_turn"]


class Mulligan(PlayerAction):
    type: Literal["mulligan"]
    kept: Flag = Field(default=False, description="They have already kept a hand.")


class UseOpeningHand(PlayerAction):
    """May the player use this card from their hand before the game begins?"""

    type: Literal["use_opening_hand"]
    object: ObjectId
    to: Literal["begin_on_battlefield", "reveal", "act_at_mulligan"]
    during_mulligans: Flag | None = Field(default=None, description="Left out, it is the natural moment.")
    already_used: Flag = False


class Concede(PlayerAction):
    type: Literal["concede"]


class BringIn(PlayerAction):
    """May this card come into a Commander game from outside the game?"""

    type: Literal["bring_in"]
    card: Name
    by: Literal["effect", "companion", "commander_effect"] = Field(
        description=(
            "`commander_effect` is one that speaks of bringing cards into a Commander game; `effect` is any other."
        )
    )
    in_starting_deck: Flag = Field(default=False, description="A card of that name was in the player's starting deck.")


class DraftPick(PlayerAction):
    """One pick of a Commander Draft."""

    type: Literal["draft_pick"]
    round: Literal[1, 2, 3]
    cards: Count = Field(description="How many are taken from the booster.")
    pass_to: PlayerName


class LookAtDraft(PlayerAction):
    """In a Commander Draft: may this player see the booster that `of` is drafting from, or the cards they took?"""

    type: Literal["look_at_draft"]
    of: PlayerName


TableAction = (
    Setup
    | Choose
    | ExchangeLife
    | RedistributeLife
    | Deploy
    | LookAtHand
    | RollPlanarDie
    | BeginTurn
    | Mulligan
    | UseOpeningHand
    | Concede
    | BringIn
    | DraftPick
    | LookAtDraft
    | Claim
)
