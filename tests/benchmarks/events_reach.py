"""How many real damage and life spells `resolve` decides.

    python -m tests.benchmarks.events_reach [--sample N] [--unknown N]

Each spell resolves in a duel in which both players have a plain 2/2, with X = 3, its first mode, and the first
targets that let it resolve.
"""

import argparse
import random
import re
from collections import Counter
from itertools import product

from corpus.errors import BadInputError
from kb.game.requests.bodies import ResolveRequest
from kb.play.resolution import resolve
from tests.real_cards import real_cards
from tests.scenarios.runner import BareRulebook

# Told from the words alone, not by the engine's grammar.
DAMAGE_OR_LIFE = re.compile(r"\bdeals\b.*\bdamage\b|\b(?:gains?|loses?) (?:\w+ )?life\b|life total becomes")
FIXED_AMOUNT = re.compile(r"\bdeals (?:\d+|x) damage|\b(?:gains?|loses?) (?:\d+|x) life\b")
ANYTHING_ELSE = re.compile(
    r"\b(?:if|unless|may|for each|equal to|where|instead|until|this turn|draws?|discards?|destroy|exile|"
    r"returns?|creates?|counters?|search|sacrifices?|gets?|tap|untap|mills?|scry|surveil|puts?|reveals?|look|"
    r"choose|adds?|shuffles?)\b"
)
BEAR = {"type_line": "Creature — Bear", "mana_cost": "{1}{G}", "power": 2, "toughness": 2}


def body_of(text):
    """Its sentences, or its first mode. Keyword lines have no full stop."""
    lines = [line.strip() for line in re.sub(r"\(.*?\)", "", text).lower().splitlines()]
    modes = [line.lstrip("• ") for line in lines if line.startswith("•")]
    return " ".join(modes[:1] or (line for line in lines if line.endswith("."))).rstrip(".")


def is_plain(body):
    sentences = body.split(". ")
    return all(FIXED_AMOUNT.search(sentence) and not ANYTHING_ELSE.search(sentence) for sentence in sentences)


def ruling_on(name, body, has_modes, cards):
    ruling = None
    counts = range(min(3, len(re.findall(r"\btargets?\b", body))), 4)
    choices = [targets for count in counts[:2] for targets in product(("theirs", "B", "mine"), repeat=count)]
    for targets in choices:
        spell = {"card": name, "controller": "A", "zone": "stack", "x": 3, "targets": targets}
        objects = {"mine": {**BEAR, "controller": "A"}, "theirs": {**BEAR, "controller": "B"}, "spell": spell}
        players = [{"name": player, "cards_in_hand": 4} for player in "AB"]
        event = {"type": "resolve", "object": "spell", "modes": [1] if has_modes else []}
        request = ResolveRequest.model_validate({"game": {"players": players, "objects": objects}, "event": event})
        try:
            tried = resolve(request, BareRulebook(), cards)
        except BadInputError:
            continue
        if any(reason["code"] == "unread_sentence" for reason in tried["reasons"]):
            return tried, targets
        if tried["verdict"] == "decided" and not any("legal target" in step["because"] for step in tried["chain"]):
            return tried, targets
        ruling = ruling or (tried, targets)
    return ruling


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=0, help="print so many decided spells, drawn with a fixed seed")
    parser.add_argument("--unknown", type=int, default=0, help="print so many plain spells that are unknown")
    options = parser.parse_args()
    cards, tally, decided, unknown = real_cards(), Counter(), [], []
    for face in (face for card in cards if not card.novelty for face in card.faces):
        if not re.search("Instant|Sorcery", face.type_line) or not re.search("damage|life", face.text):
            continue
        body = body_of(face.text)
        if not DAMAGE_OR_LIFE.search(body):
            continue
        ruling, targets = ruling_on(face.name, body, "•" in face.text, cards)
        is_decided = ruling["verdict"] == "decided"
        resolves = is_decided and any(step["rule"] == "608.2c" for step in ruling["chain"])
        for group in ("any damage or life", *(["plain"] if is_plain(body) else [])):
            tally.update({(group, "spells"): 1, (group, "decided"): is_decided, (group, "resolves"): resolves})
        if is_decided:
            decided.append(f"{face.name}: {body} {list(targets)} => {ruling['summary']}")
        elif is_plain(body):
            unknown.append(f"{face.name}: {ruling['needs'][0]}")
    for group in ("plain", "any damage or life"):
        spells, done = tally[group, "spells"], tally[group, "decided"]
        lacking = done - tally[group, "resolves"]
        print(f"{group}: {done} of {spells} decided ({done / spells:.1%}); {lacking} of them had no legal target here")
    print(*random.Random(1).sample(decided, options.sample), *unknown[: options.unknown], sep="\n")


if __name__ == "__main__":
    main()
