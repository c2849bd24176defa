"""The words that watch for keyword actions, repeat them, or pay with them."""

from kb.oracle.casting.costs import Cost
from kb.oracle.events import EventPattern, Kind, tagged
from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.programs import Repeat, Steps
from kb.oracle.steps import Pay
from kb.oracle.terms import Quantity
from kb.oracle.watching.events import OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player

_OF_PLAYERS = {
    "proliferates?": "proliferate",
    "investigates?": "investigate",
    "learns?": "learn",
    "discovers?": "discover",
    "clash(?:es)?": "clash",
    "amass(?:es)?": "amass",
    "blights?": "blight",
    "forages?": "forage",
    "collects? evidence": "collect evidence",
    "ventures? into the dungeon": "venture",
    "completes? a dungeon": "complete a dungeon",
    "faces? a villainous choice": "villainous choice",
}
_REPEATABLE = "(?=proliferate|investigate|populate|incubate|time travel|venture|roll|flip|scry|surveil|amass|bolster)"

for _words, _action in _OF_PLAYERS.items():
    PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail=_action),), _words)
PLAYER_EVENTS.means(
    (of_a_player(Kind.ACTION, detail="clash", tags=tagged("won")),), "clash(?:es)? and wins?|wins? a clash"
)
OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="become monstrous"),), "becomes? monstrous")
OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="connive"),), "connives?")
OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="explore"),), "explores?")


@OBJECT_EVENTS.form("explores? a (land|nonland) card")
def _explores_and_finds(kind: str) -> Patterns:
    return (EventPattern(Kind.ACTION, detail="explore", tags=tagged(kind)),)


@ACTIONS.form(f"{_REPEATABLE}<action> (?:again|an additional time)")
def _again(steps: Steps) -> Steps:
    return steps


@ACTIONS.form(
    f"{_REPEATABLE}<action> <so_many> times",
    f"{_REPEATABLE}<action> a number of times equal to <quantity>",
    f"{_REPEATABLE}<action> once for each <each>",
)
def _so_often(steps: Steps, times: Quantity) -> Steps:
    return (Repeat(steps, times),)


@ACTIONS.form("(?=forage$|collect evidence |waterbend |behold )<cost>")
def _paid_as_it_resolves(cost: Cost) -> Steps:
    return (Pay(cost),)


@ACTIONS.form("(?=investigate |proliferate |populate )<action> for each <each>")
def _once_for_each(steps: Steps, times: Quantity) -> Steps:
    return _so_often(steps, times)
