from kb.game.layers import board_of
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.scene import build_game
from tests.scenarios.runner import InventedCards


def thing(type_line, mana_cost="{1}", controller="A", size=2, **more):
    sized = {"power": size, "toughness": size} if "Creature" in type_line else {}
    return {"type_line": type_line, "mana_cost": mana_cost, "controller": controller, **sized, **more}


def board(objects, players=("A", "B"), cards=None, **more):
    game = {"players": list(players), "objects": objects, **more}
    request = AdjudicateRequest.model_validate({"game": game, "action": {"type": "concede", "player": "A"}})
    return board_of(build_game(request.game, request.action, InventedCards(cards), "2026-08-07"))
