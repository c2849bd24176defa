"""The state that a story or an event ends in, as the API gives it. What is absent, unlimited or unknown is null."""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from kb.game.layers import Unknown, board_of
from kb.game.objects import OURS, GameObject, origin_of
from kb.game.requests.game import Zone
from kb.game.state import Game
from kb.game.table.totals import life_of, poison_of
from kb.game.table.turns import active_players
from kb.oracle.abilities import Triggered as TriggeredAbility
from kb.oracle.abilities import Unread, parts_of
from kb.oracle.effects.variants import speaks_of_hand_size
from kb.oracle.events import Kind
from kb.oracle.reading import read_face
from kb.oracle.watching.variants import CHAOS, SETS_IN_MOTION, WALKS_AWAY, WALKS_TO
from kb.play.stated.priority import STEP_ENDS
from kb.play.stated.totals import INFORMATION
from kb.play.stories.setting import LASTING_PLACES
from kb.play.table.extra_turns import IS_EXTRA
from kb.play.table.mulligans import opening_hand
from kb.play.table.planar_control import planar_controllers
from kb.play.table.planar_die import CHAOS_ABILITY
from kb.play.table.planeswalking import PLANESWALKING_ABILITY
from kb.play.table.starting import RESTARTED
from kb.play.table.turn_order import STARTER, skipping_the_first_draw
from kb.play.turns.cleanup import maximum_hand_size

_BY_RULE = {CHAOS_ABILITY: "chaos", PLANESWALKING_ABILITY: "planeswalking", "310.12b": "siege defeated"}
_BY_ACTION = {
    CHAOS: "chaos",
    "roll": "die roll",
    WALKS_TO: "planeswalk",
    WALKS_AWAY: "planeswalk",
    SETS_IN_MOTION: "scheme",
}


class PlayerAfter(TypedDict):
    """`hand_size` is the cards that they would keep now; a shared total shows on every teammate."""

    status: str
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
    tapped: bool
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


def state_after(game: Game, *also: str) -> After:
    """`also` are ids that the request speaks of, whether or not they came to be."""
    everything = (*game.objects.values(), *game.phased_out.values())
    present = {each.origin: each for each in everything if not (each.unlisted or each.id.startswith(OURS))}
    taking_turns = () if game.over else active_players(game)
    active, planar, starter = _named(game, game.active), planar_controllers(game), game.notes.get(STARTER)
    skipping, hands_are_known = skipping_the_first_draw(game), _maximum_hands_are_known(game)
    return {
        "over": game.over,
        "active": active if active in taking_turns else None,
        "priority": _named(game, game.priority),
        "planar_controller": active if active in planar else next(iter(planar), None),
        "players": {
            name: _player(game, name, name in taking_turns, name not in skipping, hands_are_known)
            for name in game.players
        },
        "objects": {name: _object(game, present.get(name)) for name in (*game.stated.objects, *present, *also)},
        "planar_controllers": list(planar),
        "effects": _effects(game),
        "triggered": [] if game.over else list(_triggered(game)),
        "mulligan_order": list(game.table.turn_order(starter)) if starter else None,
        "extra_turn": IS_EXTRA in game.notes,
        "step_ends": STEP_ENDS in game.notes,
        "restarted": RESTARTED in game.notes,
        "information": game.notes.get(INFORMATION),
    }


def _named(game: Game, player: str | None) -> str | None:
    return next(iter(game.table.side(player)), None) if player else None


def _maximum_hands_are_known(game: Game) -> bool:
    if any(each.match.card is None for each in game.in_zone("battlefield")):
        return False
    return not any(speaks_of_hand_size(force.text) for force in board_of(game).in_force(Unread))


def _player(game: Game, name: str, taking_turn: bool, draws_first_turn: bool, hand_is_known: bool) -> PlayerAfter:
    table, player = game.table, game.players[name]
    most, hand = maximum_hand_size(game, name) if hand_is_known else None, player.cards_in_hand
    return {
        "status": game.outcomes.get(name, "lost" if player.left else "playing"),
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
        "cards_drawn": sum(each.kind is Kind.DRAW and each.who == name for each in game.log),
        "commander_damage": dict(player.commander_damage),
    }


def _object(game: Game, found: GameObject | None) -> ObjectAfter:
    host = (found and found.attached_to) or ""
    is_attached = host in game.objects or host in game.phased_out or host in game.players
    return {
        "zone": found.zone if found else "gone",
        "controller": found.controller if found else None,
        "attached_to": origin_of(host) if is_attached else None,
        "damage": found.damage if found else 0,
        "counters": dict(found.counters) if found else {},
        "tapped": bool(found and found.tapped),
        "face_down": bool(found and found.face_down),
        "protector": found.protector if found else None,
    }


def _effects(game: Game) -> list[int]:
    """One that left nothing behind that we keep, as an extra turn, is over once the stated turn is."""
    lasting, lasted = {each.place for each in game.lasting}, game.notes.get(LASTING_PLACES, ())
    places = range(len(game.stated.effects) * (RESTARTED not in game.notes))
    return [place for place in places if place in lasting or (place not in lasted and game.turn == 1)]


def _triggered(game: Game) -> Iterator[Triggered]:
    for item in game.waiting:
        if ability := _BY_RULE.get(item.rule) or next(_actions_watched(item), None):
            yield {"source": item.source and origin_of(item.source), "controller": item.controller, "ability": ability}


def _actions_watched(item: GameObject) -> Iterator[str]:
    abilities = read_face(item.face).abilities if item.face else ()
    for part in (each for ability in abilities for each in parts_of(ability)):
        for pattern in part.trigger.when if isinstance(part, TriggeredAbility) and part.text == item.text else ():
            if pattern.kind is Kind.ACTION and pattern.detail in _BY_ACTION:
                yield "encounter" if "encounter" in pattern.tags else _BY_ACTION[pattern.detail]
