"""Short ways to write a keyword's abilities: as card text in our own words, or as data."""

from kb.oracle.abilities import (
    EVERYWHERE,
    Ability,
    Clause,
    Deferred,
    Effect,
    Keyword,
    Static,
    Topic,
    Trigger,
    Triggered,
    Unread,
)
from kb.oracle.casting.costs import Cost
from kb.oracle.casting.effects import AdditionalCost
from kb.oracle.events import ENTERS
from kb.oracle.meanings.registry import Abilities
from kb.oracle.programs import Let, Program, Step
from kb.oracle.reading import read_text
from kb.oracle.replacements import Replacement
from kb.oracle.terms import Filter, Fits, Quantity, Ref, Variable
from kb.oracle.walking import rewritten
from ontology.values import replace


def worded(text: str, keyword: Keyword | None = None) -> Abilities:
    """In the text, N is the keyword's number and $ its cost."""
    if keyword is None:
        return read_text(text)
    amount = keyword.amount
    number = str(amount) if isinstance(amount, int) else "X"
    if amount is not None and not isinstance(amount, int) and amount is not Variable.X:
        return tuple(_with_x(each, amount) for each in read_text(text.replace("N", number).replace("$", keyword.cost)))
    return read_text(text.replace("N", number).replace("$", keyword.cost))


def _with_x(ability: Ability, x: Quantity) -> Ability:
    if isinstance(ability, Triggered):
        does = ability.does
        return replace(ability, does=Deferred(lambda: replace(does.value, steps=(Let(does.value.steps, x),))))
    if isinstance(ability, Static):
        return replace(ability, clauses=rewritten(ability.clauses, lambda part: x if part is Variable.X else None))
    return ability


def static(*clauses: Clause) -> Abilities:
    return (Static(text="", clauses=clauses),)


def while_it_is(state: Filter, *effects: Effect) -> Abilities:
    return static(*(Clause(effect, Ref.SELF, Fits(Ref.SELF, state)) for effect in effects))


def and_then(abilities: Abilities, *steps: Step) -> Abilities:
    """The same triggered abilities, with steps that no card text says."""

    def longer(does: Deferred[Program]) -> Deferred[Program]:
        return Deferred(lambda: replace(does.value, steps=(*does.value.steps, *steps)))

    return tuple(replace(each, does=longer(each.does)) if isinstance(each, Triggered) else each for each in abilities)


def as_it_enters(*steps: Step) -> Abilities:
    return static(Clause(Replacement((replace(ENTERS, what=Ref.SELF),), steps)))


def unread() -> Abilities:
    """For a keyword that lacks its number or cost, or has one that we can't read."""
    return static(Clause(Unread(frozenset({Topic.PLAYING})), zones=EVERYWHERE))


def when(trigger: Trigger, *steps: Step) -> Abilities:
    return (Triggered(text="", trigger=trigger, does=Deferred(lambda: Program(steps))),)


def optional_cost(name: str, cost: Cost, *, repeats: bool = False) -> Abilities:
    """`Paid(name)` then tells whether, and how often, it was paid."""
    return static(Clause(AdditionalCost(cost, True, name, repeats), zones=EVERYWHERE))
