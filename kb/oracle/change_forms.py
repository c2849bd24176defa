"""Sentences that change characteristics: size, abilities, colours, types and control."""

import re
from typing import Any

from kb.oracle.abilities import Ability, Clause, Effect, Keyword
from kb.oracle.changes import (
    GainAbilities,
    GainControl,
    LoseAbilities,
    ModifySize,
    SetSize,
    SwitchSize,
)
from kb.oracle.clauses import (
    OBJECT_PREDICATES,
    PLAYER_PREDICATES,
    SENTENCES,
    STATEMENTS,
    Clauses,
    Said,
    as_clauses,
    said_of,
)
from kb.oracle.grammar import Grammar
from kb.oracle.reading import read_text
from kb.oracle.terms import (
    AnyOf,
    Arithmetic,
    Condition,
    Filter,
    HasKeyword,
    Quantity,
    Ref,
    Variable,
)
from ontology.values import replace

ABILITIES: Grammar[tuple[Ability, ...]] = Grammar("granted")
_GRANTED_IF: Grammar[Clauses] = Grammar("granted_if")

SIZE = r"([+-]?(?:[0-9]{1,7}|x))/([+-]?(?:[0-9]{1,7}|x))"
_GETS = f"gets? (?:an additional )?{SIZE}"


def size_number(text: str) -> Quantity:
    if not text.endswith("x"):
        return int(text)
    return Arithmetic("*", -1, Variable.X) if text.startswith("-") else Variable.X


@OBJECT_PREDICATES.form(_GETS)
def _gets(power: str, toughness: str) -> Said:
    return ModifySize(size_number(power), size_number(toughness))


@OBJECT_PREDICATES.form(f"{_GETS} for each <each>")
def _gets_for_each(power: str, toughness: str, count: Quantity) -> Said:
    return ModifySize(*(each and Arithmetic("*", each, count) for each in map(size_number, (power, toughness))))


@OBJECT_PREDICATES.form(f"{_GETS} for each <each> and {SIZE} for each <each>")
def _gets_twice(power: str, toughness: str, count: Quantity, more: str, tougher: str, other: Quantity) -> Said:
    return as_clauses(_gets_for_each(power, toughness, count)) + as_clauses(_gets_for_each(more, tougher, other))


@OBJECT_PREDICATES.form(f"ha(?:s|ve) base power and toughness {SIZE}")
def _base_size(power: str, toughness: str) -> Said:
    return SetSize(size_number(power), size_number(toughness))


@OBJECT_PREDICATES.form("ha(?:s|ve) base (power|toughness) <number>")
def _base_half(stat: str, number: Quantity) -> Said:
    return SetSize(number, None) if stat == "power" else SetSize(None, number)


@OBJECT_PREDICATES.form("ha(?:s|ve) base power and (?:base )?toughness each equal to <quantity>")
def _base_size_equal_to(quantity: Quantity) -> Said:
    return SetSize(quantity, quantity)


@STATEMENTS.form("<the_object>'s power and toughness are each equal to <quantity>")
@STATEMENTS.form("(?=its )<the_object>s power and toughness are each equal to <quantity>")
def _defined_size(subject: Filter, quantity: Quantity) -> Said:
    return Clause(SetSize(quantity, quantity), subject)


@STATEMENTS.form("<the_object>'s (power|toughness) is equal to <quantity>")
@STATEMENTS.form("(?=its )<the_object>s (power|toughness) is equal to <quantity>")
def _defined_half(subject: Filter, stat: str, quantity: Quantity) -> Said:
    return said_of(subject, _base_half(stat, quantity))


@STATEMENTS.form("~'s power is equal to <quantity> and its toughness is equal to that number plus <number>")
def _defined_with_more_toughness(quantity: Quantity, more: int) -> Said:
    return Clause(SetSize(quantity, Arithmetic("+", quantity, more)), Ref.SELF)


@STATEMENTS.form(
    f"<the_object>'s base power and toughness becomes? {SIZE}",
    f"change <the_object>'s base power and toughness to {SIZE}",
)
def _base_size_becomes(subject: Filter, power: str, toughness: str) -> Said:
    return said_of(subject, _base_size(power, toughness))


@STATEMENTS.form(
    "<the_object>'s base (power|toughness) becomes (?:equal to )?<quantity>",
    "change <the_object>'s base (power|toughness) to <quantity>",
)
def _base_half_becomes(subject: Filter, stat: str, quantity: Quantity) -> Said:
    return said_of(subject, _base_half(stat, quantity))


