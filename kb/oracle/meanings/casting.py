"""Keywords that add a cost to a spell, or change where it goes."""

from kb.oracle.abilities import Keyword
from kb.oracle.casting.costs import read_cost
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import optional_cost


@stands_for("702.33a", "702.33b", "702.33d")
def kicker(keyword: Keyword) -> Abilities:
    costs = keyword.cost.split(" and/or ")
    return tuple(ability for cost in costs for ability in optional_cost("kicker", read_cost(cost)))


@stands_for("702.33c")
def multikicker(keyword: Keyword) -> Abilities:
    return optional_cost("kicker", read_cost(keyword.cost), repeats=True)


@stands_for("702.166a")
def bargain(_: Keyword) -> Abilities:
    return optional_cost("bargain", read_cost("sacrifice an artifact, enchantment, or token"))
