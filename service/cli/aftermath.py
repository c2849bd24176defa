"""The game after an event, in words. Only what tells something is said; `--json` has every field."""

from collections.abc import Iterator, Mapping
from typing import Any

from ontology.messages import Reason, listed, say

_OF_THE_GAME = ("over", "active", "priority", "planar_controller", "extra_turn", "step_ends", "restarted")
_OF_A_PLAYER = ("life", "poison", "range", "hand_size", "max_hand_size", "cards_drawn", "turn_marker", "extra_turns")
_OF_AN_OBJECT = ("controller", "attached_to", "protector", "damage", "tapped", "face_down")
# For these, 0 is news too.
_ALWAYS_TOLD = ("life", "range", "hand_size", "max_hand_size")


def aftermath(after: Mapping[str, Any]) -> Iterator[Reason]:
    yield from _facts(after, _OF_THE_GAME)
    if (information := after["information"]) is not None:
        yield say("after-information", value=str(information).lower())
    for name, player in after["players"].items():
        facts = [say(f"after-status-{player['status']}"), *_facts(player, _OF_A_PLAYER)]
        if player["range"] is not None and player["in_range"]:
            facts.append(say("after-in_range", names=listed(player["in_range"])))
        if not player["draws_first_turn"]:
            facts.append(say("after-skips-the-first-draw"))
        facts += [say("after-commander_damage", name=key, value=n) for key, n in player["commander_damage"].items()]
        yield say("after-line", name=name, facts=listed(facts, "comma"))
    for name, found in after["objects"].items():
        facts = [say("after-gone") if found["zone"] == "gone" else say(f"terms-in-{found['zone']}")]
        facts += _facts(found, _OF_AN_OBJECT)
        facts += [say("after-counters", kind=kind, value=count) for kind, count in found["counters"].items()]
        yield say("after-line", name=name, facts=listed(facts, "comma"))


def _facts(state: Mapping[str, Any], fields: tuple[str, ...]) -> list[Reason]:
    told = (field for field in fields if state[field] or (field in _ALWAYS_TOLD and state[field] is not None))
    return [say(f"after-{field}", value=str(state[field])) for field in told]
