"""The Ring tempts you (701.54)."""

from kb.oracle.abilities import Ability, Clause, Static
from kb.oracle.changes import ChangeTypes
from kb.oracle.combat import CantBeBlocked
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import Kind
from kb.oracle.instructions.grammars import CLAUSES
from kb.oracle.nouns import HEADS
from kb.oracle.phrases import OBJECTS
from kb.oracle.programs import Step
from kb.oracle.qualifiers import STATES
from kb.oracle.quantities import QUANTITIES
from kb.oracle.reading import read_text
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    YOURS,
    Fits,
    Marked,
    Measures,
    Not,
    Ref,
    Remembered,
    Stat,
    Who,
    all_of,
    exists,
)
from kb.oracle.watching.events import EVENTS, of_a_player
from kb.oracle.watching.triggers import TRIGGER_KEY
from ontology.values import replace


class BeTempted(Step):
    pass


RING_BEARER = "ring-bearer"
# Beyond this, nothing tells one count from another.
MOST_TEMPTATIONS = 4
_YOUR_BEARER = all_of(BATTLEFIELD, YOURS, Marked(RING_BEARER))
_TEMPTED = of_a_player(Kind.ACTION, who=Who.YOU, detail="tempted")
_TRIGGERS = (
    "Whenever your Ring-bearer attacks, draw one card and then discard one card.",
    "Whenever a creature blocks your Ring-bearer, at end of combat, its controller sacrifices it.",
    "Whenever your Ring-bearer deals combat damage to any player, each opponent loses three life.",
)

CLAUSES.means((BeTempted(),), "the ring tempts you")
EVENTS.means((_TEMPTED,), "the ring tempts you")
EVENTS.means((replace(_TEMPTED, what=ALWAYS),), "you choose a creature as your ring-bearer")
OBJECTS.means(_YOUR_BEARER, "your ring-bearer")
QUANTITIES.means(Stat("power", _YOUR_BEARER, "total"), "your ring-bearer's power")
STATES.means(_YOUR_BEARER, "your ring-bearer")
HEADS.means(all_of(BATTLEFIELD, Marked(RING_BEARER)), "ring-bearers?")
CONDITIONS.means(
    exists(all_of(Remembered(f"{TRIGGER_KEY}.other"), Not(Ref.SELF))),
    "you chose a creature other than ~ as your ring-bearer",
)


def tempted(times: int) -> str:
    """The mark of a player whom the Ring has tempted at least so often."""
    return f"tempted by the Ring ({times})"


def abilities_of_the_ring(temptations: int) -> tuple[Ability, ...]:
    """701.54c."""
    stronger = Measures("power", ">", Stat("power", _YOUR_BEARER))
    effects = (ChangeTypes(supertypes=frozenset({"legendary"})), CantBeBlocked(stronger))
    first = Static(text="The Ring", rule="701.54c", clauses=tuple(Clause(each, _YOUR_BEARER) for each in effects))
    return (first, *(replace(each, rule="701.54c") for each in read_text("\n".join(_TRIGGERS[: temptations - 1]))))


for _times, _word in enumerate(("two", "three", "four"), 2):
    CONDITIONS.means(
        Fits(Who.YOU, Marked(tempted(_times))), f"the ring has tempted you {_word} or more times this game"
    )
