"""The basic verbs of the game, as steps. `kb.play.verbs` carries each one out."""

from dataclasses import dataclass, field
from typing import Literal

from corpus.cards.records import CardMatch
from kb.oracle.abilities import Ability, Clause
from kb.oracle.casting.costs import Cost
from kb.oracle.changes import Change
from kb.oracle.events import Duration
from kb.oracle.programs import Step
from kb.oracle.terms import ALWAYS, Condition, Filter, Quantity, State


@dataclass(frozen=True, slots=True)
class Arrival:
    """How an instruction has a permanent enter."""

    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    face_down: bool = False
    # None: the player who follows the instruction (110.2a).
    controller: Filter | Literal["owner"] | None = None
    counters: tuple[tuple[str, Quantity], ...] = ()
    attached_to: Filter | None = None


PLAINLY = Arrival()
# In a library: the place from the top, from 1, or one of these.
Position = int | Literal["bottom", "shuffled", "top or bottom"]


@dataclass(frozen=True)
class Move(Step):
    what: Filter
    to: str
    # The zone that the text says it is in.
    origin: Filter | None = None
    arrival: Arrival = PLAINLY
    position: Position = 1
    in_random_order: bool = False
    # It comes back when this ends (610.3).
    until: Duration | None = None

    def called(self) -> tuple[str, ...]:
        return ("exiled", "put") if self.to == "exile" else ("returned", "put", "shuffled", f"put to {self.to}")


@dataclass(frozen=True)
class Destroy(Step):
    what: Filter
    allows_regeneration: bool = True
    participles = ("destroyed", "dies", "died", "put")


@dataclass(frozen=True)
class Sacrifice(Step):
    what: Filter
    participles = ("sacrificed",)


@dataclass(frozen=True)
class Discard(Step):
    """From the hand of the player who follows it."""

    what: Filter
    participles = ("discarded",)


@dataclass(frozen=True)
class Draw(Step):
    amount: Quantity
    participles = ("drawn",)
    makes = State.CARD


@dataclass(frozen=True)
class Mill(Step):
    amount: Quantity
    participles = ("milled", "put")
    makes = State.CARD


@dataclass(frozen=True)
class Scry(Step):
    amount: Quantity
    # Surveil puts cards into the graveyard instead.
    surveils: bool = False


@dataclass(frozen=True)
class Search(Step):
    whose: Filter
    what: Filter
    zones: frozenset[str] = frozenset({"library"})
    participles = ("found", "searched")


@dataclass(frozen=True)
class Shuffle(Step):
    # None: the player's own library.
    whose: Filter | None = None


@dataclass(frozen=True)
class Look(Step):
    """Looking at cards, or revealing them. Later text may share them out, down to "the rest"."""

    what: Filter
    reveals: bool = False
    participles = ("revealed", "looked at")


@dataclass(frozen=True)
class RevealUntil(Step):
    """Goes down a library to the `count`-th card that fits. It leaves those cards, and under `.all` every one seen."""

    whose: Filter
    fits: Filter
    count: Quantity = 1
    exiles: bool = False
    participles = ("revealed", "exiled")
    makes = State.CARD


@dataclass(frozen=True)
class Choose(Step):
    what: Filter
    participles = ("chosen",)


@dataclass(frozen=True)
class ChooseWord(Step):
    """What is chosen is kept on the source, for "the chosen color"."""

    kind: Literal["color", "creature type", "card type", "basic land type", "card name", "number", "player", "word"]
    among: tuple[str, ...] = ()
    # For a player or a card name, those that may be chosen.
    fits: Filter = ALWAYS


@dataclass(frozen=True, slots=True)
class Hit:
    """In `amount`, `Ref.IT` and `Who.THAT` stand for each recipient, where the text speaks of several."""

    amount: Quantity
    to: Filter
    # The text names the recipient before the amount.
    recipient_first: bool = False
    divided: bool = False


@dataclass(frozen=True)
class DealDamage(Step):
    source: Filter
    hits: tuple[Hit, ...]
    unpreventable: bool = False
    # Excess damage is then dealt to the permanent's controller instead (120.4a).
    spills_if: Condition | None = None
    participles = ("dealt", "dealt damage")


@dataclass(frozen=True)
class Fight(Step):
    what: Filter
    # None: those of `what` fight each other.
    other: Filter | None = None


@dataclass(frozen=True)
class GainLife(Step):
    amount: Quantity
    participles = ("gained",)


