"""Keyword abilities with their parameters: the slots `<keywords>` and `<keyword_test>`."""

import re
from functools import cache
from typing import Any

from kb.oracle.abilities import Keyword
from kb.oracle.grammar import Grammar
from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.meanings.registry import meaning_of
from kb.oracle.nouns import ADJECTIVES
from kb.oracle.phrases import ANYTHING, OBJECTS
from kb.oracle.quantities import QUANTITIES
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    CREATURE,
    Filter,
    Has,
    HasChosen,
    HasKeyword,
    Measures,
    Quantity,
    Ref,
    Related,
    Unstated,
    Variable,
    all_of,
    any_of,
    in_any_zone,
    is_pronoun,
)
from kb.oracle.walking import rewritten
from ontology.values import replace

KEYWORDS: Grammar[tuple[Keyword, ...]] = Grammar("keywords")
KEYWORD_TESTS: Grammar[Filter] = Grammar("keyword_test")
_QUALITIES: Grammar[Filter] = Grammar("quality")

_MANA = r"(?:\{[^{}]+\})+"
_NUMBER = r"(?: (?P<amount>[0-9]{1,7}|x))"
_COST = rf"(?: (?P<mana>{_MANA}(?:,? (?:and/)?or {_MANA})?)| ?— ?(?P<cost>[^.]+))"
_WORDS = r"(?: (?P<words>[^{—.]+?))"
_SHAPES = {
    "": "",
    "#": f"{_NUMBER}?",
    "$": f"{_COST}?",
    "@": _WORDS,
    "#$": _NUMBER + _COST,
    "@$": f"{_WORDS}?{_COST}",
    "@#": f"{_WORDS}??{_NUMBER}",
}
# These stand before a dash and another ability, or need a parameter that has its own form below.
_NEVER_ALONE = frozenset(
    {"forecast", "boast", "exhaust", "solved", "visit", "max speed", "power-up", "protection", "∞"}
)


def keyword(name: str, text: str = "", **details: Any) -> Keyword:
    entry = keyword_table()[name]
    bare = Keyword(text=text or name, name=name, rule=entry.rule, kind=entry.kind, **details)
    return replace(bare, meaning=meaning_of(bare))


@cache
def _shape(takes: str) -> re.Pattern[str]:
    return re.compile(_SHAPES[takes])


@KEYWORDS.form("(.+)")
def _listed_keyword(text: str) -> tuple[Keyword, ...] | None:
    table = keyword_table()
    ends = [found.start() for found in re.finditer(r"[ —]|\Z", text[:30] if len(text) < 30 else text[:30] + "x")]
    name = next((text[:end] for end in reversed(ends) if text[:end] in table), None)
    if name is None or name in _NEVER_ALONE or not (parts := _shape(table[name].takes).fullmatch(text[len(name) :])):
        return None
    found = parts.groupdict()
    amount, words = found.get("amount") or "", found.get("words") or ""
    words = re.sub(r"^(?:for|onto|with|from) ", "", words)
    quality = (ANYTHING if name == "enchant" else OBJECTS).read(words) if words else None
    if name == "enchant" and quality and words == "creature card in a graveyard":
        # Such an Aura is only ever on a permanent that it has raised, as a request may state it to be.
        quality = any_of(quality, all_of(Ref.HOST, BATTLEFIELD, CREATURE))
    if words and quality is None and not _may_stay_unread(name, text[len(name) + 1 :]):
        return None
    cost = found.get("mana") or found.get("cost") or ""
    return (keyword(name, text, cost=cost, amount=_amount(amount), parameter=words, quality=quality),)


def _amount(word: str) -> Quantity | None:
    return int(word) if word.isdigit() else Variable.X if word else None


def _may_stay_unread(name: str, words: str) -> bool:
    """A parameter that isn't a filter is kept only where it can't be the rest of some other sentence."""
    if re.search(r"\b(?:can|can't|may|must|cost|costs|have|has|gets?|are|is|only|unless|if|as)\b", words):
        return False
    openings = {"affinity": "for ", "craft": "with ", "gift": "a", "enchant": "", "equip": "", "splice": "onto "}
    return name in openings and words.startswith(openings[name])


