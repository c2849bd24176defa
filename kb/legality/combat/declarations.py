"""A declaration of attackers or blockers in the abstract, with the limits on it as a whole."""

from collections.abc import Mapping
from typing import TypeAlias

from kb.game.layers import Truth, both
from ontology.messages import Sayable
from ontology.values import Value

# Each creature that takes part, with what it attacks or blocks.
Declaration: TypeAlias = Mapping[str, tuple[str, ...]]


class Scope(Value):
    """Some creatures against some targets. None stands for all."""

    creatures: Mapping[str, Truth] | None = None
    targets: Mapping[str, Truth] | None = None
    but: str | None = None

    def covers(self, creature: str, targets: tuple[str, ...]) -> Truth:
        if creature == self.but or not targets:
            return False
        fits = True if self.creatures is None else self.creatures.get(creature, False)
        if fits is False or self.targets is None:
            return fits
        hits = [self.targets[target] for target in targets if target in self.targets]
        return both(fits, any(hit is True for hit in hits) or (hits[0] if hits else False))


class Quota(Value):
    """How many creatures of a scope may take part, once any creature of `when` does; with no `when`, always."""

    scope: Scope
    least: int
    most: int | None
    when: Scope | None
    sure: Truth
    # What it demands, to end a sentence with.
    demand: Sayable
    # The creature that it is about, and the keyword's rule if it comes from one.
    subject: str | None = None
    rule: str = ""

    def allows(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)


class Tally:
    """Counts the creatures of a declaration that fall in a scope, without going through all of them each time."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = {creature: targets for creature, targets in declaration.items() if targets}
        self._against: dict[str, list[str]] = {}
        for creature, targets in self.declaration.items():
            for target in targets:
                self._against.setdefault(target, []).append(creature)

    def count(self, scope: Scope) -> tuple[int, list[Truth]]:
        """How many surely do, and the doubts about others."""
        if scope.creatures is None and scope.targets is None:
            return len(self.declaration) - (scope.but in self.declaration), []
        if scope.targets is not None:
            names = list(dict.fromkeys(each for target in scope.targets for each in self._against.get(target, ())))
        else:
            names = [name for name in scope.creatures or () if name in self.declaration]
        truths = [scope.covers(name, self.declaration[name]) for name in names]
        return sum(truth is True for truth in truths), [truth for truth in truths if not isinstance(truth, bool)]

    def is_within(self, quota: Quota) -> Truth:
        """Whether the count is as the quota wants it, or the quota doesn't come into play."""
        if quota.when is not None and self.count(quota.when) == (0, []):
            return True
        sure, doubts = self.count(quota.scope)
        outcomes = {quota.allows(count) for count in range(sure, sure + len(doubts) + 1)}
        return outcomes.pop() if len(outcomes) == 1 else doubts[0]
