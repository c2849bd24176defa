"""The instructions of Planechase, Archenemy and Commander."""

from kb.oracle.abilities import Keyword
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES
from kb.oracle.keywords import KEYWORDS, keyword
from kb.oracle.mana_costs import COLORS
from kb.oracle.programs import Step, Steps
from kb.oracle.quantities import EACH
from kb.oracle.steps import AddMana
from kb.oracle.terms import Amount, Compare, Filter, Has, Such, all_of, any_of
from ontology.values import Value


class ChaosEnsues(Step):
    pass


class RollPlanarDie(Step):
    pass


class AbandonScheme(Step):
    """The one that is the ability's source (314.7)."""


class AddCommanderMana(AddMana):
    """Of those options that are in the colour identity of the player's commander."""


CLAUSES.means((ChaosEnsues(),), "chaos ensues")
ACTIONS.means((RollPlanarDie(),), "roll the planar die")
ACTIONS.means((AbandonScheme(),), "abandon ~")


@ACTIONS.form("add one mana of any color in your commander's color identity")
def _commanders_color() -> Steps:
    return (AddCommanderMana(tuple("WUBRG")),)


class CommandersColors(Amount, Value):
    """How many of these are in the colour identity of the commanders of the source's controller."""

    among: frozenset[str] = COLORS
    looks_at = ("source", "controller", "the game")


EACH.means(CommandersColors(), "colors? in your commander(?:'s|s') color identity")


@KEYWORDS.form("protection from each color that's not in your commander's color identity")
def _from_the_other_colors() -> tuple[Keyword, ...]:
    def is_lacked(letter: str) -> Filter:
        return all_of(Has("colors", letter), Such(Compare(CommandersColors(frozenset(letter)), "==", 0)))

    return (keyword("protection", parameter="other colors", quality=any_of(*map(is_lacked, sorted(COLORS)))),)
