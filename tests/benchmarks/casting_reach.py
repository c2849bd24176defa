"""How many real cards get a verdict on casting and activating, and what stands in the way of the rest.

Run as `python -m tests.benchmarks.casting_reach [NEEDS_TO_LIST]`.
"""

import re
import sys
from collections import Counter

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from kb.oracle.casting.activations import activations_of
from kb.oracle.reading import read_face
from tests.real_cards import cards_of_2022, real_cards
from tests.scenarios.runner import BareRulebook

PLAIN = {"type_line": "Creature — Bear", "mana_cost": "{1}{G}", "power": 2, "toughness": 2, "text": ""}
PLAIN_SPELL = {"type_line": "Instant", "mana_cost": "{R}", "text": "This spell deals 2 damage to any target."}
CAST = {"type": "cast", "player": "A", "object": "spell", "targets": ["bear"]}


def judge(cards, objects, action, **game):
    bear = {"bear": {**PLAIN, "controller": "B"}}
    request = {"game": {"players": ["A", "B"], "objects": bear | objects, **game}, "action": action}
    return adjudicate(AdjudicateRequest.model_validate(request), BareRulebook(), cards)


def spells_at_a_creature(cards, card):
    for face in card.faces:
        reading = read_face(face)
        if reading.type_line.is_spell and re.search(r"\btargets?\b", re.sub(r"\(.*?\)", "", face.text), re.I):
            yield face.name, judge(cards, {"spell": {"card": face.name, "controller": "A", "zone": "hand"}}, CAST)


def abilities_activated(cards, card):
    face = card.faces[0]
    abilities = [ability for each in read_face(face).abilities for ability in activations_of(each)]
    for place, ability in enumerate(abilities, 1):
        source = {"source": {"card": face.name, "controller": "A", "zone": min(ability.zones)}}
        action = {"type": "activate", "player": "A", "object": "source", "ability": place}
        yield f"{face.name} {place}", judge(cards, source, action)


def permanents_standing_by(cards, card):
    face = card.faces[0]
    if read_face(face).type_line.is_permanent:
        spell = {"spell": {**PLAIN_SPELL, "controller": "A", "zone": "hand"}}
        yield face.name, judge(cards, {**spell, "bystander": {"card": face.name, "controller": "B"}}, CAST)


def permanents_cast(cards, card):
    face = card.faces[0]
    line = read_face(face).type_line
    if line.is_permanent and "land" not in line.types:
        spell = {"spell": {"card": face.name, "controller": "A", "zone": "hand"}}
        yield face.name, judge(cards, spell, {"type": "cast", "player": "A", "object": "spell"})


QUESTIONS = (spells_at_a_creature, abilities_activated, permanents_standing_by, permanents_cast)


def card_sets():
    old, everything = cards_of_2022(), real_cards()
    names = {card.name for card in old}
    legal = [card for card in old if {"legal", "restricted"} & set((card.legalities or {}).values())]
    later = [card for card in everything if card.name not in names and card.legalities is None and not card.novelty]
    return ("legal cards of 2022", old, legal), ("later cards", everything, later)


def main(listed=10):
    for title, index, cards in card_sets():
        verdicts = {question: Counter() for question in QUESTIONS}
        needs = {question: Counter() for question in QUESTIONS}
        for card in cards:
            for question in QUESTIONS:
                for name, ruling in question(index, card):
                    verdicts[question][ruling["verdict"]] += 1
                    needs[question].update(need.replace(name.rstrip(" 123456789"), "~") for need in ruling["needs"][:1])
        for question, found in verdicts.items():
            share = 1 - found["unknown"] / found.total()
            print(f"{title}, {question.__name__}: {share:.1%} of {found.total()} {dict(found)}")
            for need, count in needs[question].most_common(listed):
                print(f"  {count:4} {need[:200]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
