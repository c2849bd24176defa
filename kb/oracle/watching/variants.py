"""The events of Planechase and Archenemy, in the words of planes, phenomena and schemes."""

from kb.oracle.events import Duration, Kind, tagged
from kb.oracle.instructions.lasting import DURATIONS
from kb.oracle.terms import Ref
from kb.oracle.watching.events import EVENTS, PLAYER_EVENTS, of_a_player

# The details of the actions. `what` is the planar card or the scheme.
WALKS_TO, WALKS_AWAY, CHAOS, SETS_IN_MOTION = "planeswalk", "planeswalk away", "chaos", "set in motion"

EVENTS.means((of_a_player(Kind.ACTION, detail=CHAOS, together=1),), "chaos ensues")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=WALKS_TO),), "planeswalks?")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=WALKS_TO, what=Ref.SELF),), "planeswalks? (?:to ~|here)")
PLAYER_EVENTS.means(
    (of_a_player(Kind.ACTION, detail=WALKS_TO, what=Ref.SELF, tags=tagged("encounter")),), "encounters? (?:~|this)"
)
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=WALKS_AWAY, what=Ref.SELF),), "planeswalks? away from (?:~|here)")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=SETS_IN_MOTION, what=Ref.SELF),), "sets? ~ in motion")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="roll", tags=tagged("planar")),), "rolls? the planar die")
PLAYER_EVENTS.means(
    (of_a_player(Kind.ACTION, detail="roll", tags=tagged("planar", "blank")),), "rolls? a blank on the planar die"
)
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=CHAOS, together=1),), r"rolls? \{chaos\}")
DURATIONS.means(Duration(of_a_player(Kind.ACTION, detail=WALKS_TO)), "until a player planeswalks")
