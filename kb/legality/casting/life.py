"""Paying life (119.4)."""

from kb.game.layers import Truth, Unknown, board_of, closed_world, needs, some
from kb.game.requests.casting import PayLife
from kb.game.state import Game
from kb.game.table.totals import life_of, team_life_stands_for_the_player
from kb.legality.casting.wording import citing
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import CantLoseLife
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


def _sharing_life(game: Game, player: str) -> tuple[str, ...]:
    return (player, *game.table.teammates(player)) if game.table.shares_life else (player,)


def cant_lose_life(game: Game, player: str) -> Truth:
    board = board_of(game)
    return some(truth for each in _sharing_life(game, player) for _, truth in board.affecting(CantLoseLife, each))


@predicate("119.4", "119.4a", "810.9b")
def life_total_covers_the_payment(game: Game, player: str, amount: int) -> Findings:
    life, grounds = life_of(game, player)
    if life is None:
        yield from grounds
        return
    shared = team_life_stands_for_the_player(game, player)
    if life >= amount:
        finding, en, ru = holds, "enough", "этого хватает"
    else:
        finding, en, ru = violated, "too little", "этого не хватает"
    because = Words(
        f"{player} has {life} life, {en} to pay {amount}.",
        f"Число жизней игрока {player} — {life}: {ru}, чтобы заплатить {amount}.",
    )
    if shared and game.variant == "two_headed_giant":
        yield finding(because, rule="119.4a", given=grounds + shared)
        limit = Words("A team can't pay more life than it has.", "Команда не может заплатить больше жизней, чем имеет.")
        yield finding(limit, rule="810.9b", given=grounds)
    else:
        yield finding(because, given=grounds + shared)


@predicate("119.8", "810.9h")
def player_who_cant_lose_life_cant_pay_it(game: Game, player: str) -> Findings:
    for each in _sharing_life(game, player):
        for force, applies in board_of(game).affecting(CantLoseLife, each):
            rule = "119.8" if each == player else "810.9h"
            if isinstance(applies, Unknown):
                yield from needs(applies, rule=rule)
            else:
                en = f"{each} can't lose life, so {player} can't pay any"
                ru = f"{each} не может терять жизни, поэтому {player} не может ими платить"
                yield violated(citing(force, en, ru), rule=rule)


def life_payment(game: Game, player: str, amount: int) -> Findings:
    if amount > 0:
        yield from life_total_covers_the_payment(game, player, amount)
        yield from player_who_cant_lose_life_cant_pay_it(game, player)


@predicate("119.4b", on=PayLife)
def life_can_be_paid(game: Game, payment: PayLife) -> Findings:
    if payment.amount == 0:
        yield holds(Words("A player can always pay 0 life.", "Заплатить 0 жизней можно всегда."))
    else:
        yield from life_payment(game, payment.player, payment.amount)
        yield from closed_world(game, Topic.LIFE, Topic.COST)
