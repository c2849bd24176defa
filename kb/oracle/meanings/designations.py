"""Keywords that give a player something for the rest of the game: a designation, or speed."""

from kb.oracle.abilities import Keyword
from kb.oracle.casting.ways import SpellAbility
from kb.oracle.conditions import PLAYER_STATES
from kb.oracle.meanings.casting import of_the_card
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.programs import Step
from kb.oracle.quantities import QUANTITIES
from kb.oracle.terms import (
    BATTLEFIELD,
    Compare,
    Condition,
    Count,
    Fits,
    Has,
    HasKeyword,
    Marked,
    Related,
    Stat,
    Who,
    all_of,
    any_of,
    exists,
)

BLESSING, STORY = "city's blessing", "enduring story"
MAX_SPEED = 4
_THEIRS = all_of(BATTLEFIELD, Related("controlled by", Who.THAT))
_HISTORIC = any_of(Has("types", "artifact"), Has("subtypes", "saga"), Has("supertypes", "legendary"))
# Of `Who.THAT`.
HAS_TEN = Compare(Count(_THEIRS), ">=", 10)
EARNS: dict[str, Condition] = {
    BLESSING: all_of(exists(all_of(_THEIRS, HasKeyword("ascend"))), HAS_TEN),
    STORY: all_of(exists(all_of(_THEIRS, HasKeyword("storied"))), Compare(Count(all_of(_THEIRS, _HISTORIC)), ">=", 3)),
}


class Ascend(Step):
    """The first thing that an instant or sorcery with ascend does."""


# It is had from the moment that it is earned, before anything triggers (702.131d, 702.195c).
PLAYER_STATES.means(any_of(Fits(Who.THAT, Marked(BLESSING)), EARNS[BLESSING]), "ha(?:s|ve) the city's blessing")
PLAYER_STATES.means(any_of(Fits(Who.THAT, Marked(STORY)), EARNS[STORY]), "ha(?:s|ve) an enduring story")
PLAYER_STATES.means(Compare(Stat("speed", Who.THAT), ">=", MAX_SPEED), "ha(?:s|ve) max speed")
QUANTITIES.means(Stat("speed", Who.YOU), "your speed")


@stands_for("702.131a")
def ascend(_: Keyword) -> Abilities:
    return of_the_card(SpellAbility((Ascend(),), first=True))
