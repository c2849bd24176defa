"""Numbers and what they are counted from: the slots `<number>`, `<quantity>`, `<each>`, `<bound>` and `<how_many>`."""

from typing import Any, NamedTuple

from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.terms import (
    Arithmetic,
    Count,
    Devotion,
    Filter,
    Quantity,
    Ref,
    Relation,
    Stat,
    That,
    Unstated,
    Variable,
    Variety,
    Who,
)
from kb.oracle.walking import walk


class Bound(NamedTuple):
    relation: Relation
    quantity: Quantity


NUMBERS: Grammar[int] = Grammar("number")
QUANTITIES: Grammar[Quantity] = Grammar("quantity")
# What follows "for each" or "the number of".
EACH: Grammar[Quantity] = Grammar("each")
# After a noun: "3 or less", "greater than ~'s power".
BOUNDS: Grammar[Bound] = Grammar("bound")
# Before a noun: "two or more", "no", "a".
HOW_MANY: Grammar[Bound] = Grammar("how_many")

STAT = "(power|toughness|mana value)"
COUNTER = r"((?:[+-]\d+/[+-]\d+|first strike|double strike|[a-z]+) )?counters?"
FRACTION = "(half(?: of)?|a third of)"
_NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS)} | {"thirty": 30, "forty": 40, "fifty": 50}
RELATIONS: dict[str, Relation] = {
    "less than or equal to": "<=", "equal to or less than": "<=", "greater than or equal to": ">=",
    "equal to or greater than": ">=", "less than": "<", "fewer than": "<", "greater than": ">", "more than": ">",
    "equal to": "==", "exactly": "==", "at least": ">=", "at most": "<=", "no more than": "<=",
}  # fmt: skip
RELATION = "(" + "|".join(RELATIONS) + ")"
_COLOR = "(" + "|".join(COLOR_LETTERS) + ")"


@NUMBERS.form(r"([0-9]{1,7}|[a-z]+)")
def _number(word: str) -> int | None:
    return int(word) if word.isdigit() else _NUMBERS.get(word)


QUANTITIES.means(Variable.X, "x")
QUANTITIES.means(Variable.CHOSEN, "the chosen number")
QUANTITIES.means(That("amount"), "that (?:much|many|number|amount|damage)(?: of damage)?")


@QUANTITIES.form(r"the (?:total )?(?:amount of )?(?:damage|life|\{e\}) (dealt|prevented|lost|gained|paid) this way")
@EACH.form(r"(?:1 )?(?:damage|life|\{e\}) (dealt|prevented|lost|gained|paid) this way")
@EACH.form(r"(?:\S+ )?counters? (removed) this way")
def _so_much_this_way(participle: str) -> Quantity:
    return That("amount", participle=participle)


@QUANTITIES.form("<number>", "the (?:total )?number of <each>")
def _as_it_is(quantity: Quantity) -> Quantity:
    return quantity


@QUANTITIES.form(f"(?:its|their) {STAT}")
def _its_own(stat: str) -> Quantity:
    return Stat(stat, Ref.IT)


@QUANTITIES.form(f"the {STAT} of <the_object>")
def _of_the_object(stat: str, of: Filter) -> Quantity:
    return Stat(stat, of, "total" if isinstance(of, That) and of.plural else "only")


@QUANTITIES.form(f"<the_object>'s {STAT}")
def _of_an_object(of: Filter, stat: str) -> Quantity:
    return Stat(stat, of)


@QUANTITIES.form(f"the (greatest|highest|least|lowest|total) {STAT} (?:among|of) <objects>")
def _folded(fold: str, stat: str, objects: Filter) -> Quantity:
    how: Any = {"highest": "greatest", "lowest": "least"}.get(fold, fold)
    return Stat(stat, objects, how)


@QUANTITIES.form("the (highest|lowest) life total among (?:all )?(players|your opponents)")
def _extreme_life(fold: str, whom: str) -> Quantity:
    return Stat("life", Who.ANY if whom == "players" else Who.OPPONENT, "greatest" if fold == "highest" else "least")


