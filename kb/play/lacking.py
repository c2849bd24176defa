"""A spell or an ability of which too little is stated. That matters only if it comes to resolve."""

from kb.oracle.programs import Program, Step
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from ontology.messages import Sayable


class Lacking(Step):
    need: Sayable


def program_that_lacks(need: Sayable) -> Program:
    return Program((Lacking(need),))


@verb(Lacking)
def _lacking(play: Play, _: Frame, step: Lacking) -> None:
    play.lacks(step.need)
