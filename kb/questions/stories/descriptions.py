"""An object that is only described, as a request states it. What isn't told of it is either plain or rich."""

from functools import lru_cache
from typing import Any

from kb.oracle.abilities import Triggered
from kb.oracle.events import Kind
from kb.oracle.meanings.predefined_tokens import predefined
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import Has, Not
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.oracle.walking import walk
from kb.questions.choices import UnclearError
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene, Thing
from kb.questions.vocabulary import KEYWORDS

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
# Tokens of these types are colourless artifacts.
_MACHINES = ("thopter", "servo", "myr", "construct", "golem", "robot", "gnome")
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


@lru_cache(maxsize=1024)
def _looked_at_by(named: Named) -> frozenset[str]:
    card = Thing((0, 0), named)
    slots = [slot.filter for slot in cards.slots_of(cards.spell_program(card))]
    triggers = [
        *cards.triggers_of(card),
        *(one for each in cards.keywords_of(card).values() for one in each.meaning if isinstance(one, Triggered)),
    ]
    watched = [(each, part) for each in triggers for part in cards.parts_watched_by(each)]
    terms = [
        each
        for each in (*cards.everything_of(card), *walk(tuple(slots)), *(part for _, part in watched))
        if isinstance(each, Has)
    ]
    words = {each.word for each in terms if each.word in (*CREATURE_TYPES, "basic")}
    words |= {"color" for each in terms if each.aspect == "colors"}
    is_on_spells = any(
        part == Not(Has("types", "creature")) and any(one.kind is Kind.CAST for one in each.trigger.when)
        for each, part in watched
    )
    words |= {"creature" for _, part in watched if part == Has("types", "creature")}
    return frozenset(words | ({"noncreature"} if is_on_spells else set()))


def what_may_matter(scene: Scene, thing: Thing) -> set[str]:
    """What a card of the story looks at, and isn't told of this thing. A sized creature that is no token is plain."""
    if thing.zone not in ("", "battlefield", "hand") or "is_as_made" in thing.facts or "face_down" in thing.facts:
        return set()
    words = {word for each in scene.things if each.named for word in _looked_at_by(each.named)}
    lacked, is_a_token = set[str](thing.facts.get("is_not", ())), "token" in thing.kinds
    found = {"basic"} if thing.words == {"land"} and "basic" not in lacked else set()
    if "creature" in thing.kinds and (is_a_token or not thing.size) and thing.words.isdisjoint(CREATURE_TYPES):
        found |= set(CREATURE_TYPES)
    if is_a_token and not thing.colors and lacked.isdisjoint(_COLORS.values()) and thing.words.isdisjoint(_MACHINES):
        found.add("color")
    found |= {"creature"} if thing.kinds == {"permanent"} else set()
    is_aimed = any(each.targets for each in scene.deeds_of(thing, "cast"))
    if thing.kinds == {"spell"} and "creature" not in lacked and not (is_aimed or thing.text):
        found.add("noncreature")
    return (found & words) - lacked


def as_described(thing: Thing, *, is_rich: bool, size: str) -> dict[str, Any]:
    for word in thing.words & cards.TOKEN_TYPES:
        match = predefined(word)
        assert match is not None
        assert match.card is not None
        return {"type_line": match.card.faces[0].type_line, "text": match.card.faces[0].text}
    kinds, lacked = thing.kinds - {"spell", "card", "permanent", "token"}, thing.facts.get("is_not", set())
    more = thing.facts.get("is_open_to", set()) if is_rich else set()
    kinds |= (more - {"color", "noncreature"}) | ({"creature"} if "noncreature" in more else set())
    kinds |= {"artifact"} if "token" in thing.kinds and not kinds.isdisjoint(_MACHINES) else set()
    usual = "artifact" if is_rich and "artifact" not in lacked else "instant" if thing.is_spell else "enchantment"
    types = kinds & CARD_TYPES or {usual}
    subtypes = " ".join(sorted(kinds - CARD_TYPES - SUPERTYPES))
    if (is_rich or "is_of_every_type" in thing.facts) and "land" in types and not subtypes:
        subtypes = "island" if "basic" in more else _LAND_TYPES
    line = [*sorted(kinds & SUPERTYPES), *sorted(types), *(["—", subtypes] if subtypes else [])]
    stated: dict[str, Any] = {"type_line": " ".join(line).title()}
    if cost := _cost_of(thing, is_rich=is_rich):
        stated["mana_cost"] = cost
    if "creature" in types:
        for name, number in zip(("power", "toughness"), (thing.size or size).split("/"), strict=True):
            stated[name] = str(thing.facts.get(f"is_of_{name}", number))
    lines = [*map(_as_printed, thing.keywords), *filter(None, [thing.text])]
    if "color" in more:
        lines.append("This permanent is all colors.")
    elif thing.colors and not cost:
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
