"""Exact payability of a mana cost (107.4, 118.3).

Coloured symbols are matched to mana by Hall's theorem, so the work grows with the kinds of symbol, not their number.
"""

from collections import Counter
from itertools import combinations

from kb.oracle.mana_costs import COLORS, SYMBOL, ManaCost, ManaSymbol
from ontology.values import Value

LIFE_PER_PHYREXIAN_SYMBOL = 2
_TYPES = COLORS | {"C"}

# How many there are of each kind of mana or symbol; a kind is the types that it can pay, or be paid with.
_Kinds = Counter[frozenset[str]]


class Means(Value):
    """All that a player can put towards a mana cost."""

    # As a request states it: "{R}{R}{C}".
    pool: str
    # The life that may go on Phyrexian symbols.
    life: int = 0
    # Each pays one generic mana or one of its colours: a creature for convoke, a coloured cost reduction.
    colored_help: tuple[frozenset[str], ...] = ()
    # Pays generic mana only: delve, improvise, a generic cost reduction.
    generic_help: int = 0
    # The types that any mana may be spent as.
    spent_as: frozenset[str] = frozenset()
    # Whether the mana came from snow sources.
    snow: bool = False

    @property
    def mana(self) -> int:
        return self.pool.count("{")


def generic_cost(amount: int) -> ManaCost:
    return ManaCost((ManaSymbol((str(amount),)),))


def can_pay(cost: ManaCost, means: Means, x: int = 0) -> bool:
    """Whether any choice of hybrid halves, Phyrexian payments and mana pays the whole cost."""
    generic = 0
    fixed, life_or_mana, two_or_mana = _Kinds(), _Kinds(), _Kinds()
    for symbol in cost.symbols:
        if symbol.is_variable or symbol.generic is not None:
            generic += symbol.mana_value(x)
        elif symbol.is_phyrexian:
            life_or_mana[_TYPES.intersection(symbol.halves)] += 1
        elif symbol.halves[0] == "2":
            two_or_mana[symbol.colors] += 1
        else:
            fixed[frozenset(symbol.halves)] += 1

    extra = means.spent_as | {"S"} if means.snow else means.spent_as
    supply = _Kinds(extra | {letter} for letter in SYMBOL.findall(means.pool.upper()))
    supply.update(means.colored_help)
    beyond_life = max(0, life_or_mana.total() - max(means.life, 0) // LIFE_PER_PHYREXIAN_SYMBOL)
    needed = fixed.total() + beyond_life
    if _matched(fixed, supply) < fixed.total() or (beyond_life and _matched(fixed + life_or_mana, supply) < needed):
        return False
    if two_or_mana:
        in_color = min(
            _matched(fixed + two_or_mana, supply) - fixed.total(),
            _matched(fixed + life_or_mana + two_or_mana, supply) - needed,
        )
        needed += in_color
        generic += 2 * (two_or_mana.total() - in_color)
    return supply.total() - needed + means.generic_help >= generic


def _matched(symbols: _Kinds, supply: _Kinds) -> int:
    """The most symbols that can each have a mana of their own."""
    types = sorted({letter for kind in symbols for letter in kind})
    return min(
        sum(count for kind, count in supply.items() if not kind.isdisjoint(chosen))
        + sum(count for kind, count in symbols.items() if not kind.issubset(chosen))
        for size in range(len(types) + 1)
        for chosen in combinations(types, size)
    )
