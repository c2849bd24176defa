"""The basic verbs of the game, as steps. `kb.play.verbs` carries each one out."""

from typing import Literal

from corpus.cards.records import CardMatch
from kb.oracle.abilities import Ability, Clause
from kb.oracle.casting.costs import Cost
from kb.oracle.changes import Change
from kb.oracle.events import Duration
from kb.oracle.programs import Step
from kb.oracle.terms import ALWAYS, Condition, Filter, Quantity, State
from ontology.values import Value


class Arrival(Value):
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


class Destroy(Step):
    what: Filter
    allows_regeneration: bool = True
    participles = ("destroyed", "dies", "died", "put")


class Sacrifice(Step):
    what: Filter
    participles = ("sacrificed",)


class Discard(Step):
    """From the hand of the player who follows it."""

    what: Filter
    participles = ("discarded",)


class Draw(Step):
    amount: Quantity
    participles = ("drawn",)
    makes = State.CARD


class Mill(Step):
    amount: Quantity
    participles = ("milled", "put")
    makes = State.CARD


class Scry(Step):
    amount: Quantity
    # Surveil puts cards into the graveyard instead.
    surveils: bool = False


class Search(Step):
    whose: Filter
    what: Filter
    zones: frozenset[str] = frozenset({"library"})
    participles = ("found", "searched")


class Shuffle(Step):
    # None: the player's own library.
    whose: Filter | None = None


class Look(Step):
    """Looking at cards, or revealing them. Later text may share them out, down to "the rest"."""

    what: Filter
    reveals: bool = False
    participles = ("revealed", "looked at")


class RevealUntil(Step):
    """Goes down a library to the `count`-th card that fits. It leaves those cards, and under `.all` every one seen."""

    whose: Filter
    fits: Filter
    count: Quantity = 1
    exiles: bool = False
    participles = ("revealed", "exiled")
    makes = State.CARD


class Choose(Step):
    what: Filter
    participles = ("chosen",)


class ChooseWord(Step):
    """What is chosen is kept on the source, for "the chosen color"."""

    kind: Literal["color", "creature type", "card type", "basic land type", "card name", "number", "player", "word"]
    among: tuple[str, ...] = ()
    # For a player or a card name, those that may be chosen.
    fits: Filter = ALWAYS


class Hit(Value):
    """In `amount`, `Ref.IT` and `Who.THAT` stand for each recipient, where the text speaks of several."""

    amount: Quantity
    to: Filter
    # The text names the recipient before the amount.
    recipient_first: bool = False
    divided: bool = False


class DealDamage(Step):
    source: Filter
    hits: tuple[Hit, ...]
    unpreventable: bool = False
    # Excess damage is then dealt to the permanent's controller instead (120.4a).
    spills_if: Condition | None = None
    participles = ("dealt", "dealt damage")


class Fight(Step):
    what: Filter
    # None: those of `what` fight each other.
    other: Filter | None = None


class GainLife(Step):
    amount: Quantity
    participles = ("gained",)


class LoseLife(Step):
    amount: Quantity
    participles = ("lost",)


class SetLife(Step):
    total: Quantity


class PutCounters(Step):
    """With no `what`, the player gets them."""

    amount: Quantity
    kind: str
    what: Filter | None = None
    divided: bool = False
    participles = ("put",)


class RemoveCounters(Step):
    """With no `amount`, all of them; with no `kind`, of any kind; with no `what`, from the player."""

    amount: Quantity | None
    kind: str
    what: Filter | None = None
    up_to: bool = False
    participles = ("removed",)


class Tap(Step):
    what: Filter
    participles = ("tapped",)


class Untap(Step):
    what: Filter
    participles = ("untapped",)


class Token(Value):
    """The face of a token, or what it is a copy of, and the characteristics that it has besides (111.3, 707.9)."""

    match: CardMatch | None = None
    copy_of: Filter | None = None
    changes: tuple[Change, ...] = ()


class Create(Step):
    amount: Quantity
    token: Token
    arrival: Arrival = PLAINLY
    # The next step's tokens are of the same instruction, and so of the same event.
    with_the_next: bool = False
    participles = ("created",)
    makes = State.TOKEN


class GetEmblem(Step):
    abilities: tuple[Ability, ...]


class Counter(Step):
    what: Filter
    # Where a countered spell goes.
    to: str = "graveyard"
    position: Position = 1
    participles = ("countered",)


class Copy(Step):
    """A spell or an ability on the stack (707.10), or a card in the zone where it is (707.12)."""

    original: Filter
    amount: Quantity = 1
    new_targets: bool = False
    participles = ("copied",)
    makes = ALWAYS


class ChangeTargets(Step):
    what: Filter
    # "Choose new targets": each may be left as it is (115.7d).
    may_keep: bool = False
    to: Filter | None = None
    # "The target" is changed for each time that it was chosen, and "a target" only once.
    every_time: bool = False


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


class Affect(Step):
    """Creates a continuous effect (611.2). With no duration yet, the sentence around it may still give one."""

    clauses: tuple[Clause, ...]
    duration: Duration | None = None


class ExchangeControl(Step):
    what: Filter


class Attach(Step):
    """With no host, it becomes unattached."""

    what: Filter
    to: Filter | None
    as_to_a_creature: bool = False


class Regenerate(Step):
    what: Filter


class RemoveFromCombat(Step):
    what: Filter


class Transform(Step):
    what: Filter


class PhaseOut(Step):
    what: Filter


class Mark(Step):
    """Gives a designation to objects or, with no `what`, to the player."""

    word: str
    what: Filter | None = None
    removes: bool = False
    this_turn_only: bool = False


class SetLevel(Step):
    level: int


class Act(Step):
    """Announces that a keyword action was taken, for what watches for it."""

    verb: str
    what: Filter | None = None


class AddMana(Step):
    """So many times one of `options`, each a run of letters. With `mixed`, each time may be another."""

    options: tuple[str, ...]
    amount: Quantity = 1
    mixed: bool = False
    # It may be spent only on some things.
    restricted: bool = False


class Pay(Step):
    cost: Cost
    amount: Quantity = 1
    most_x: Quantity | None = None
    participles = ("paid",)


class TakeExtraTurns(Step):
    amount: Quantity = 1


class EndGame(Step):
    result: Literal["win", "lose", "draw"]


class Planeswalk(Step):
    pass
