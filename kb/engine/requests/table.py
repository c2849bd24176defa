"""The actions and questions that the multiplayer and variant rules govern."""

from typing import Annotated, Literal

from pydantic import Field

from kb.engine.requests.base import (
    MAX_OBJECTS,
    MAX_PLAYERS,
    Action,
    Amount,
    Count,
    Flag,
    Name,
    ObjectId,
    Ordinal,
    PlayerAction,
    PlayerName,
    Step,
    Target,
)
from kb.engine.words import Words

Targets = Annotated[tuple[Target, ...], Field(max_length=MAX_OBJECTS)]


class Setup(Action):
    """Are the seats, teams and options legal for the variant?"""

    type: Literal["setup"]
    seating: Literal["random", "agreed"] | None = None
    """How the order of the seats came about."""

    def allowed(self) -> Words:
        return Words("The seats, teams and options are legal.", "Рассадка, команды и опции соответствуют правилам.")


class Choose(PlayerAction):
    type: Literal["choose"]
    choice: Name
    """A player, an object's id, a colour, two colours, a type of mana, or the name of an option."""
    of: Literal["player", "object", "color", "color_pair", "mana_type", "option"]
    source: ObjectId | None = None
    """The object that asks for the choice."""

    def allowed(self) -> Words:
        return Words(f"{self.player} may make this choice.", f"{self.player} может сделать такой выбор.")


class ExchangeLife(PlayerAction):
    type: Literal["exchange_life"]
    with_: PlayerName = Field(alias="with")

    def allowed(self) -> Words:
        return Words(
            f"{self.player} and {self.with_} can exchange life totals.",
            f"{self.player} и {self.with_} могут обменяться количеством жизней.",
        )


class RedistributeLife(PlayerAction):
    """May an effect of this player's give these players these life totals?"""

    type: Literal["redistribute_life"]
    totals: dict[PlayerName, Amount] = Field(min_length=1)

    def allowed(self) -> Words:
        return Words("The life totals can be redistributed this way.", "Жизни можно перераспределить так.")


class Deploy(PlayerAction):
    type: Literal["deploy"]
    object: ObjectId
    to: PlayerName

    def allowed(self) -> Words:
        return Words(
            f"{self.player} may deploy this creature to {self.to}.",
            f"{self.player} может передать это существо игроку {self.to}.",
        )


class LookAtHand(PlayerAction):
    type: Literal["look_at_hand"]
    of: PlayerName

    def allowed(self) -> Words:
        return Words(
            f"{self.player} may look at the hand of {self.of}.",
            f"{self.player} может посмотреть руку игрока {self.of}.",
        )


class RollPlanarDie(PlayerAction):
    type: Literal["roll_planar_die"]

    def allowed(self) -> Words:
        return Words(f"{self.player} may roll the planar die.", f"{self.player} может бросить кубик миров.")


class BeginTurn(PlayerAction):
    """With `active` stated as someone else: may this player take the turn that follows theirs?"""

    type: Literal["begin_turn"]

    def allowed(self) -> Words:
        return Words(f"{self.player} may begin a turn.", f"{self.player} может начать ход.")


class Mulligan(PlayerAction):
    type: Literal["mulligan"]
    kept: Flag = False
    """They have already kept a hand."""

    def allowed(self) -> Words:
        return Words(f"{self.player} may take a mulligan.", f"{self.player} может взять пересдачу.")


class UseOpeningHand(PlayerAction):
    """May the player use this card from their hand before the game begins?"""

    type: Literal["use_opening_hand"]
    object: ObjectId
    to: Literal["begin_on_battlefield", "reveal", "act_at_mulligan"]
    during_mulligans: Flag | None = None
    """Left out, it is the natural moment."""
    already_used: Flag = False

    def allowed(self) -> Words:
        return Words(f"{self.player} may use this card now.", f"{self.player} может использовать эту карту сейчас.")


class Concede(PlayerAction):
    type: Literal["concede"]

    def allowed(self) -> Words:
        return Words(f"{self.player} may concede.", f"{self.player} может сдаться.")


class Decide(PlayerAction):
    """Who chooses? May this player be the one to make the choice?"""

    type: Literal["decide"]
    source: ObjectId | None = None
    """The object that requires the choice. Left out, a rule requires it."""
    asked_of: Literal["opponent", "player"] = "player"
    """Whom the object's text has choose: an opponent of its controller, or any player."""
    instead_of: PlayerName | None = None
    """The player who was to choose."""
    about_a_cost: Flag = False
    """The choice is whether to pay a cost."""

    def allowed(self) -> Words:
        return Words(f"{self.player} may be the one who chooses.", f"Этот выбор может сделать игрок {self.player}.")