@STATEMENTS.form("switch <objects>'s power and toughness", "switch (?=its )<the_object>s power and toughness")
@STATEMENTS.form("switch the power and toughness of <objects>")
def _switch(subject: Filter) -> Said:
    return Clause(SwitchSize(), subject)


@SENTENCES.form("<sentence>, where x is <quantity>")
def _where_x_is(clauses: Clauses, x: Quantity) -> Clauses | None:
    not_negative = Arithmetic("at least", x, 0)

    # A negative X counts as zero, but where it sets power or toughness (107.1b).
    def filled(quantity: Quantity, value: Quantity) -> Quantity:
        if isinstance(quantity, Arithmetic):
            return replace(quantity, left=filled(quantity.left, value), right=filled(quantity.right, value))
        return value if quantity is Variable.X else quantity

    def defined(effect: Effect) -> Effect:
        if isinstance(effect, ModifySize):
            return ModifySize(filled(effect.power, not_negative), filled(effect.toughness, not_negative))
        if isinstance(effect, SetSize):
            return SetSize(effect.power and filled(effect.power, x), effect.toughness and filled(effect.toughness, x))
        # A cost that is paid so many times over, to attack or to cast.
        counted: Any = effect
        return replace(counted, times=filled(counted.times, x)) if hasattr(effect, "times") else effect

    # Where X stands in any other effect, that effect's own form has to read its definition.
    result = tuple(replace(clause, effect=defined(clause.effect)) for clause in clauses)
    return None if result == clauses else result


@ABILITIES.form("<keywords>")
def _keywords(keywords: tuple[Keyword, ...]) -> tuple[Ability, ...]:
    return keywords


@ABILITIES.form('"([^"]+)"')
def _quoted(text: str) -> tuple[Ability, ...] | None:
    if "the exiled card" in text and "exile " not in text:
        # It is linked to the ability that grants it, which we don't follow (607.2).
        return None
    return read_text(re.sub(r"(?<= )'(.+)'$", r'"\1"', text.removesuffix(",")))


@ABILITIES.form('<granted>(?:,? and |, |(?<=,") (?:and )?)<granted>')
def _several(first: tuple[Ability, ...], rest: tuple[Ability, ...]) -> tuple[Ability, ...]:
    return first + rest


@OBJECT_PREDICATES.form("(?:ha(?:s|ve)|gains?) <granted>")
@PLAYER_PREDICATES.form("(?:ha(?:s|ve)|gains?) <keywords>")
def _has(abilities: tuple[Ability, ...]) -> Said:
    return GainAbilities(abilities)


OBJECT_PREDICATES.means(LoseAbilities(), "loses? all (?:other )?abilities")
OBJECT_PREDICATES.means(LoseAbilities(keeps_mana_abilities=True), "loses? all abilities except mana abilities")
OBJECT_PREDICATES.means(LoseAbilities((HasKeyword("landwalk"),)), "loses? all landwalk abilities")


def _each_test(test: Filter) -> tuple[HasKeyword, ...]:
    if isinstance(test, AnyOf):
        return tuple(each for part in test.parts for each in _each_test(part))
    return (test,) if isinstance(test, HasKeyword) else ()


@OBJECT_PREDICATES.form("loses? <keyword_test>", "loses? <keyword_test>,? and <keyword_test>")
@PLAYER_PREDICATES.form("loses? <keyword_test>")
def _loses(*tests: Filter) -> Said:
    return LoseAbilities(_each_test(AnyOf(tests)))


@OBJECT_PREDICATES.form("can't have (?:or gain )?<keyword_test>")
def _cant_have(test: Filter) -> Said:
    return LoseAbilities(_each_test(test), for_good=True)


@STATEMENTS.form("you control <the_object>")
def _you_control(subject: Filter) -> Said | None:
    return Clause(GainControl(), subject) if subject is Ref.HOST else None


@OBJECT_PREDICATES.form("ha(?:s|ve) <keywords> if <condition>, (?:and )?<granted_if>")
@_GRANTED_IF.form("<keywords> if <condition>, (?:and )?<granted_if>", "<keywords> if <condition>")
def _has_each_if(keywords: tuple[Keyword, ...], condition: Condition, rest: Clauses = ()) -> Clauses:
    return (Clause(GainAbilities(keywords), condition=condition), *rest)


OBJECT_PREDICATES.means(LoseAbilities(), "has no abilities")
