"""A game as a request states it. What is left out is ordinary."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kb.game.requests.base import (
    MAX_OBJECTS,
    MAX_PLAYERS,
    Amount,
    Count,
    Flag,
    Model,
    Name,
    ObjectId,
    Ordinal,
    PlayerName,
    Step,
    Target,
    Text,
)

Variant = Literal[
    "two_player", "free_for_all", "grand_melee", "team_vs_team", "emperor", "two_headed_giant", "alternating_teams"
]
Casual = Literal["commander", "brawl", "planechase", "vanguard", "archenemy"]
Zone = Literal["battlefield", "hand", "stack", "graveyard", "exile", "library", "command", "ante"]


# The fields that describe an object that names no card.
DESCRIPTION = ("type_line", "mana_cost", "power", "toughness", "text")


def numbered(object_id: str, place: int) -> str:
    """The id of one of the objects that a `count` makes."""
    return object_id if place == 1 else f"{object_id} ({place})"


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _as_player(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


NumberOrText = Annotated[Name, BeforeValidator(_as_text, json_schema_input_type=Name | int)]
Symbols = Annotated[str, Field(pattern=r"^(\{[0-9A-Za-z/]{1,8}\})*$", max_length=3000)]
Pool = Annotated[str, Field(pattern=r"^(\{[WUBRGCwubrgc]\})*$", max_length=3000)]


class Options(Model):
    """Each defaults to what the variant prescribes or recommends."""

    range: Count | None = Field(default=None, description="Range of influence, in seats.")
    attack: Literal["multiple", "left", "right"] | None = None
    deploy_creatures: Flag | None = None
    shared_team_turns: Flag | None = None
    single_planar_deck: Flag | None = None


class Player(Model):
    name: Name
    team: NumberOrText | None = None
    range: Count | None = None
    role: Literal["archenemy", "emperor", "general"] | None = None
    life: Amount | None = Field(default=None, description="A shared total is stated on any one teammate.")
    poison: Count | None = None
    left: Literal["this_turn", "earlier"] | None = None
    mana: Pool | None = Field(
        default=None, description="All that they can spend, as `{R}{R}{C}`. Left out, they have enough."
    )
    lands_played: Count = 0
    spells_cast: Count = 0
    planar_rolls: Count = 0
    mulligans: Count = 0
    cards_in_hand: Count | None = None
    cards_in_library: Count | None = Field(
        default=None, description="The whole library's size. Left out, it doesn't run out."
    )
    counters: dict[Name, Count] = Field(default_factory=dict, description="Energy, experience and the like.")
    designations: tuple[Literal["monarch", "initiative", "city's blessing", "completed a dungeon"], ...] = ()
    drew_from_empty_library: Flag = False
    vanguard: Name | None = None
    turn_marker: Ordinal | None = None
    waiting: Flag = Field(default=False, description="They hold a turn marker, but their turn hasn't begun.")
    marker_removals: Count = Field(default=0, description="How many times their turn marker is designated for removal.")
    extra_turns: Count = Field(default=0, description="Extra turns that they are owed and haven't begun.")
    commander_damage: dict[ObjectId, Count] = Field(default_factory=dict)


class StatedObject(Model):
    card: Name | None = Field(
        default=None,
        description="An English or Russian name. Or give `type_line`, `mana_cost`, `power`, `toughness` and `text`.",
    )
    type_line: Name | None = None
    mana_cost: Symbols | None = None
    power: NumberOrText | None = None
    toughness: NumberOrText | None = None
    text: Text | None = Field(default=None, description="In Oracle wording.")
    controller: PlayerName
    owner: PlayerName | None = None
    default_controller: PlayerName | None = Field(default=None, description="Who has it with no control effect.")
    zone: Zone = "battlefield"
    count: Ordinal = Field(default=1, description="This many alike objects. The second is `ID (2)`, and so on.")
    kind: Literal["spell", "copy", "ability"] = "spell"
    source: ObjectId | None = Field(
        default=None, description="For an ability on the stack, the object that it came from."
    )
    x: Count | None = Field(default=None, description="The value of X for a spell on the stack.")
    stack: Ordinal | None = Field(
        default=None, description="In a Grand Melee, the number of the turn marker whose stack it is on."
    )
    face_down: Flag = Field(
        default=False,
        description=(
            "In the command zone, it is a card in a planar or scheme deck, and the last one listed is on top."
        ),
    )
    summoning_sick: Flag = False
    tapped: Flag = False
    token: Flag = False
    commander: Flag = False
    loyalty_used: Flag = False
    counters: dict[Name, Count] = Field(default_factory=dict)
    damage: Count = 0
    commander_casts: Count = 0
    gains: tuple[Name, ...] = Field(default=(), description="Keywords granted for now.")
    chosen: NumberOrText | None = Field(
        default=None, description="What was chosen as it entered. For a Clone, the id or the name of what it copies."
    )
    exiled_by: ObjectId | None = Field(
        default=None, description="For a card in exile, the permanent whose ability exiled it."
    )
    attached_to: Target | None = None
    attacking: Target | None = None
    protector: PlayerName | None = None
    blocking: tuple[ObjectId, ...] = ()
    targets: tuple[Target, ...] = ()
    goaded_by: tuple[PlayerName, ...] = ()
    designations: tuple[Literal["monstrous", "renowned", "suspected", "saddled", "solved", "harnessed"], ...] = ()


class StatedEffect(Model):
    """A spell or ability that has resolved and still applies."""

    card: Name | None = None
    text: Text | None = None
    controller: PlayerName
    targets: tuple[Target, ...] = ()
    until_turn_of: PlayerName | None = Field(default=None, description="It lasts until this player's next turn.")


class StatedGame(Model):
    variant: Variant | None = None
    casual: tuple[Casual, ...] = ()
    options: Options = Field(default_factory=cache(Options))
    players: list[Annotated[Player, BeforeValidator(_as_player, json_schema_input_type=Player | Name)]] = Field(
        min_length=2,
        max_length=MAX_PLAYERS,
        description="In turn order: each sits to the left of the one before. A bare string is a name.",
    )
    active: PlayerName | None = None
    priority: PlayerName | None = None
    step: Step | None = None
    first_turn: Flag = Field(default=False, description="This is the game's first turn.")
    objects: dict[Name, StatedObject] = Field(
        default_factory=dict, max_length=MAX_OBJECTS, description="By id, oldest timestamp first."
    )
    effects: tuple[StatedEffect, ...] = Field(default=(), max_length=MAX_OBJECTS)
