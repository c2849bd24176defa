import json

import pytest
from fastapi.testclient import TestClient

from kb.home import Home
from service.http.app import create_app
from tests.made_up_texts import write

ORACLE_ID = "0a1b2c3d-0000-4000-8000-00000000cafe"
NAME = "Ragout, Nimble Stirrer"


@pytest.fixture(scope="module")
def client(tmp_path_factory, empty_home):
    card = {
        "name": NAME,
        "type": "Legendary Creature — Monkey",
        "layout": "normal",
        "manaCost": "{R}",
        "colorIdentity": ["R"],
        "isGameChanger": True,
        "identifiers": {"scryfallOracleId": ORACLE_ID},
    }
    folder = tmp_path_factory.mktemp("cards")
    home = Home(folder / "home", borrow_from=[empty_home.path])
    body = {"meta": {"date": "2026-01-01", "version": "5"}, "data": {NAME: [card]}}
    home.import_paths([write(folder / "cards.json", json.dumps(body))])
    return TestClient(create_app(home))


@pytest.mark.parametrize("asked", [NAME, ORACLE_ID, "Ragout"])
def test_a_card_is_found_by_its_name_its_id_or_its_short_name(client, asked):
    card = client.get(f"/v1/cards/{asked}").json()
    assert (card["name"], card["oracle_id"], card["game_changer"]) == (NAME, ORACLE_ID, True)


def test_completion_matches_inside_a_name(client):
    assert [each["name"] for each in client.get("/v1/cards?prefix=stirr").json()["names"]] == [NAME]


def test_a_commander_deck_lists_its_game_changers(client):
    request = {"format": "commander", "list": f"1 {NAME}", "commanders": [NAME]}
    assert client.post("/v1/decks/check", json=request).json()["game_changers"] == [NAME]
