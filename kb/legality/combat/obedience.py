"""Whether a declaration obeys as many requirements as it can, when some facts are in doubt.

It is searched twice: with every doubt taken for the player, to prove it illegal, and against, to prove it legal.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kb.game.layers import Truth, Unknown
from kb.legality.combat.declarations import Declaration, Quota, Scope, Tally
from kb.legality.combat.maximising import Problem, TooLargeError, better_than
from kb.rulings.findings import Finding
from kb.rulings.needs import search_limit
from ontology.messages import Sayable, say
from ontology.values import Value, replace


class Requirement(NamedTuple):
    """A creature must take part; or, with `targets`, go against one of those."""

    creature: str
    targets: tuple[str, ...] | None
    sure: Truth
    demand: Sayable
    grounds: Callable[[], list[Finding]]

    def is_obeyed(self, declaration: Declaration) -> bool:
        chosen = declaration.get(self.creature, ())
        return bool(chosen) if self.targets is None else any(target in self.targets for target in chosen)


class Luring(NamedTuple):
    """A sure requirement on each of some creatures to block an attacker. Many attackers share one `creatures`."""

    creatures: Collection[str]
    attacker: str
    on: Callable[[str], Requirement]


class Choices(Value):
    creatures: Sequence[str]
    targets: Sequence[str]
    # Whether it could be declared so, without a cost.
    may: Callable[[str, str], Truth]
    # How many targets it surely may have, how many it might, and why those differ.
    capacity: Callable[[str], tuple[int, int, Unknown | None]]
    quotas: Sequence[Quota]
    requirements: Sequence[Requirement]
    wishes: Sequence[Quota]
    lures: Sequence[Luring] = ()

    def requirements_on(self, creatures: Collection[str]) -> Iterator[Requirement]:
        yield from (each for each in self.requirements if each.creature in creatures)
        yield from (each.on(name) for each in self.lures for name in creatures if name in each.creatures)


def obeys_more(declared: Declaration, choices: Choices) -> Declaration | Unknown | None:
    """A declaration that surely obeys more requirements; None if surely there is none."""
    doubts: list[Unknown] = []
    may = cache(choices.may)
    try:
        better = better_than(declared, _problem(declared, choices, may, doubts, hopeful=True))
        if better is None or not doubts:
            return better
        proof = better_than(declared, _problem(declared, choices, may, doubts, hopeful=False))
    except TooLargeError:
        return Unknown((search_limit(say("requirement-too-many-declarations")),))
    return doubts[0].also(doubts[-1]) if proof is None else proof


def _lured(choices: Choices) -> dict[str, Counter[str]]:
    """For each creature, the attackers that lure it. Creatures that are lured alike share one count."""
    groups: dict[int, tuple[Collection[str], list[str]]] = {}
    for each in choices.lures:
        groups.setdefault(id(each.creatures), (each.creatures, []))[1].append(each.attacker)

    @cache
    def count(keys: tuple[int, ...]) -> Counter[str]:
        return Counter(attacker for key in keys for attacker in groups[key][1])

    within = {name: tuple(key for key in groups if name in groups[key][0]) for name in choices.creatures}
    return {name: count(keys) for name, keys in within.items() if keys}


def _problem(
    declared: Declaration, choices: Choices, may: Callable[[str, str], Truth], doubts: list[Unknown], *, hopeful: bool
) -> Problem:
    """`hopeful` takes every doubt in favour of finding a better declaration."""

    def taken(truth: Truth, helps: bool = True) -> bool:
        if isinstance(truth, Unknown):
            doubts.append(truth)
            return hopeful == helps
        return truth

    def capacity(creature: str) -> int:
        least, most, doubt = choices.capacity(creature)
        return max(len(declared.get(creature, ())), most if doubt is not None and taken(doubt) else least)

    def settled(scope: Scope, helps: bool) -> Scope:
        def kept(truths: Mapping[str, Truth] | None) -> dict[str, Truth] | None:
            return None if truths is None else {name: True for name, truth in truths.items() if taken(truth, helps)}

        return Scope(kept(scope.creatures), kept(scope.targets), scope.but)

    def fixed(quota: Quota) -> Quota:
        return replace(
            quota, scope=settled(quota.scope, quota.least > 0), when=quota.when and settled(quota.when, False)
        )

    for_joining: Counter[str] = Counter()
    for_target: dict[str, Counter[str]] = {}
    for requirement in choices.requirements:
        if taken(requirement.sure, not requirement.is_obeyed(declared)):
            if requirement.targets is None:
                for_joining[requirement.creature] += 1
            else:
                for_target.setdefault(requirement.creature, Counter()).update(requirement.targets)
    for name, lured in _lured(choices).items():
        for_target[name] = for_target[name] + lured if name in for_target else lured
    tally = Tally(declared)
    return Problem(
        choices.creatures,
        choices.targets,
        # What the player has declared, they have chosen to pay for.
        lambda creature, target: target in declared.get(creature, ()) or taken(may(creature, target)),
        capacity,
        for_joining,
        for_target,
        [fixed(quota) for quota in choices.quotas if taken(quota.sure, False)],
        [fixed(wish) for wish in choices.wishes if taken(wish.sure, tally.is_within(wish) is not True)],
    )
