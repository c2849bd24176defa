"""One way of playing a game forward: the state as it stands, what has been told of it, and the choices made."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, NoReturn, TypeVar

from kb.game.layers import Board, board_of, closed_world
from kb.game.layers.truth import Number, Truth, Unknown
from kb.game.state import Game
from kb.oracle.abilities import Keyword, Topic
from kb.play.choosing import Chooser, Question
from kb.rulings.findings import Finding, Status, Weight, holds, undecided, unread
from kb.rulings.needs import search_limit, unread_sentence
from kb.rulings.registry import credited
from kb.rulings.ruling import Claim
from ontology.messages import Name, Sayable, say
from ontology.values import Struct, field

T = TypeVar("T")
GAPS = (Status.UNDECIDED, Status.UNREAD, Status.MISSING_CARD)
# A note of a story in which nothing that triggers will resolve, so that an unread trigger can change nothing.
STOPS_SHORT = "stops short"


class UnknowableError(Exception):
    """The play can't go on: some text is unread, a fact is missing, or it is too much work."""

    def __init__(self, *gaps: Finding) -> None:
        self.gaps = gaps


class OutOfWorkError(UnknowableError):
    pass


class IllegalError(Exception):
    """In this way of playing, a step of the story can't be taken."""

    def __init__(self, findings: Sequence[Finding] = (), claim: Claim | None = None) -> None:
        self.findings, self.claim = findings, claim


class Told(NamedTuple):
    """A line of the timeline."""

    finding: Finding
    turn: int
    step: str
    # The objects, by the ids that follow their cards, and the players that it concerns.
    about: tuple[str, ...]
    # The object and the card sentence that did it.
    source: tuple[str, Name, str] | None


class Allowance(Struct):
    """How much more work a request may take, over all its ways. It is counted, so a result never depends on time."""

    left: int

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWorkError(undecided(search_limit(say("play-too-much-work"))))