class DecideForTeam(PlayerAction):
    """Does this player have the last word when their team can't agree?"""

    type: Literal["decide_for_team"]

    def allowed(self) -> Words:
        return Words(f"{self.player} decides for the team.", f"За команду решает игрок {self.player}.")


class ActInOrder(Action):
    """In what order? May these players, who all have something to do at once, go in this order?"""

    type: Literal["act_in_order"]
    players: tuple[PlayerName, ...] = Field(min_length=2, max_length=MAX_PLAYERS)
    doing: Literal["choices", "draws", "triggers", "combat_damage", "opening_hands"] = "choices"

    def allowed(self) -> Words:
        return Words("The players may go in this order.", "Игроки могут действовать в таком порядке.")


class UseStack(PlayerAction):
    """Which stack? In a Grand Melee, may this player put a spell or ability on this turn marker's stack?"""

    type: Literal["use_stack"]
    stack: Ordinal
    """The turn marker's number."""
    targets: Targets = ()
    caused_by: ObjectId | None = None
    """The object on a stack that made it trigger, or had it cast or copied."""

    def allowed(self) -> Words:
        return Words(
            f"{self.player} may use the stack of marker {self.stack}.",
            f"{self.player} может использовать стек маркера {self.stack}.",
        )


class Trigger(Action):
    """Does it trigger? The game is stated as it is before an object leaves or dies, and after any other event."""

    type: Literal["trigger"]
    source: ObjectId
    ability: Ordinal = 1
    """Its place among the object's triggered abilities."""
    event: Literal["enters", "leaves", "dies", "attacks", "blocks", "becomes_blocked", "step_begins"]
    object: ObjectId | None = None
    """What the event happens to. The step that begins is the game's `step`."""
    times: Count | None = None
    """How many times it is said to trigger. Left out, at least once."""

    def allowed(self) -> Words:
        if self.times is None:
            return Words("The ability triggers.", "Способность срабатывает.")
        return Words(f"Times the ability triggers: {self.times}.", f"Число срабатываний способности: {self.times}.")

    def natural_step(self) -> Step | None:
        return "upkeep" if self.event == "step_begins" else None


class Reach(Action):
    """Can the abilities of this object affect, or take account of, that player or object from where they are?"""

    type: Literal["affect", "see"]
    source: ObjectId
    subject: Target

    def allowed(self) -> Words:
        return Words("It is within the reach of this object's abilities.", "Способности этого объекта туда достают.")


class Refer(Action):
    """Whom does it mean? Can these words, in an ability of this object, stand for these players or this object?"""

    type: Literal["refer"]
    source: ObjectId
    words: Literal[
        "you", "active_player", "attacking_player", "commander_you_control", "your_commander", "commander_color"
    ]
    to: tuple[Name, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    """Players, objects or, for `commander_color`, colours."""
    blocker: ObjectId | None = None
    """With `attacking_player`, the blocking creature that the ability speaks of; by default, the source."""

    def allowed(self) -> Words:
        return Words("The words can mean this.", "Эти слова могут означать именно это.")


class HasColor(Action):
    """What colours? Is the object as described?"""

    type: Literal["has_color"]
    object: ObjectId
    color: Literal["white", "blue", "black", "red", "green", "colorless", "monocolored", "multicolored"]

    def allowed(self) -> Words:
        return Words(f"The object is {self.color}.", "Цвет объекта именно такой.")


class BringIn(PlayerAction):
    """May this card come into a Commander game from outside the game?"""

    type: Literal["bring_in"]
    card: Name
    by: Literal["effect", "companion", "commander_effect"]
    """`commander_effect` is one that speaks of bringing cards into a Commander game; `effect` is any other."""
    in_starting_deck: Flag = False
    """A card of that name was in the player's starting deck."""

    def allowed(self) -> Words:
        return Words(f"{self.player} may bring this card in.", f"{self.player} может ввести эту карту в партию.")


class DraftPick(PlayerAction):
    """One pick of a Commander Draft."""

    type: Literal["draft_pick"]
    round: Literal[1, 2, 3]
    cards: Count
    """How many are taken from the booster."""
    pass_to: PlayerName

    def allowed(self) -> Words:
        return Words(f"{self.player} may pick and pass this way.", f"{self.player} может так взять и передать карты.")


class LookAtDraft(PlayerAction):
    """In a Commander Draft: may this player see the booster that `of` is drafting from, or the cards they took?"""

    type: Literal["look_at_draft"]
    of: PlayerName

    def allowed(self) -> Words:
        return Words(f"{self.player} may look at these cards.", f"{self.player} может посмотреть эти карты.")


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
    | Decide
    | DecideForTeam
    | ActInOrder
    | UseStack
    | Trigger
    | Reach
    | Refer
    | HasColor
    | BringIn
    | DraftPick
    | LookAtDraft
)
