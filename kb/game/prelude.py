"""The events that a stated game shows to have happened earlier in the turn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from corpus.cards.records import Card, CardMatch, Face
from kb.game.earlier_plays import with_what_led_to_its_effects
from kb.game.happenings import Event
from kb.game.layers.printed import printed
from kb.game.objects import OURS, GameObject
from kb.game.requests.base import Step
from kb.game.state import Game
from kb.oracle.events import Kind

STEPS: tuple[Step, ...] = get_args(Step)
# More spells or lands than this aren't told apart.
_MOST_UNLISTED = 30
_SKIPPABLE = ("declare_attackers", "declare_blockers", "combat_damage")
_SOME_LAND = CardMatch(Card("", (Face("", "Land"),)))


def with_earlier_events(game: Game) -> Game:
    """A spell or a land that the request only counts is an unknown card."""
    unlisted: list[GameObject] = []
    game, spells = with_what_led_to_its_effects(game)
    log = (*_steps(game), *_plays(game, spells, unlisted), *_of_objects(game, unlisted))
    is_known = game.history_known and all(
        max(player.spells_cast, player.lands_played) <= _MOST_UNLISTED for player in game.players.values()
    )
    return game.but(log=log, past={each.id: printed(each) for each in (*spells, *unlisted)}, history_known=is_known)


def _unknown(unlisted: list[GameObject], player: str, zone: str) -> str:
    holder = {"controller": player, "owner": player, "default_controller": player}
    unlisted.append(GameObject.of(id=f"{OURS}earlier {len(unlisted)}", zone=zone, unlisted=True, **holder))
    return unlisted[-1].id


def _steps(game: Game) -> list[Event]:
    side = game.table.side(game.active) if game.active else ()
    return [event for player in side for event in _steps_up_to(game.step, player)]


@lru_cache(256)
def _steps_up_to(now: Step, player: str) -> list[Event]:
    passed = STEPS[: STEPS.index(now) + (now != "untap")]
    return [Event.of(kind=Kind.STEP_BEGINS, who=player, detail=step) for step in passed if step not in _SKIPPABLE]


def _plays(game: Game, resolved: list[GameObject], unlisted: list[GameObject]) -> Iterator[Event]:
    spells = [each for each in game.in_zone("stack") if each.kind == "spell"]
    for name, player in game.players.items():
        if not (player.spells_cast or player.lands_played):
            continue
        gone = player.spells_cast - sum(each.controller == name for each in spells)
        known = [each for each in resolved if each.controller == name][: max(gone, 0)]
        yield from (Event.of(kind=Kind.CAST, what=each.id, who=name, origin="hand") for each in known)
        for _ in range(min(gone - len(known), _MOST_UNLISTED)):
            yield Event.of(kind=Kind.CAST, what=_unknown(unlisted, name, "stack"), who=name)
        for _ in range(min(player.lands_played, _MOST_UNLISTED)):
            land = _unknown(unlisted, name, "battlefield")
            unlisted[-1] = unlisted[-1].but(match=_SOME_LAND)
            yield Event.of(kind=Kind.PLAY_LAND, what=land, who=name)
            yield Event.of(kind=Kind.MOVE, what=land, new=land, who=name, origin="hand", to="battlefield")
    yield from (Event.of(kind=Kind.CAST, what=each.id, who=each.controller, origin="hand") for each in spells)


def _of_objects(game: Game, unlisted: list[GameObject]) -> Iterator[Event]:
    side = game.table.side(game.active) if game.active else ()
    blocked = {attacker for each in game.objects.values() for attacker in each.blocking}
    for each in game.in_zone("battlefield"):
        name, player = each.id, each.controller
        if each.summoning_sick and player in side and game.step != "untap":
            yield Event.of(kind=Kind.MOVE, what=name, new=name, who=player, to="battlefield")
        if each.attacking:
            yield Event.of(kind=Kind.ATTACK, what=name, who=player, by=each.attacking)
            if name not in blocked and game.step in ("combat_damage", "end_of_combat"):
                yield Event.of(kind=Kind.UNBLOCKED, what=name, who=player)
        for attacker in dict.fromkeys(each.blocking):
            yield Event.of(kind=Kind.BLOCK, what=name, who=player, by=attacker)
            yield Event.of(kind=Kind.BLOCKED, what=attacker, who=game.objects[attacker].controller, by=name)
        if each.damage and game.history_known:
            yield Event.of(
                kind=Kind.DAMAGE, what=name, by=_unknown(unlisted, player, "battlefield"), amount=each.damage
            )
