"""The course of one event: the game as it stands so far, and what has happened that a game can't state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from corpus.errors import BadInputError
from kb.game.requests.events import Choices
from kb.game.requests.game import StatedEffect, Zone
from kb.game.state import Game, GameObject
from kb.oracle.reading import read_face
from kb.oracle.type_lines import TypeLine
from kb.rulings.words import Words

Outcome = Literal["won", "lost", "drew"]

# What an object forgets as it changes zones (400.7).
_FORGOTTEN: Mapping[str, Any] = {
    "attached_to": None, "attacking": None, "blocking": (), "targets": (), "goaded_by": (), "gains": (), "damage": 0,
    "counters": {}, "tapped": False, "chosen": None, "protector": None, "x": None,
}  # fmt: skip


# Each change makes a new game, whose board may be worked out anew. This is 300 changes among 300 objects.
_MOST_WORK = 90_000


class TooManyChangesError(Exception):
    pass


class Trigger(NamedTuple):
    """An ability that the event's own rules set off, and that has yet to resolve."""

    source: str | None
    controller: str
    ability: Literal["chaos", "planeswalking", "die roll", "planeswalk", "encounter", "scheme", "siege defeated"]


@dataclass(slots=True)
class Course:
    """Predicates change it as they yield their findings, so each change has its step in the chain."""

    before: Game
    game: Game
    choices: Choices
    summary: Words | None = None
    over: bool = False
    work: int = 0
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    gone: list[str] = field(default_factory=list)
    planar_controllers: list[str] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)
    # Places in `before.effects`.
    ended_effects: set[int] = field(default_factory=set)
    new_effects: list[StatedEffect] = field(default_factory=list)

    # Since state-based actions were last checked.
    touched_by_deathtouch: set[str] = field(default_factory=set)
    arrived: set[str] = field(default_factory=set)
    lost_their_host: set[str] = field(default_factory=set)

    damage_dealt: int = 0
    damaged: set[str] = field(default_factory=set)
    # Battles that have lost their last defense counter.
    defeated: set[str] = field(default_factory=set)
    # Creatures to be exiled if they die, with the name of the card that says so.
    doomed_to_exile: dict[str, str] = field(default_factory=dict)
    merged: set[str] = field(default_factory=set)
    shields_used: dict[str, int] = field(default_factory=dict)
    cards_drawn: dict[str, int] = field(default_factory=dict)

    # Results that only some events have.
    is_opening: bool = False
    starter: str | None = None
    skip_first_draw: tuple[str, ...] = ()
    declaration_order: tuple[str, ...] | None = None
    restarted: bool = False
    extra_turn: bool = False
    step_ends: bool = False
    information: int | bool | None = None

    def change(self, **fields: Any) -> None:
        self.work += len(self.game.objects) + len(self.game.players)
        if self.work > _MOST_WORK:
            raise TooManyChangesError
        self.game = replace(self.game, **fields)

    def change_players(self, names: Iterable[str], **fields: Any) -> None:
        players = self.game.players
        if changed := {name: players[name].model_copy(update=fields) for name in names}:
            self.change(players={**players, **changed})

    def change_object(self, object_id: str, **fields: Any) -> None:
        self.put(self.game.objects[object_id].model_copy(update=fields))

    def put(self, found: GameObject) -> None:
        self.change(objects={**self.game.objects, found.id: found})

    def move(self, ids: Iterable[str], zone: Zone | Literal["gone"], controller: str | None = None) -> None:
        """Each becomes the newest object of the zone, and whatever pointed at it points at nothing."""
        moving = dict.fromkeys(ids)
        if not moving:
            return
        objects = {name: self._without(each, moving) for name, each in self.game.objects.items() if name not in moving}
        for name in moving:
            if zone == "gone":
                self.gone.append(name)
            else:
                old = self.game.objects[name]
                holder = controller or old.owner
                place = {"zone": zone, "controller": holder, "default_controller": holder}
                objects[name] = old.model_copy(update={**_FORGOTTEN, **place})
                self.arrived.add(name)
        self.change(objects=objects)

    def end_effects(self, places: Iterable[int]) -> None:
        self.ended_effects.update(places)
        kept = (effect for place, effect in enumerate(self.before.effects) if place not in self.ended_effects)
        self.change(effects=(*kept, *self.new_effects))

    def begin_effect(self, effect: StatedEffect) -> None:
        self.new_effects.append(effect)
        self.change(effects=(*self.game.effects, effect))

    def _without(self, found: GameObject, moving: Mapping[str, None]) -> GameObject:
        if found.attached_to in moving:
            self.lost_their_host.add(found.id)
            found = found.model_copy(update={"attached_to": None})
        if any(name in moving for name in found.blocking):
            found = found.model_copy(update={"blocking": tuple(name for name in found.blocking if name not in moving)})
        return found


def printed_types(found: GameObject) -> TypeLine:
    """Enough for the command zone and the stack, where no effect changes what matters here."""
    return read_face(found.face).type_line if found.face else TypeLine()


def require_playing(game: Game, player: str, field: str = "event.player") -> None:
    if game.table.has_left(player):
        raise BadInputError(f"{player} has already left the game", field=field)
