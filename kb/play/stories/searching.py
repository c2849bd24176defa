"""Trying a story every way. Ways that come to the same state go on as one, and the work has a bound."""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from kb.game.layers import Unknown
from kb.game.state import Game
from kb.play.choosing import Chooser, Decision, Steering
from kb.play.likeness import signature
from kb.play.play import Allowance, IllegalError, OutOfWorkError, Play, Told, UnknowableError
from kb.play.stories.running import Progress, Story
from kb.rulings.findings import Finding
from ontology.messages import Sayable
from ontology.values import Struct, field

MOST_WORK = 45_000
# Each branch holds the decisions that lead to it.
_DECISIONS_FOR_ONE_WORK = 100


class Fork(Struct, eq=False):
    """What lies beyond a point of the search: further forks by the option taken, or an end."""

    beyond: dict[int, "Fork"] = field(default_factory=dict)
    doubt: Unknown | None = None
    answers: Hashable = None


class Way(NamedTuple):
    """A story so far, at a point from which it can go on."""

    game: Game
    at: Progress
    told: tuple[Told, ...] = ()
    assumptions: tuple[Sayable, ...] = ()
    decisions: tuple[Decision, ...] = ()
    spent: frozenset[int] = frozenset()


class Failure(NamedTuple):
    way: Way
    error: IllegalError


class Results(Struct):
    # The first way to each distinct list of answers.
    endings: dict[Hashable, Way] = field(default_factory=dict)
    # The one that got the furthest.
    failure: Failure | None = None
    gaps: list[Finding] = field(default_factory=list)
    # The missing facts that make a difference.
    doubts: list[Unknown] = field(default_factory=list)
    # How far the first way that couldn't be followed had got.
    stuck: Way | None = None
    is_cut_short: bool = False


class _Branch(NamedTuple):
    # How many times it leaves the first option. Those that do so least are tried first.
    detours: int
    order: int
    way: Way
    fork: Fork
    script: tuple[int, ...]
    # Alternatives to ordinary choices, for if this way turns out illegal.
    fallbacks: tuple["_Branch", ...] = ()


class Search:
    def __init__(
        self,
        story: Story,
        steering: Steering,
        answer: Callable[[Play], Hashable],
        allowance: Allowance,
        *,
        ordinary: bool = False,
    ) -> None:
        self.story, self.steering, self.answer, self.ordinary = story, steering, answer, ordinary
        self.allowance, self.results = allowance, Results()
        self.open: list[_Branch] = []
        self.seen: dict[Hashable, Fork] = {}
        self.suppositions: list[Fork] = []
        self.order = count()
        self.reserve: dict[int, _Branch] = {}
        self.released: set[int] = set()
        self.has_forked = False

    def run(self, game: Game) -> Results:
        self.open.append(_Branch(0, next(self.order), Way(game, Progress()), Fork(), ()))
        try:
            while self.open:
                self._follow(heappop(self.open))
                if not (self.open or self.results.endings or self.results.gaps):
                    self._leave_the_ordinary()
        except OutOfWorkError:
            self.results.is_cut_short = True
        reach: dict[Fork, frozenset[Hashable]] = {}
        for fork in self.suppositions:
            ends = {_ends(each, reach) for each in fork.beyond.values()}
            if fork.doubt is not None and (len(ends) > 1 or (len(fork.beyond) < 2 and self.results.is_cut_short)):
                self.results.doubts.append(fork.doubt)
        return self.results

    def _leave_the_ordinary(self) -> None:
        """The story can't be told with ordinary choices, so the players must have made others."""
        for order in self.reserve.keys() - self.released:
            heappush(self.open, self.reserve[order])
        self.released.update(self.reserve)

    def _follow(self, branch: _Branch) -> None:
        way, fork, script, fallbacks = branch.way, branch.fork, branch.script, list(branch.fallbacks)
        chooser = Chooser(self.steering, self.ordinary, way.spent)
        play = Play(way.game, chooser, self.allowance, list(way.told), dict.fromkeys(way.assumptions))
        game, at, decisions = way.game, way.at, way.decisions
        while True:
            marks = len(play.told), len(play.assumptions), chooser.spent
            chooser.script, chooser.decisions, script = script, [], ()
            error: Exception | None = None
            answers, after = None, at
            try:
                self.allowance.spend(4)
                if at.stage == "done":
                    answers = self.answer(play)
                else:
                    after = self.story.advance(play, at)
            except (IllegalError, UnknowableError) as raised:
                error = raised
            if chooser.decisions and not isinstance(error, OutOfWorkError):
                start = Way(
                    game, at, tuple(play.told[: marks[0]]), tuple(play.assumptions)[: marks[1]], decisions, marks[2]
                )
                fork = self._branch_off(branch, start, fork, chooser, fallbacks)
                decisions += tuple(chooser.decisions)
            if error is not None or at.stage == "done":
                self._end(
                    Way(play.game, at, tuple(play.told), tuple(play.assumptions), decisions, chooser.spent),
                    fork,
                    answers,
                    error,
                    fallbacks,
                )
                return
            is_a_meeting_point = chooser.decisions or (play.game.objects is not game.objects and not play.game.waiting)
            game, at = play.game, after
            if self.has_forked and is_a_meeting_point:
                self.allowance.spend(4 + len(game.objects) // 2)
                if (met := self.seen.setdefault((at, chooser.spent, signature(game)), fork)) is not fork:
                    fork.beyond[0] = met
                    return

    def _branch_off(self, branch: _Branch, start: Way, root: Fork, chooser: Chooser, fallbacks: list[_Branch]) -> Fork:
        fork = root
        for depth, decision in enumerate(chooser.decisions):
            if depth >= len(chooser.script):
                fork.doubt = decision.doubt
                self.suppositions += [fork] if decision.doubt is not None else []
                self.results.is_cut_short |= bool(
                    decision.question and decision.question.open_ended and not decision.is_ordinary
                )
                self.allowance.spend(depth * len(decision.open) // _DECISIONS_FOR_ONE_WORK)
                before = tuple(each.taken for each in chooser.decisions[:depth])
                for taken in range(1, len(decision.open)):
                    other = _Branch(
                        branch.detours + 1, next(self.order), start, root, (*before, taken), tuple(fallbacks)
                    )
                    self.has_forked = self.has_forked or not decision.is_ordinary
                    fallbacks.append(other) if decision.is_ordinary else heappush(self.open, other)
            fork = fork.beyond.setdefault(decision.taken, Fork())
        return fork

    def _end(self, way: Way, fork: Fork, answers: Hashable, error: Exception | None, fallbacks: list[_Branch]) -> None:
        results = self.results
        if isinstance(error, OutOfWorkError):
            results.stuck = results.stuck or way
            raise error
        if isinstance(error, UnknowableError):
            results.gaps += error.gaps
            results.stuck = results.stuck or way
        elif isinstance(error, IllegalError):
            if results.failure is None or way.at.taken > results.failure.way.at.taken:
                results.failure = Failure(way, error)
            self.reserve.update((each.order, each) for each in fallbacks)
        else:
            fork.answers = (answers,)
            results.endings.setdefault(answers, way)


def _ends(start: Fork, known: dict[Fork, frozenset[Hashable]]) -> frozenset[Hashable]:
    """The answers that can be reached from there."""
    if start not in known:
        known[start] = frozenset(each.answers for each in _all_beyond(start) if each.answers is not None)
    return known[start]


def _all_beyond(start: Fork) -> Iterator[Fork]:
    pending, met = [start], {start}
    while pending:
        yield (fork := pending.pop())
        new = [each for each in fork.beyond.values() if each not in met]
        met.update(new)
        pending += new
