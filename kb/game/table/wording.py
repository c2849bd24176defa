"""Phrases that several rules of the table share."""

from typing import get_args

from kb.game.requests.game import Variant
from ontology.messages import Sayable, say

VARIANT_NAMES = {variant: say(f"table-variant-{variant}") for variant in get_args(Variant)}
ATTACK_OPTIONS = {option: say(f"table-attack-{option}") for option in ("multiple", "left", "right")}


def seats_counted(count: int) -> Sayable:
    return say("table-seats", count=count)


def players_counted(count: int) -> Sayable:
    return say("table-players", count=count)
