"""A story: what the players do, how far the game runs, the choices that are made, and what is asked of the end."""

from typing import TYPE_CHECKING, Annotated, Literal, Self, Union, get_args

from pydantic import Field, StrictInt, create_model, model_validator

from kb.game.requests.base import (
    MAX_OBJECTS,
    Count,
    Event,
    Flag,
    Model,
    Name,
    Ordinal,
    PlayerName,
    Question,
    Step,
    Target,
    Text,
)
from kb.game.requests.bodies import AnyAction, GameRequest
from kb.game.requests.casting import Activate, Cast, Modes, PlayLand, Targets
from kb.game.requests.events import AnyEvent, PayLifeCost
from kb.game.requests.game import Zone
from kb.game.requests.table import Mulligan
from ontology.messages import listed, say

MAX_STEPS = 200
MAX_TURN = 200
MAX_QUERIES = 200
MAX_CHOICES = 2000

Turn = Annotated[StrictInt, Field(ge=1, le=MAX_TURN)]


class Moment(Model):
    turn: Turn | None = Field(default=None, description="The stated turn is 1.")
    step: Step | None = None


class Timed(Moment, Question):
    """Left out, its moment is now, or the next one that is natural for it."""

    in_response: Flag = Field(
        default=False,
        description="It is done as soon as its player gets priority. Otherwise the stack first resolves to empty.",
    )


class CastStep(Cast, Timed):
    face: Name | None = Field(default=None, description="The name of the face, half or Adventure.")


class PlayLandStep(PlayLand, Timed):
    face: Name | None = None


class ActivateStep(Activate, Timed):
    pass


class EffectStep(Event, Timed):
    """Something happens, and it doesn't matter which card does it. Nothing is cast, and nothing is targeted."""

    type: Literal["effect"]
    player: PlayerName
    text: Text = Field(description="In Oracle wording: `Destroy target permanent.`")
    objects: Annotated[tuple[Target, ...], Field(max_length=MAX_OBJECTS)] = Field(
        default=(),
        description=(
            'What the word "target" stands for: all of them at once or, where it is used several times, one'
            " for each use."
        ),
    )


# As a step, `mulligan` is the event and `pay_life` the action.
_OTHERS = [
    each
    for each in (*get_args(AnyAction), *get_args(AnyEvent))
    if each not in (Cast, PlayLand, Activate, Mulligan, PayLifeCost)
]
_STEPS: tuple[type[Timed], ...] = (
    *(CastStep, PlayLandStep, ActivateStep, EffectStep),
    *(create_model(f"{each.__name__}Step", __base__=(each, Timed), __doc__=each.__doc__) for each in _OTHERS),
)
STEPS_BY_TYPE = {name: each for each in _STEPS for name in get_args(each.model_fields["type"].annotation)}
if TYPE_CHECKING:
    AnyStep = Timed
else:
    AnyStep = Annotated[Union[(*_STEPS,)], Field(discriminator="type")]


class Choice(Model):
    """What a player, or chance, decides. It answers the next such question that it fits."""

    kind: Name = Field(description="As an outcome names it: `targets`, `may`, `modes`, `x`, `sacrifice`, and so on.")
    source: Name | None = Field(default=None, description="The id or the name of the object that asks.")
    player: PlayerName | None = None
    option: Flag | StrictInt | Name | Annotated[list[StrictInt | Name], Field(max_length=1000)] | None = Field(
        default=None, description='Ids, names, players, words or numbers; true or false for a "may".'
    )
    place: Ordinal | None = Field(
        default=None,
        description="The option's place among those that are open, as an outcome gives it. It outweighs `option`.",
    )
    always: Flag = Field(default=False, description="It answers every such question.")
    every_way: Flag = Field(default=False, description="Every option is tried, even with `ordinary`.")
    says: Text | None = Field(default=None, description="The choice in words. It is only for a reader.")


