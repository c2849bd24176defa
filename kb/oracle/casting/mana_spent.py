"""Words about the mana that was spent to cast a spell."""

from functools import lru_cache

from kb.oracle.abilities import Ability
from kb.oracle.casting.as_it_is_cast import within
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.conditions import CONDITIONS
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import Compare, Condition, Filter, Not, Quantity, all_of

_COLOR = "(white|blue|black|red|green|colorless)"
_LETTERS = {**COLOR_LETTERS, "colorless": "C"}
_ON_IT = "spent to cast <the_object>"


@lru_cache(maxsize=1024)
def measures_of_mana(ability: Ability) -> frozenset[str]:
    """What it asks of the mana that was spent."""
    return frozenset(part.measure for part in within(ability, "spent") if isinstance(part, ManaSpent))


@QUANTITIES.form(f"the amount of mana {_ON_IT}", "the amount of mana you spent to cast <the_object>")
@EACH.form(f"mana {_ON_IT}")
def _in_all(spell: Filter) -> Quantity:
    return ManaSpent(spell)


@QUANTITIES.form(f"the number of colors of mana {_ON_IT}")
@EACH.form(f"colors? of mana {_ON_IT}")
def _colors(spell: Filter) -> Quantity:
    return ManaSpent(spell, "colors")


@QUANTITIES.form(rf"the amount of \{{([wubrgc])\}} {_ON_IT}")
@EACH.form(rf"\{{([wubrgc])\}} {_ON_IT}")
def _of_a_type(letter: str, spell: Filter) -> Quantity:
    return ManaSpent(spell, letter.upper())


@CONDITIONS.form(rf"((?:\{{[wubrgc]\}})+) (?:was|were)(n't)? {_ON_IT}")
def _was_spent(symbols: str, denied: str | None, spell: Filter) -> Condition:
    letters = symbols.upper()[1::3]
    spent = all_of(*(Compare(ManaSpent(spell, each), ">=", letters.count(each)) for each in dict.fromkeys(letters)))
    return Not(spent) if denied else spent


@CONDITIONS.form(f"at least <number> (?:{_COLOR} )?mana( of the same color)? was {_ON_IT}")
@CONDITIONS.form(f"<number> or more (?:{_COLOR} )?mana( of the same color)? was {_ON_IT}")
def _so_much_was_spent(least: int, color: str | None, alike: str | None, spell: Filter) -> Condition:
    return Compare(ManaSpent(spell, "most of a color" if alike else _LETTERS.get(color or "", "")), ">=", least)


@CONDITIONS.form(f"no (colored )?mana was {_ON_IT}")
def _none_was_spent(colored: str | None, spell: Filter) -> Condition:
    return Compare(ManaSpent(spell, "colors" if colored else ""), "==", 0)


@CONDITIONS.form(f"<the_object> wasn't cast or no mana was {_ON_IT}")
def _came_for_free(permanent: Filter, _: Filter) -> Condition:
    return Compare(ManaSpent(permanent), "==", 0)
