"""How far an object's abilities reach: what they can affect, and what they can see."""

from kb.game.requests.casting import Activate
from kb.game.requests.claims import Reach, Trigger
from kb.game.state import Game, GameObject
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.legality.table.judging import judged
from kb.oracle.type_lines import read_type_line
from kb.rulings.findings import Findings, holds
from kb.rulings.registry import predicate
from ontology.messages import say

_WORKS_FROM_THE_COMMAND_ZONE = {"plane": "901.7", "phenomenon": "901.7", "vanguard": "902.7", "scheme": "904.8"}


def casual_type(found: GameObject) -> str | None:
    """Plane, phenomenon, vanguard or scheme, for such a card in the command zone."""
    types = read_type_line(found.face.type_line).types if found.face and found.zone == "command" else frozenset()
    return min(types & _WORKS_FROM_THE_COMMAND_ZONE.keys(), default=None)


@predicate("901.7", "902.7", "904.8", on=(Reach, Trigger, Activate), stage=-1)
def face_up_card_works_from_the_command_zone(game: Game, action: Reach | Trigger | Activate) -> Findings:
    source = game.objects[action.object if isinstance(action, Activate) else action.source]
    if kind := casual_type(source):
        because = say("range-from-the-command-zone", card=source.label)
        yield judged(because, fits=not source.face_down, rule=_WORKS_FROM_THE_COMMAND_ZONE[kind])


@predicate("801.10", "801.11", "801.1", on=Reach)
def abilities_stop_at_the_edge_of_range(game: Game, reach: Reach) -> Findings:
    source, label = game.objects[reach.source], game.label(reach.subject)
    if gone := is_no_longer_in_the_game(game, reach.subject):
        yield from gone
    elif game.table.range_of(source.controller) is None:
        because = say("range-unlimited", controller=source.controller)
        yield holds(because, rule="801.1")
    elif exemption := exempts_from_range(game, source.id):
        yield from exemption
    else:
        near = in_range(game, source.controller, reach.subject)

        yield judged(
            say("range-subject-within" if near else "range-subject-outside", card=source.label, subject=label),
            fits=near,
            rule="801.10" if reach.type == "affect" else "801.11",
            given=range_grounds(game, source.controller, reach.subject),
        )
