"""Adding mana (106): of stated types, of types that the game decides, and instead of what would be produced."""

import re
from itertools import combinations
from typing import Literal

from kb.oracle.clauses import STATEMENTS, Said
from kb.oracle.events import EventPattern, Kind, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, revising
from kb.oracle.library_terms import DevotionToTheChosen
from kb.oracle.programs import Step, Steps
from kb.oracle.qualifiers import TRAITS
from kb.oracle.quantities import QUANTITIES
from kb.oracle.replacements import Replacement
from kb.oracle.steps import AddMana
from kb.oracle.terms import Filter, Quantity, Term, Who
from kb.oracle.watching.events import EVENTS, OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player
from ontology.values import Value, replace


class AddManaLike(Step):
    """So much of one type that some objects could produce (106.7), have just produced, or have as a colour."""

    objects: Filter
    by: Literal["could produce", "produced", "colors"]
    colored_only: bool = False
    amount: Quantity = 1
    of_each: bool = False


class ProduceInstead(Step):
    """Changes the mana that is about to be added (106.12b). With no options, the types stay."""

    options: tuple[str, ...] = ()
    times: int = 1
    keeps_the_amount: bool = True


_COLORS = tuple("WUBRG")
_MANA = r"((?:\{[wubrgc]\})+)"
_FOR_MANA = tagged("for mana")
_ADD = "add (?:an additional )?"
_TYPES = {"colorless mana": ("C",), "mana of a color of your choice": _COLORS, "mana of the chosen color": ("chosen",)}

QUANTITIES.means(DevotionToTheChosen(), "your devotion to (?:that|the chosen) color")
ACTIONS.means((AddMana(tuple(map("".join, combinations(_COLORS, 2)))),), "add two mana of different colors")
# A use that `casting.mana_uses` can't read matters only to a stated pool.
SEQUELS.form("(?:spend this mana only|this mana can't be spent) (?:to|on) (?:(?!, and |if | and that ).)+")(
    lambda: revising(AddMana, lambda step: replace(step, restricted=True))
)


def _letters(symbols: str) -> str:
    return symbols.replace("{", "").replace("}", "").upper()


@ACTIONS.form(_ADD + r"((?:\{[wubrgc]\})+(?:(?:,? or |, )(?:\{[wubrgc]\})+)*)")
def _add(options: str) -> Steps:
    return (AddMana(tuple(map(_letters, re.split(",? or |, ", options)))),)


@ACTIONS.form(
    f"{_ADD}<so_many> (?:additional )?mana (of any (?:one )?color(?: they choose)?|in any combination of colors)"
)
def _add_any(amount: Quantity, how: str) -> Steps:
    return (AddMana(_COLORS, amount, mixed="combination" in how),)


@ACTIONS.form(rf"add <so_many> mana in any combination of {_MANA}(?:, {_MANA})?,? and/or {_MANA}")
def _add_mixed(amount: Quantity, *options: str | None) -> Steps:
    return (AddMana(tuple(_letters(each) for each in options if each), amount, mixed=True),)


@ACTIONS.form(f"add <so_many> {_MANA}")
def _add_so_many(amount: Quantity, symbols: str) -> Steps:
    return (AddMana((_letters(symbols),), amount),)


@ACTIONS.form(f"add an amount of {_MANA} equal to <quantity>")
def _add_equal_to(symbols: str, amount: Quantity) -> Steps:
    return _add_so_many(amount, symbols)


@ACTIONS.form(
    f"{_ADD}<so_many> mana of (?:the chosen|that) color",
    "add an amount of mana of (?:the chosen|that) color equal to <quantity>",
)
def _add_the_chosen(amount: Quantity) -> Steps:
    return (AddMana(("chosen",), amount),)


@ACTIONS.form(f"add {_MANA} or one mana of the chosen color")
def _add_this_or_the_chosen(symbols: str) -> Steps:
    return (AddMana((_letters(symbols), "chosen")),)


@ACTIONS.form(f"{_ADD}one mana of any (color|type) (?:that )?<objects> could produce")
@ACTIONS.form(f"{_ADD}one mana of any (type) (?=that \\w+ could)<objects> could produce")
def _could_produce(kind: str, objects: Filter) -> Steps:
    return (AddManaLike(objects, "could produce", colored_only=kind == "color"),)


@ACTIONS.form(f"{_ADD}one mana of any type <the_object> produced")
def _produced(permanent: Filter) -> Steps:
    return (AddManaLike(permanent, "produced"),)


@ACTIONS.form("add one mana of any color among <objects>", "add one mana of any of <the_object>'s? colors")
def _of_their_colors(objects: Filter) -> Steps:
    return (AddManaLike(objects, "colors"),)


@PLAYER_EVENTS.form(f"taps? <objects> for {_MANA}")
def _taps_for(permanent: Filter, symbols: str) -> Patterns:
    return (of_a_player(Kind.ADD_MANA, what=permanent, tags=_FOR_MANA | tagged(*_letters(symbols))),)


_PRODUCTIONS: Grammar[ProduceInstead] = Grammar("production")
_PRODUCTIONS.means(ProduceInstead(times=2), "twice as much of that mana instead")
_PRODUCTIONS.means(ProduceInstead(times=3), "three times as much of that mana instead")


@_PRODUCTIONS.form(f"(?:{_MANA}|({'|'.join(_TYPES)})) instead of any other type( and amount)?")
def _of_another_type(symbols: str | None, words: str | None, and_amount: str | None) -> ProduceInstead:
    return ProduceInstead((_letters(symbols),) if symbols else _TYPES[words or ""], keeps_the_amount=not and_amount)


@STATEMENTS.form("if <players> taps? <objects> for mana, it produces <production>")
def _if_they_tap(players: Filter, permanents: Filter, step: ProduceInstead) -> Said:
    return Replacement((EventPattern(Kind.ADD_MANA, what=permanents, who=players, tags=_FOR_MANA),), (step,))


@STATEMENTS.form("if <objects> is tapped for (two or more )?mana, it produces <production>")
def _if_it_is_tapped(permanents: Filter, several: str | None, step: ProduceInstead) -> Said:
    tags = _FOR_MANA | tagged("several") if several else _FOR_MANA
    return Replacement((EventPattern(Kind.ADD_MANA, what=permanents, who=Who.ANY, tags=tags),), (step,))


class ChosenColorIs(Term, Value):
    letter: str
    looks_at = ("source",)


@EVENTS.form("<objects>'s ability causes <players> to add one or more mana of the chosen color")
def _adds_the_chosen_color(source: Filter, player: Filter) -> Patterns:
    return _of_the_chosen_color(EventPattern(Kind.ADD_MANA, what=source, who=player))


def _of_the_chosen_color(adds: EventPattern) -> Patterns:
    return tuple(replace(adds, tags=adds.tags | tagged(each), condition=ChosenColorIs(each)) for each in _COLORS)


OBJECT_EVENTS.means(
    _of_the_chosen_color(EventPattern(Kind.ADD_MANA, tags=_FOR_MANA)), "is tapped for mana of the chosen color"
)


class HasManaAbility(Term, Value):
    looks_at = ("abilities", "every ability")


TRAITS.means(HasManaAbility(), "a mana ability")
