"""Target descriptions against phase-python's reading: both are tried on the same few hundred made-up objects.

Make its reading with `phase-gen -i AtomicCards.json -o phase.json`, then run
`python -m tests.benchmarks.casting_second_opinion phase.json`.
"""

import json
import operator
import random
import sys
from collections import Counter
from pathlib import Path

from kb.game.layers import Unknown, View, board_of
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.scene import build_game
from kb.oracle.abilities import Activated, SpellText
from kb.oracle.casting.activations import activations_of
from kb.oracle.reading import read_face, spell_program
from tests.real_cards import cards_of_2022
from tests.scenarios.runner import InventedCards

TYPE_LINES = (
    *("Creature — Elf", "Creature — Wall", "Creature — Goblin Zombie", "Legendary Creature — Human", "Artifact"),
    *("Artifact Creature — Golem", "Artifact — Equipment", "Enchantment", "Enchantment — Aura", "Land"),
    *("Basic Land — Forest", "Legendary Planeswalker — Jace", "Instant", "Sorcery — Arcane"),
)
COLORS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}
COMPARATORS = {"LE": operator.le, "GE": operator.ge, "EQ": operator.eq, "LT": operator.lt, "GT": operator.gt}


class NotComparableError(Exception):
    """The other reading uses something that this script doesn't model."""


def made_up_objects(count=300):
    chance = random.Random(0)
    for number in range(count):
        line = chance.choice(TYPE_LINES)
        zones = ["graveyard", "stack"] if line.startswith(("Instant", "Sorcery")) else ["battlefield"] * 4
        zone = chance.choice([*zones, "graveyard", *([] if "Land" in line else ["stack"])])
        colors = "".join(f"{{{color}}}" for color in chance.sample("WUBRG", chance.choice((0, 1, 1, 2))))
        cost = "" if "Land" in line else f"{{{chance.randrange(5)}}}{colors}"
        found = {"type_line": line, "mana_cost": cost, "zone": zone, "controller": chance.choice("AB"), "text": ""}
        if "Creature" in line:
            found |= {"power": chance.randrange(6), "toughness": chance.randrange(1, 6)}
            found["text"] = chance.choice(("", "Flying"))
        if zone == "battlefield":
            found["tapped"] = chance.random() < 0.4
            if "Creature" in line and found["controller"] == "A" and found["tapped"]:
                found["attacking"] = "B"
        yield f"object{number}", found


def has_type(kind, found):
    words = found["type_line"].split()
    match kind:
        case "Permanent":
            return "Instant" not in words and "Sorcery" not in words
        case "Card" | "Any":
            return True
        case str():
            return kind in words
        case {"Non": inner}:
            return not has_type(inner, found)
        case {"Subtype": subtype}:
            return subtype in words
        case {"AnyOf": kinds}:
            return any(has_type(each, found) for each in kinds)
    raise NotComparableError


def has_property(wanted, found):
    cost = found["mana_cost"]
    match wanted:
        case {"type": "HasColor" | "NotColor" as kind, "color": color}:
            return (COLORS[color] in cost) == (kind == "HasColor")
        case {"type": "HasSupertype" | "NotSupertype" as kind, "value": word}:
            return (word in found["type_line"]) == (kind == "HasSupertype")
        case {"type": "WithKeyword" | "WithoutKeyword" as kind, "value": word}:
            return (word == found["text"]) == (kind == "WithKeyword")
        case {"type": "Tapped" | "Untapped" as kind}:
            return found.get("tapped", False) == (kind == "Tapped")
        case {"type": "Attacking"} if len(wanted) == 1:
            return "attacking" in found
        case {"type": "Blocking" | "Token"}:
            return False
        case {"type": "InZone" | "Another" | "NonToken"}:
            return True
        case {"type": "Owned", "controller": "You" | "Opponent" as who}:
            return (found["controller"] == "A") == (who == "You")
        case {"type": "Cmc", "comparator": how, "value": {"type": "Fixed", "value": value}}:
            return COMPARATORS[how](int(cost[1]) + cost.count("{") - 1 if cost else 0, value)
        case {
            "type": "PtComparison",
            "stat": "Power" | "Toughness" as stat,
            "value": {"type": "Fixed", "value": value},
        }:
            return stat.lower() in found and COMPARATORS[wanted["comparator"]](found[stat.lower()], value)
    raise NotComparableError


