"""The keyword actions that draw, discard or go through a library."""

from kb.oracle.conditions import CONDITIONS
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, OBJECT_ACTIONS, SUBJECT
from kb.oracle.phrases import THE_OBJECT
from kb.oracle.programs import Later, Repeat, Step, Steps
from kb.oracle.steps import ChooseWord
from kb.oracle.terms import Compare, Filter, Quantity, Remembered, That, Who


class Explore(Step):
    what: Filter


class Connive(Step):
    what: Filter
    size: Quantity = 1
    participles = ("discarded",)


class Learn(Step):
    pass


class Recruit(Step):
    pass


class Discover(Step):
    value: Quantity
    participles = ("discovered",)


class Fateseal(Step):
    size: Quantity


class Clash(Step):
    """With the player who was just chosen."""


# Whether the player won the last clash or coin flip. Like all keys that begin so, it is 0 until a step sets it.
WON = Remembered("step: won", "number")

ACTIONS.means((Learn(),), "learn")
ACTIONS.means((Recruit(),), "recruit")
ACTIONS.means((ChooseWord("player", fits=Who.OPPONENT), Clash()), "clash with an opponent")
ACTIONS.means((ChooseWord("player", fits=Who.DEFENDING), Clash()), "clash with defending player")
OBJECT_ACTIONS.means((Explore(SUBJECT),), "explores?(?: again)?")
OBJECT_ACTIONS.means((Connive(SUBJECT),), "connives?(?: again)?")
CONDITIONS.means(Compare(WON, "==", 1), "you win")
THE_OBJECT.means(That("card", participle="discovered"), "the discovered card")


@OBJECT_ACTIONS.form("explores? <so_many> times")
def _explores_so_often(times: Quantity) -> Steps:
    return (Repeat((Explore(SUBJECT),), times),)


@OBJECT_ACTIONS.form("connives? <quantity>")
def _connives(size: Quantity) -> Steps:
    return (Connive(SUBJECT, size),)


@ACTIONS.form("(discover|fateseal) <quantity>")
def _so_far(word: str, number: Quantity) -> Steps:
    return (Discover(number) if word == "discover" else Fateseal(number),)


@INSTRUCTIONS.form("when (?:it|~|that creature) (?:connives|explores) this way, <instruction>")
def _when_it_has(steps: Steps) -> Steps:
    """It always does, even if it has left the battlefield."""
    return (Later((), steps),)
