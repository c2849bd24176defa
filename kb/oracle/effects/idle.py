"""Sentences about decks, drafts and who may see a card."""

from kb.oracle.abilities import Clause, Effect, Idle
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS
from kb.oracle.terms import Who


class HandRevealed(Effect):
    """Of players."""


PLAYER_PREDICATES.means(HandRevealed(), "plays? with (?:their|your) hands? revealed")
STATEMENTS.means(Clause(HandRevealed(), Who.YOU), "play with your hand revealed")
STATEMENTS.means(
    Idle("hidden information"),
    r"(?:players |your opponents )?plays? with the top card of (?:your|their) librar(?:y|ies) revealed",
    r"you may look at (?:the top card of your library|face-down creatures [\w ']+|cards exiled with ~)(?: any time)?",
)
STATEMENTS.means(
    Idle("outside the game"),
    "~ can(?:'t)? be your commander",
    r"a deck can have (?:any number of|up to \w+|only one) cards? named ~",
    "remove ~ from your deck before playing if you're not playing for ante",
    "draft ~ face up|reveal ~ as you draft it",
)
