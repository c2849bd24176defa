"""A spell or an ability that a request gives with no card and no text is an ordinary one, with whatever targets."""

from kb.game.state import GameObject
from kb.oracle.casting.activated import ActivatedAbility
from kb.oracle.casting.modes import Announcement
from kb.oracle.casting.target_phrases import Slot
from kb.oracle.casting.targets import Targeting
from kb.oracle.terms import ALWAYS
from ontology.messages import say

ANY_TARGETS = Announcement(Targeting((Slot(ALWAYS, "whatever it targets", least=0, most=None),)))
SOME_ABILITY = ActivatedAbility("an activated ability", announcement=ANY_TARGETS)
FITS_ITS_TEXT = say("cast-assumed-targets-fit")
CAN_BE_PAID = say("activate-assumed-ability")


def is_undescribed(found: GameObject) -> bool:
    return found.card is None and found.text is None
