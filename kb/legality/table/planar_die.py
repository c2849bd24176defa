"""Rolling the planar die."""

from kb.game.requests.table import RollPlanarDie
from kb.game.state import Game
from kb.game.table.turns import has_priority, stack_in_doubt, teams_hold_priority
from kb.legality.casting.moments import sorcery_moment
from kb.legality.table.card_text import sentences_on
from kb.legality.table.judging import judged
from kb.rulings.findings import Findings, assumed, holds, supports, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("901.9", on=RollPlanarDie)
def die_is_rolled_at_sorcery_speed(game: Game, roll: RollPlanarDie) -> Findings:
    name = roll.player
    if "planechase" not in game.casual:
        yield violated(Words("This isn't a Planechase game.", "Это не партия в Погоню по мирам."), firm=True)
        return
    moment, priority = sorcery_moment(game, name), teams_hold_priority(game)
    obstacles = [(moment.obstacle, moment.given + stack_in_doubt(game, name))] if moment.obstacle else []
    if not has_priority(game, name):
        obstacles.append((Words("another player has priority", "приоритет у другого игрока"), priority))
    for why, grounds in obstacles:
        because = Words(
            f"{name} can't roll the planar die: {why.en}.", f"{name} не может бросить кубик миров: {why.ru}."
        )
        yield violated(because, given=grounds, firm=True)
    if not obstacles:
        held = [] if game.stated.priority else [Words(f"{name} has priority.", f"У игрока {name} есть приоритет.")]
        because = Words(
            f"{name} has priority in their own main phase, and the stack is empty.",
            f"У игрока {name} приоритет в своей главной фазе, и стек пуст.",
        )
        yield holds(because, given=moment.given + priority, assuming=moment.assuming + held)
        yield from sentences_on(game, "planar die")


@predicate("901.9", "901.12d", on=RollPlanarDie)
def each_roll_costs_one_more(game: Game, roll: RollPlanarDie) -> Findings:
    if "planechase" not in game.casual:
        return
    player = game.players[roll.player]
    name, cost, grounds = player.name, player.planar_rolls, []
    if game.variant == "two_headed_giant":
        own = Words(
            "Each head may roll, and counts only their own rolls.",
            "Бросать может каждый в команде, считая только свои броски.",
        )
        grounds.append(supports(own, rule="901.12d"))
    if not player.states("planar_rolls"):
        yield assumed(
            Words(f"{name} hasn't rolled yet this turn.", f"В этом ходу у игрока {name} ещё не было бросков.")
        )
    price = Words(f"This roll costs {{{cost}}}", f"Этот бросок стоит {{{cost}}}")
    if cost and player.mana is not None:
        mana = player.mana.count("{")
        because = Words(f"{price.en}, and {name} has {mana} mana.", f"{price.ru}, а маны у игрока {name}: {mana}.")
        yield judged(because, fits=mana >= cost, firm=False, given=grounds)
    else:
        enough = Words(f"{name} has enough mana.", f"У игрока {name} хватает маны.")
        yield holds(Words(f"{price.en}.", f"{price.ru}."), given=grounds, assuming=[enough] * bool(cost))
