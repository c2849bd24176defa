"""Rolling the planar die."""

from kb.engine.findings import Findings, assumed, holds, supports, violated
from kb.engine.game import Game
from kb.engine.registry import predicate
from kb.engine.requests.table import RollPlanarDie
from kb.engine.rules.table.card_text import sentences_on
from kb.engine.rules.table.judging import judged
from kb.engine.table.turns import has_priority, is_active, natural_turn, teams_hold_priority, whose_turn_it_is
from kb.engine.words import Words


@predicate("901.9", on=RollPlanarDie)
def die_is_rolled_at_sorcery_speed(game: Game, roll: RollPlanarDie) -> Findings:
    name, marker = roll.player, game.players[roll.player].turn_marker
    if "planechase" not in game.casual:
        yield violated(Words("This isn't a Planechase game.", "Это не партия в Погоню по мирам."), firm=True)
        return
    turn, priority = whose_turn_it_is(game, name), teams_hold_priority(game)
    faults = []
    if not is_active(game, name):
        faults.append((Words("on another's turn", "не в свой ход"), turn))
    if not has_priority(game, name):
        faults.append((Words("without priority", "без приоритета"), priority))
    if game.step != "main":
        faults.append((Words("outside a main phase", "вне главной фазы"), []))
    if any(each.stack in (None, marker) for each in game.in_zone("stack")):
        faults.append((Words("while the stack isn't empty", "пока стек не пуст"), []))
    for when, grounds in faults:
        because = Words(
            f"{name} can't roll the planar die {when.en}.", f"{name} не может бросать кубик миров {when.ru}."
        )
        yield violated(because, given=grounds, firm=True)
    if not faults:
        assuming = natural_turn(game)
        if not (game.stated.step and game.stated.priority):
            assuming.append(
                Words(f"{name} holds priority in a main phase.", f"У игрока {name} приоритет в главной фазе.")
            )
        because = Words(
            f"{name} has priority in their own main phase, and the stack is empty.",
            f"У игрока {name} приоритет в своей главной фазе, и стек пуст.",
        )
        yield holds(because, given=turn + priority, assuming=assuming)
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
