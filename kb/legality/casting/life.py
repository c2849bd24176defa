"""Paying life (119.4)."""

from kb.game.layers import Truth, Unknown, board_of, closed_world, needs, some
from kb.game.requests.casting import PayLife
from kb.game.state import Game
from kb.game.table.totals import life_of, team_life_stands_for_the_player
from kb.legality.wording import citing
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import CantLoseLife
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import say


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
    finding = holds if life >= amount else violated
    because = say(
        "pay-life-enough" if life >= amount else "pay-life-too-little", player=player, life=life, amount=amount
    )
    if shared and game.variant == "two_headed_giant":
        yield finding(because, rule="119.4a", given=grounds + shared)
        limit = say("pay-team-life")
        yield finding(limit, rule="810.9b", given=grounds)
    else:
        yield finding(because, given=grounds + shared)


@predicate("119.8", "810.9h", "614.17b")
def player_who_cant_lose_life_cant_pay_it(game: Game, player: str) -> Findings:
    for each in _sharing_life(game, player):
        for force, applies in board_of(game).affecting(CantLoseLife, each):
            rule = "119.8" if each == player else "810.9h"
            if isinstance(applies, Unknown):
                yield from needs(applies, rule=rule)
            else:
                because = say("pay-cant-lose-life", bound_player=each, player=player)
                yield violated(citing(force, because), rule=rule)


def life_payment(game: Game, player: str, amount: int) -> Findings:
    if amount > 0:
        yield from life_total_covers_the_payment(game, player, amount)
        yield from player_who_cant_lose_life_cant_pay_it(game, player)


@predicate("119.4b", on=PayLife)
def life_can_be_paid(game: Game, payment: PayLife) -> Findings:
    if payment.amount == 0:
        yield holds(say("pay-no-life"))
    else:
        yield from life_payment(game, payment.player, payment.amount)
        yield from closed_world(game, Topic.LIFE, Topic.COST)
