"""Questions that are no move of a player's (who chooses? does it trigger?), put as claims that are legal or not."""

from typing import Annotated, Literal

from pydantic import Field

from kb.game.requests.base import (
    MAX_OBJECTS,
    MAX_PLAYERS,
    Action,
    Count,
    Flag,
    Name,
    ObjectId,
    Ordinal,
    PlayerAction,
    PlayerName,
    Target,
)

Targets = Annotated[tuple[Target, ...], Field(max_length=MAX_OBJECTS)]


class Decide(PlayerAction):
    """Who chooses? May this player be the one to make the choice?"""

    type: Literal["decide"]
    source: ObjectId | None = Field(
        default=None, description="The object that requires the choice. Left out, a rule requires it."
    )
    asked_of: Literal["opponent", "player"] = Field(
        default="player", description="Whom the object's text has choose: an opponent of its controller, or any player."
    )
    instead_of: PlayerName | None = Field(default=None, description="The player who was to choose.")
    about_a_cost: Flag = Field(default=False, description="The choice is whether to pay a cost.")


class DecideForTeam(PlayerAction):
    """Does this player have the last word when their team can't agree?"""

    type: Literal["decide_for_team"]


class ActInOrder(Action):
    """In what order? May these players, who all have something to do at once, go in this order?"""

    type: Literal["act_in_order"]
    players: tuple[PlayerName, ...] = Field(min_length=2, max_length=MAX_PLAYERS)
    doing: Literal["choices", "draws", "triggers", "combat_damage", "opening_hands"] = "choices"


class UseStack(PlayerAction):
    """Which stack? In a Grand Melee, may this player put a spell or ability on this turn marker's stack?"""

    type: Literal["use_stack"]
    stack: Ordinal = Field(description="The turn marker's number.")
    targets: Targets = ()
    caused_by: ObjectId | None = Field(
        default=None, description="The object on a stack that made it trigger, or had it cast or copied."
    )


class Trigger(Action):
    """Does it trigger? The game is stated as it is before an object leaves or dies, and after any other event."""

    type: Literal["trigger"]
    source: ObjectId
    ability: Ordinal = Field(default=1, description="Its place among the object's triggered abilities.")
    event: Literal["enters", "leaves", "dies", "attacks", "blocks", "becomes_blocked", "step_begins"]
    object: ObjectId | None = Field(
        default=None,
        description=(
            "What the event happens to. The step that begins is the game's `step`; left out, the ability's own."
        ),
    )
    times: Count | None = Field(
        default=None, description="How many times it is said to trigger. Left out, at least once."
    )


class Reach(Action):
    """Can the abilities of this object affect, or take account of, that player or object from where they are?"""

    type: Literal["affect", "see"]
    source: ObjectId
    subject: Target


class Refer(Action):
    """Whom does it mean? Can these words, in an ability of this object, stand for these players or this object?"""

    type: Literal["refer"]
    source: ObjectId
    words: Literal[
        "you", "active_player", "attacking_player", "commander_you_control", "your_commander", "commander_color"
    ]
    to: tuple[Name, ...] = Field(
        min_length=1, max_length=MAX_PLAYERS, description="Players, objects or, for `commander_color`, colours."
    )
    blocker: ObjectId | None = Field(
        default=None,
        description=(
            "With `attacking_player`, the blocking creature that the ability speaks of; by default, the source."
        ),
    )


class HasColor(Action):
    """What colours? Is the object as described?"""

    type: Literal["has_color"]
    object: ObjectId
    color: Literal["white", "blue", "black", "red", "green", "colorless", "monocolored", "multicolored"]


class IsCommander(Action):
    """Is this permanent a commander? The other fields name cards that the game states in another zone."""

    type: Literal["is_commander"]
    object: ObjectId
    melded_from: tuple[ObjectId, ...] = ()
    merged_from: tuple[ObjectId, ...] = ()
    copy_of: ObjectId | None = None


Claim = Decide | DecideForTeam | ActInOrder | UseStack | Trigger | Reach | Refer | HasColor | IsCommander
