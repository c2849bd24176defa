"""Following every way in which a question can be taken."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ontology.messages import Sayable, say

T = TypeVar("T")
Span = tuple[int, int]


ON_THE_FORM = (say("ask-one-question"), say("ask-not-on-permission"))


class UnclearError(Exception):
    """Some words weren't understood, or leave too much open. The answer is `unknown`."""

    def __init__(self, *spans: Span, need: Sayable | None = None) -> None:
        super().__init__(spans)
        self.spans, self.need = spans, need

    @property
    def is_on_words(self) -> bool:
        """The words weren't read, as against what they tell being too little."""
        return bool(self.spans) or self.need in (None, *ON_THE_FORM)


class MisfitError(UnclearError):
    """This way of taking the question makes no sense, though another may."""


class UnplayableError(MisfitError):
    """Something that is told before the act can't be done as it was staged."""


class Choices:
    """One way of taking a question: an option at each fork. `strain` grows with each unlikely option."""

    def __init__(self, taken: Sequence[int] = ()) -> None:
        self.taken = list(taken)
        self.widths: list[int] = []
        self.strain = 0

    def among(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        fork = len(self.widths)
        self.widths.append(len(options))
        if fork == len(self.taken):
            self.taken.append(0)
        return options[self.taken[fork]]

    def either(self) -> bool:
        return self.among((True, False))

    def following(self) -> "Choices | None":
        for fork in reversed(range(len(self.widths))):
            if self.taken[fork] + 1 < self.widths[fork]:
                return Choices([*self.taken[:fork], self.taken[fork] + 1])
        return None


TOO_OPEN = say("ask-too-open")


class Budget:
    """How much more work a question may take. It is counted, so an answer never depends on time."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise UnclearError(need=TOO_OPEN)


def every_way(attempt: Callable[[Choices], T], most: int) -> Iterator[tuple[int, T | UnclearError]]:
    """What `attempt` gives or raises at each combination of its forks, with the strain of that combination."""
    choices: Choices | None = Choices()
    for _ in range(most):
        if choices is None:
            return
        outcome: T | UnclearError
        try:
            outcome = attempt(choices)
        except UnclearError as unclear:
            outcome = unclear
        yield choices.strain, outcome
        choices = choices.following()
    if choices is not None:
        raise UnclearError(need=TOO_OPEN)


def likeliest(attempt: Callable[[Choices], T], most: int) -> list[T]:
    """The outcomes that make sense with the least strain. One as likely that isn't understood spoils them all."""
    ways = sorted(every_way(attempt, most), key=lambda way: way[0])
    sensible = [(strain, outcome) for strain, outcome in ways if not isinstance(outcome, MisfitError)] or ways[:1]
    kept = []
    for strain, outcome in sensible:
        if strain == sensible[0][0]:
            if isinstance(outcome, UnclearError):
                raise outcome
            kept.append(outcome)
    return kept
