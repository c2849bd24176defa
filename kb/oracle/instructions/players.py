"""What a player is told to do with life, cards, payments, turns and the game."""

from kb.oracle.casting.costs import Cost, Energy, Life, Mana, costing
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES
from kb.oracle.instructions.joining import by
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.oracle.programs import Steps
from kb.oracle.quantities import FRACTION, part_of
from kb.oracle.steps import (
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

ACTIONS.means((EndGame("win"),), "win the game")
ACTIONS.means((EndGame("lose"),), "lose the game")
CLAUSES.means((EndGame("draw"),), "the game is a draw")
ACTIONS.means((Planeswalk(),), "planeswalk")
ACTIONS.means((TakeExtraTurns(),), "take an extra turn(?: after this one)?")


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


@ACTIONS.form(f"lose {FRACTION} <whose> life, rounded (up|down)")
def _part_of_their_life(fraction: str, whose: Filter, way: str) -> Steps:
    return (LoseLife(part_of(fraction, Stat("life", whose), way)),)


@ACTIONS.form("mill half <whose> library, rounded (up|down)")
def _half_their_library(whose: Filter, way: str) -> Steps:
    return (Mill(Arithmetic("half up" if way == "up" else "half down", Stat("library", whose))),)


@CLAUSES.form(
    "<players>'s life total becomes (?:equal to )?<quantity>",
    "(?=your )<whose> life total becomes (?:equal to )?<quantity>",
)
def _set_life(players: Filter, total: Quantity) -> Steps:
    return by(players, (SetLife(total),))


CLAUSES.means((SetLife(Stat("starting life", Who.YOU)),), "it becomes equal to your starting life total")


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
