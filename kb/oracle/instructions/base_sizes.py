"""Instructions that set a base power and toughness from another object's, or from a number."""

from kb.oracle.abilities import Clause
from kb.oracle.change_forms import SIZE, size_number
from kb.oracle.changes import SetSize
from kb.oracle.events import Duration
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES
from kb.oracle.instructions.tokens import EXCEPTIONS, TOKENS, Changes
from kb.oracle.programs import Steps
from kb.oracle.steps import Affect, Token
from kb.oracle.terms import Filter, Quantity, Stat
from ontology.values import replace

_SIZES: Grammar[SetSize] = Grammar("new_base_size")
_SIZES.form(SIZE)(lambda power, toughness: SetSize(size_number(power), size_number(toughness)))
_SIZES.form("(?:equal to )?<the_object>'s power and toughness")(
    lambda other: SetSize(Stat("power", other), Stat("toughness", other))
)
_SIZES.form("(?:each )?equal to <quantity>")(lambda size: SetSize(size, size))


@ACTIONS.form(
    "have the base power and toughness of <selection> become <new_base_size> (?=until)<duration>",
    "change the base power and toughness of <selection> to <new_base_size> (?=until)<duration>",
    "have <the_object>'s base power and toughness (?:each )?become <new_base_size> (?=until)<duration>",
)
@CLAUSES.form("<the_object>'s base power and toughness (?:each )?become <new_base_size> (?=until)<duration>")
def _base_size_becomes(subject: Filter, size: SetSize, duration: Duration) -> Steps:
    return (Affect((Clause(size, subject),), duration),)


@EXCEPTIONS.form("(?:its|their) power is <quantity>,? and (?:its|their) toughness is <quantity>")
def _of_a_counted_size(power: Quantity, toughness: Quantity) -> Changes:
    return (SetSize(power, toughness),)


@TOKENS.form("<token> with power equal to <quantity> and toughness equal to <quantity>")
def _token_of_a_counted_size(token: Token, power: Quantity, toughness: Quantity) -> Token | None:
    return None if token.copy_of else replace(token, changes=(*token.changes, SetSize(power, toughness)))