@dataclass(frozen=True)
class LoseLife(Step):
    amount: Quantity
    participles = ("lost",)


@dataclass(frozen=True)
class SetLife(Step):
    total: Quantity


@dataclass(frozen=True)
class PutCounters(Step):
    """With no `what`, the player gets them."""

    amount: Quantity
    kind: str
    what: Filter | None = None
    divided: bool = False
    participles = ("put",)


@dataclass(frozen=True)
class RemoveCounters(Step):
    """With no `amount`, all of them; with no `kind`, of any kind; with no `what`, from the player."""

    amount: Quantity | None
    kind: str
    what: Filter | None = None
    up_to: bool = False
    participles = ("removed",)


@dataclass(frozen=True)
class Tap(Step):
    what: Filter
    participles = ("tapped",)


@dataclass(frozen=True)
class Untap(Step):
    what: Filter
    participles = ("untapped",)


@dataclass(frozen=True, slots=True)
class Token:
    """The face of a token, or what it is a copy of, and the characteristics that it has besides (111.3, 707.9)."""

    match: CardMatch | None = None
    copy_of: Filter | None = None
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Create(Step):
    amount: Quantity
    token: Token
    arrival: Arrival = PLAINLY
    # The next step's tokens are of the same instruction, and so of the same event.
    with_the_next: bool = field(default=False, kw_only=True)
    participles = ("created",)
    makes = State.TOKEN


@dataclass(frozen=True)
class GetEmblem(Step):
    abilities: tuple[Ability, ...]


@dataclass(frozen=True)
class Counter(Step):
    what: Filter
    # Where a countered spell goes.
    to: str = "graveyard"
    position: Position = 1
    participles = ("countered",)


@dataclass(frozen=True)
class Copy(Step):
    """A spell or an ability on the stack (707.10), or a card in the zone where it is (707.12)."""

    original: Filter
    amount: Quantity = 1
    new_targets: bool = False
    participles = ("copied",)
    makes = ALWAYS


@dataclass(frozen=True)
class ChangeTargets(Step):
    what: Filter
    # "Choose new targets": each may be left as it is (115.7d).
    may_keep: bool = False
    to: Filter | None = None


@dataclass(frozen=True)
class CastNow(Step):
    """Casting a card while this resolves (608.2g)."""

    what: Filter
    # An alternative cost.
    instead: Cost | None = None
    # "Play": a land will do too.
    plays: bool = False
    # The keyword that it is cast by, for `Paid`.
    by_keyword: str = ""
    participles = ("cast",)


@dataclass(frozen=True)
class Affect(Step):
    """Creates a continuous effect (611.2). With no duration yet, the sentence around it may still give one."""

    clauses: tuple[Clause, ...]
    duration: Duration | None = None


@dataclass(frozen=True)
class ExchangeControl(Step):
    what: Filter


@dataclass(frozen=True)
class Attach(Step):
    """With no host, it becomes unattached."""

    what: Filter
    to: Filter | None
    as_to_a_creature: bool = False


@dataclass(frozen=True)
class Regenerate(Step):
    what: Filter


@dataclass(frozen=True)
class RemoveFromCombat(Step):
    what: Filter


@dataclass(frozen=True)
class Transform(Step):
    what: Filter


@dataclass(frozen=True)
class PhaseOut(Step):
    what: Filter


@dataclass(frozen=True)
class Mark(Step):
    """Gives a designation to objects or, with no `what`, to the player."""

    word: str
    what: Filter | None = None
    removes: bool = False
    this_turn_only: bool = False


@dataclass(frozen=True)
class SetLevel(Step):
    level: int


@dataclass(frozen=True)
class Act(Step):
    """Announces that a keyword action was taken, for what watches for it."""

    verb: str
    what: Filter | None = None


@dataclass(frozen=True)
class AddMana(Step):
    """So many times one of `options`, each a run of letters. With `mixed`, each time may be another."""

    options: tuple[str, ...]
    amount: Quantity = 1
    mixed: bool = False
    # It may be spent only on some things.
    restricted: bool = False


@dataclass(frozen=True)
class Pay(Step):
    cost: Cost
    amount: Quantity = 1
    most_x: Quantity | None = field(default=None, kw_only=True)
    participles = ("paid",)


@dataclass(frozen=True)
class TakeExtraTurns(Step):
    amount: Quantity = 1


@dataclass(frozen=True)
class EndGame(Step):
    result: Literal["win", "lose", "draw"]


@dataclass(frozen=True)
class Planeswalk(Step):
    pass
