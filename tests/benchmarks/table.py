"""An attack in a Grand Melee of 100 against one of 10: `python -m tests.benchmarks.table`."""

import time
import timeit

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.scenarios.runner import BareRulebook, InventedCards

CALLS = 200


def seconds_per_attack(seats):
    """Each player has a creature, and every fourth a turn marker."""
    players = [{"name": f"P{seat}"} for seat in range(seats)]
    for number in range(seats // 4):
        players[4 * number]["turn_marker"] = number + 1
    hounds = {f"hound{seat}": {"card": "Moor Hound", "controller": f"P{seat}"} for seat in range(seats)}
    request = AdjudicateRequest.model_validate(
        {
            "game": {"variant": "grand_melee", "players": players, "objects": hounds},
            "action": {"type": "attack", "player": "P4", "attackers": {"hound4": "P5"}},
        }
    )
    cards = InventedCards({"Moor Hound": {"type_line": "Creature — Dog", "power": 2, "toughness": 2}})
    assert adjudicate(request, BareRulebook(), cards)["verdict"] == "legal"
    timer = timeit.Timer(lambda: adjudicate(request, BareRulebook(), cards), timer=time.process_time)
    return min(timer.repeat(5, CALLS)) / CALLS


if __name__ == "__main__":
    small, large = seconds_per_attack(10), seconds_per_attack(100)
    print(f"10 seats: {small * 1000:.2f} ms; 100 seats: {large * 1000:.2f} ms; ratio {large / small:.1f}")
