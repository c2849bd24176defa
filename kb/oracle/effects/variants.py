"""What a sentence may say of the start of a game, of extra turns, or of what a permanent has taken."""

import re
from typing import NamedTuple

from kb.oracle.programs import By, Program, Sentence
from kb.oracle.steps import TakeExtraTurns
from kb.oracle.terms import Remembered, Who
from kb.oracle.text import without_reminders

_OPENING = re.compile("starting|opening hand|hand size|mulligan|game begins|begin the game|first turn", re.I)
_HOLDS = {
    "exile": re.compile("until [^.]* leaves the battlefield", re.I),
    "control": re.compile("control of [^.]*for as long as|for as long as [^.]*control of", re.I),
}


class ExtraTurns(NamedTuple):
    # 0 where the text doesn't plainly say how many.
    turns: int
    to_targets: bool = False


def bears_on_the_opening(sentence: str) -> bool:
    """What is optional doesn't: nobody does it unless a step says so."""
    return _OPENING.search(sentence) is not None and re.search(r"\bmay\b", sentence) is None


def speaks_of_hand_size(sentence: str) -> bool:
    return "hand size" in sentence


def holding_words(text: str, how: str) -> str | None:
    """The words by which a permanent keeps something in "exile", or under its "control", while it stays."""
    found = _HOLDS[how].search(without_reminders(text))
    return found[0] if found else None


def extra_turns_in(text: str, program: Program) -> ExtraTurns | None:
    """What a spell or an ability that has resolved is sure to have given. None where it gives none."""
    if "extra turn" not in text:
        return None
    found = []
    for step in (inner for each in program.steps if isinstance(each, Sentence) for inner in each.steps):
        players, steps = (step.players, step.steps) if isinstance(step, By) else (Who.YOU, (step,))
        is_clear = players is Who.YOU or (isinstance(players, Remembered) and players.key.startswith("target"))
        found += [
            ExtraTurns(each.amount if is_clear and isinstance(each.amount, int) else 0, players is not Who.YOU)
            for each in steps
            if isinstance(each, TakeExtraTurns)
        ]
    return found[0] if len(found) == text.count("extra turn") == 1 else ExtraTurns(0)
