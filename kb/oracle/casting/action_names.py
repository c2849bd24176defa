"""What a request may call a special action: its keyword, its cost, or what it does."""

import re
from collections.abc import Sequence

from kb.oracle.casting.costs import COSTS
from kb.oracle.casting.ways import SpecialAction


def is_the_action(action: SpecialAction, words: str, doors: Sequence[str]) -> bool:
    said = words.strip().lower()
    if action.keyword == "unlock" and isinstance(action.amount, int):
        sides = [(side, door.lower()) for side, door in zip(("left", "right"), doors, strict=False)]
        if named := [place for place, names in enumerate(sides) if any(name in said for name in names)]:
            return action.amount in named
    if cost := re.match(r"(?:\{[^{}]+\})+", said):
        return COSTS.read(cost[0]) == action.cost
    if action.zone == "battlefield" and action.keyword != "unlock" and re.match(r"turn\b|unmorph|morph", said):
        return action.keyword.endswith("morph") or not said.startswith("morph")
    return len(said) > 3 and (said.startswith(action.keyword) or action.keyword.startswith(said))
