"""Everyday requests on invented cards, which a server rules on as it starts.

Python runs a function faster after its first few calls, and many small tables are made at their first use.
"""

from typing import Any

ROUNDS = 9
_CARDS = {
    "hawk": ("Creature — Bird", "Flying, trample\nThis creature attacks each combat if able."),
    "mystic": ("Creature — Elf", "Reach\n{1}, {T}: Target creature gets +1/+1 until end of turn."),
    "banner": ("Enchantment", "Creatures you control get +1/+0.\nWhenever a creature dies, you gain 1 life."),
    "spark": ("Instant", "This spell deals 2 damage to any target."),
    "field": ("Land — Plains", ""),
}
_PLAYERS = [{"name": name, "team": team} for name, team in zip("ABCDEF", "NNNSSS", strict=True)]


def _request(action: dict[str, Any], *, hawk: dict[str, Any] | None = None, **game: Any) -> dict[str, Any]:
    objects: dict[str, Any] = {
        name: {"type_line": type_line, "text": text, "controller": "C", "mana_cost": "{1}{W}"}
        | ({"power": 2, "toughness": 2} if "Creature" in type_line else {})
        | ({"zone": "hand"} if name in ("spark", "field") else {})
        for name, (type_line, text) in _CARDS.items()
    }
    objects["hawk"] |= hawk or {}
    return {"game": {"players": ["C", "D"], "objects": objects, **game}, "action": action}


def beside(card: str) -> dict[str, Any]:
    """A request for which that card is looked up and put through the layers."""
    objects = {"card": {"card": card, "controller": "C"}}
    return {
        "game": {"players": ["C", "D"], "objects": objects},
        "action": {"type": "pay_life", "player": "C", "amount": 1},
    }


_ATTACKING = {"controller": "D", "attacking": "C"}
_ACTS: list[dict[str, Any]] = [
    {"type": "cast", "object": "spark", "targets": ["hawk"]},
    {"type": "activate", "object": "mystic", "targets": ["hawk"]},
    {"type": "play_land", "object": "field"},
    {"type": "attack", "attackers": {"hawk": "D"}},
    {"type": "attack", "attackers": {}},
    {"type": "choose", "choice": "D", "of": "player"},
    {"type": "pay_life", "amount": 2},
]
ADJUDICATE = [
    *(_request({"player": "C", **act}) for act in _ACTS),
    *(_request({"player": "C", **act}, players=_PLAYERS, variant="emperor") for act in _ACTS),
    _request({"type": "block", "player": "C", "blockers": {"mystic": ["hawk"]}}, hawk=_ATTACKING),
    _request({"type": "assign_damage", "source": "hawk", "to": {"C": 2}}, hawk=_ATTACKING),
]
