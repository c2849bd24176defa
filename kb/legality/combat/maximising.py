"""Whether some legal declaration obeys more requirements than the one made: an exact search, within a bound."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, islice

from kb.legality.combat.declarations import Declaration, Quota, Scope, Tally
from ontology.values import Value, field

MOST_STEPS = 60_000
_MOST_PAIRS = 2_500
_COVERS_PER_STEP = 8
_MOST_CREATURES = 300
_MOST_CHOICES = 512

Choice = tuple[str, ...]


class TooLargeError(Exception):
    """The search would pass its bound."""


class Problem(Value):
    """Whatever was in doubt has been taken one way or the other."""

    creatures: Sequence[str]
    targets: Sequence[str]
    may: Callable[[str, str], bool]
    capacity: Callable[[str], int]
    # Requirements that a creature obeys by taking part at all, and by going against one target.
    for_joining: Mapping[str, int]
    for_target: Mapping[str, Mapping[str, int]]
    # Restrictions on the whole; and requirements that a count obeys, such as "must be blocked".
    quotas: Sequence[Quota]
    wishes: Sequence[Quota]
    # The targets of each mapping in `for_target`, the worthiest first. Many creatures may share a mapping.
    _ranked: dict[int, list[str]] = field(default_factory=dict)

    def worth(self, creature: str, choice: Choice) -> int:
        aimed = self.for_target.get(creature, {})
        return self.for_joining.get(creature, 0) + sum(aimed.get(each, 0) for each in choice) if choice else 0

    def score(self, declaration: Declaration) -> int:
        tally = Tally(declaration)
        granted = sum(tally.is_within(wish) is True for wish in self.wishes)
        return granted + sum(self.worth(creature, choice) for creature, choice in declaration.items())

    def best_alone(self, creature: str) -> Choice:
        """What would obey the most if no other creature mattered."""
        aimed = self.for_target.get(creature)
        if aimed and id(aimed) not in self._ranked:
            self._ranked[id(aimed)] = sorted(aimed, key=aimed.__getitem__, reverse=True)
        wanted = (each for each in self._ranked.get(id(aimed), ()) if self.may(creature, each))
        best = tuple(islice(wanted, self.capacity(creature)))
        if best or not self.for_joining.get(creature):
            return best
        return tuple(islice((each for each in self.targets if self.may(creature, each)), 1))


def better_than(declared: Declaration, problem: Problem) -> Declaration | None:
    """A legal declaration that obeys more requirements, if there is one."""
    bound = {name: problem.best_alone(name) for name in (*problem.for_joining, *problem.for_target)}
    gains = [
        name for name, best in bound.items() if problem.worth(name, best) > problem.worth(name, declared.get(name, ()))
    ]
    tally = Tally(declared)
    if not gains and all(tally.is_within(wish) is True for wish in problem.wishes):
        return None
    score = problem.score(declared)
    for name in gains[:8]:
        changed = {**declared, name: bound[name]}
        tally = Tally(changed)
        if problem.score(changed) > score and all(tally.is_within(quota) is True for quota in problem.quotas):
            return changed
    return _Search(problem, score).run()


class _Search:
    """Branch and bound over each creature's choices. Creatures that are alike choose in one order only."""

    def __init__(self, problem: Problem, to_beat: int) -> None:
        self.problem, self.to_beat, self.steps = problem, to_beat, 0
        self.rules = [*problem.quotas, *problem.wishes]
        self.counts, self.triggers = [0] * len(self.rules), [0] * len(self.rules)
        options = {name: found for name in problem.creatures if len(found := self._options(name)) > 1}
        if len(options) > _MOST_CREATURES:
            raise TooLargeError
        self.order = sorted(options, key=lambda name: (-options[name][0][0], options[name]))
        self.options = [options[name] for name in self.order]
        self.chosen: dict[str, Choice] = {}
        everyone = Scope()
        self.room = min(
            (q.most for q in problem.quotas if q.scope == everyone and q.most is not None), default=len(options)
        )

    def _options(self, creature: str) -> list[tuple[int, Choice, tuple[int, ...], tuple[int, ...]]]:
        """Each useful choice, best first: its worth, the rules that count it, and those that it brings into play."""
        options = [(0, Choice(), tuple[int, ...](), tuple[int, ...]())]
        for choice in self._choices(creature):
            self._step(len(self.rules))
            counted = tuple(at for at, rule in enumerate(self.rules) if rule.scope.covers(creature, choice) is True)
            raised = tuple(
                at for at, rule in enumerate(self.rules) if rule.when and rule.when.covers(creature, choice) is True
            )
            worth = self.problem.worth(creature, choice)
            if worth or any(self.rules[at].least for at in counted):
                options.append((worth, choice, counted, raised))
        return sorted(options, key=lambda option: (-option[0], not option[1]))

    def _choices(self, creature: str) -> Iterator[Choice]:
        problem = self.problem
        wanted = [rule.scope for rule in self.rules if rule.least]
        if creature in problem.for_joining:
            useful = problem.targets
        elif creature in problem.for_target or wanted:
            self._step(len(wanted) * len(problem.targets) // _COVERS_PER_STEP)
            useful = [
                target
                for target in problem.targets
                if problem.worth(creature, (target,))
                or any(each.covers(creature, (target,)) is True for each in wanted)
            ]
        else:
            return
        self._step(len(useful) * MOST_STEPS // _MOST_PAIRS // 2)
        targets = [target for target in useful if problem.may(creature, target)]
        sizes = range(1, min(problem.capacity(creature), len(targets)) + 1)
        for count, choice in enumerate(choice for size in sizes for choice in combinations(targets, size)):
            if count > _MOST_CHOICES:
                raise TooLargeError
            yield choice

    def _step(self, cost: int) -> None:
        self.steps += cost
        if self.steps > MOST_STEPS:
            raise TooLargeError

    def run(self) -> Declaration | None:
        return dict(self.chosen) if self._extend(0, 0, 0) else None

    def _extend(self, place: int, score: int, first_option: int) -> bool:
        self._step(1 + len(self.rules) // 8)
        restrictions, left = len(self.problem.quotas), len(self.order) - place
        complete, granted, hoped = True, 0, 0
        for at, rule in enumerate(self.rules):
            count = self.counts[at]
            within_reach = count + left >= rule.least and (rule.most is None or count <= rule.most)
            if at >= restrictions:
                granted, hoped = granted + rule.allows(count), hoped + within_reach
            elif self.triggers[at]:
                if not within_reach:
                    return False
                complete &= rule.allows(count)
        if complete and score + granted > self.to_beat:
            return True
        room = max(0, self.room - len(self.chosen))
        if not left or score + hoped + sum(each[0][0] for each in self.options[place : place + room]) <= self.to_beat:
            return False
        name, options = self.order[place], self.options[place]
        next_is_alike = left > 1 and self.options[place + 1] == options
        for index in range(first_option, len(options)):
            worth, choice, counted, raised = options[index]
            self._take(name, choice, counted, raised, 1)
            if self._extend(place + 1, score + worth, index if next_is_alike else 0):
                return True
            self._take(name, choice, counted, raised, -1)
        return False

    def _take(self, name: str, choice: Choice, counted: tuple[int, ...], raised: tuple[int, ...], sign: int) -> None:
        for at in counted:
            self.counts[at] += sign
        for at in raised:
            self.triggers[at] += sign
        if choice and sign > 0:
            self.chosen[name] = choice
        else:
            self.chosen.pop(name, None)
