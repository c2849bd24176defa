"""A story that opens with an attack, where something happens as the combat begins."""

from kb.game.layers import board_of
from kb.game.layers.board import Watcher
from kb.game.requests.combat import Attack
from kb.game.requests.stories import Timed
from kb.game.state import Game
from kb.oracle.aftermath import remnants
from kb.oracle.events import Kind
from kb.oracle.qualities import names_a_token
from kb.oracle.steps import Create, PutCounters
from kb.oracle.walking import walk
from ontology.messages import say


def _as_combat_begins(game: Game) -> list[Watcher]:
    stated = game.stated
    if stated.step or stated.effects or game.step != "declare_attackers":
        return []
    if any(each.attacking or each.zone == "stack" or each.gains for each in stated.objects.values()):
        return []
    return [
        watcher
        for watcher in board_of(game).watchers
        if watcher.found.controller == game.active
        if any(
            each.kind is Kind.STEP_BEGINS and each.detail == "beginning_of_combat"
            for each in watcher.ability.trigger.when
        )
    ]


def beginning_of_combat_is_yet_to_play(game: Game, first: Timed) -> bool:
    """Whether an ability would then change the attackers, and the request shows nothing that may have come of it.

    One that makes tokens is taken to have resolved, unless a token that the game lacks is to attack.
    """
    programs = tuple(each.ability.does.value for each in _as_combat_begins(game))
    if any(isinstance(step, Create) for step in walk(programs)):
        has_tokens = any(each.token and each.controller == game.active for each in game.objects.values())
        attackers = first.attackers if isinstance(first, Attack) else ()
        return not has_tokens and any(name not in game.objects and names_a_token(name) for name in attackers)
    if any(isinstance(step, PutCounters) for step in walk(programs)):
        return not any(each.counters and each.controller == game.active for each in game.stated.objects.values())
    return any(True for each in programs for _ in remnants(each, strict=False))


def with_combat_begun(game: Game) -> Game:
    resolved = (say("play-resolved-as-combat-began", card=each.found.label) for each in _as_combat_begins(game))
    return game.but(assumed=(*game.assumed, *resolved))
