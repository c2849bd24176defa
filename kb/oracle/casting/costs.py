"""Costs (118): the slot `<cost>`."""

import re
from typing import Any, Literal, NamedTuple, TypeAlias

from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import ManaCost, read_mana_cost
from kb.oracle.phrases import OBJECTS
from kb.oracle.programs import Step, Steps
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
    is_pronoun,
)
from kb.oracle.walking import walk
from ontology.values import Value, replace

Verb: TypeAlias = Literal["tap", "untap", "sacrifice", "discard", "exile", "return", "reveal", "choose", "unattach"]


class Mana(Value):
    cost: ManaCost
    # Untapped artifacts and creatures may pay its generic mana (701.67a).
    waterbend: bool = False
    # In its place, this object's mana cost, with so much generic mana taken off.
    of: Filter | None = None
    less: int = 0


class TapSymbol(Value):
    untaps: bool = False


class Life(Value):
    amount: Quantity


class Loyalty(Value):
    removes: Quantity
    adds: Quantity = 0


class Energy(Value):
    amount: Quantity


class Span(NamedTuple):
    least: Quantity
    # How many more may be chosen. None is any number.
    extra: int | None = 0
    everything: bool = False


class Objects(Value):
    """Does something to `count` objects; with `total`, to enough of them for that stat to add up to `count`."""

    text: str
    verb: Verb
    count: Quantity
    filter: Filter
    zone: str = "battlefield"
    total: str = ""
    extra: int | None = 0
    everything: bool = False
    at_random: bool = False
    topmost: bool = False
    # The keyword whose cost it is, where effects ask: "crew", "saddle".
    purpose: str = ""
    # The keyword action that paying it is.
    action: str = ""


class Counters(Value):
    """Removes counters from one object, or from `among` several."""

    text: str
    stat: str
    count: Quantity
    filter: Filter
    among: bool = False
    extra: int | None = 0
    everything: bool = False


class PutsCounters(Value):
    text: str
    kind: str
    count: Quantity
    filter: Filter
    action: str = ""


class Instructed(Value):
    """Steps that can always be followed, if the library holds `from_library` cards."""

    text: str
    steps: Steps
    from_library: int = 0


class Unknowable(Value):
    """A cost that we can't read."""

    text: str


Part: TypeAlias = (
    Mana | TapSymbol | Life | Loyalty | Energy | Objects | Counters | PutsCounters | Instructed | Unknowable
)
# Paying all the parts of any one option pays the cost.
Cost: TypeAlias = tuple[tuple[Part, ...], ...]

FREE: Cost = ((),)
ITS_MANA_COST: Cost = ((Mana(ManaCost(), of=Ref.SELF),),)
COSTS: Grammar[Cost] = Grammar("cost")
_PARTS: Grammar[Cost] = Grammar("cost_part")
_COUNTS: Grammar[Span] = Grammar("cost_count")

MANA = r"((?:\{[^{}]+\})+)"
_OWNED = Related("owned by", Who.YOU)
_NEXT_ITEM = re.compile(r"(?:,? and |, )(?=an? |another |two |three |four |five |six |seven |ten |thirteen |~)")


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


@COSTS.form(r"<cost>(?<=\{t\}) or (?=.*\{t\}$)<cost>")
def _either_whole_cost(first: Cost, second: Cost) -> Cost:
    return first + second


@COSTS.form("<cost_part>(?:, and |, )<cost>", "<cost_part> and <cost>")
def _both(first: Cost, rest: Cost) -> Cost | None:
    return together(first, rest) if len(first) * len(rest) <= 16 else None


@_PARTS.form(rf"(?:pay |paying )?{MANA}")
def _symbols(symbols: str) -> Cost | None:
    if symbols in ("{t}", "{q}"):
        return costing(TapSymbol(untaps=symbols == "{q}"))
    if not symbols.replace("{e}", ""):
        return costing(Energy(symbols.count("e")))
    mana = read_mana_cost(symbols)
    return None if mana is None else costing(Mana(mana))


@_PARTS.form(f"waterbend {MANA}")
def _waterbend(symbols: str) -> Cost | None:
    mana = read_mana_cost(symbols)
    return None if mana is None else costing(Mana(mana, waterbend=True))


_COUNTS.means(Span(1), "an?")
_COUNTS.means(Span(1, None), "one or more")
_COUNTS.means(Span(0, None), "any number of")
_COUNTS.means(Span(0, everything=True), "all")
_COUNTS.means(Span(Variable.X), "x")


@_COUNTS.form("(up to )?<number>")
def _so_many(up_to: str | None, number: int) -> Span:
    return Span(0, number) if up_to else Span(number)


@_PARTS.form("pay(?:ing)? <quantity> life", "pay(?:ing)? life equal to <quantity>")
def _life(amount: Quantity) -> Cost:
    return costing(Life(amount))


@_PARTS.form(
    "(?=(discard your hand|reveal your hand|exile your graveyard|exert ~|choose a (?:creature type|color))$)<action>"
)
def _always_possible(text: str, steps: Steps) -> Cost:
    return costing(Instructed(text, steps))


_PARTS.means(FREE, r"(?:reveal|choose) the (?:player|creature type) you chose")
_PARTS.means(costing(Life(Arithmetic("half up", Stat("life", Who.YOU)))), "pay half your life, rounded up")


@_PARTS.form(r"pay <quantity> \{e\}")
def _energy(amount: Quantity) -> Cost:
    return costing(Energy(amount))


@_PARTS.form(r"(?=(mill (\w+) cards?)$)<action>", r"(?=(exile the top (?:(\w+) )?cards? of your library)$)<action>")
def _from_library(text: str, count: str | None, steps: Steps) -> Cost:
    return costing(Instructed(text, steps, NUMBERS.read(count or "") or 1))


