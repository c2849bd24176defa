"""What keywords say of how their own card may be cast, and the special actions that they allow."""

import re
from collections.abc import Callable
from typing import Literal, TypeVar

from corpus.cards.records import Face
from kb.oracle.abilities import Ability, Effect, static_clauses
from kb.oracle.casting.costs import FREE, Cost, Objects, read_cost, together
from kb.oracle.casting.effects import Adjustment
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.programs import Program, Steps
from kb.oracle.terms import Condition, Filter, Quantity
from ontology.values import Value, replace


class Offering(Value):
    """A permanent that is sacrificed or tapped, and by which of its characteristics the cost then falls."""

    cost: Objects
    lowers_by: Literal["mana value", "power", "mana cost"]


class CastsBy(Effect):
    """Of the card itself. With no `zone`, it works wherever the card could be cast from anyway."""

    keyword: str
    rule: str
    zone: str = ""
    instead: Cost | None = None
    # With no `instead`, the alternative cost is the mana cost.
    is_alternative: bool = False
    extra: Cost = FREE
    discount: Adjustment | None = None
    offering: Offering | None = None
    only_if: Condition | None = None
    # The designation that the card must have been given in exile, on an earlier turn.
    after: str = ""
    flash: bool = False
    as_a_sorcery: bool = False
    # For a permanent spell that has a target only when it is cast so.
    program: Program | None = None


class CastsAs(Effect):
    """Of the card itself: a way to cast it that makes the spell something other than its face says."""

    way: CastsBy
    changed: Callable[[Face], Face] | None = None
    transformed: bool = False
    # What it is called while it is face down.
    face_down: str = ""


class SpecialAction(Effect):
    """Of the card itself (116.2). On the battlefield, it turns the card face up."""

    keyword: str
    rule: str
    cost: Cost
    zone: str = "hand"
    timing: Literal["any time", "own turn", "as a sorcery", "as it could be cast"] = "any time"
    amount: Quantity = 0


class SpecialCostChange(Effect):
    """Of the players who take such an action."""

    keyword: str
    adjustment: Adjustment
    timing_is_any: bool = False


class Splices(Effect):
    """Of a card in a hand (702.47a)."""

    onto: Filter
    cost: Cost


class SpellAbility(Effect):
    """Of an instant or sorcery: what a keyword does as it resolves, before its other text or after it."""

    steps: Steps
    first: bool = False


class FleetingIfRushed(Effect):
    """Of the card itself: cast when a sorcery couldn't be, it is sacrificed in the next cleanup step."""


class Assisted(Effect):
    """Of the spell itself: another player may pay its generic mana."""


PLOTTED = CastsBy("plot", "702.170d", "exile", FREE, after="plotted", as_a_sorcery=True)
WARPED = CastsBy("warped", "702.185a", "exile", after="warped")

E = TypeVar("E", bound=Effect)


def own_effects(ability: Ability, kind: type[E]) -> list[E]:
    """These are looked for on the card, so they aren't among the effects in force."""
    return [clause.effect for clause in static_clauses(ability) if isinstance(clause.effect, kind)]


def priced(way: CastsBy, cost: str) -> CastsBy:
    """With a keyword's cost. One that is granted may be put in terms of the card's mana cost."""
    own = re.fullmatch(r"(?:its mana cost(?: plus (.+)| reduced by ((?:\{\w+\})+))?)?", cost)
    if own is None:
        return replace(way, instead=read_cost(cost))
    less = read_mana_cost(own[2]) if own[2] else None
    extra = together(way.extra, read_cost(own[1])) if own[1] else way.extra
    return replace(way, is_alternative=True, extra=extra, discount=Adjustment(less, more=False) if less else None)
