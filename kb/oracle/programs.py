"""What a spell or an ability does: its targets, its modes, and its steps with the words that join them."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias

from kb.oracle.events import FOR_GOOD, Duration, EventPattern
from kb.oracle.terms import Condition, Filter, Quantity, Remembered, Term, Variable
from ontology.values import Value, field

if TYPE_CHECKING:
    from kb.oracle.abilities import Clause

Together = Literal["", "one player's", "perhaps one player's", "different players'"]


class Step(Value, kw_only=True):
    """One instruction. The player who follows it is the controller, unless it stands inside a `By`.

    Its fields are in the order of the text, since a pronoun means what was named last. One called `what` holds the
    objects that it acts on, and `key` comes last.
    """

    # Under this key it leaves those objects; under `.done`, those that it happened to; under `.amount`, how much.
    key: str = ""
    # How later text may speak of it: "exiled", "drawn".
    participles: ClassVar[tuple[str, ...]] = ()
    # What it brings forth without a `what`, for a later "it": a token, a card.
    makes: ClassVar[Filter | None] = None

    def called(self) -> tuple[str, ...]:
        return self.participles


Steps: TypeAlias = tuple[Step, ...]


class Pick(Term, Value):
    """Objects or players that the player following a step chooses as it is followed (608.2d)."""

    among: Filter
    least: Quantity = 1
    # None is any number.
    most: Quantity | None = 1
    at_random: bool = False
    # What must hold of all that are chosen, with `GROUP` standing for them.
    together: Condition | None = None


class TopCards(Term, Value):
    count: Quantity
    whose: Filter


class Slot(Value):
    """One use of the word "target"."""

    filter: Filter
    # Normalised: "up to two target creatures".
    text: str = ""
    least: Quantity = 1
    # None is any number.
    most: Quantity | None = 1
    x: Quantity = Variable.X
    other_than: Literal["", "source", "earlier"] = ""
    # It belongs to the player whom an earlier slot targets.
    of_that_player: bool = False
    # One target for each such player, from among that player's objects.
    for_each: Filter | None = None
    together: Together = ""
    # Words that narrow the description further, in a way that we can't check.
    unsure: str = ""
    is_any_target: bool = False
    at_random: bool = False
    # The player who chooses it, where that isn't the controller.
    chooser: Filter | None = None
    # Steps find its targets under this key.
    key: str = "target0"
    # So much damage, or so many counters, are divided among them (601.2d).
    divides: Quantity | None = None
    # What must hold of all its targets, with `GROUP` standing for them.
    group: Condition | None = None


class Targeting(Value):
    slots: tuple[Slot, ...] = ()
    # The slots once an optional cost, such as a kicker, is paid; None where that changes nothing.
    upgraded: tuple[Slot, ...] | None = None
    # A sentence whose targets can't be told.
    unread: str = ""

    def asked(self, upgraded: bool) -> tuple[Slot, ...]:
        return self.upgraded if upgraded and self.upgraded is not None else self.slots


class Mode(Value):
    text: str
    program: "Program"
    # What choosing it adds to the cost, with spree and tiered; its pawprints, "{p}{p}", in a Season.
    cost: str = ""


class ModeChoice(Value):
    modes: tuple[Mode, ...]
    counts: range
    repeats: bool = False
    # The count is of pawprints (700.2i).
    by_worth: bool = False
    # How many are chosen instead, if `condition` holds or, with none, if the optional cost is paid.
    instead: range | None = None
    condition: Condition | None = None
    # A mode that was chosen before, ever or this turn, can't be again.
    fresh: Literal["", "ever", "this turn"] = ""
    at_random: bool = False


class Program(Value, eq=False):
    """`targeting` is that of the text outside any modes."""

    steps: Steps = ()
    targeting: Targeting = field(default_factory=Targeting)
    choice: ModeChoice | None = None

    def chosen(self, modes: Iterable[int] = ()) -> list["Program"]:
        """Chosen modes, counted from 1, are followed in the order in which they are printed (700.2d)."""
        printed = self.choice.modes if self.choice else ()
        return [printed[mode - 1].program for mode in sorted(modes) if mode <= len(printed)]

    def parts(self, modes: Iterable[int] = ()) -> list[Targeting]:
        return [each.targeting for each in (self, *self.chosen(modes))]

    def slots(self, modes: Iterable[int] = (), *, upgraded: bool = False) -> tuple[Slot, ...]:
        return tuple(slot for part in self.parts(modes) for slot in part.asked(upgraded))

    @property
    def every_part(self) -> list[Targeting]:
        return self.parts(range(1, len(self.choice.modes) + 1) if self.choice else ())


class Sentence(Step):
    """The steps of one printed sentence, so that the timeline can quote it."""

    text: str
    steps: Steps


class UnreadStep(Step):
    text: str
    # What it may leave in force, so far as its words tell. Empty: it lacks the words that continuous effects need.
    may_leave: tuple["Clause", ...] = ()
    # Its form is that of an instruction that is over once followed.
    is_one_shot: bool = False


class Modes(Step):
    """Where the chosen modes are followed."""


class By(Step):
    """These players follow the steps, each step all at once (608.2e)."""

    players: Filter
    steps: Steps


class May(Step):
    steps: Steps


class AllOrNothing(Step):
    """Before "if you do" or "if you can't", an instruction is a cost, which is never paid in part (118.12)."""

    steps: Steps


class AtOnce(Step):
    """What the steps do happens simultaneously."""

    steps: Steps


class Either(Step):
    options: tuple[Steps, ...]


class Row(Value):
    """What is done on these results of a die."""

    least: int
    most: int | None
    steps: Steps


class If(Step):
    condition: Condition
    steps: Steps
    otherwise: Steps = ()
    # Its fields, in the order of the text.
    order: tuple[str, ...] = ("condition", "steps", "otherwise")


class Unless(Step):
    """The steps are followed unless one of the players follows `cost` (118.12a)."""

    steps: Steps
    players: Filter
    cost: Steps


class Let(Step):
    """ "Where X is": X is worked out just before the first step that uses it, and then kept (608.2h)."""

    steps: Steps
    x: Quantity


class ForEach(Step):
    each: Filter
    steps: Steps


class Repeat(Step):
    steps: Steps
    times: Quantity


class Later(Step, dict=True):
    """Creates a delayed triggered ability (603.7) or, with no `when`, a reflexive one that triggers now (603.12)."""

    when: tuple[EventPattern, ...]
    steps: Steps
    condition: Condition | None = None
    once: bool = True
    duration: Duration = FOR_GOOD
    slots: tuple[Slot, ...] = ()
    choice: ModeChoice | None = None

    @cached_property
    def program(self) -> Program:
        return Program(self.steps, Targeting(self.slots), self.choice)


NOTHING = Program()
GROUP = Remembered("group")
