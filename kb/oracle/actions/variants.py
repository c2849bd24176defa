"""The instructions of Planechase, Archenemy and Commander."""

from dataclasses import dataclass

from kb.oracle.instructions.grammars import ACTIONS, CLAUSES
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import AddMana


@dataclass(frozen=True)
class ChaosEnsues(Step):
    pass


@dataclass(frozen=True)
class RollPlanarDie(Step):
    pass


@dataclass(frozen=True)
class AbandonScheme(Step):
    """The one that is the ability's source (314.7)."""


@dataclass(frozen=True)
class AddCommanderMana(AddMana):
    """Of those options that are in the colour identity of the player's commander."""


CLAUSES.means((ChaosEnsues(),), "chaos ensues")
ACTIONS.means((RollPlanarDie(),), "roll the planar die")
ACTIONS.means((AbandonScheme(),), "abandon ~")


@ACTIONS.form("add one mana of any color in your commander's color identity")
def _commanders_color() -> Steps:
    return (AddCommanderMana(tuple("WUBRG")),)
