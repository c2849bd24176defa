"""An event that can't happen in the stated game is refused, with the field at fault."""

import pytest

from tests.kb.play.games import refusal_of, ruling_on

DUEL = {"players": ["A", "B"]}
ONE_GONE = {"players": ["A", {"name": "B", "left": "earlier"}, "C"]}
HOUND = {**DUEL, "objects": {"hound": {"card": "Hound", "controller": "A"}}}
SPARK = {**DUEL, "objects": {"spark": {"card": "Spark", "controller": "A", "zone": "stack", "targets": ["B"]}}}


@pytest.mark.parametrize(
    ("game", "event", "field"),
    [
        (ONE_GONE, {"type": "leave", "players": ["A", "B"]}, "event.players.1"),
        (ONE_GONE, {"type": "gain_life", "player": "B", "amount": 1}, "event.player"),
        (ONE_GONE, {"type": "start"}, "game.players.1.left"),
        ({**DUEL, "active": "A"}, {"type": "end_turn", "player": "B"}, "event.player"),
        ({**DUEL, "priority": "A"}, {"type": "pass", "player": "B"}, "event.player"),
        (DUEL, {"type": "planeswalk", "player": "A"}, "event.type"),
        (DUEL, {"type": "mulligan", "player": "A", "exiled": 2}, "event.exiled"),
        (DUEL, {"type": "create", "player": "A", "kind": "token", "id": "B"}, "event.id"),
        (DUEL, {"type": "state_check", "choices": {"keep": ["nothing"]}}, "event.choices.keep.0"),
        (HOUND, {"type": "resolve", "object": "hound"}, "event.object"),
        (HOUND, {"type": "end_control", "object": "hound"}, "event.object"),
        (HOUND, {"type": "pay_life", "player": "A", "object": "hound"}, "event.ability"),
        (SPARK, {"type": "resolve", "object": "spark", "modes": [1]}, "event.modes"),
    ],
)
def test_an_impossible_event_is_refused(game, event, field):
    assert refusal_of({"game": game, "event": event}).field == field


@pytest.mark.parametrize(("creatures", "verdict"), [(200, "decided"), (9000, "unknown")])
def test_an_event_with_too_many_changes_is_unknown(creatures, verdict):
    objects = {f"hound{number}": {"card": "Hound", "controller": "B"} for number in range(creatures)}
    objects["quake"] = {"card": "Quake", "controller": "A", "zone": "stack"}
    ruling = ruling_on({"game": {**DUEL, "objects": objects}, "event": {"type": "resolve", "object": "quake"}})
    assert ruling["verdict"] == verdict
    assert any(reason["code"] == "search_limit" for reason in ruling["reasons"]) == (verdict == "unknown")
