"""What an effect or a cost learns about a player whose totals are shared, or who has left."""

import re

from corpus.errors import BadInputError
from kb.game.layers import board_of
from kb.game.requests.events import Information, PayLifeCost
from kb.game.table.totals import life_of, poison_of, team_life_stands_for_the_player
from kb.oracle.abilities import Activated, Topic
from kb.oracle.effects.instructions import read_instructions
from kb.oracle.effects.players import CantLoseLife
from kb.play.card_text import any_holds, cant_read, known, must_be_read
from kb.play.course import Course
from kb.play.life import effect_bars_it, lose_life
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_LIFE_IN_A_COST = re.compile(r"pay ((?:half your|\w+) life(?:, rounded (?:up|down))?)(?=, |$)")


@predicate("608.2h", "800.4i", "810.10a", "810.10d")
def effect_looks_at_a_player(course: Course, asked: Information) -> Findings:
    game, table, player = course.game, course.game.table, asked.player
    if asked.fact == "life":
        course.information, grounds = life_of(game, player)
        yield from (*grounds, *team_life_stands_for_the_player(game, player))
    elif asked.fact == "opponents_poison":
        opponents = [name for name in table.opponents(player) if table.reaches(player, name)]
        counted = {table.primary_player(name) if table.shares_poison else name for name in opponents}
        course.information = sum(poison_of(game, name) for name in counted)
    elif asked.fact in ("poison", "poisoned"):
        course.information = poison_of(game, player) if asked.fact == "poison" else poison_of(game, player) > 0
    else:
        course.information = getattr(game.players[player], asked.fact)
    if course.information is None:
        yield undecided(Words(f"`{asked.fact}` of {player}.", f"`{asked.fact}` игрока {player}."))
        return
    if "poison" in asked.fact and table.shares_poison:
        yield holds(
            Words("Poison counters are counted by team, each team's once.", "Жетоны яда считаются по командам."),
            rule="810.10d" if asked.fact == "poisoned" else "810.10a",
        )
    value = str(course.information).lower()
    course.summary = Words(f"`{asked.fact}` of {player}: {value}.", f"`{asked.fact}` игрока {player}: {value}.")
    if table.has_left(player):
        yield holds(
            Words(
                f"{player} has left, so the effect uses what was last known: {value}.",
                f"Игрока {player} уже нет в партии, и эффект берёт последнее известное значение: {value}.",
            ),
            rule="800.4i",
        )
    else:
        yield holds(Words(f"The effect uses the current value: {value}.", f"Эффект берёт текущее значение: {value}."))


@predicate("119.4")
def life_in_a_cost_is_paid(course: Course, payment: PayLifeCost) -> Findings:
    board, player = board_of(course.game), payment.player
    yield from must_be_read(course, Topic.COST, Topic.LIFE, about=[payment.object])
    if board[payment.object].other_abilities is not None:
        return
    abilities = [held.ability for held in board[payment.object].abilities if isinstance(held.ability, Activated)]
    if payment.ability > len(abilities) or "life" not in (ability := abilities[payment.ability - 1]).cost:
        raise BadInputError(f"{payment.object} has no such ability that costs life", field="event.ability")
    words = _LIFE_IN_A_COST.search(ability.cost)
    instructions = read_instructions(f"you lose {words[1]}") if words else None
    if not instructions or isinstance(instructions[0].amount, str):
        yield cant_read(board[payment.object].label, ability.text)
        return
    amount = yield from known(
        board.amount(instructions[0].amount, board.view(payment.object)._replace(controller=player))
    )
    life, grounds = life_of(course.game, player)
    yield from (*grounds, *team_life_stands_for_the_player(course.game, player))
    if amount > 0 and ((life or 0) < amount or any_holds(effect_bars_it(course, player, CantLoseLife))):
        yield holds(
            Words(
                f"{player} can't pay {amount} life, and pays none.",
                f"Игрок {player} не может заплатить жизни: {amount}.",
            )
        )
    else:
        yield from lose_life(course, player, max(0, amount), "119.4")
