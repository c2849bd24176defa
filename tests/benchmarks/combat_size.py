"""A combat of 200 creatures against one of 20, in CPU time. The target is a ratio of at most 15.

python -m tests.benchmarks.combat_size
"""

import random
import time
from statistics import mean, median

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.kb.game.layers.boards import thing
from tests.real_cards import cards_of_2022
from tests.scenarios.runner import BareRulebook, InventedCards

KEYWORDS = ["", "Flying", "Haste", "Protection from red", "Swampwalk", "Trample", "Skulk"]
MIXES = {
    "keywords under an anthem": (KEYWORDS, ["Reach"], "Creatures you control get +0/+1."),
    "required to fight": (
        ["This creature attacks each combat if able.\nThis creature must be blocked if able."],
        ["This creature blocks each combat if able."],
        "",
    ),
    "every one a lure": (["All creatures able to block this creature do so."], [""], ""),
    "conditions and tolls": (
        ["This creature can't attack unless defending player controls an Island.", "This creature can't attack alone."],
        ["This creature can't block creatures with power 3 or greater."],
        "Creatures can't attack unless their controller pays {1} for each attacking creature they control.",
    ),
    "attack triggers": (["Whenever this creature attacks, it gets +1/+0 until end of turn."], [""], ""),
    "sizes that count": (["This creature gets +1/+0 for each creature you control."], [""], ""),
    "every one a lord": (["Other creatures you control get +1/+1."], ["Other creatures you control have reach."], ""),
}


def request(count, deed, attacking, blocking, law):
    pairs = range(count // 2 if deed == "block" else count)
    in_combat = {"attacking": "B"} if deed == "block" else {}
    objects = {f"a{n}": thing("Creature", text=attacking[n % len(attacking)], **in_combat) for n in pairs}
    action = {"player": "A", "attackers": dict.fromkeys(objects, "B")}
    if deed == "block":
        objects |= {f"b{n}": thing("Creature", controller="B", text=blocking[n % len(blocking)]) for n in pairs}
        action = {"player": "B", "blockers": {f"b{n}": [f"a{n}"] for n in pairs}}
    objects |= {"law": thing("Enchantment", text=law), "isle": thing("Land — Island", controller="B")}
    return {"game": {"players": ["A", "B"], "objects": objects}, "action": {"type": deed, **action}}


def real_request(names, deed):
    attackers = names[::2] if deed == "block" else names
    in_combat = {"attacking": "B"} if deed == "block" else {}
    objects = {f"a{n}": {"card": name, "controller": "A", **in_combat} for n, name in enumerate(attackers)}
    action = {"player": "A", "attackers": dict.fromkeys(objects, "B")}
    if deed == "block":
        objects |= {f"b{n}": {"card": name, "controller": "B"} for n, name in enumerate(names[1::2])}
        action = {"player": "B", "blockers": {f"b{n}": [f"a{n}"] for n in range(len(attackers))}}
    return {"game": {"players": ["A", "B"], "objects": objects}, "action": {"type": deed, **action}}


def draws(count, size):
    draw = random.Random(1)
    names = sorted(each.name for each in cards_of_2022() if each.legalities and "Creature" in each.faces[0].type_line)
    return [draw.sample(names, size) for _ in range(count)]


def ten_of_each(deed):
    """Each draw of 20 real creatures against ten copies of itself."""
    for drawn in draws(41, 20):
        small, large = (seconds(real_request(drawn * times, deed), cards_of_2022())[0] for times in (1, 10))
        yield large / small


def all_different(deed):
    """Each draw of 200 real creatures against the mean of its own ten twenties."""
    cards = cards_of_2022()
    for drawn in draws(9, 200):
        small = mean(seconds(real_request(drawn[at : at + 20], deed), cards)[0] for at in range(0, 200, 20))
        yield seconds(real_request(drawn, deed), cards)[0] / small


def seconds(body, cards):
    times = []
    for _ in range(5):
        start = time.process_time()
        ruling = adjudicate(AdjudicateRequest.model_validate(body), BareRulebook(), cards)
        times.append(time.process_time() - start)
    return min(times), ruling["verdict"]


def main():
    for name, mix in MIXES.items():
        for deed in ("attack", "block"):
            (small, _), (large, verdict) = (seconds(request(count, deed, *mix), InventedCards()) for count in (20, 200))
            print(f"{name:26} {deed:7} {verdict:8} {small * 1e3:6.1f} ms {large * 1e3:7.1f} ms  x{large / small:.1f}")
    for name, measure in {"real creatures, ten of each": ten_of_each, "all different": all_different}.items():
        for deed in ("attack", "block"):
            ratios = sorted(measure(deed))
            spread = f"x{ratios[0]:.1f} to x{ratios[-1]:.1f}, {sum(each > 15 for each in ratios)} of {len(ratios)} over"
            print(f"{name:26} {deed:7} median x{median(ratios):.1f}, {spread}")


if __name__ == "__main__":
    main()
