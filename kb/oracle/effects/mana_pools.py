"""Mana that isn't lost as steps and phases end (106.4)."""

from kb.oracle.abilities import Effect
from kb.oracle.clauses import PLAYER_PREDICATES, Said
from kb.oracle.instructions.grammars import CLAUSES
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.programs import Step, Steps

_AS_THEY_END = "as steps and phases end"


class KeepMana(Step):
    """The mana that was just added is kept until this step has ended."""

    until: str


class KeepsMana(Effect):
    """Of a player."""

    letters: str


@CLAUSES.form(f"until end of (turn|combat), (?:you|they) don't lose this mana {_AS_THEY_END}")
def _this_mana(period: str) -> Steps:
    return (KeepMana("cleanup" if period == "turn" else "end_of_combat"),)


@PLAYER_PREDICATES.form(f"do(?:es)?n't lose unspent (?:({'|'.join(COLOR_LETTERS)}) )?mana {_AS_THEY_END}")
def _unspent_mana(color: str | None) -> Said:
    return KeepsMana(COLOR_LETTERS[color] if color else "WUBRGC")
