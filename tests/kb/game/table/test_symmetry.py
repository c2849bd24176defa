"""A round table has no first seat, names mean nothing, and a mirror swaps left and right."""

from hypothesis import given, settings
from hypothesis import strategies as st

from kb.game.requests.bodies import AdjudicateRequest
from kb.game.requests.game import StatedGame
from kb.game.table.overview import table_overview
from kb.legality.adjudication import adjudicate
from tests.scenarios.runner import BareRulebook, InventedCards

SEEDED = settings(derandomize=True, max_examples=120, deadline=None, database=None)
VARIANTS = ["free_for_all", "grand_melee", "team_vs_team", "emperor", "two_headed_giant", "alternating_teams"]
HOUND = {"type_line": "Creature — Dog", "power": 2, "toughness": 2}
ZAP = {"type_line": "Instant", "mana_cost": "{R}", "text": "This spell deals 1 damage to any target.", "zone": "hand"}


@st.composite
def games(draw):
    variant = draw(st.sampled_from(VARIANTS))
    teams = 2 if variant == "two_headed_giant" else draw(st.integers(2, 3))
    size = draw(st.sampled_from([3, 5] if variant == "emperor" else [2, 3, 4]))
    players = [{"name": f"P{seat}"} for seat in range(teams * size)]
    for seat, player in enumerate(players):
        if variant not in ("free_for_all", "grand_melee"):
            player["team"] = f"T{seat % teams if variant == 'alternating_teams' else seat // size}"
        if seat and variant != "two_headed_giant":
            player["left"] = draw(st.sampled_from([None] * 5 + ["this_turn", "earlier"]))
    if variant == "grand_melee":
        players[0]["turn_marker"] = 1
    options = {
        "range": draw(st.sampled_from([None, None, 1, 2])),
        "attack": draw(st.sampled_from([None, None, "left", "right"]))
        or ("left" if variant == "grand_melee" else None),
    }
    return {"variant": variant, "options": options, "players": players, "active": "P0"}


@st.composite
def questions(draw):
    game = draw(games())
    other = draw(st.sampled_from([player["name"] for player in game["players"]]))
    game["objects"] = {"hound": HOUND | {"controller": "P0"}, "zap": ZAP | {"controller": "P0"}}
    actions = [
        {"type": "setup"},
        {"type": "attack", "player": "P0", "attackers": {"hound": other}},
        {"type": "cast", "player": "P0", "object": "zap", "targets": [other]},
        {"type": "deploy", "player": "P0", "object": "hound", "to": other},
        {"type": "look_at_hand", "player": "P0", "of": other},
        {"type": "choose", "player": "P0", "of": "player", "choice": other},
        {"type": "exchange_life", "player": "P0", "with": "P1" if other == "P0" else other},
    ]
    return {"game": game, "action": draw(st.sampled_from(actions))}


def outcome(request):
    ruling = adjudicate(AdjudicateRequest.model_validate(request), BareRulebook(), InventedCards())
    return ruling["verdict"], {step["rule"] for step in ruling["chain"] if step["role"] == "decisive"}


def with_game(request, **changes):
    return request | {"game": request["game"] | changes}


def renamed(value, names):
    if isinstance(value, dict):
        return {key: renamed(each, names) for key, each in value.items()}
    return [renamed(each, names) for each in value] if isinstance(value, list) else names.get(value, value)


@SEEDED
@given(questions(), st.integers(1, 14))
def test_rotating_the_table_changes_no_verdict(question, steps):
    players = question["game"]["players"]
    cut = steps % len(players)
    assert outcome(with_game(question, players=players[cut:] + players[:cut])) == outcome(question)


@SEEDED
@given(questions(), st.permutations(range(15)))
def test_renaming_the_players_changes_no_verdict(question, order):
    names = {f"P{old}": f"Игрок {new}" for old, new in enumerate(order)} | {"T0": "T2", "T2": "T0"}
    assert outcome(renamed(question, names)) == outcome(question)


@SEEDED
@given(questions().filter(lambda question: question["action"]["type"] != "setup"))
def test_mirroring_the_table_swaps_left_and_right(question):
    game = question["game"]
    swapped = renamed(game["options"], {"left": "right", "right": "left"})
    assert outcome(with_game(question, players=game["players"][::-1], options=swapped))[0] == outcome(question)[0]


@SEEDED
@given(games())
def test_the_overview_agrees_with_the_rulings(game):
    allowed = table_overview(StatedGame.model_validate(game), InventedCards(), BareRulebook.id)["seats"][0][
        "may_attack"
    ]
    for name in (player["name"] for player in game["players"]):
        attack = {"type": "attack", "player": "P0", "attackers": {"hound": name}}
        verdict, _ = outcome({"game": game | {"objects": {"hound": HOUND | {"controller": "P0"}}}, "action": attack})
        assert verdict == ("legal" if name in allowed else "illegal")
