"""A spell or an ability that a request gives with no card and no text is an ordinary one, with whatever targets."""

from kb.game.state import GameObject
from kb.oracle.casting.activations import Activation
from kb.oracle.programs import Program, Slot, Targeting
from kb.oracle.terms import ALWAYS
from ontology.messages import say

ANY_TARGETS = Program(targeting=Targeting((Slot(ALWAYS, "whatever it targets", least=0, most=None),)))
SOME_ABILITY = Activation("an activated ability", program=ANY_TARGETS)
FITS_ITS_TEXT = say("cast-assumed-targets-fit")
CAN_BE_PAID = say("activate-assumed-ability")


def is_undescribed(found: GameObject) -> bool:
    return found.card is None and found.text is None and not (found.face and found.face.name)
