"""The choices of one way: those that it is told to make, and the first option of each one after."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kb.game.layers.truth import Unknown
from kb.game.objects import origin_of
from kb.game.state import Game
from ontology.messages import Sayable, listed, say, term
from ontology.values import Struct, field


class Question(NamedTuple):
    game: Game
    player: str | None
    kind: str
    source: str | None
    options: Sequence[Any]
    ordinary: int | None
    # There are more options than those listed, as with X.
    open_ended: bool
    label: Callable[[Any], Sayable] | None
    # Which of several such questions about one source it is: "kicker".
    topic: str = ""
    asks: Sayable | None = None

    def worded(self, pick: int) -> Sayable:
        option = self.options[pick]
        return self.label(option) if self.label else _worded(self.game, option)

    def asked(self) -> Sayable:
        """ "the targets of Shock"."""
        return self.asks or say(f"choice-{self.kind}", card=self.game.label(self.source or ""), topic=term(self.topic))

    def told(self, pick: int) -> Sayable:
        if self.player is None:
            return say("choice-by-chance", question=self.asked(), option=self.worded(pick))
        return say("choice-by-player", player=self.player, question=self.asked(), option=self.worded(pick))

    def words(self, pick: int) -> list[set[str]]:
        """For each thing in an option, what a request may call it."""
        option = self.options[pick]
        if self.label is not None:
            # Two abilities of one card have the same label, so each goes by its text too.
            own = (str(getattr(option, each, "")).lower() for each in ("word", "text"))
            return [{self.label(option).in_("en").lower(), *own}]
        return [names_of(self.game, each) for each in (option if isinstance(option, tuple) else (option,))]


def _worded(game: Game, option: object) -> Sayable:
    if isinstance(option, bool):
        return say("choice-yes" if option else "choice-no")
    if isinstance(option, tuple):
        return listed(_worded(game, each) for each in option) if option else say("choice-none")
    if isinstance(option, str) and (option in game.players or game.known(option)):
        return game.label(option)
    return say("choice-plain", word=str(option).strip("\0"))


def names_of(game: Game, option: object) -> set[str]:
    if isinstance(option, bool):
        return {"yes" if option else "no"}
    found = game.known(option) if isinstance(option, str) else None
    if found is None:
        return {str(option).lower()}
    return {origin_of(found.id).lower(), str(found.label).lower(), found.face.name.lower() if found.face else ""}


class Decision(NamedTuple):
    # The places of the options that are open, the one to try first leading; and which of them this way takes.
    open: tuple[int, ...]
    taken: int
    question: Question | None = None
    # For a missing fact that is tried each way.
    doubt: Unknown | None = None
    # The others are tried only if this way turns out illegal.
    is_ordinary: bool = False

    @property
    def pick(self) -> int:
        return self.open[self.taken]


# What a request says of a question, by those of its choices that are still unspent: the places of the options that it
# leaves open, and the place of the choice that this spends, if it does. None if it says nothing.
Steering = Callable[[Question, frozenset[int]], tuple[Sequence[int], int | None] | None]


class Chooser(Struct):
    steering: Steering
    takes_the_ordinary: bool = False
    spent: frozenset[int] = frozenset()
    # What it is to take at its next decisions.
    script: tuple[int, ...] = ()
    decisions: list[Decision] = field(default_factory=list)

    def decide(self, question: Question, assume: Callable[[Sayable], None]) -> int:
        steered, choice = self.steering(question, self.spent) or ((), None)
        self.spent |= frozenset(() if choice is None else (choice,))
        places = list(steered or range(len(question.options)))
        if question.ordinary in places:
            places.sort(key=lambda place: place != question.ordinary)
        is_ordinary = self.takes_the_ordinary and not steered and question.ordinary is not None
        if steered:
            question = question._replace(open_ended=False)
        decision = self._take(Decision(tuple(places), 0, question, is_ordinary=is_ordinary))
        if is_ordinary:
            assume(question.told(decision.pick))
        return decision.pick

    def suppose(self, doubt: Unknown, count: int) -> int:
        return self._take(Decision(tuple(range(count)), 0, doubt=doubt)).pick

    def _take(self, decision: Decision) -> Decision:
        if len(self.decisions) < len(self.script):
            decision = decision._replace(taken=self.script[len(self.decisions)])
        self.decisions.append(decision)
        return decision
