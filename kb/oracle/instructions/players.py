"""What a player is told to do with life, cards, mana, turns and the game."""

import re
from dataclasses import replace

from kb.oracle.casting.costs import Cost, Energy, Life, Mana, costing
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, SEQUELS, revising
from kb.oracle.instructions.joining import by
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.oracle.programs import Steps
from kb.oracle.steps import (
    AddMana,
    Draw,
    EndGame,
    GainLife,
    LoseLife,
    Mill,
    Pay,
    Planeswalk,
    SetLife,
    TakeExtraTurns,
)
from kb.oracle.terms import Arithmetic, Filter, Quantity, Stat, That, Who

_COLORS = tuple("WUBRG")
_MANA = r"((?:\{[wubrgc]\})+)"

ACTIONS.means((EndGame("win"),), "win the game")
ACTIONS.means((EndGame("lose"),), "lose the game")
CLAUSES.means((EndGame("draw"),), "the game is a draw")
ACTIONS.means((Planeswalk(),), "planeswalk")
ACTIONS.means((TakeExtraTurns(),), "take an extra turn(?: after this one)?")
ACTIONS.means((AddMana(("chosen",)),), "add one mana of (?:the chosen|that) color")
SEQUELS.means(
    revising(AddMana, lambda step: replace(step, restricted=True)),
    "(?:spend this mana only|this mana can't be spent) (?:to|on) (?:(?!, and |if | and that ).)+",
)


@ACTIONS.form("take <so_many> extra turns after this one")
def _extra_turns(count: Quantity) -> Steps:
    return (TakeExtraTurns(count),)


@ACTIONS.form("(draw|mill) <so_many> cards?", "(draw|mill) (?:a number of )?cards equal to <quantity>")
def _cards(verb: str, count: Quantity) -> Steps:
    return (Draw(count) if verb == "draw" else Mill(count),)


ACTIONS.means((Draw(1),), "draw another card")


@ACTIONS.form("(draw|mill) that many cards (plus|minus) <number>")
def _that_many_and(verb: str, sign: str, number: int) -> Steps:
    return _cards(verb, Arithmetic("+" if sign == "plus" else "-", That("amount"), number))


@ACTIONS.form("(gain|lose) <quantity> life", "(gain|lose) (?:an amount of )?life equal to <quantity>")
def _life(verb: str, amount: Quantity) -> Steps:
    return (GainLife(amount) if verb == "gain" else LoseLife(amount),)


@ACTIONS.form("(gain|lose) <quantity> life (plus|minus) <number>")
def _life_and(verb: str, amount: Quantity, sign: str, number: int) -> Steps:
    return _life(verb, Arithmetic("+" if sign == "plus" else "-", amount, number))


@ACTIONS.form("lose half <whose> life, rounded (up|down)")
def _half_their_life(whose: Filter, way: str) -> Steps:
    return (LoseLife(Arithmetic("half up" if way == "up" else "half down", Stat("life", whose))),)


@ACTIONS.form("mill half <whose> library, rounded (up|down)")
def _half_their_library(whose: Filter, way: str) -> Steps:
    return (Mill(Arithmetic("half up" if way == "up" else "half down", Stat("library", whose))),)


@CLAUSES.form(
    "<players>'s life total becomes (?:equal to )?<quantity>",
    "(?=your )<whose> life total becomes (?:equal to )?<quantity>",
)
def _set_life(players: Filter, total: Quantity) -> Steps:
    return by(players, (SetLife(total),))


@ACTIONS.form("double <whose> life total")
def _double_life(players: Filter) -> Steps:
    return by(players, (SetLife(Arithmetic("*", 2, Stat("life", Who.YOU if players is Who.YOU else Who.THAT))),))


@ACTIONS.form("(?=pay )<cost>")
def _pay(cost: Cost) -> Steps | None:
    is_a_payment = all(isinstance(part, Mana | Life | Energy) for option in cost for part in option)
    return (Pay(cost),) if is_a_payment else None


@ACTIONS.form("pay (?:an amount of )?mana equal to <quantity>")
def _pay_so_much(amount: Quantity) -> Steps:
    return (Pay(costing(Mana(ManaCost((ManaSymbol(("1",)),)))), amount),)


def _letters(symbols: str) -> str:
    return symbols.replace("{", "").replace("}", "").upper()


@ACTIONS.form(r"add (?:an additional )?((?:\{[wubrgc]\})+(?:(?:,? or |, )(?:\{[wubrgc]\})+)*)")
def _add(options: str) -> Steps:
    return (AddMana(tuple(map(_letters, re.split(",? or |, ", options)))),)


@ACTIONS.form(
    "add (?:an additional )?<so_many> (?:additional )?mana (of any (?:one )?color|in any combination of colors)"
)
def _add_any(amount: Quantity, how: str) -> Steps:
    return (AddMana(_COLORS, amount, mixed="combination" in how),)


@ACTIONS.form(rf"add <so_many> mana in any combination of {_MANA} and/or {_MANA}")
def _add_mixed(amount: Quantity, *options: str) -> Steps:
    return (AddMana(tuple(map(_letters, options)), amount, mixed=True),)


@ACTIONS.form(f"add <so_many> {_MANA}")
def _add_so_many(amount: Quantity, symbols: str) -> Steps:
    return (AddMana((_letters(symbols),), amount),)


@ACTIONS.form(f"add an amount of {_MANA} equal to <quantity>")
def _add_equal_to(symbols: str, amount: Quantity) -> Steps:
    return _add_so_many(amount, symbols)
