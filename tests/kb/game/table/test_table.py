import pytest

from corpus.errors import BadInputError
from kb.game.requests.game import StatedGame
from kb.game.requests.table import Concede, Setup
from kb.game.scene import build_game
from kb.game.table.overview import table_overview
from kb.game.table.totals import life_of, poison_of
from tests.scenarios.runner import InventedCards

TODAY = "2026-08-07"
CARDS = InventedCards({"Old Seer": {"type_line": "Vanguard", "hand_modifier": "+1", "life_modifier": "-2"}})
VILLAIN = [{"name": "Vex", "role": "archenemy"}, "Ann", "Bo"]


def seated(names, **stated):
    """Each name's first letter is its team."""
    return [{"name": name, "team": name[0], **stated.get(name, {})} for name in names.split()]


def game_of(question=None, edition=TODAY, **stated):
    return build_game(StatedGame.model_validate(stated), question or Setup(type="setup"), CARDS, edition)


EMPERORS = {"N2": {"role": "emperor"}, "S2": {"role": "emperor"}}


@pytest.mark.parametrize(
    ("players", "ranges"),
    [
        (seated("N1 N2 N3 S1 S2 S3"), [1, 2, 1] * 2),
        (seated("N1 N2 N3 N4 S1 S2 S3 S4", **EMPERORS), [1, 3, 2, 1] * 2),
        (seated("N1 N2 N3 N4 N5 S1 S2 S3 S4 S5 W1 W2 W3 W4 W5"), [1, 2, 3, 2, 1] * 3),
        (seated("N1 N2 N3 N4 S1 S2 S3 S4", N4={"left": "earlier"}, **EMPERORS), [1, 3, 2, 1] * 2),
    ],
)
def test_emperor_ranges_follow_from_the_starting_seats(players, ranges):
    table = game_of(variant="emperor", players=players).table
    assert [table.range_of(name) for name in table.players] == ranges


@pytest.mark.parametrize(
    ("stated", "starter"),
    [
        ({"players": ["Ann", "Bo", "Cy"]}, "Ann"),
        ({"players": [{"name": "Ann", "left": "earlier"}, "Bo", "Cy"]}, "Bo"),
        ({"variant": "emperor", "players": seated("N1 N2 N3 S1 S2 S3")}, "N2"),
        ({"variant": "team_vs_team", "players": seated("N1 N2 N3 N4 S1")}, "N3"),
        ({"variant": "two_headed_giant", "players": seated("N2 S1 S2 N1")}, "N1"),
        ({"casual": ["archenemy"], "players": VILLAIN[::-1]}, "Vex"),
        ({"variant": "grand_melee", "players": ["A", {"name": "B", "turn_marker": 1}, "C", "D"]}, "B"),
    ],
)
def test_the_variant_says_whose_turn_it_naturally_is(stated, starter):
    assert game_of(**stated).active == starter


@pytest.mark.parametrize(
    ("stated", "lives"),
    [
        ({"variant": "two_headed_giant", "players": seated("N1 N2 S1 S2", N2={"life": 0})}, [0, 0, 30, 30]),
        ({"variant": "two_headed_giant", "players": seated("N1 N2 N3 S1 S2 S3")}, [45] * 6),
        ({"variant": "two_headed_giant", "casual": ["commander"], "players": seated("N1 N2 S1 S2")}, [None] * 4),
        ({"casual": ["vanguard"], "players": [{"name": "Ann", "vanguard": "Old Seer"}, "Bo"]}, [18, None]),
        ({"casual": ["brawl"], "players": ["Ann", "Bo"]}, [25, 25]),
        ({"casual": ["archenemy", "planechase"], "players": VILLAIN}, [40, 20, 20]),
        ({"casual": ["archenemy", "commander"], "players": VILLAIN}, [60, 60, 60]),
        ({"casual": ["archenemy"], "variant": "free_for_all", "players": ["Ann", "Bo", "Cy"]}, [40, 40, 40]),
    ],
)
def test_life_is_stated_or_starting_or_unknown(stated, lives):
    game = game_of(**stated)
    assert [life_of(game, name).value for name in game.players] == lives


def test_archenemy_commander_shares_life_but_not_poison_and_is_recent():
    stated = {"casual": ["archenemy", "commander"], "players": [*VILLAIN, {"name": "Cy", "life": 9, "poison": 3}]}
    game = game_of(**stated)
    assert (life_of(game, "Ann").value, poison_of(game, "Ann")) == (9, 0)
    assert life_of(game_of(edition="2014-02-01", **stated), "Ann").value is None


def test_the_overview_shows_a_fallen_generals_gap():
    players = seated("N1 N2 N3 S1 S2 S3", S1={"left": "earlier"})
    seats = table_overview(StatedGame(variant="emperor", players=players), CARDS, TODAY)["seats"]
    assert [seat["may_attack"] for seat in seats] == [["S3"], [], ["S2"], [], ["N3"], ["N1"]]
    assert (seats[1]["role"], seats[1]["active"], seats[1]["in_range"]) == (
        "emperor",
        True,
        ["N1", "N2", "N3", "S2", "S3"],
    )


@pytest.mark.parametrize(
    ("stated", "field", "cause"),
    [
        ({"variant": "emperor", "players": ["Ann", "Bo", "Cy"]}, "game.players.0.team", "played in teams"),
        ({"variant": "two_player", "players": ["Ann", "Bo", "Cy"]}, "game.variant", "3 players"),
        ({"players": seated("Ann A2 S1 S2")}, "game.variant", "name a team variant"),
        ({"variant": "team_vs_team", "players": seated("Ann A2 A3")}, "game.players", "one team"),
        ({"variant": "emperor", "players": seated("Ann A2 A3 A4 S1 S2 S3 S4")}, "game.players.0.role", "no emperor"),
        ({"casual": ["archenemy"], "players": ["Ann", "Bo", "Cy"]}, "game.players.0.role", "who the archenemy is"),
        (
            {"players": ["Ann", "Bo"], "objects": {"spell": {"controller": "Bo", "zone": "stack", "stack": 2}}},
            "game.objects.spell.stack",
            "turn marker 2",
        ),
        ({"players": VILLAIN}, "game.players.0.role", "doesn't list archenemy"),
        ({"players": ["Ann", {"name": "Bo", "vanguard": "Old Seer"}]}, "game.players.1.vanguard", "doesn't list"),
        ({"players": ["Ann", "Bo", {"name": "Cy", "turn_marker": 1}]}, "game.players.2.turn_marker", "Free-for-All"),
        ({"players": ["Ann", "Bo", {"name": "Cy", "left": "earlier"}], "active": "Cy"}, "game.active", "left the game"),
        (
            {"variant": "two_headed_giant", "players": seated("Ann A2 S1 S2", Ann={"life": 5}, A2={"life": 6})},
            "game.players.1.life",
            "5 on Ann and 6 on A2",
        ),
        (
            {"variant": "two_headed_giant", "players": seated("Ann A2 S1 S2", S1={"left": "earlier"})},
            "game.players.2.left",
            "leave together",
        ),
        (
            {"variant": "grand_melee", "players": [{"name": name, "turn_marker": 1} for name in ("Ann", "Bo")]},
            "game.players.1.turn_marker",
            "both hold",
        ),
    ],
)
def test_a_table_that_contradicts_itself_is_refused(stated, field, cause):
    with pytest.raises(BadInputError, match=cause) as refusal:
        game_of(Concede(type="concede", player="Ann"), **stated)
    assert refusal.value.field == field
