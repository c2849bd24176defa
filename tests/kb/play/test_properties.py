"""What must be true of every event, on seeded random games."""

import json
import re
from copy import deepcopy
from functools import cache
from random import Random

from tests.kb.play.games import random_request, ruling_on

GAMES = 400


@cache
def rulings():
    requests = [random_request(Random(seed)) for seed in range(GAMES)]
    return [(request, ruling_on(request)) for request in requests]


def decided():
    return [(request, ruling["after"]) for request, ruling in rulings() if ruling["verdict"] == "decided"]


def comparable(after):
    """Lists of players come in seating order, which depends on where the list of seats begins."""
    after = deepcopy(after)
    for player in after["players"].values() if after else ():
        player["in_range"].sort()
        # Who started is taken to be the first player listed.
        del player["draws_first_turn"]
    if after:
        after["planar_controllers"].sort()
    return after


def renamed(value):
    """Reverses the alphabetical order of the names too."""
    return json.loads(re.sub(r'"p(\d)"', lambda name: f'"игрок {9 - int(name[1])}"', json.dumps(value)))


def test_the_random_games_are_mostly_decided_and_often_lose_players():
    assert len(decided()) > GAMES * 0.85
    losing = [after for _, after in decided() if any(each["status"] != "playing" for each in after["players"].values())]
    assert len(losing) > GAMES * 0.4


def test_rotating_the_table_changes_no_result():
    for seed, (request, ruling) in enumerate(rulings()):
        players = request["game"]["players"]
        by = 1 + seed % (len(players) - 1)
        rotated = {**request, "game": {**request["game"], "players": players[by:] + players[:by]}}
        assert comparable(ruling_on(rotated)["after"]) == comparable(ruling["after"]), request


def test_renaming_the_players_changes_no_result():
    for request, ruling in rulings():
        assert ruling_on(renamed(request))["after"] == renamed(ruling["after"]), request


def test_nothing_is_controlled_by_a_player_who_has_left():
    for request, after in decided():
        playing = {name for name, player in after["players"].items() if player["status"] == "playing"}
        if after["over"]:
            continue
        holders = [each["controller"] for each in after["objects"].values() if each["zone"] != "gone"]
        holders += [after["priority"], after["active"], *after["planar_controllers"]]
        assert set(holders) <= playing | {None}, request
        assert all(set(player["in_range"]) <= playing for player in after["players"].values()), request


def test_a_game_is_over_exactly_when_nobody_is_playing():
    for request, after in decided():
        assert after["over"] == all(player["status"] != "playing" for player in after["players"].values()), request


def test_nothing_stays_attached_to_what_is_not_on_the_battlefield():
    for request, after in decided():
        hosts = [each["attached_to"] for each in after["objects"].values() if each["attached_to"]]
        assert all(after["objects"][host]["zone"] == "battlefield" for host in hosts), request


def test_a_made_up_sentence_makes_every_change_of_life_unknown():
    stranger = {"type_line": "Enchantment", "text": "All numbers wobble while the moon is up."}
    asked = [request for request, _ in rulings() if request["event"]["type"] in ("damage", "lose_life", "resolve")]
    for request in asked:
        objects = {"stranger": {**stranger, "controller": request["game"]["active"]}, **request["game"]["objects"]}
        ruling = ruling_on({**request, "game": {**request["game"], "objects": objects}})
        assert ruling["after"] is None, request
        assert any("wobble" in need for need in ruling["needs"]), request


def test_a_russian_ruling_has_the_same_state_and_rules():
    for request, ruling in rulings()[:100]:
        russian = ruling_on({**request, "lang": "ru"})
        assert russian["after"] == ruling["after"]
        assert {step["rule"] for step in russian["chain"]} == {step["rule"] for step in ruling["chain"]}
        assert all(re.search("[а-я]", step["because"]) for step in russian["chain"])