def _items(verb: Verb, said: str, phrase: str, within: Filter, zone: str = "battlefield") -> Cost | None:
    """Each item of "a Swamp and two Forests" is a cost of its own."""
    parts: list[Part] = []
    for item in _NEXT_ITEM.split(phrase) if " and " in phrase else [phrase]:
        counted = re.fullmatch(
            r"(an?|one or more|any number of|up to \w+|(?!enchanted|equipped|another|the )\w+) (.+)", item
        )
        count, words = (_COUNTS.read(counted[1]), counted[2]) if counted else (Span(1), item)
        found = Ref.SELF if words == "it" else OBJECTS.read(words)
        if count is None or found is None or " and " in item or is_pronoun(found):
            return None
        parts.append(Objects(said.format(item), verb, count.least, all_of(found, within), zone, "", *count[1:]))
    return costing(*parts)


@_PARTS.form("sacrific(?:e|ing) (.+)")
def _sacrifice(phrase: str) -> Cost | None:
    return _items("sacrifice", "sacrifice {}", phrase, all_of(BATTLEFIELD, YOURS))


def _each_part(cost: Cost | None, **changes: Any) -> Cost | None:
    return cost and tuple(tuple(replace(part, **changes) for part in option) for option in cost)


@_PARTS.form("discard(?:ing)? (.+?)( at random)?")
def _discard(phrase: str, at_random: str | None) -> Cost | None:
    return _each_part(_items("discard", "discard {}", phrase, in_your("hand"), "hand"), at_random=bool(at_random))


@_PARTS.form("(exil|reveal)(?:e|ing)? (.+) (?:from|in(?= your hand)) your (hand|graveyard)")
def _from_your_zone(verb: str, phrase: str, zone: str) -> Cost | None:
    does: Verb = "reveal" if verb == "reveal" else "exile"
    return _items(does, f"{does} {{}} from your {zone}", phrase, in_your(zone), zone)


@_PARTS.form("put (a card) from your hand on top of your library")
def _put_back(phrase: str) -> Cost | None:
    return _items("return", "put {} from your hand on top of your library", phrase, in_your("hand"), "hand")


@_PARTS.form("exile the top ((?:creature )?card) of your graveyard")
def _exile_the_top(phrase: str) -> Cost | None:
    return _each_part(_from_your_zone("exil", f"a {phrase}", "graveyard"), topmost=True)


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


_PARTS.means(
    costing(Objects("unattach it", "unattach", 1, all_of(Ref.SELF, Related("attached to", BATTLEFIELD)))), "unattach ~"
)


@_PARTS.form("choose (an? .+ you control)")
def _choose_permanent(phrase: str) -> Cost | None:
    return _items("choose", "choose {}", phrase, BATTLEFIELD)


@_PARTS.form(rf"(?=(.+))put <cost_count> {COUNTER} on (?=~$|an? .+ you control$)<objects>")
def _put_counters(text: str, count: Span, kind: str | None, on: Filter) -> Cost | None:
    return costing(PutsCounters(text, kind.strip(), count.least, on)) if kind and count == Span(count.least) else None


@_PARTS.form("blight <quantity>")
def _blight(count: Quantity) -> Cost:
    return costing(PutsCounters("blight", "-1/-1", count, all_of(BATTLEFIELD, CREATURE, YOURS), "blight"))


@_PARTS.form("behold an? <adjectives>")
def _behold(quality: Filter) -> Cost:
    either = any_of(all_of(BATTLEFIELD, YOURS), in_your("hand"))
    return costing(Objects("behold", "reveal", 1, all_of(quality, either), "hand", action="behold"))


@_PARTS.form("collect evidence <number>")
def _collect_evidence(amount: int) -> Cost:
    text = f"collect evidence {amount}"
    return costing(
        Objects(text, "exile", amount, in_your("graveyard"), "graveyard", total="mana value", action="collect evidence")
    )


_PARTS.means(
    (
        (
            Objects(
                "exile three cards from your graveyard", "exile", 3, in_your("graveyard"), "graveyard", action="forage"
            ),
        ),
        (
            Objects(
                "sacrifice a Food", "sacrifice", 1, all_of(BATTLEFIELD, YOURS, Has("subtypes", "food")), action="forage"
            ),
        ),
    ),
    "forage",
)


def read_cost(text: str) -> Cost:
    return COSTS.read(text) or costing(Unknowable(f"pay “{text}”"))


def tapping_power(power: int, *, others: bool, purpose: str = "") -> Cost:
    crew = all_of(BATTLEFIELD, CREATURE, YOURS, Not(State.TAPPED), Not(Ref.SELF) if others else None)
    return costing(
        Objects(f"tap creatures with total power {power} or more", "tap", power, crew, total="power", purpose=purpose)
    )


@_PARTS.form(f"remov(?:e|ing) <cost_count> {COUNTER} from (among )?<objects>")
def _remove_counters(count: Span, kind: str | None, among: str | None, objects: Filter) -> Cost:
    stat = f"{kind or ''}counters"
    holders = Ref.SELF if objects is Ref.IT else objects
    return costing(Counters(f"remove {stat}", stat, count.least, holders, among is not None, *count[1:]))


@_PARTS.form("<cost_part> or <cost_part>", "<cost_part>, <cost_part>, or <cost_part>")
def _any_of(*costs: Cost) -> Cost:
    return tuple(option for cost in costs for option in cost)


@_PARTS.form(r"pay <number> (\{[wubrgc]\})")
def _so_many_symbols(count: int, symbol: str) -> Cost | None:
    return _symbols(symbol * count) if count < 100 else None


def asks_for_x(cost: Cost | Step) -> bool:
    return any(part is Variable.X or (isinstance(part, Mana) and part.cost.has_x) for part in walk(cost))
