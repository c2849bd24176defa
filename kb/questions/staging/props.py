"""Plain objects that stand in for a target or a cost that the question takes for granted."""

from functools import lru_cache
from typing import Any, NamedTuple

from kb.cards import CardIndex
from kb.game.layers import board_of
from kb.game.requests.game import StatedGame
from kb.game.requests.table import Concede
from kb.game.scene import build_game
from kb.oracle.subtypes import card_type_of
from kb.oracle.terms import Filter, Has, InZone, State
from kb.oracle.walking import walk

_SMALL = {"power": 1, "toughness": 1}
_BIG = {"mana_cost": "{W}{U}{B}{R}{G}", "power": 9, "toughness": 9}
_PROPS: tuple[dict[str, Any], ...] = (
    {"type_line": "Creature", **_SMALL},
    {"type_line": "Legendary Creature", **_BIG, "text": "Flying"},
    {"type_line": "Creature", **_SMALL, "tapped": True},
    {"type_line": "Artifact"},
    {"type_line": "Enchantment"},
    {"type_line": "Land"},
    {"type_line": "Planeswalker", "counters": {"loyalty": 3}},
    *({"type_line": line, "zone": "stack"} for line in ("Instant", "Creature", "Artifact")),
    *(
        {"type_line": line, "zone": "graveyard"}
        for line in ("Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Land")
    ),
    *({"type_line": line, "zone": "hand"} for line in ("Creature", "Land")),
)


class Prop(NamedTuple):
    """A player if `fields` is None."""

    is_own: bool
    fields: dict[str, Any] | None


def zones_of(wanted: Filter) -> set[str]:
    terms = list(walk(wanted))
    zones = {term.zone for term in terms if isinstance(term, InZone)}
    return zones | ({"stack"} if State.SPELL in terms or State.ABILITY in terms else set())


@lru_cache(256)
def props_for(wanted: Filter) -> list[Prop]:
    """Those that fit a description on a card, the opponent's first."""
    words = [term for term in walk(wanted) if isinstance(term, Has)]
    subtypes = [term.word for term in words if term.aspect == "subtypes"]
    typed = [
        {"type_line": f"{card_type_of(word)} — {word}".title(), **(_SMALL if card_type_of(word) == "creature" else {})}
        for word in subtypes[:3]
    ]
    lines: list[Any] = [
        *(each["type_line"] for each in typed),
        *(term.word.title() for term in words if term.aspect == "types"),
        "Creature",
        "Basic Land",
    ]
    colors = [term.word for term in words if term.aspect == "colors"]
    # Made to measure, of one colour and in each zone that is spoken of.
    tailored: list[dict[str, Any]] = [
        {"type_line": line, "mana_cost": f"{{{color}}}", "zone": zone, **(_SMALL if "Creature" in line else {})}
        | ({"token": True} if is_token else {})
        for line in dict.fromkeys(lines)
        for color in dict.fromkeys([*colors[:2], "G", "W"])
        for zone in sorted(zones_of(wanted) & {"graveyard", "stack", "hand"}) or ["battlefield"]
        for is_token in ([False, True] if zone == "battlefield" and State.TOKEN in walk(wanted) else [False])
        if zone != "battlefield" or line not in ("Instant", "Sorcery")
    ]
    candidates = [
        Prop(is_own, fields) for props in ((*_PROPS, *typed), tailored) for is_own in (False, True) for fields in props
    ]
    objects = {
        str(place): {**(each.fields or {}), "controller": "A" if each.is_own else "B"}
        for place, each in enumerate(candidates)
    }
    objects["source"] = {"type_line": "Enchantment", "controller": "A"}
    stated = StatedGame.model_validate({"players": ["A", "B"], "objects": objects})
    board = board_of(build_game(stated, Concede(type="concede", player="A"), CardIndex(None), ""))
    view = board.view("source")
    players = [Prop(name == "A", None) for name in "BA" if board.matches(wanted, name, view) is True]
    return players + [each for place, each in enumerate(candidates) if board.matches(wanted, str(place), view) is True]