Ask = Literal[
    "life",
    "poison",
    "status",
    "count",
    "zone",
    "controller",
    "size",
    "damage",
    "tapped",
    "attached",
    "counters",
    "has",
    "triggers",
    "cost",
    "mana_value",
    "events",
    "delayed",
    "turn",
    "order",
    "paid",
    "x",
]
Happening = Literal[
    "enters",
    "leaves",
    "dies",
    "sacrificed",
    "discarded",
    "resolves",
    "countered",
    "copied",
    "targeted",
    "affected",
    "damage",
    "commander_damage",
    "life_gained",
    "life_lost",
    "draws",
    "tokens",
    "mana",
    "lost",
    "milled",
    "searches",
    "scries",
    "surveils",
    "investigates",
    "proliferates",
    "transforms",
    "control_gained",
    "counters_put",
    "counters_removed",
]
_NEEDED: dict[str, tuple[tuple[str, ...], ...]] = {
    **dict.fromkeys(("life", "poison", "status"), (("player",),)),
    **dict.fromkeys(
        ("zone", "controller", "size", "damage", "tapped", "attached", "triggers", "cost", "mana_value"),
        (("object", "name"),),
    ),
    **dict.fromkeys(("count", "delayed", "turn"), ()),
    "events": (("event",),),
    "order": (("event", "object", "step"),),
    "paid": (("object", "player"),),
    "x": (("object",),),
    "counters": (("kind",), ("object", "name", "player")),
    "has": (("quality",), ("object", "name")),
}


class Query(Model):
    ask: Ask
    player: PlayerName | None = None
    object: Target | None = Field(default=None, description="An id, followed through zone changes.")
    name: Name | None = Field(
        default=None, description="Looked up on the battlefield, or in `zone`. `Token` fits any token."
    )
    zone: Zone | None = None
    kind: Name | None = Field(default=None, description="Of counter.")
    quality: Name | None = Field(
        default=None,
        description="A keyword, type, subtype or colour: what `has` asks about. It narrows any other query.",
    )
    event: Happening | None = Field(
        default=None, description="What `events` adds up, over the turn in which the story ends."
    )
    source: Target | None = Field(
        default=None, description="Only the events that this object, or an ability of it, brought about."
    )
    step: Step | None = Field(default=None, description="For `order`: the beginning of this step.")
    ability: Text | None = Field(
        default=None, description="For `triggers` and `order`: only the ability with this text."
    )
    method: Name | None = Field(
        default=None,
        description=(
            "For `cost`: a keyword such as `flashback` or `kicker`, or `alternative` for a cost that a card"
            " offers. For `paid`: the answer is null unless it was cast by this keyword."
        ),
    )
    x: Count | None = Field(default=None, description="For `cost`. Left out, the answer keeps its `{X}`.")
    targets: Targets | None = Field(default=None, description="For `cost`, where they change it.")
    modes: Modes | None = Field(default=None, description="For `cost`, where they change it.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for fields in _NEEDED[self.ask]:
            if all(getattr(self, field) is None for field in fields):
                raise ValueError(
                    say("invalid-query-needs", ask=self.ask, fields=listed((f"`{field}`" for field in fields), "or"))
                )
        return self


class PlayRequest(GameRequest):
    steps: list[AnyStep] = Field(default_factory=list, max_length=MAX_STEPS)
    until: Moment | None = Field(
        default=None,
        description=(
            "The game runs through this step. Left out, the stack resolves, and a combat that was begun is finished."
        ),
    )
    choices: list[Choice] = Field(default_factory=list, max_length=MAX_CHOICES)
    queries: list[Query] = Field(default_factory=list, max_length=MAX_QUERIES)
    halt: Flag = Field(
        default=False,
        description="Play stops as soon as the last step is taken, with whatever it put on the stack still there.",
    )
    ordinary: Flag = Field(
        default=False,
        description=(
            'Players choose as they ordinarily would: no kicker, the printed cost, and yes to a "may" that '
            "costs nothing."
        ),
    )
