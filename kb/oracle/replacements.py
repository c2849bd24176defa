"""Effects that change, prevent or forbid events (614, 615), and the steps by which they alter the event."""

from kb.oracle.abilities import Effect
from kb.oracle.changes import Change
from kb.oracle.events import FOR_GOOD, Duration, EventPattern
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import Arrival, Position
from kb.oracle.terms import Filter, Quantity, Remembered

# In a replacement's steps, the amount of the event as it stands.
AMOUNT = Remembered("replaced", "number")


class Replacement(Effect):
    """The steps are followed as the event is about to happen. A clause's subject is whom it would happen to."""

    of: tuple[EventPattern, ...]
    steps: Steps
    # "The next time": it ends once it has applied.
    once: bool = False
    # "The next 3 damage": it ends once it has dealt with so much (615.7).
    shield: Quantity | None = None
    # Where the event's parties are remembered.
    key: str = ""
    # Each of those that it protects gets a shield of its own (615.11).
    for_each: bool = False


class Forbidden(Effect):
    """Such an event can't happen (614.17). A clause's subject is whom it would happen to."""

    event: EventPattern


class RegenerationShield(Effect):
    """Of a permanent (701.19a)."""


class Unpreventable(Effect):
    damage: EventPattern


class DealtAsThough(Effect):
    """As though its source had wither, or infect."""

    damage: EventPattern
    keyword: str


class TriggersMore(Effect):
    """Abilities of such objects, set off by such an event, trigger once more (603.2d) or, with `never`, not at all."""

    causes: tuple[EventPattern, ...] | None
    sources: Filter | None = None
    never: bool = False
    # Only the abilities of this keyword.
    keyword: str = ""


class Cancel(Step):
    """The event doesn't happen."""


class Afterwards(Step):
    """Followed straight after the event (615.5)."""

    steps: Steps


class ChangeAmount(Step):
    amount: Quantity


class Prevent(Step):
    """With no amount, all of the damage."""

    amount: Quantity | None = None
    participles = ("prevented",)


class Redirect(Step):
    to: Filter


class GoElsewhere(Step):
    to: str
    position: Position = 1
    counters: tuple[tuple[str, Quantity], ...] = ()


class Enter(Step):
    """Adds to how the permanent enters."""

    arrival: Arrival
    untapped: bool = False


class EnterAs(Step):
    """As a copy (707.5), or with only its own copiable values changed (707.2)."""

    copy_of: Filter | None
    changes: tuple[Change, ...] = ()


class EnterBeing(Step):
    """Continuous effects apply to the permanent from the moment that it enters. They aren't part of its card."""

    changes: tuple[Change, ...]
    duration: Duration = FOR_GOOD


class OneMoreCopy(Step):
    new_targets: bool = False
