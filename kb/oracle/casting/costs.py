"""Costs (118): the slot `<cost>`."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import ManaCost, read_mana_cost
from kb.oracle.phrases import OBJECTS
from kb.oracle.quantities import COUNTER, NUMBERS
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Arithmetic,
    Filter,
    Has,
    InZone,
    Not,
    Quantity,
    Ref,
    Related,
    Stat,
    State,
    Variable,
    Who,
    all_of,
    any_of,
)

Verb: TypeAlias = Literal["tap", "untap", "sacrifice", "discard", "exile", "return", "reveal", "choose"]


@dataclass(frozen=True, slots=True)
class Mana:
    cost: ManaCost
    # Untapped artifacts and creatures may pay its generic mana (701.67a).
    waterbend: bool = False


@dataclass(frozen=True, slots=True)
class TapSymbol:
    untaps: bool = False


@dataclass(frozen=True, slots=True)
class Life:
    amount: Quantity


@dataclass(frozen=True, slots=True)
class Loyalty:
    removes: Quantity


@dataclass(frozen=True, slots=True)
class Objects:
    """Does something to `count` objects; with `total`, to enough of them for that stat to add up to `count`."""

    text: str
    verb: Verb
    count: Quantity
    filter: Filter
    zone: str = "battlefield"
    total: str = ""


@dataclass(frozen=True, slots=True)
class Counters:
    """Removes counters from one object, or from `among` several."""

    text: str
    stat: str
    count: Quantity
    filter: Filter
    among: bool = False


@dataclass(frozen=True, slots=True)
class FromLibrary:
    text: str


@dataclass(frozen=True, slots=True)
class Unknowable:
    """Needs a resource that no request can state, such as energy."""

    text: str


Part: TypeAlias = Mana | TapSymbol | Life | Loyalty | Objects | Counters | FromLibrary | Unknowable
# Paying all the parts of any one option pays the cost.
Cost: TypeAlias = tuple[tuple[Part, ...], ...]

FREE: Cost = ((),)
COSTS: Grammar[Cost] = Grammar("cost")
_PARTS: Grammar[Cost] = Grammar("cost_part")
_COUNTS: Grammar[Quantity] = Grammar("cost_count")

MANA = r"((?:\{[^{}]+\})+)"
_OWNED = Related("owned by", Who.YOU)
_NEXT_ITEM = re.compile(r"(?:,? and |, )(?=an? |another |two |three |four |~)")


def costing(*parts: Part) -> Cost:
    return (parts,)


def together(*costs: Cost) -> Cost:
    joined = FREE
    for cost in costs:
        joined = tuple(first + second for first in joined for second in cost)
    return joined


def in_your(zone: str, cards: Filter = State.CARD) -> Filter:
    return all_of(cards, InZone(zone), _OWNED)


@COSTS.form("<cost_part>")
def _one_part(cost: Cost) -> Cost:
    return cost


@COSTS.form("<cost_part>(?:, and |, )<cost>", "<cost_part> and <cost>")
def _both(first: Cost, rest: Cost) -> Cost | None:
    return together(first, rest) if len(first) * len(rest) <= 16 else None


@_PARTS.form(rf"(?:pay |paying )?{MANA}")
def _symbols(symbols: str) -> Cost | None:
    if symbols in ("{t}", "{q}"):
        return costing(TapSymbol(untaps=symbols == "{q}"))
    if not symbols.replace("{e}", ""):
        return costing(Unknowable(f"pay {symbols.upper()}"))
    mana = read_mana_cost(symbols)
    return None if mana is None else costing(Mana(mana))


@_PARTS.form(f"waterbend {MANA}")
def _waterbend(symbols: str) -> Cost | None:
    mana = read_mana_cost(symbols)
    return None if mana is None else costing(Mana(mana, waterbend=True))


_COUNTS.means(1, "an?|one or more")
_COUNTS.means(0, r"any number of|all|up to \w+")
_COUNTS.means(Variable.X, "x")
_COUNTS.form("([a-z0-9]+)")(NUMBERS.read)


@_PARTS.form("pay(?:ing)? <quantity> life", "pay(?:ing)? life equal to <quantity>")
def _life(amount: Quantity) -> Cost:
    return costing(Life(amount))


_PARTS.means(
    FREE,
    "discard your hand|reveal your hand|exile your graveyard|exert ~|choose a (?:creature type|color)",
    r"(?:reveal|choose) the (?:player|creature type) you chose",
    rf"put \w+ {COUNTER} on ~",
)


_PARTS.means(costing(Life(Arithmetic("half up", Stat("life", Who.YOU)))), "pay half your life, rounded up")


@_PARTS.form(r"(pay \w+ \{e\})")
def _unknowable(text: str) -> Cost:
    return costing(Unknowable(text))


@_PARTS.form(r"(mill \w+ cards?|exile the top (?:\w+ )?cards? of your library)")
def _from_library(text: str) -> Cost:
    return costing(FromLibrary(text))


def _items(verb: Verb, said: str, phrase: str, within: Filter, zone: str = "battlefield") -> Cost | None:
    """Each item of "a Swamp and two Forests" is a cost of its own."""
    parts: list[Part] = []
    for item in _NEXT_ITEM.split(phrase) if " and " in phrase else [phrase]:
        counted = re.fullmatch(
            r"(an?|one or more|any number of|up to \w+|(?!enchanted|equipped|another|the )\w+) (.+)", item
        )
        count, words = (_COUNTS.read(counted[1]), counted[2]) if counted else (1, item)
        found = Ref.SELF if words == "it" else OBJECTS.read(words)
        if count is None or found is None or " and " in item or found is Ref.IT:
            return None
        parts.append(Objects(said.format(item), verb, count, all_of(found, within), zone))
    return costing(*parts)


@_PARTS.form("sacrific(?:e|ing) (.+)")
def _sacrifice(phrase: str) -> Cost | None:
    return _items("sacrifice", "sacrifice {}", phrase, all_of(BATTLEFIELD, YOURS))


@_PARTS.form("discard(?:ing)? (.+?)(?: at random)?")
def _discard(phrase: str) -> Cost | None:
    return _items("discard", "discard {}", phrase, in_your("hand"), "hand")


@_PARTS.form("(exil|reveal)(?:e|ing)? (.+) from your (hand|graveyard)")
def _from_your_zone(verb: str, phrase: str, zone: str) -> Cost | None:
    does: Verb = "reveal" if verb == "reveal" else "exile"
    return _items(does, f"{does} {{}} from your {zone}", phrase, in_your(zone), zone)


@_PARTS.form("put (a card) from your hand on top of your library")
def _put_back(phrase: str) -> Cost | None:
    return _items("return", "put {} from your hand on top of your library", phrase, in_your("hand"), "hand")


@_PARTS.form("exile the top ((?:creature )?card) of your graveyard")
def _exile_the_top(phrase: str) -> Cost | None:
    return _from_your_zone("exile", f"a {phrase}", "graveyard")


@_PARTS.form("exil(?:e|ing) (~|it|.+ you control)")
def _exile_controlled(phrase: str) -> Cost | None:
    return _items("exile", "exile {}", phrase, State.SPELL if " spell " in phrase else BATTLEFIELD)


@_PARTS.form("return(?:ing)? (.+) to (?:its|their) owner(?:'s|s') hands?")
def _return(phrase: str) -> Cost | None:
    return _items("return", "return {} to hand", phrase, BATTLEFIELD)


@_PARTS.form("tap(?:ping)? (.+)")
def _tap(phrase: str) -> Cost | None:
    return _items("tap", "tap {}", phrase, all_of(BATTLEFIELD, Not(State.TAPPED)))


@_PARTS.form("untap (.+)")
def _untap(phrase: str) -> Cost | None:
    return _items("untap", "untap {}", phrase, all_of(BATTLEFIELD, State.TAPPED))


@_PARTS.form(rf"put \w+ {COUNTER} on (an? .+ you control)", "(choose) (an? .+ you control)")
def _choose_permanent(_: str | None, phrase: str) -> Cost | None:
    return _items("choose", "choose {}", phrase, BATTLEFIELD)


@_PARTS.form(r"blight \d+")
def _blight() -> Cost:
    return costing(Objects("blight", "choose", 1, all_of(BATTLEFIELD, CREATURE, YOURS)))


@_PARTS.form("behold an? <adjectives>")
def _behold(quality: Filter) -> Cost:
    either = any_of(all_of(BATTLEFIELD, YOURS), in_your("hand"))
    return costing(Objects("behold", "reveal", 1, all_of(quality, either), "hand"))


@_PARTS.form("collect evidence <number>")
def _collect_evidence(amount: int) -> Cost:
    text = f"collect evidence {amount}"
    return costing(Objects(text, "exile", amount, in_your("graveyard"), "graveyard", total="mana value"))


_PARTS.means(
    (
        (Objects("exile three cards from your graveyard", "exile", 3, in_your("graveyard"), "graveyard"),),
        (Objects("sacrifice a Food", "sacrifice", 1, all_of(BATTLEFIELD, YOURS, Has("subtypes", "food"))),),
    ),
    "forage",
)


def tapping_power(power: int, *, others: bool) -> Cost:
    crew = all_of(BATTLEFIELD, CREATURE, YOURS, Not(State.TAPPED), Not(Ref.SELF) if others else None)
    return costing(Objects(f"tap creatures with total power {power} or more", "tap", power, crew, total="power"))


@_PARTS.form(f"remov(?:e|ing) <cost_count> {COUNTER} from (among )?<objects>")
def _remove_counters(count: Quantity, kind: str | None, among: str | None, objects: Filter) -> Cost:
    stat = f"{kind or ''}counters"
    return costing(Counters(f"remove {stat}", stat, count, objects, among is not None))


@_PARTS.form("<cost_part> or <cost_part>", "<cost_part>, <cost_part>, or <cost_part>")
def _any_of(*costs: Cost) -> Cost:
    return tuple(option for cost in costs for option in cost)
