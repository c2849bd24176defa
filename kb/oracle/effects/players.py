"""Static effects on a player's life, poison, hand size, and on winning and losing. The subject is the player."""

from typing import Literal

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS, Said, said_of
from kb.oracle.events import EventPattern, Kind
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import Filter, Quantity


class CantLose(Effect):
    pass


class CantWin(Effect):
    pass


class SurvivesWithoutLife(Effect):
    pass


class CantGainLife(Effect):
    pass


class CantLoseLife(Effect):
    pass


class CantGetPoison(Effect):
    pass


class MaximumHand(Effect):
    how: Literal["none", "is", "increased", "reduced"]
    cards: Quantity = 0


PLAYER_PREDICATES.means(CantLose(), "can't lose the game")
PLAYER_PREDICATES.means(CantWin(), "can't win the game")
PLAYER_PREDICATES.means((CantLose(), CantWin()), "can't lose the game or win the game")
PLAYER_PREDICATES.means(SurvivesWithoutLife(), "do(?:es)?n't lose the game for having 0 or less life")
PLAYER_PREDICATES.means(CantGainLife(), "can't gain life")
PLAYER_PREDICATES.means(
    (CantGainLife(), Forbidden(EventPattern(Kind.DRAW, subject="who"))), "can't draw cards or gain life"
)
PLAYER_PREDICATES.means(CantLoseLife(), "can't lose life")
PLAYER_PREDICATES.means(CantGetPoison(), "can't get poison counters")
PLAYER_PREDICATES.means((CantGetPoison(), Forbidden(EventPattern(Kind.PUT_COUNTERS))), "can't get counters")
PLAYER_PREDICATES.means(MaximumHand("none"), "ha(?:s|ve) no maximum hand size")


@STATEMENTS.form("<whose> life totals? can't change")
def _life_is_fixed(players: Filter) -> Said:
    return said_of(players, (CantGainLife(), CantLoseLife()))


@STATEMENTS.form("<whose> maximum hand size is (increased|reduced) by <quantity>")
def _hand_size_changed(players: Filter, how: Literal["increased", "reduced"], cards: Quantity) -> Said:
    return Clause(MaximumHand(how, cards), players)


@STATEMENTS.form("<whose> maximum hand size is (?:equal to )?<quantity>")
def _hand_size_set(players: Filter, cards: Quantity) -> Said:
    return Clause(MaximumHand("is", cards), players)
