"""Priority, and the moment at which sorceries are cast (117.1, 307.5)."""

from typing import NamedTuple

from kb.game.layers import Truth, Unknown
from kb.game.state import Game
from kb.game.table.turns import (
    has_priority,
    is_active,
    natural_turn,
    stack_in_doubt,
    teams_hold_priority,
    whose_turn_it_is,
)
from kb.oracle.terms import MAIN_PHASES
from kb.rulings.findings import Finding, Findings, holds, supports, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say

WHICH_STEP = missing_fact(say("moment-which-step"), field="step")
_MAIN_PHASE = say("moment-assumed-main-phase")
_EMPTY_STACK = say("moment-assumed-empty-stack")
_QUIET_CLEANUP = say("moment-assumed-quiet-cleanup")


class Moment(NamedTuple):
    """Whether it is a player's own main phase with an empty stack; `obstacle` says why not."""

    obstacle: Sayable | None
    given: list[Finding]
    assuming: list[Sayable]


def sorcery_moment(game: Game, player: str) -> Moment:
    given = whose_turn_it_is(game, player)
    if game.step not in MAIN_PHASES:
        return Moment(say("moment-not-a-main-phase"), [], [])
    marker = game.table.markers.get(player)
    if any(each.stack in (None, marker) for each in game.in_zone("stack")):
        return Moment(say("moment-stack-not-empty"), stack_in_doubt(game, player), [])
    if not is_active(game, player):
        return Moment(say("moment-not-their-turn", player=player), given, [])
    phase = [] if game.stated.states("step") else [_MAIN_PHASE]
    return Moment(None, given, [*natural_turn(game), *phase, _EMPTY_STACK])


def blockers_are_declared(game: Game) -> Truth:
    """No attacker is "unblocked" any earlier (509.1h)."""
    if game.step in ("declare_blockers", "combat_damage", "end_of_combat"):
        return True
    return not game.stated.states("step") and Unknown((WHICH_STEP,))


@predicate("307.5")
def timing_is_that_of_a_sorcery(game: Game, player: str) -> Findings:
    yield supports(say("moment-sorcery-timing", player=player))


@predicate("117.1a", "117.1b", "305.1", "605.3a", "502.4", "514.3", "805.5a")
def player_has_priority(game: Game, player: str, rule: str) -> Findings:
    """`rule` is the one that asks for priority for this kind of action."""
    if game.step == "untap":
        because = say("moment-untap-step")
        yield violated(because, rule="502.4")
    elif game.step == "cleanup" and not game.stated.priority and not any(game.in_zone("stack")):
        because = say("moment-cleanup-step")
        yield violated(because, rule="514.3", assuming=[_QUIET_CLEANUP])
    elif not has_priority(game, player):
        unasked = say("moment-assumed-no-payment", player=player)
        yield violated(
            say("moment-no-priority", player=player),
            rule=rule,
            given=teams_hold_priority(game),
            assuming=[unasked] if rule == "605.3a" else [],
        )
    else:
        fact = say("moment-has-priority", player=player)
        if shared := teams_hold_priority(game):
            because = say("moment-team-priority", player=player)
            yield holds(because, rule="805.5a", given=shared)
        stated = game.stated.priority
        yield holds(fact, rule=rule, assuming=[] if stated else [fact])
