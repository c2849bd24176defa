"""Keywords that add a cost to a spell."""

from kb.oracle.abilities import EVERYWHERE, Clause, Effect, Keyword, Trigger
from kb.oracle.casting.costs import ITS_MANA_COST, Cost, Instructed, Objects, costing, read_cost, tapping_power
from kb.oracle.casting.effects import TIMES_PAID, AdditionalCost
from kb.oracle.casting.ways import Assisted, SpellAbility, Splices
from kb.oracle.changes import SetSize
from kb.oracle.events import ENTERS
from kb.oracle.instructions.reading import lines_of, read_program
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static, when
from kb.oracle.nouns import ADJECTIVES
from kb.oracle.programs import By, If, Pick, Step, Steps, UnreadStep
from kb.oracle.steps import Act, Copy, Create, Token
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Fits,
    Not,
    Paid,
    Ref,
    Remembered,
    Shares,
    State,
    Unstated,
    Who,
    all_of,
)
from ontology.values import replace

_GIFTS = {
    "a food": "Create a Food token.",
    "a card": "Draw a card.",
    "a tapped fish": "Create a tapped 1/1 blue Fish creature token.",
    "an extra turn": "Take an extra turn after this one.",
    "a treasure": "Create a Treasure token.",
    "an octopus": "Create an 8/8 blue Octopus creature token.",
}
_COPY_IT = (Copy(Ref.SELF, Remembered(TIMES_PAID, "number"), new_targets=True, key="copies"),)


def of_the_card(*effects: Effect) -> Abilities:
    """For what the rules of casting look for on the card itself."""
    return static(*(Clause(effect, zones=frozenset()) for effect in effects))


def steps_of(text: str) -> Steps:
    return read_program(lines_of(text)).steps


def paid_for(keyword: Keyword) -> Paid:
    """This instance's cost, where a spell has several of a name."""
    return Paid(" ".join(filter(None, (keyword.name, keyword.cost, keyword.parameter))))


def as_it_enters_if(paid: Paid, *steps: Step) -> Abilities:
    return when(Trigger((replace(ENTERS, what=Ref.SELF),), Fits(Ref.SELF, paid)), *steps)


def _may_pay(name: str, cost: Cost, *, label: str = "", repeats: bool = False, when_cast: Steps = ()) -> Abilities:
    return static(Clause(AdditionalCost(cost, True, name, repeats, label, when_cast), zones=EVERYWHERE))


@stands_for("702.33a", "702.33b", "702.33d", "702.33e", "702.33f", "702.33g")
def kicker(keyword: Keyword) -> Abilities:
    costs = keyword.cost.split(" and/or ")
    return tuple(ability for cost in costs for ability in _may_pay("kicker", read_cost(cost), label=f"kicker {cost}"))


@stands_for("702.33c")
def multikicker(keyword: Keyword) -> Abilities:
    return _may_pay("kicker", read_cost(keyword.cost), repeats=True)


@stands_for("702.166a", "702.166b")
def bargain(_: Keyword) -> Abilities:
    return _may_pay("bargain", read_cost("sacrifice an artifact, enchantment, or token"))


@stands_for("702.27a")
def buyback(keyword: Keyword) -> Abilities:
    return _may_pay("buyback", read_cost(keyword.cost))


@stands_for("702.194a", "702.194b")
def teamwork(keyword: Keyword) -> Abilities:
    power = keyword.amount if isinstance(keyword.amount, int) else 0
    return _may_pay("teamwork", tapping_power(power, others=False))


@stands_for("702.56a", "702.56b")
def replicate(keyword: Keyword) -> Abilities:
    cost = read_cost(keyword.cost) if keyword.cost else ITS_MANA_COST
    return _may_pay("replicate", cost, repeats=True, when_cast=_COPY_IT)


@stands_for("702.78a", "702.78b")
def conspire(_: Keyword) -> Abilities:
    fellows = all_of(BATTLEFIELD, CREATURE, YOURS, Not(State.TAPPED), Shares("colors", Ref.SELF))
    cost = costing(Objects("tap two creatures that share a color with it", "tap", 2, fellows))
    return _may_pay("conspire", cost, when_cast=_COPY_IT)


@stands_for("702.153a", "702.153b")
def casualty(keyword: Keyword) -> Abilities:
    power = keyword.amount if isinstance(keyword.amount, int) else "x"
    cost = read_cost(f"sacrifice a creature with power {power} or greater")
    return _may_pay("casualty", cost, when_cast=_COPY_IT)


@stands_for("702.157a", "702.157b")
def squad(keyword: Keyword) -> Abilities:
    paid = paid_for(keyword)
    copies = Create(paid, Token(copy_of=Ref.SELF), key="copies")
    return (*_may_pay("squad", read_cost(keyword.cost), label=paid.name, repeats=True), *as_it_enters_if(paid, copies))


@stands_for("702.175a", "702.175b")
def offspring(keyword: Keyword) -> Abilities:
    paid = paid_for(keyword)
    young = Create(1, Token(copy_of=Ref.SELF, changes=(SetSize(1, 1),)), key="young")
    return (*_may_pay("offspring", read_cost(keyword.cost), label=paid.name), *as_it_enters_if(paid, young))


@stands_for(
    "702.174a",
    "702.174b",
    "702.174c",
    "702.174d",
    "702.174e",
    "702.174f",
    "702.174g",
    "702.174h",
    "702.174i",
    "702.174j",
    "702.174k",
)
def gift(keyword: Keyword) -> Abilities:
    promise = costing(Instructed("choose an opponent", (By(Pick(Who.OPPONENT), (), key="cost.gift"),)))
    effect = steps_of(_GIFTS[keyword.parameter]) if keyword.parameter in _GIFTS else (UnreadStep(keyword.text),)
    giving = (By(Remembered("cost.gift", "player"), effect, key="given"), Act("give a gift", key="gift"))
    first = SpellAbility((If(Fits(Ref.SELF, Paid("gift")), giving),), first=True)
    return (*_may_pay("gift", promise), *of_the_card(first), *as_it_enters_if(Paid("gift"), *giving))


@stands_for("702.132a")
def assist(_: Keyword) -> Abilities:
    return of_the_card(Assisted())


@stands_for("702.47a", "702.47c", "702.47d")
def splice(keyword: Keyword) -> Abilities:
    onto = ADJECTIVES.read(keyword.parameter) or Unstated(keyword.text)
    return of_the_card(Splices(onto, read_cost(keyword.cost)))
