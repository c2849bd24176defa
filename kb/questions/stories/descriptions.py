"""An object that is only described, as a request states it. What isn't told of it is either plain or rich."""

from typing import Any

from kb.oracle.meanings.predefined_tokens import predefined
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.scene import Thing
from kb.questions.vocabulary import KEYWORDS

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_LAND_TYPES = "plains island swamp mountain forest"
# These need no cost or number to be said.
_MAY_BE_GIVEN = (
    *("persist", "undying", "wither", "exalted", "flanking", "ward", "toxic", "bushido", "annihilator", "protection"),
    *("decayed", "evolve", "extort", "mentor", "training", "melee", "dethrone", "battle", "myriad", "ingest"),
)
_WITH_A_NUMBER = ("afflict", "afterlife", "rampage", "poisonous", "mobilize", "absorb")


def may_be_stated(keyword: str) -> bool:
    word, _, number = keyword.partition(" ")
    is_whole = keyword.replace(" ", "-") in KEYWORDS or word.partition("-")[0] in _MAY_BE_GIVEN
    return is_whole or (word in _WITH_A_NUMBER and number.isdecimal())


def as_described(thing: Thing, *, is_rich: bool, size: str) -> dict[str, Any]:
    for word in thing.words & cards.TOKEN_TYPES:
        match = predefined(word)
        assert match is not None
        assert match.card is not None
        return {"type_line": match.card.faces[0].type_line, "text": match.card.faces[0].text}
    kinds, lacked = thing.kinds - {"spell", "card", "permanent", "token"}, thing.facts.get("is_not", set())
    usual = "artifact" if is_rich and "artifact" not in lacked else "instant" if thing.is_spell else "enchantment"
    types = kinds & CARD_TYPES or {usual}
    subtypes = " ".join(sorted(kinds - CARD_TYPES - SUPERTYPES))
    if (is_rich or "is_of_every_type" in thing.facts) and "land" in types and not subtypes:
        subtypes = _LAND_TYPES
    line = [*sorted(kinds & SUPERTYPES), *sorted(types), *(["—", subtypes] if subtypes else [])]
    stated: dict[str, Any] = {"type_line": " ".join(line).title()}
    if cost := _cost_of(thing, is_rich=is_rich):
        stated["mana_cost"] = cost
    if "creature" in types:
        for name, number in zip(("power", "toughness"), (thing.size or size).split("/"), strict=True):
            stated[name] = str(thing.facts.get(f"is_of_{name}", number))
    lines = [*map(_as_printed, thing.keywords), *filter(None, [thing.text])]
    if thing.colors and not cost:
        lines.append(f"This permanent is {' and '.join(_COLORS[each] for each in sorted(thing.colors))}.")
    if thing.facts.get("face_down"):
        lines = ["Disguise {1}" if "is_disguised" in thing.facts else "Morph {1}"]
    return stated | ({"text": "\n".join(lines)} if lines or "creature" not in types else {})


def _cost_of(thing: Thing, *, is_rich: bool) -> str:
    """A rich one is dear, and has two symbols of each colour that is told."""
    colors, value = sorted(thing.colors), thing.facts.get("is_of_value")
    others = [each for each, word in _COLORS.items() if is_rich and word not in thing.facts.get("is_not", ())]
    if value is not None:
        if len(colors) > value or "land" in thing.kinds:
            raise UnclearError(thing.span)
        symbols = (colors * (1 + is_rich) or others)[:value]
        generic = value - len(symbols)
    elif not thing.kinds.isdisjoint(("land", "token")):
        return ""
    else:
        symbols = colors * (1 + is_rich) or others
        generic = max(7 - len(symbols), 0) if is_rich else int(not symbols)
    return "".join(f"{{{each}}}" for each in (*[str(generic)] * bool(generic or not symbols), *symbols))


def _as_printed(keyword: str) -> str:
    word, _, number = keyword.rpartition(" ")
    return (f"Ward {{{number}}}" if word == "ward" else keyword).capitalize()
