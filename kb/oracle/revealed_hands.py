"""Effects that keep a player's hand in plain view."""

from dataclasses import dataclass

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS
from kb.oracle.terms import Who


@dataclass(frozen=True, slots=True)
class HandRevealed(Effect):
    """Of players."""


PLAYER_PREDICATES.means(HandRevealed(), "plays? with (?:their|your) hands? revealed")
STATEMENTS.means(Clause(HandRevealed(), Who.YOU), "play with your hand revealed")
