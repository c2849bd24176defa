"""A player's party: up to one each of Cleric, Rogue, Warrior and Wizard (700.8)."""

from functools import reduce
from itertools import combinations

from kb.oracle.conditions import CONDITIONS
from kb.oracle.quantities import EACH
from kb.oracle.terms import BATTLEFIELD, CREATURE, YOURS, Arithmetic, Compare, Count, Has, Quantity, all_of, any_of

_ROLES = ("cleric", "rogue", "warrior", "wizard")


def _most_if_short_of(roles: tuple[str, ...]) -> Quantity:
    """These roles are filled by no more creatures than there are for them, and each other role by one."""
    able = all_of(BATTLEFIELD, CREATURE, YOURS, any_of(*(Has("subtypes", role) for role in roles)))
    return Arithmetic("+", Count(able), len(_ROLES) - len(roles))


def _lesser(one: Quantity, other: Quantity) -> Quantity:
    return Arithmetic("at most", one, other)


# The least of those bounds is always reached (Hall's theorem), which counts each creature to best effect (700.8b).
_BOUNDS = [_most_if_short_of(roles) for size in (1, 2, 3, 4) for roles in combinations(_ROLES, size)]
_PARTY = reduce(_lesser, [len(_ROLES), *_BOUNDS])

EACH.means(_PARTY, "creatures? in your party")
CONDITIONS.means(Compare(_PARTY, "==", len(_ROLES)), "you have a full party")