class Play(Struct):
    game: Game
    chooser: Chooser
    allowance: Allowance
    told: list[Told] = field(default_factory=list)
    assumptions: dict[Sayable, None] = field(default_factory=dict)
    # The object and the sentence that are being followed.
    source: tuple[str, Name, str] | None = None
    # The replacement effects whose own instructions are being followed (614.5), and what is to follow an event.
    spent: frozenset[object] = frozenset()
    afterwards: list[Callable[[], None]] = field(default_factory=list)
    # The objects that are entering the battlefield together.
    entering: frozenset[str] = frozenset()
    # What the game was when state-based actions last found nothing to do.
    checked: tuple[object, ...] = ()
    # And when the rules that act at any time last did.
    settled: tuple[object, ...] = ()

    @property
    def board(self) -> Board:
        return self.game.memo.get("board") or self.board_of(self.game)

    def board_of(self, game: Game) -> Board:
        """Of the game as it is, or as it would be."""
        if (board := game.memo.get("board")) is None:
            board = board_of(game)
            board.assumptions = self.assumptions
            self.allowance.spend(2 if board.is_moved else 12 + len(game.objects) + 2 * len(game.lasting))
        found: Board = board
        return found

    def change(self, **fields: Any) -> None:
        self.game = self.game.but(**fields)

    def update(self, object_id: str, **fields: Any) -> None:
        self.game = self.game.with_objects(self.game.objects[object_id].but(**fields))

    def update_players(self, names: Iterable[str], **fields: Any) -> None:
        players = self.game.players
        self.change(players={**players, **{name: players[name].model_copy(update=fields) for name in names}})

    def note(self, key: str, value: Hashable) -> None:
        """None takes the note away."""
        notes = self.game.notes
        if notes.get(key) != value:
            self.change(notes=type(notes)({k: v for k, v in (notes | {key: value}).items() if v is not None}))

    def new_timestamp(self) -> int:
        self.change(clock=self.game.clock + 1)
        return self.game.clock

    def label(self, name: str | None) -> Name:
        return self.game.label(name or "")

    def tell(
        self,
        what: Sayable,
        *about: str | None,
        rule: str = "",
        weight: Weight = Weight.ROUTINE,
        given: Iterable[Finding] = (),
    ) -> None:
        """Something happens by a rule of the running procedure: by default its first."""
        self.record(holds(what, rule=rule, weight=weight, given=tuple(given)), *about)

    def explain(
        self,
        what: Sayable,
        *about: str | None,
        rule: str = "",
        weight: Weight = Weight.ROUTINE,
        given: Iterable[Finding] = (),
    ) -> None:
        """A rule that belongs in the chain, though nothing happens by it."""
        self.record(Finding(Status.SUPPORTS, what, rule, given=tuple(given), weight=weight), *about)

    def record(self, finding: Finding, *about: str | None) -> None:
        if finding.status in GAPS:
            raise UnknowableError(finding)
        self.assumptions.update(dict.fromkeys(finding.assuming))
        if finding.status is not Status.ASSUMED:
            concerned = tuple([name.partition("\0")[0] for name in about if name])
            self.told.append(Told(credited(finding), self.game.turn, self.game.step, concerned, self.source))

    def assume(self, fact: Sayable) -> None:
        self.assumptions[fact] = None

    def sure(self, truth: Truth) -> bool:
        """A missing fact is tried both ways. If that makes no difference to what is asked, it doesn't matter."""
        return self.suppose(truth, (False, True)) if isinstance(truth, Unknown) else truth

    def suppose(self, doubt: Unknown, possibilities: Sequence[T]) -> T:
        return possibilities[self.chooser.suppose(doubt, len(possibilities))]

    def known(self, number: Number | None) -> int:
        if isinstance(number, Unknown):
            self.lacks(number)
        return number or 0

    def lacks(self, need: Unknown | Sayable) -> NoReturn:
        raise UnknowableError(*map(undecided, need.needs if isinstance(need, Unknown) else (need,)))

    def cant_read(self, label: str, text: str) -> NoReturn:
        raise UnknowableError(unread(unread_sentence(label, text)))

    def heed(self, *topics: Topic, about: Collection[str] = ()) -> None:
        """Stops at any unread sentence or unknown card that may bear on these topics."""
        if not self.board.is_all_read:
            found = closed_world(self.game, *topics, Topic.PLAYING, about=about)
            gaps = [each for each in found if each.status in GAPS]
            if gaps and STOPS_SHORT in self.game.notes:
                idle = self._idle_keywords() - {each.because for each in closed_world(self.game, *topics, about=about)}
                gaps = [each for each in gaps if each.because not in idle]
            if gaps:
                raise UnknowableError(*gaps)

    def _idle_keywords(self) -> set[Sayable]:
        """A single event plays no keyword of a permanent, and none of a spell that triggers or asks for a cost."""
        return {
            unread_sentence(found.label, keyword.text)
            for found in self.board.objects.values()
            for held in found.abilities
            if isinstance(keyword := held.ability, Keyword)
            if found.object.zone == "battlefield" or keyword.cost or keyword.kind == "triggered"
        }

    def choose(
        self,
        player: str | None,
        kind: str,
        options: Sequence[T],
        *,
        ordinary: int | None = None,
        open_ended: bool = False,
        label: Callable[[T], Sayable] | None = None,
        about: str | None = None,
        topic: str = "",
        asks: Sayable | None = None,
    ) -> T:
        """With no player, chance decides. `ordinary` is the place of what a player does unless they say otherwise.

        `kind` names a message `choice-KIND`, unless `asks` words the question.
        Options are ids, names, words, numbers or tuples, or have a `label`.
        """
        source = about or (self.source[0] if self.source else None)
        question = Question(self.game, player, kind, source, options, ordinary, open_ended, label, topic, asks)
        if len(options) == 1 and not open_ended:
            # A stated choice may fit it, and is kept for a later question.
            self.chooser.steering(question, self.chooser.spent)
            return options[0]
        return options[self.chooser.decide(question, self.assume)]
