"""The keyword actions that deal in counters, and moving counters (122.5)."""

from kb.oracle.instructions.counters import KIND
from kb.oracle.instructions.grammars import ACTIONS, OBJECT_ACTIONS, SUBJECT
from kb.oracle.instructions.selections import is_settled
from kb.oracle.phrases import THE_OBJECT
from kb.oracle.programs import ForEach, Pick, Repeat, Step, Steps
from kb.oracle.terms import AllOf, Filter, Quantity, Ref, That
from ontology.values import replace


class Proliferate(Step):
    pass


class Monstrosity(Step):
    size: Quantity


class Adapt(Step):
    size: Quantity


class Bolster(Step):
    size: Quantity


class Blight(Step):
    size: Quantity
    participles = ("blighted",)


class Endure(Step):
    what: Filter
    size: Quantity


class TimeTravel(Step):
    pass


class MoveCounters(Step):
    """With no `count`, all of them; with no `kind`, of any kind."""

    count: Quantity | None
    kind: str
    what: Filter
    to: Filter
    up_to: bool = False
    participles = ("moved",)


class DoubleCounters(Step):
    """Of each kind. With no `what`, the player's."""

    what: Filter | None = None


_SIZED = {"monstrosity": Monstrosity, "adapt": Adapt, "bolster": Bolster, "blight": Blight}

ACTIONS.means((Proliferate(),), "proliferate")
ACTIONS.means((TimeTravel(),), "time travel")
ACTIONS.means((DoubleCounters(),), "double the number of each kind of counter you have")
THE_OBJECT.means(That("creature", participle="blighted"), "the blighted creature")


@ACTIONS.form(f"({'|'.join(_SIZED)}) <quantity>")
def _so_big(word: str, size: Quantity) -> Steps:
    return (_SIZED[word](size),)


@OBJECT_ACTIONS.form("endures? <quantity>")
def _endures(size: Quantity) -> Steps:
    return (Endure(SUBJECT, size),)


@ACTIONS.form(f"move (up to )?<so_many> (?:{KIND} )?counters? from <selection> onto <selection>")
def _move(up_to: str | None, count: Quantity, kind: str | None, what: Filter, to: Filter) -> Steps | None:
    return _between(MoveCounters(count, kind or "", what, to, up_to is not None))


@ACTIONS.form(f"move (all|any number of) (?:{KIND} )?counters from <selection> onto <selection>")
def _move_all(how_many: str, kind: str | None, what: Filter, to: Filter) -> Steps | None:
    move = MoveCounters(None, kind or "", what, to, how_many != "all")
    if move.up_to and what is Ref.SELF and isinstance(to, AllOf):
        # One after another, so that each takes from what is left.
        return (ForEach(to, (Repeat((replace(move, to=That("")),), 1),)),)
    return _between(move)


def _between(step: MoveCounters) -> Steps | None:
    """Sharing them out among several objects is another instruction."""
    return (step,) if is_settled(step.to) or (isinstance(step.to, Pick) and step.to.most == 1) else None


@ACTIONS.form("double the number of each kind of counter on <selection>")
def _double_each_kind(what: Filter) -> Steps:
    return (DoubleCounters(what),)
