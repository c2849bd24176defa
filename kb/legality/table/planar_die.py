"""Rolling the planar die."""

from kb.game.requests.table import RollPlanarDie
from kb.game.state import Game
from kb.game.table.turns import has_priority, stack_in_doubt, teams_hold_priority
from kb.legality.casting.moments import sorcery_moment
from kb.legality.table.card_text import sentences_on
from kb.legality.table.judging import judged
from kb.rulings.findings import Findings, as_answer, assumed, holds, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import say


@predicate("901.9", on=RollPlanarDie)
def die_is_rolled_at_sorcery_speed(game: Game, roll: RollPlanarDie) -> Findings:
    name = roll.player
    if "planechase" not in game.casual:
        yield violated(say("planar-no-planechase"), firm=True)
        return
    moment, priority = sorcery_moment(game, name), teams_hold_priority(game)
    obstacles = [(moment.obstacle, moment.given + stack_in_doubt(game, name))] if moment.obstacle else []
    if not has_priority(game, name):
        obstacles.append((say("planar-anothers-priority"), priority))
    for why, grounds in obstacles:
        because = as_answer(say("planar-wrong-moment", player=name, why=why))
        yield violated(because, given=grounds, firm=True)
    if not obstacles:
        held = [] if game.stated.priority else [say("moment-has-priority", player=name)]
        because = say("planar-right-moment", player=name)
        yield holds(because, given=moment.given + priority, assuming=moment.assuming + held)
        yield from sentences_on(game, "planar die")


@predicate("901.9", "901.12d", on=RollPlanarDie)
def each_roll_costs_one_more(game: Game, roll: RollPlanarDie) -> Findings:
    if "planechase" not in game.casual:
        return
    player = game.players[roll.player]
    name, cost, grounds = player.name, player.planar_rolls, []
    if game.variant == "two_headed_giant":
        own = say("planar-each-head-rolls")
        grounds.append(supports(own, rule="901.12d"))
    if not player.states("planar_rolls"):
        yield assumed(say("planar-assumed-first-roll", player=name))
    price = f"{{{cost}}}"
    if cost and player.mana is not None:
        mana = player.mana.count("{")
        because = say("planar-cost-and-mana", price=price, player=name, mana=mana)
        yield judged(because, fits=mana >= cost, firm=False, given=grounds)
    else:
        enough = say("legality-enough-mana", player=name)
        yield holds(say("planar-cost", price=price), given=grounds, assuming=[enough] * bool(cost))
