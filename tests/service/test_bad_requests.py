import json

import pytest

from kb.game.requests.base import MAX_OBJECTS, MAX_PLAYERS
from service.documents import MAX_BODY_BYTES

CONCEDE = {"type": "concede", "player": "Anna"}
BEAR = {"type_line": "Creature", "controller": "Anna"}


def refusal(reply, status=422):
    assert (reply.status_code, reply.headers["Content-Type"]) == (status, "application/problem+json"), reply.text
    assert reply.json()["status"] == status
    return reply.json()


@pytest.mark.parametrize(
    ("game", "action", "field", "nearest"),
    [
        ({"variant": "emporer"}, CONCEDE, "game.variant", "emperor"),
        ({"casual": ["comander"]}, CONCEDE, "game.casual.0", "commander"),
        ({"options": {"atack": "left"}}, CONCEDE, "game.options.atack", "attack"),
        ({"players": ["Anna", {"name": "Boris", "poisson": 3}]}, CONCEDE, "game.players.1.poisson", "poison"),
        ({"objects": {"bear": {**BEAR, "zone": "gravyard"}}}, CONCEDE, "game.objects.bear.zone", "graveyard"),
        ({"objects": {"bear": {**BEAR, "taped": True}}}, CONCEDE, "game.objects.bear.taped", "tapped"),
        ({"objects": {"bear": {**BEAR, "controller": "Ana"}}}, CONCEDE, "game.objects.bear.controller", "Anna"),
        *(
            (
                {"players": [{"name": "Anna", "team": first}, {"name": "Boris", "team": second}]},
                CONCEDE,
                "game.players.1.team",
                first,
            )
            for first, second in (("North", "north "), ("\xe9", "e\u0301"), ("A", "\u0410"))
        ),
        ({}, {"type": "conceed", "player": "Anna"}, "action.type", "concede"),
        ({}, {"type": "attack", "player": "Anna", "atackers": {}}, "action.atackers", "attackers"),
        ({}, {"type": "exchange_life", "player": "Anna", "with": "boris"}, "action.with", "Boris"),
        ({}, {"type": "pay_life", "player": "Anna", "amount": -1}, "action.amount", "0"),
        (
            {"objects": {"bear": BEAR}},
            {"type": "attack", "player": "Anna", "attackers": {"baer": "Boris"}},
            "action.attackers.baer",
            "bear",
        ),
    ],
)
def test_a_mistake_is_named_with_the_nearest_valid_value(bare, game, action, field, nearest):
    problem = refusal(
        bare.post("/v1/adjudicate", json={"game": {"players": ["Anna", "Boris"], **game}, "action": action})
    )
    assert (problem["field"], problem["suggestions"][0]) == (field, nearest)
    assert field in problem["detail"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ({"players": ["Anna", "Anna"]}, "two players"),
        ({"objects": {"a": {**BEAR, "attached_to": "b"}, "b": {**BEAR, "attached_to": "a"}}}, "loop"),
        ({"objects": {"Boris": BEAR}}, "both a player and an object"),
        ({"players": ["Anna", *map(str, range(MAX_PLAYERS))]}, f"at most {MAX_PLAYERS}"),
        ({"objects": dict.fromkeys(map(str, range(MAX_OBJECTS + 1)), BEAR)}, f"at most {MAX_OBJECTS}"),
    ],
)
def test_a_game_that_contradicts_itself_or_is_past_the_limits(bare, game, cause):
    request = {"game": {"players": ["Anna", "Boris"], **game}, "action": CONCEDE}
    assert cause in refusal(bare.post("/v1/adjudicate", json=request))["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "isn't valid JSON"),
        (b"{", "isn't valid JSON"),
        (b"[]", "mapping"),
        (b"\xff\xfe", "UTF-8"),
        (b'{"game": 1, "game": 2}', "twice"),
        (b'{"game": ' + b"9" * 5000 + b"}", "isn't valid JSON"),
        (b"[" * 100 + b"]" * 100, "nested"),
        (b"[" * 200_000, "nested"),
        (b'{"\\ud800": 1}', "unicode"),
        (json.dumps({"game": {"players": ["\ud800", "B"]}, "action": {"type": "\ud800"}}).encode(), "game.players.0"),
    ],
    ids=range(10),
)
def test_a_body_that_is_no_request(bare, body, cause):
    assert cause in refusal(bare.post("/v1/adjudicate", content=body))["detail"]


def test_a_body_past_the_limit_is_refused_with_or_without_a_length(bare):
    refusal(bare.post("/v1/adjudicate", content=b" " * (MAX_BODY_BYTES + 1)), 413)
    refusal(bare.post("/v1/adjudicate", content=iter([b" " * MAX_BODY_BYTES, b" "])), 413)


def test_an_edition_that_is_not_imported(tea):
    assert refusal(tea.get("/v1/rules/801.2?edition=2020-03-04"), 404)["suggestions"][0] == "2020-03-03"
    request = {"edition": "2020-03-04", "game": {"players": ["Anna", "Boris"]}, "action": CONCEDE}
    assert refusal(tea.post("/v1/adjudicate", json=request))["field"] == "edition"


def test_bad_parameters_and_unknown_routes_have_the_same_shape(tea):
    assert refusal(tea.get("/v1/rules/801.2?lang=rus"))["suggestions"] == ["ru"]
    assert refusal(tea.get("/v1/diff?to=2020-03-03"))["field"] == "from"
    assert refusal(tea.get("/v1/search", params={"q": "a" * 1001}))["field"] == "q"
    refusal(tea.get("/v1/nothing"), 404)
    refusal(tea.delete("/v1/health"), 405)


def test_real_use_is_well_within_the_limits(bare):
    players = [f"P{seat}" for seat in range(100)]
    objects = {
        f"c{n}": {"type_line": "Creature", "power": 2, "toughness": 2, "controller": players[n % 100]}
        for n in range(2000)
    }
    request = {
        "game": {"variant": "grand_melee", "players": players, "objects": objects},
        "action": {"type": "attack", "player": "P0", "attackers": {"c0": "P1"}},
    }
    assert bare.post("/v1/adjudicate", json=request).json()["verdict"] == "legal"


@pytest.mark.parametrize("padding", [0, 3000], ids=["short", "long"])
def test_a_byte_order_mark_changes_nothing(bare, padding):
    body = json.dumps({"game": {"players": ["Anna", "Boris"]}, "action": CONCEDE}) + " " * padding
    plain, marked = (bare.post("/v1/adjudicate", content=body.encode(each)) for each in ("utf-8", "utf-8-sig"))
    assert (marked.status_code, marked.json()) == (200, plain.json())
