"""An object that is only described, as a request states it. It is tried as lean and as rich as its words allow."""

from typing import Any

from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import UnclearError
from kb.questions.meaning.scene import Thing

_LEAN_SIZE, _RICH_SIZE, _RICH_COST = 1, 9, 8


def is_bare(thing: Thing) -> bool:
    """Nothing is said of what it can do, so it might fly."""
    return not thing.keywords and not thing.measures.keys() & {"power", "toughness"}


def described(thing: Thing, zone: str, *, rich: bool, extra: tuple[str, ...] = ()) -> dict[str, Any]:
    """`extra` is lines of text that it has too."""
    kinds = thing.kinds - {"spell", "card", "permanent", "ability"}
    types = set(kinds & CARD_TYPES)
    if not types:
        is_spell = "spell" in thing.words or (zone != "battlefield" and "permanent" not in thing.words)
        types = (
            {("creature" if zone == "stack" else "sorcery") if rich else "instant"}
            if is_spell
            else {"enchantment" if rich else "creature"}
        )
    elif rich and types == {"creature"} and "artifact" not in thing.lacks and not thing.colors:
        types.add("artifact")
    if "instant" in types and "sorcery" in types:
        raise UnclearError(thing.span)
    subtypes = sorted(kinds - CARD_TYPES - SUPERTYPES)
    line = " ".join([*sorted(kinds & SUPERTYPES), *sorted(types, key=lambda each: (each == "creature", each))])
    stated: dict[str, Any] = {"type_line": (f"{line} — {' '.join(subtypes)}" if subtypes else line).title()}
    if "land" not in types and (
        rich or thing.colors or thing.lacks & COLOR_LETTERS.keys() or "value" in thing.measures
    ):
        stated["mana_cost"] = _cost(thing, rich=rich)
    if "creature" in types or "vehicle" in subtypes:
        size = _RICH_SIZE if rich else _LEAN_SIZE
        stated |= {"power": thing.measures.get("power", size), "toughness": thing.measures.get("toughness", size)}
    lines = [
        *(["Enchant creature"] if "aura" in subtypes else []),
        *(each.capitalize() for each in thing.keywords),
        *extra,
    ]
    if lines:
        stated["text"] = "\n".join(lines)
    if "planeswalker" in types and zone == "battlefield":
        stated["counters"] = {"loyalty": _RICH_SIZE}
    return stated


def _cost(thing: Thing, *, rich: bool) -> str:
    colors = [
        color
        for color in COLOR_LETTERS
        if color in thing.colors or (rich and not thing.colors and color not in thing.lacks)
    ]
    value = thing.measures.get("value", _RICH_COST if rich else len(colors))
    if value < len(colors) and thing.colors:
        raise UnclearError(thing.span)
    colors = colors[:value]
    generic = f"{{{value - len(colors)}}}" if value > len(colors) or not value else ""
    return generic + "".join(f"{{{COLOR_LETTERS[color]}}}" for color in colors)