@KEYWORDS.form("(protection|hexproof) from (.+)")
def _shield(name: str, qualities: str) -> tuple[Keyword, ...] | None:
    name = "hexproof from" if name == "hexproof" else name
    qualities = re.sub("(?:each color|all colors)$", " and from ".join(COLOR_LETTERS), qualities)
    found = []
    for words in re.split(r",? and from |, from ", qualities):
        if (quality := _QUALITIES.read(words)) is None:
            return None
        found.append(keyword(name, f"{name.split()[0]} from {words}", parameter=words, quality=quality))
    return tuple(found)


_QUALITIES.means(ALWAYS, "everything")
_QUALITIES.means(HasChosen("colors"), "the chosen color|that color")
_QUALITIES.means(HasChosen("type"), "the chosen (?:card |creature )?type")
_QUALITIES.means(HasChosen("name"), "the chosen (?:card )?name")
_QUALITIES.means(Measures("colors", "==", 0), "colorless")


@_QUALITIES.form("(?!.* and )<adjectives>", "<objects>", "(?:each )?(?=mana value)<trait>")
def _quality(quality: Filter) -> Filter | None:
    return None if is_pronoun(quality) else in_any_zone(quality)


@_QUALITIES.form("(?:each of )?<players>")
def _from_a_player(players: Filter) -> Filter:
    return Related("controlled by", players)


@KEYWORDS.form(r"([a-z -]+?) ?walk")
def _landwalk(land: str) -> tuple[Keyword, ...] | None:
    if (quality := ADJECTIVES.read(land)) is None:
        return None
    return (keyword("landwalk", f"{land}walk", parameter=land, quality=quality),)


KEYWORDS.form("landwalk of the chosen type")(
    lambda: (keyword("landwalk", parameter="chosen", quality=HasChosen("type")),)
)


@KEYWORDS.form(rf"([a-z ]+)cycling(?: ({_MANA})|—([^.]+))")
def _typecycling(kind: str, mana: str | None, cost: str | None) -> tuple[Keyword, ...] | None:
    if (quality := ADJECTIVES.read(kind)) is None:
        return None
    return (
        keyword("typecycling", f"{kind}cycling {mana or cost}", cost=mana or cost, parameter=kind, quality=quality),
    )


@KEYWORDS.form("<adjectives> offering")
def _offering(quality: Filter) -> tuple[Keyword, ...]:
    return (keyword("offering", quality=quality),)


@KEYWORDS.form("(partner with) ([^.]+)", "(partner)—([^.]+)", "(companion) — (.+)", "(bands with other) ([^.]+)")
@KEYWORDS.form("(modular)—(sunburst)")
def _with_words(name: str, words: str) -> tuple[Keyword, ...]:
    return (keyword(name, f"{name} {words}", parameter=words),)


@KEYWORDS.form(rf"prototype ({_MANA}) — (\d+/\d+)")
def _prototype(cost: str, size: str) -> tuple[Keyword, ...]:
    return (keyword("prototype", f"prototype {cost} — {size}", cost=cost, parameter=size),)


@KEYWORDS.form(r"(\w+ x|ward \{x\}), where x is ([^.]+)")
def _with_x(text: str, x: str) -> tuple[Keyword, ...] | None:
    if (found := _listed_keyword(text)) is None:
        return None
    amount = QUANTITIES.read(x)
    amount = Unstated(x) if amount is None else amount
    amount = rewritten(amount, lambda part: Ref.SELF if part is Ref.IT else None)
    return (keyword(found[0].name, text, cost=found[0].cost, amount=amount),)


@KEYWORDS.form("<keywords>(?:[,;] | and |, and )<keywords>")
def _several(first: tuple[Keyword, ...], rest: tuple[Keyword, ...]) -> tuple[Keyword, ...]:
    return first + rest


@KEYWORD_TESTS.form("(?:an? )?([a-z -]+?)(?: abilit(?:y|ies))?")
def _test(name: str) -> Filter | None:
    if name in keyword_table():
        return HasKeyword(name)
    land = name.removesuffix("walk")
    return HasKeyword("landwalk", land) if land != name and isinstance(ADJECTIVES.read(land), Has) else None


@KEYWORD_TESTS.form("<keyword_test>(?:, | or |, or | and/or |, and/or )<keyword_test>")
def _any_test(first: Filter, rest: Filter) -> Filter:
    return any_of(first, rest)
