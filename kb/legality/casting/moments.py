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
from kb.rulings.findings import Finding, Findings, holds, supports, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

WHICH_STEP = Words("Which step it is: `step`.", "Какой сейчас шаг: `step`.")
_MAIN_PHASE = Words("It is a main phase.", "Сейчас главная фаза.")
_EMPTY_STACK = Words("The stack is empty.", "Стек пуст.")
_QUIET_CLEANUP = Words(
    "Nothing has triggered, and no state-based action was taken, in this cleanup step.",
    "В этом шаге очистки ничего не сработало и не было действий, вызванных состоянием.",
)


class Moment(NamedTuple):
    """Whether it is a player's own main phase with an empty stack; `obstacle` says why not."""

    obstacle: Words | None
    given: list[Finding]
    assuming: list[Words]


def sorcery_moment(game: Game, player: str) -> Moment:
    given = whose_turn_it_is(game, player)
    if game.step != "main":
        return Moment(Words("it isn't a main phase", "сейчас не главная фаза"), [], [])
    marker = game.table.markers.get(player)
    if any(each.stack in (None, marker) for each in game.in_zone("stack")):
        return Moment(Words("the stack isn't empty", "стек не пуст"), stack_in_doubt(game, player), [])
    if not is_active(game, player):
        return Moment(Words(f"it isn't the turn of {player}", f"сейчас не ход игрока {player}"), given, [])
    phase = [] if game.stated.states("step") else [_MAIN_PHASE]
    return Moment(None, given, [*natural_turn(game), *phase, _EMPTY_STACK])


def blockers_are_declared(game: Game) -> Truth:
    """No attacker is "unblocked" any earlier (509.1h)."""
    if game.step in ("declare_blockers", "combat_damage", "end_of_combat"):
        return True
    return not game.stated.states("step") and Unknown((WHICH_STEP,))


@predicate("307.5")
def timing_is_that_of_a_sorcery(game: Game, player: str) -> Findings:
    yield supports(
        Words(
            f"Sorcery timing means a main phase of the turn of {player}, with the stack empty.",
            f"«Как волшебство» значит: в главной фазе хода игрока {player} при пустом стеке.",
        )
    )


@predicate("117.1a", "117.1b", "305.1", "605.3a", "502.4", "514.3", "805.5a")
def player_has_priority(game: Game, player: str, rule: str) -> Findings:
    """`rule` is the one that asks for priority for this kind of action."""
    if game.step == "untap":
        because = Words("No player gets priority in the untap step.", "В шаге разворота никто не получает приоритет.")
        yield violated(because, rule="502.4")
    elif game.step == "cleanup" and not game.stated.priority and not any(game.in_zone("stack")):
        because = Words(
            "Normally no player gets priority in the cleanup step.",
            "В шаге очистки обычно никто не получает приоритет.",
        )
        yield violated(because, rule="514.3", assuming=[_QUIET_CLEANUP])
    elif not has_priority(game, player):
        unasked = Words(
            f"No payment of mana is being asked of {player}.", f"От игрока {player} сейчас не требуют ману."
        )
        yield violated(
            Words(f"{player} doesn't have priority.", f"У игрока {player} нет приоритета."),
            rule=rule,
            given=teams_hold_priority(game),
            assuming=[unasked] if rule == "605.3a" else [],
        )
    else:
        fact = Words(f"{player} has priority.", f"У игрока {player} есть приоритет.")
        if shared := teams_hold_priority(game):
            because = Words(
                f"{player} may act while the team has priority.",
                f"{player} может действовать, пока приоритет у команды.",
            )
            yield holds(because, rule="805.5a", given=shared)
        stated = game.stated.priority
        yield holds(fact, rule=rule, assuming=[] if stated else [fact])
