"""How a permanent came to be on the battlefield: by whose doing, and from where."""

from functools import lru_cache

from kb.oracle.abilities import Ability
from kb.oracle.casting.as_it_is_cast import within
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.conditions import CONDITIONS
from kb.oracle.nouns import HEADS
from kb.oracle.phrases import ANYTHING, QUALIFIERS, THE_OBJECT
from kb.oracle.terms import Compare, Condition, Filter, Fits, Not, Ref, Related, Such, Term, That, WasCast, all_of
from ontology.values import Value, replace


class BroughtBy(Term, Value):
    """A permanent that an ability of the source created, or put onto the battlefield (607.2c)."""

    looks_at = ("source",)


QUALIFIERS.means(BroughtBy(), "(?:created|put onto the battlefield) with (?:~|it)")


@THE_OBJECT.form(r"the (\w+) put onto the battlefield with ~")
def _the_one_it_brought(noun: str) -> Filter | None:
    head = HEADS.read(noun)
    return head and all_of(head, BroughtBy())


@CONDITIONS.form("<the_object> wasn't put onto the battlefield with this ability")
def _not_by_this(permanent: Filter) -> Condition:
    return Fits(permanent, Not(BroughtBy()))


@CONDITIONS.form(
    "(?:one or more of them|they) entered(?: from (?:a|your) graveyard)? or (?:was|were) cast from (a|your) graveyard"
)
def _some_came_from_a_graveyard(whose: str) -> Condition | None:
    one = CONDITIONS.read(f"it entered from {whose} graveyard or was cast from {whose} graveyard")
    return replace(one, subject=That("", plural=True)) if isinstance(one, Fits) else None


@CONDITIONS.form("none of (them|those \\w+) (.+)")
def _none_of_them(them: str, deed: str) -> Condition | None:
    if deed == "were cast or no mana was spent to cast them":
        return Not(Fits(That("", plural=True), Such(Compare(ManaSpent(Ref.IT), ">=", 1))))
    group, whom = THE_OBJECT.read(them), ANYTHING.read(deed.removeprefix("attacked "))
    return Not(Fits(group, Related("attacking", whom))) if group and whom and deed.startswith("attacked ") else None


@lru_cache(maxsize=1024)
def asks_what_it_brought(ability: Ability) -> bool:
    return any(BroughtBy() in within(ability, words) for words in ("created with", "battlefield with"))


QUALIFIERS.means(Not(WasCast(frozenset({"hand"}))), "that wasn't cast from its owner's hand")
