"""A spell or an ability that a request gives with no card and no text is an ordinary one, with whatever targets."""

from kb.game.state import GameObject
from kb.oracle.casting.activated import ActivatedAbility
from kb.oracle.casting.modes import Announcement
from kb.oracle.casting.target_phrases import Slot
from kb.oracle.casting.targets import Targeting
from kb.oracle.terms import ALWAYS
from kb.rulings.words import Words

ANY_TARGETS = Announcement(Targeting((Slot(ALWAYS, "whatever it targets", least=0, most=None),)))
SOME_ABILITY = ActivatedAbility("an activated ability", announcement=ANY_TARGETS)
FITS_ITS_TEXT = Words(
    "The targets are of the kind that its text, which isn't given, asks for.",
    "Цели соответствуют тексту, который в запросе не приведён.",
)
CAN_BE_PAID = Words(
    "It has such an ability, whose cost can be paid and which has no restriction.",
    "Такая способность есть, её стоимость можно оплатить, и ограничений у неё нет.",
)


def is_undescribed(found: GameObject) -> bool:
    return found.card is None and found.text is None
