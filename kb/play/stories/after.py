"""The state that a story or an event ends in, as the API gives it. What is absent, unlimited or unknown is null."""

from typing import Literal, TypedDict

from kb.game.objects import OURS, GameObject
from kb.game.requests.game import Zone
from kb.game.state import Game
from kb.game.table.totals import life_of, poison_of


class PlayerAfter(TypedDict):
    status: str
    life: int | None
    poison: int


class ObjectAfter(TypedDict):
    """`zone` is `gone` once it has left the game or ceased to exist."""

    zone: Zone | Literal["gone"]
    controller: str | None
    attached_to: str | None
    damage: int
    counters: dict[str, int]
    tapped: bool


class After(TypedDict):
    over: bool
    active: str | None
    players: dict[str, PlayerAfter]
    objects: dict[str, ObjectAfter]


def state_after(game: Game) -> After:
    present = {each.origin: each for each in game.objects.values() if not (each.unlisted or each.id.startswith(OURS))}
    return {
        "over": game.over,
        "active": game.active,
        "players": {
            name: {
                "status": game.outcomes.get(name, "playing"),
                "life": life_of(game, name).value,
                "poison": poison_of(game, name),
            }
            for name in game.players
        },
        "objects": {name: _object(present.get(name)) for name in (*game.stated.objects, *present)},
    }


def _object(found: GameObject | None) -> ObjectAfter:
    return {
        "zone": found.zone if found else "gone",
        "controller": found.controller if found else None,
        "attached_to": found.attached_to.partition(OURS)[0] if found and found.attached_to else None,
        "damage": found.damage if found else 0,
        "counters": dict(found.counters) if found else {},
        "tapped": bool(found and found.tapped),
    }
