"""What a game's state keeps besides objects and players: events, lasting effects and delayed triggers."""

from typing import TYPE_CHECKING

from corpus.cards.records import CardMatch
from kb.game.objects import GameObject
from kb.game.records import EMPTY, FrozenMap, Memory, Record
from kb.oracle.abilities import Clause
from kb.oracle.changes import Change
from kb.oracle.events import FOR_GOOD, Duration, Kind
from kb.oracle.programs import Later
from kb.oracle.steps import Position

if TYPE_CHECKING:
    from kb.game.layers.truth import Truth


class Entry(Record):
    """How an object is to arrive in its new zone."""

    controller: str | None = None
    tapped: bool = False
    attacking: str | None = None
    attached_to: str | None = None
    face_down: bool = False
    counters: FrozenMap[str, int] = EMPTY
    # The face that is up, or what it enters as a copy of.
    match: CardMatch | None = None
    exceptions: tuple[Change, ...] = ()
    is_copy: bool = False
    position: Position = 1
    shuffled: int = 0
    # The object whose ability exiles it (607.2a).
    exiled_by: str | None = None
    memory: Memory = EMPTY


PLAIN_ENTRY = Entry.of()


class Event(Record):
    """Something that is about to happen, or has. `Kind` says who the parties to each kind are."""

    kind: Kind = Kind.ACTION
    what: str | None = None
    who: str | None = None
    by: str | None = None
    amount: int = 1
    detail: str = ""
    tags: frozenset[str] = frozenset()
    origin: str = ""
    to: str = ""
    # What the moved object becomes.
    new: str | None = None
    entry: Entry = PLAIN_ENTRY
    # How many such counters it has afterwards.
    total: int = 0
    # The source of the spell or ability that causes it, and its controller.
    source: str | None = None
    cause: str | None = None
    # Which of those who follow one instruction together proposed it.
    part: int = 0
    # The tokens or copies that it brought into being.
    made: tuple[str, ...] = ()
    # What was copied, once `what` is the copy.
    original: str | None = None
    # The token that is to be created.
    token: GameObject | None = None
    # Of damage, the most that a shield deals with, where one is shared out (615.7).
    shielded: int | None = None
    # The replacement effects that have had their one chance at it (614.5).
    spent: frozenset[object] = frozenset()


class Lasting(Record):
    """A continuous effect of a spell or ability that has resolved (611.2)."""

    clause: Clause = None  # type: ignore[assignment]
    duration: Duration = FOR_GOOD
    controller: str = ""
    source: str | None = None
    x: int | None = None
    memory: Memory = EMPTY
    # The card's name and the sentence as printed, for quoting.
    label: str = ""
    text: str = ""
    timestamp: int = 0
    sure: "Truth" = True
    # How much more a shield deals with (615.7).
    shield: int | None = None
    # Its place among the request's `effects`, from 0.
    place: int | None = None
    # Nothing states it, but the stated game shows that it must be there.
    implied: bool = False


class Delayed(Record):
    """A delayed triggered ability (603.7), or the return of what was exiled "until" an event (610.3)."""

    later: Later = None  # type: ignore[assignment]
    duration: Duration = FOR_GOOD
    controller: str = ""
    source: str | None = None
    x: int | None = None
    memory: Memory = EMPTY
    text: str = ""
    rule: str = "603.7"
    # It doesn't use the stack.
    at_once: bool = False