def fits(wanted, found, zone="battlefield"):
    """`found` is an object's fields, or a player's name."""
    is_player = isinstance(found, str)
    match wanted:
        case {"type": "Or", "filters": parts}:
            return any(fits(part, found, zone) for part in parts)
        case {"type": "And", "filters": parts}:
            return all(fits(part, found, "stack" if {"type": "StackSpell"} in parts else zone) for part in parts)
        case {"type": "Player"}:
            return is_player
        case {"type": "StackSpell"}:
            return not is_player and found["zone"] == "stack"
        case {"type": "Typed", "type_filters": [], "properties": [], "controller": "Opponent"}:
            return found == "B"
        case {"type": "Typed", "controller": None | "You" | "Opponent" as who}:
            if is_player:
                return False
            zone = next((each["zone"].lower() for each in wanted["properties"] if each["type"] == "InZone"), zone)
            tests = [has_type(kind, found) for kind in wanted["type_filters"]]
            tests += [has_property(each, found) for each in wanted["properties"]]
            return (
                all(tests)
                and found["zone"] == zone
                and who in (None, "You" if found["controller"] == "A" else "Opponent")
            )
    raise NotComparableError


def paired_readings(theirs):
    """Each spell or activated ability with one target and no modes, in both readings."""
    for face in (face for card in cards_of_2022() for face in card.faces):
        abilities, other = read_face(face).abilities, theirs.get(face.name.lower(), {}).get("abilities", [])
        spells = [each for each in abilities if isinstance(each, SpellText)]
        ours = [spell_program(abilities)] if spells else []
        ours = ours or [activations_of(each)[0].program for each in abilities if isinstance(each, Activated)]
        if len(ours) != len(other) and not spells:
            continue
        for program, ability in zip(ours, other, strict=False):
            slots, effect = program.slots(), ability["effect"]
            text = ability.get("description") or ""
            first = text.split(". ")[0].lower()
            if len(slots) == 1 and not program.choice and slots[0].text in first and "All" not in effect["type"]:
                yield face.name, slots[0], effect.get("target")


def main(path):
    objects = dict(made_up_objects())
    source = {"source": {"type_line": "Artifact", "controller": "A", "zone": "hand"}}
    request = {"game": {"players": ["A", "B"], "objects": objects | source}, "action": {"type": "setup"}}
    stated = AdjudicateRequest.model_validate(request)
    board = board_of(build_game(stated.game, stated.action, InventedCards(), "2026-08-07"))
    candidates, tally = {**objects, "A": "A", "B": "B"}, Counter()
    for name, slot, wanted in paired_readings(json.loads(Path(path).read_text(encoding="utf-8"))):
        ours = {each: board.matches(slot.filter, each, View("A", "source")) for each in candidates}
        try:
            theirs = {each: fits(wanted, found) for each, found in candidates.items()}
        except NotComparableError:
            tally["not comparable"] += 1
            continue
        decided = [each for each, truth in ours.items() if not (isinstance(truth, Unknown) or (truth and slot.unsure))]
        differing = [each for each in decided if ours[each] != theirs[each]]
        tally["differ" if differing else "agree"] += 1
        if differing:
            found = candidates[differing[0]]
            example = found if isinstance(found, str) else " ".join(map(str, found.values()))
            print(f"{name}: “{slot.text}”: we say {ours[differing[0]]} of {example}")
    print(dict(tally))


if __name__ == "__main__":
    main(sys.argv[1])
