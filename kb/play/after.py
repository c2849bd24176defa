"""The state after an event, as the API gives it. What is absent, unlimited or unknown is null."""

from typing import Literal

from typing_extensions import TypedDict

from kb.game.layers import Unknown
from kb.game.requests.game import Zone
from kb.game.state import Game, GameObject
from kb.game.table.totals import life_of, poison_of
from kb.game.table.turns import active_players
from kb.play.course import Course, Outcome
from kb.play.hands import maximum_hand_size
from kb.play.mulligans import opening_hand
from kb.play.starting import skips_first_draw


class PlayerAfter(TypedDict):
    """`hand_size` is the cards that they would keep now; a shared total shows on every teammate."""

    status: Literal["playing", "won", "lost", "drew"]
    life: int | None
    poison: int
    range: int | None
    in_range: list[str]
    hand_size: int | None
    max_hand_size: int | None
    draws_first_turn: bool
    turn_marker: int | None
    marker_removals: int
    taking_turn: bool
    extra_turns: int
    cards_drawn: int
    commander_damage: dict[str, int]


class ObjectAfter(TypedDict):
    """`zone` is `gone` once it has left the game or ceased to exist."""

    zone: Zone | Literal["gone"]
    controller: str | None
    attached_to: str | None
    damage: int
    counters: dict[str, int]
    face_down: bool
    protector: str | None


class Triggered(TypedDict):
    """An ability that the event's own rules set off. It has yet to resolve."""

    source: str | None
    controller: str
    ability: str


class After(TypedDict):
    """A team is named by its primary player. `effects` lists the places, from 0, of those that still apply."""

    over: bool
    active: str | None
    priority: str | None
    planar_controller: str | None
    players: dict[str, PlayerAfter]
    objects: dict[str, ObjectAfter]
    planar_controllers: list[str]
    effects: list[int]
    triggered: list[Triggered]
    mulligan_order: list[str] | None
    extra_turn: bool
    step_ends: bool
    restarted: bool
    information: bool | int | None


def state_after(course: Course) -> After:
    game = course.game
    taking_turns = frozenset(() if course.over else active_players(game))
    active = _named(game, game.active)
    planar = [] if course.over else course.planar_controllers
    skipping = course.skip_first_draw if course.starter else skips_first_draw(game, game.table.starting_player())
    return {
        "over": course.over,
        "active": active if active in taking_turns else None,
        "priority": _named(game, game.priority),
        "planar_controller": active if active in planar else next(iter(planar), None),
        "players": {name: _player(course, name, name in taking_turns, name not in skipping) for name in game.players},
        "objects": {
            name: _object(game.objects.get(name)) for name in (*course.before.objects, *game.objects, *course.gone)
        },
        "planar_controllers": list(planar),
        "effects": [place for place in range(len(course.before.effects)) if place not in course.ended_effects],
        "triggered": [
            {"source": each.source, "controller": each.controller, "ability": each.ability} for each in course.triggers
        ],
        "mulligan_order": None if course.declaration_order is None else list(course.declaration_order),
        "extra_turn": course.extra_turn,
        "step_ends": course.step_ends,
        "restarted": course.restarted,
        "information": course.information,
    }


def _named(game: Game, player: str | None) -> str | None:
    return next(iter(game.table.side(player)), None) if player else None


def _player(course: Course, name: str, taking_turn: bool, draws_first_turn: bool) -> PlayerAfter:
    game, table, player = course.game, course.game.table, course.game.players[name]
    outcome: Outcome | None = course.outcomes.get(name, "lost" if player.left else None)
    most = maximum_hand_size(game, name)
    hand = player.cards_in_hand
    return {
        "status": outcome or "playing",
        "life": life_of(game, name).value,
        "poison": poison_of(game, name),
        "range": table.range_of(name),
        "in_range": [] if player.left else list(table.in_range(name)),
        "hand_size": opening_hand(game, name) if hand is None and player.states("mulligans") else hand,
        "max_hand_size": None if isinstance(most, Unknown) else most,
        "draws_first_turn": draws_first_turn,
        "turn_marker": player.turn_marker,
        "marker_removals": player.marker_removals,
        "taking_turn": taking_turn,
        "extra_turns": player.extra_turns,
        "cards_drawn": course.cards_drawn.get(name, 0),
        "commander_damage": dict(player.commander_damage),
    }


def _object(found: GameObject | None) -> ObjectAfter:
    return {
        "zone": found.zone if found else "gone",
        "controller": found.controller if found else None,
        "attached_to": found.attached_to if found else None,
        "damage": found.damage if found else 0,
        "counters": dict(found.counters) if found else {},
        "face_down": bool(found and found.face_down),
        "protector": found.protector if found else None,
    }
