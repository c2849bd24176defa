"""Sentences about mana itself: what is unspent, what was spent, and a cost that is paid again and again."""

from kb.oracle.abilities import Effect
from kb.oracle.casting.costs import Cost, read_cost
from kb.oracle.casting.price_forms import about
from kb.oracle.casting.spell_phrases import THIS_SPELL
from kb.oracle.clauses import STATEMENTS
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.programs import Step, Steps
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import Amount
from ontology.values import Value


class UnspentMana(Amount, Value):
    """Yours: of one type, or in all."""

    letter: str = ""
    looks_at = ("controller", "the game")


class LoseUnspentMana(Step):
    pass


class PayRepeatedly(Step):
    """Its amount is how often it was paid."""

    cost: Cost
    amount: None = None


class NoManaIsSpent(Effect):
    """Of the spell itself."""


_SPENT = r"\{[wubrg]\} was spent to cast ~"

QUANTITIES.means(UnspentMana(), "the amount of unspent mana you have")
EACH.form("unspent (white|blue|black|red|green) mana you have")(lambda color: UnspentMana(COLOR_LETTERS[color]))
ACTIONS.means((LoseUnspentMana(),), "lose all unspent mana")
STATEMENTS.means(about(THIS_SPELL, NoManaIsSpent()), "you can't spend mana to cast ~")


@INSTRUCTIONS.form(f"(~ deals|you gain) (.+) if ({_SPENT}) and (.+) if ({_SPENT})")
def _each_for_its_color(verb: str, first: str, if_first: str, second: str, if_second: str) -> Steps | None:
    one = INSTRUCTIONS.read(f"if {if_first}, {verb} {first}")
    other = INSTRUCTIONS.read(f"if {if_second}, {verb} {second}")
    return one + other if one and other else None


@INSTRUCTIONS.form(r"you may pay ((?:\{\w\})+) any number of times")
def _again_and_again(symbols: str) -> Steps:
    return (PayRepeatedly(read_cost(symbols)),)


@INSTRUCTIONS.form("when you pay this cost one or more times, (.+)")
def _once_it_is_paid(words: str) -> Steps | None:
    return INSTRUCTIONS.read(f"when you do, {words}")
