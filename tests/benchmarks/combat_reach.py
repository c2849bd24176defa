"""How often real cards get a verdict in plain combat, and which unread sentences stand in the way.

python -m tests.benchmarks.combat_reach [--top N]
"""

import argparse
from collections import Counter

from kb.game.layers.printed import derived_colors
from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from kb.oracle.type_lines import read_type_line
from tests.real_cards import cards_of_2022, real_cards
from tests.scenarios.runner import BareRulebook

BEAR = {"type_line": "Creature — Bear", "mana_cost": "{1}{G}", "power": 2, "toughness": 2}
ATTACK = {"type": "attack", "player": "A", "attackers": {"attacker": "B"}}
BLOCK = {"type": "block", "player": "B", "blockers": {"blocker": ["attacker"]}}


def questions(card):
    """Each question that the card is measured on: its name, target share, objects and action."""
    line, named = read_type_line(card.faces[0].type_line), {"card": card.name}
    attacking = {"controller": "A", "attacking": "B"}
    if "creature" in line.types:
        yield "attacks alone", 95, {"attacker": {**named, "controller": "A"}}, ATTACK
        yield "blocks a 2/2", 95, {"attacker": BEAR | attacking, "blocker": {**named, "controller": "B"}}, BLOCK
        yield "is blocked by a 2/2", 95, {"attacker": named | attacking, "blocker": {**BEAR, "controller": "B"}}, BLOCK
    if line.is_permanent:
        for side, controller in (("the attacker's", "A"), ("the defender's", "B")):
            bystander = {**named, "controller": controller} | (
                {"attached_to": "attacker"} if "aura" in line.subtypes else {}
            )
            yield f"stands by, {side}", 90, {"attacker": {**BEAR, "controller": "A"}, "bystander": bystander}, ATTACK
    if line.is_spell:
        for zone in ("hand", "graveyard"):
            bystander = {**named, "controller": "B", "zone": zone}
            yield f"a spell in a {zone}", 95, {"attacker": {**BEAR, "controller": "A"}, "bystander": bystander}, ATTACK


def card_sets():
    old, new = cards_of_2022(), real_cards()
    names = {card.name for card in old}
    legal = [card for card in old if {"legal", "restricted"} & set((card.legalities or {}).values())]
    yield "legal in 2022", old, legal
    yield "later", new, [card for card in new if card.name not in names and not card.novelty]


def measure(title, index, cards, top):
    asked, decided, obstacles = Counter(), Counter(), Counter()
    for card in cards:
        needs = set()
        for name, target, objects, action in questions(card):
            request = AdjudicateRequest.model_validate(
                {"game": {"players": ["A", "B"], "objects": objects}, "action": action}
            )
            ruling = adjudicate(request, BareRulebook(), index)
            asked[name, target] += 1
            decided[name, target] += ruling["verdict"] != "unknown"
            needs.update(need.replace(card.name, "~") for need in ruling["needs"])
        obstacles.update(needs)
    print(f"\n{title}: {len(cards)} cards")
    for (name, target), count in asked.items():
        print(f"  {name:28} {decided[name, target] / count:7.2%} of {count} (target {target}%)")
    for need, count in obstacles.most_common(top):
        print(f"  {count:4} {need}")


def compare_colors(cards):
    faces = [(card, place, face) for card in cards for place, face in enumerate(card.faces) if face.colors is not None]
    differing = [(card, place, face) for card, place, face in faces if derived_colors(card, place) != face.colors]
    print(f"  colours differ from the data's on {len(differing)} of {len(faces)} faces")
    for card, place, face in differing:
        derived, given = ("".join(sorted(colors)) or "none" for colors in (derived_colors(card, place), face.colors))
        print(f"       {face.name} ({card.layout}, cost {face.mana_cost or 'none'}): derived {derived}, data {given}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--top", type=int, default=15, help="how many obstacles to list")
    top = parser.parse_args().top
    for title, index, cards in card_sets():
        measure(title, index, cards, top)
        compare_colors(cards)


if __name__ == "__main__":
    main()
