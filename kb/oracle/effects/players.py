"""Static effects on a player's life, poison, hand size, and on winning and losing. The subject is the player."""

from dataclasses import dataclass
from typing import Literal

from kb.oracle.abilities import Clause, Effect, Topic, Unread
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS, Said, said_of
from kb.oracle.terms import YOUR_TURN, Filter, Quantity


@dataclass(frozen=True, slots=True)
class CantLose(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CantWin(Effect):
    pass


@dataclass(frozen=True, slots=True)
class SurvivesWithoutLife(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CantGainLife(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CantLoseLife(Effect):
    pass


@dataclass(frozen=True, slots=True)
class CantGetPoison(Effect):
    pass


@dataclass(frozen=True, slots=True)
class GainMoreLife(Effect):
    times: int = 1
    plus: int = 0


@dataclass(frozen=True, slots=True)
class LoseTwiceTheLife(Effect):
    pass


@dataclass(frozen=True, slots=True)
class LoseLifeInstead(Effect):
    """Of gaining it."""


@dataclass(frozen=True, slots=True)
class LifeFloor(Effect):
    """Damage doesn't take the life total below this."""

    life: int


@dataclass(frozen=True, slots=True)
class MaximumHand(Effect):
    how: Literal["none", "is", "increased", "reduced"]
    cards: Quantity = 0


PLAYER_PREDICATES.means(CantLose(), "can't lose the game")
PLAYER_PREDICATES.means(CantWin(), "can't win the game")
PLAYER_PREDICATES.means((CantLose(), CantWin()), "can't lose the game or win the game")
PLAYER_PREDICATES.means(SurvivesWithoutLife(), "do(?:es)?n't lose the game for having 0 or less life")
PLAYER_PREDICATES.means(CantGainLife(), "can't gain life")
PLAYER_PREDICATES.means((CantGainLife(), Unread(frozenset({Topic.HAND}))), "can't draw cards or gain life")
PLAYER_PREDICATES.means(CantLoseLife(), "can't lose life")
PLAYER_PREDICATES.means(CantGetPoison(), "can't get (?:poison )?counters")
PLAYER_PREDICATES.means(MaximumHand("none"), "ha(?:s|ve) no maximum hand size")

_WOULD_GAIN = "if <players> would gain life, (?:you|they|that player) "


@STATEMENTS.form("<whose> life totals? can't change")
def _life_is_fixed(players: Filter) -> Said:
    return said_of(players, (CantGainLife(), CantLoseLife()))


@STATEMENTS.form(_WOULD_GAIN + "gains? twice that much life instead")
def _gain_twice(players: Filter) -> Said:
    return Clause(GainMoreLife(times=2), players)


@STATEMENTS.form(_WOULD_GAIN + "gains? that much life plus <number> instead")
def _gain_more(players: Filter, more: int) -> Said:
    return Clause(GainMoreLife(plus=more), players)


@STATEMENTS.form(_WOULD_GAIN + "gains? no life instead")
def _gain_none(players: Filter) -> Said:
    return Clause(GainMoreLife(times=0), players)


@STATEMENTS.form(_WOULD_GAIN + "loses? that much life instead")
def _lose_instead(players: Filter) -> Said:
    return Clause(LoseLifeInstead(), players)


@STATEMENTS.form("if <players> would lose life( during your turn)?, (?:you|they) lose twice that much life instead")
def _lose_twice(players: Filter, on_your_turn: str | None) -> Said:
    return Clause(LoseTwiceTheLife(), players, YOUR_TURN if on_your_turn else None)


@STATEMENTS.form("damage that would reduce <whose> life total to less than <number> reduces it to <number> instead")
def _life_floor(players: Filter, limit: int, floor: int) -> Said | None:
    return Clause(LifeFloor(floor), players) if limit == floor else None


@STATEMENTS.form("<whose> maximum hand size is (increased|reduced) by <quantity>")
def _hand_size_changed(players: Filter, how: Literal["increased", "reduced"], cards: Quantity) -> Said:
    return Clause(MaximumHand(how, cards), players)


@STATEMENTS.form("<whose> maximum hand size is (?:equal to )?<quantity>")
def _hand_size_set(players: Filter, cards: Quantity) -> Said:
    return Clause(MaximumHand("is", cards), players)
