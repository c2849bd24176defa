"""How a story's cost grows with the board, and how soon a hopeless one ends, in CPU time.

python -m tests.benchmarks.play_limits
"""

import time

from tests.play_cases import played


def seconds(request):
    times = []
    for _ in range(3):
        start = time.process_time()
        ruling = played(request)
        times.append(time.process_time() - start)
    return min(times), ruling


def board(count, *more):
    kinds = ("Llanowar Elves", "Goblin Piker", "Grizzly Bears", "Elvish Warrior")
    objects = {f"c{n}": {"card": kinds[n % 4], "controller": "AB"[n % 2]} for n in range(count)}
    return objects | {name: {"card": name, "controller": "A"} for name in more}


def sweep(count, *more):
    objects = board(count, *more) | {"spell": {"card": "Pyroclasm", "controller": "A", "zone": "hand"}}
    steps = [{"type": "cast", "player": "A", "object": "spell"}]
    return {
        "game": {"players": ["A", "B"], "objects": objects},
        "steps": steps,
        "queries": [{"ask": "size", "object": "c0"}],
    }


def attack(count, *more):
    steps = [{"type": "attack", "player": "A", "attackers": {f"c{n}": "B" for n in range(0, count, 2)}}]
    game = {"players": ["A", {"name": "B", "life": 10**6}], "objects": board(count, *more)}
    return {"game": game, "steps": steps, "queries": [{"ask": "life", "player": "B"}]}


def casting(spell, permanents, **details):
    objects = {f"p{n}": {"card": name, "controller": "A"} for n, name in enumerate(permanents)}
    objects["spell"] = {"card": spell, "controller": "A", "zone": "hand"}
    game = {"players": ["A", {"name": "B", "life": 10**6}], "objects": objects}
    return {"game": game, "steps": [{"type": "cast", "player": "A", "object": "spell", **details}]}


MANY = ["Grizzly Bears", "Hill Giant", "Serra Angel", "Llanowar Elves", "Goblin Piker", "Air Elemental", "Wind Drake"]
HOPELESS = {
    "an endless loop of triggers": casting("Sacred Nectar", ["Sanguine Bond", "Exquisite Blood"]),
    "an endless loop of tokens": casting("Polyraptor", ["Marauding Raptor"]),
    "too many divisions": casting("Rolling Thunder", MANY, x=20),
    "too many orders and targets": casting(
        "Wrath of God", ["Blood Artist", "Falkenrath Noble", "Pitiless Plunderer", *MANY]
    ),
}


def main():
    for story in (sweep, attack):
        for more in ((), ("Coat of Arms",), ("Glorious Anthem", "Elvish Archdruid")):
            (small, _), (large, ruling) = (seconds(story(count, *more)) for count in (20, 200))
            print(f"{story.__name__} under {more}: {ruling['verdict']}, x{large / small:.1f} (target 15)")
    for name, request in HOPELESS.items():
        took, ruling = seconds(request)
        said = "more_outcomes" if ruling["more_outcomes"] else [each["code"] for each in ruling["reasons"]]
        print(f"{name}: {ruling['verdict']} {said} after {took:.2f} s (target 1)")


if __name__ == "__main__":
    main()