@QUANTITIES.form("<whose> (life|starting life)(?: total)?")
def _life(whose: Filter, stat: str) -> Quantity:
    return Stat(stat, whose)


@QUANTITIES.form(f"your devotion to {_COLOR}(?: and {_COLOR})?")
def _devotion(*colors: str | None) -> Quantity:
    return Devotion(frozenset(COLOR_LETTERS[color] for color in colors if color))


@QUANTITIES.form("<quantity> (plus|minus|times) <quantity>")
def _arithmetic(left: Quantity, operation: str, right: Quantity) -> Quantity:
    sign: Any = {"plus": "+", "minus": "-", "times": "*"}[operation]
    return Arithmetic(sign, left, right)


@QUANTITIES.form("twice <quantity>")
def _twice(quantity: Quantity) -> Quantity:
    return Arithmetic("*", 2, quantity)


def part_of(fraction: str, quantity: Quantity, way: str) -> Quantity:
    if fraction.startswith("half"):
        return _half(quantity, way)
    return Arithmetic("shared by", Arithmetic("+", quantity, 2) if way == "up" else quantity, 3)


@QUANTITIES.form("half <quantity>,? rounded (up|down)")
def _half(quantity: Quantity, way: str) -> Quantity:
    return Arithmetic("half up" if way == "up" else "half down", quantity)


@EACH.form("cards? in <whose> (hand|library)", "cards? in <whose> (hand)s")
def _cards_held(whose: Filter, zone: str) -> Quantity:
    return Stat(zone, whose, "total")


@EACH.form(f"{COUNTER} (?:on|among) <objects>")
def _counters(kind: str | None, on: Filter) -> Quantity:
    return Stat(f"{kind or ''}counters", on, "total")


@EACH.form(r"(\w+) counters? <players> ha(?:s|ve)")
def _counters_of_players(kind: str, players: Filter) -> Quantity:
    return Stat("poison" if kind == "poison" else f"{kind} counters", players, "total")


@EACH.form("(color|card type|basic land type|different name)s? among <objects>")
def _variety(aspect: str, among: Filter) -> Quantity:
    name: Any = {"color": "colors", "card type": "types", "different name": "name"}.get(aspect, "basic land types")
    return Variety(name, among)


@EACH.form(f"different {STAT}s? among <objects>")
def _different(stat: str, among: Filter) -> Quantity:
    return Stat(stat, among, "different")


EACH.means(Stat("colors", Ref.IT), "of its colors")
EACH.means(Count(Who.OPPONENT), "opponents? you have|of your opponents")
EACH.means(Stat("spells cast", Who.YOU), "spells? you've cast this turn")


@EACH.form("<each> and (?:for )?each <each>")
def _both(left: Quantity, right: Quantity) -> Quantity:
    return Arithmetic("+", left, right)


@EACH.form("<description>", "<players>")
def _count(of: Filter) -> Quantity | None:
    """Words about the past that aren't read as a description may yet be read as a count."""
    return None if any(isinstance(part, Unstated) and part.is_past for part in walk(of)) else Count(of)


@BOUNDS.form("<quantity> or (less|fewer|greater|more)")
@HOW_MANY.form("<number> or (less|fewer|greater|more)")
def _or_beyond(quantity: Quantity, way: str) -> Bound:
    return Bound("<=" if way in ("less", "fewer") else ">=", quantity)


@BOUNDS.form(f"{RELATION} <quantity>")
@HOW_MANY.form(f"{RELATION} <number>")
def _compared(relation: str, quantity: Quantity) -> Bound:
    return Bound(RELATIONS[relation], quantity)


@BOUNDS.form("<quantity>")
def _exactly(quantity: Quantity) -> Bound:
    return Bound("==", quantity)


HOW_MANY.means(Bound(">=", 1), "an?|any")
HOW_MANY.means(Bound("==", 0), "no")


@HOW_MANY.form("<number>")
def _at_least(number: int) -> Bound:
    return Bound(">=", number)
