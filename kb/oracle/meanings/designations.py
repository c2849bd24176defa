"""Keywords that give a player something for the rest of the game: a designation, or speed."""

from kb.oracle.abilities import Clause, Keyword, Topic, Unread
from kb.oracle.conditions import PLAYER_STATES
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static
from kb.oracle.quantities import QUANTITIES
from kb.oracle.terms import (
    BATTLEFIELD,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Has,
    HasKeyword,
    Marked,
    Ref,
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

# It is had from the moment that it is earned, before anything triggers (702.131d, 702.195c).
PLAYER_STATES.means(any_of(Fits(Who.THAT, Marked(BLESSING)), EARNS[BLESSING]), "ha(?:s|ve) the city's blessing")
PLAYER_STATES.means(any_of(Fits(Who.THAT, Marked(STORY)), EARNS[STORY]), "ha(?:s|ve) an enduring story")
PLAYER_STATES.means(Compare(Stat("speed", Who.THAT), ">=", MAX_SPEED), "ha(?:s|ve) max speed")
QUANTITIES.means(Stat("speed", Who.YOU), "your speed")


@stands_for("702.131a")
def ascend(_: Keyword) -> Abilities:
    is_a_spell: Filter = any_of(Has("types", "instant"), Has("types", "sorcery"))
    return static(Clause(Unread(frozenset({Topic.PLAYING})), None, Fits(Ref.SELF, is_a_spell), frozenset({"stack"})))
