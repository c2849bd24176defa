"""Phrases are tested by what they pick out of one made-up game."""

import pytest

from kb.game.layers import Unknown
from kb.oracle.conditions import CONDITIONS
from kb.oracle.phrases import ANYTHING
from kb.oracle.quantities import QUANTITIES
from tests.kb.game.layers.boards import board, thing


@pytest.fixture(scope="module")
def game():
    objects = {
        "elf": thing("Creature — Elf", "{G}", size=1, counters={"+1/+1": 1}),
        "bird": thing("Creature — Bird", "{1}{U}", "B", text="Flying", tapped=True),
        "golem": thing("Artifact Creature — Golem", "{4}", "B", size=4, token=True),
        "ring": thing("Legendary Artifact", "{1}"),
        "curse": thing("Enchantment — Aura", "{B}", "C", attached_to="elf"),
        "isle": thing("Basic Land — Island", "", "B"),
        "bolt": thing("Instant", "{R}", zone="stack", targets=["bird"]),
        "rite": thing("Sorcery", "{U}{B}", "B", zone="graveyard"),
        "corpse": thing("Creature — Elf", "{B}", "C", zone="graveyard"),
    }
    return board(objects, [{"name": "A", "life": 7, "cards_in_hand": 2}, "B", "C"])


@pytest.mark.parametrize(
    ("phrase", "picked"),
    [
        ("creature", "elf bird golem"),
        ("other creatures", "bird golem"),
        ("nonartifact, nongreen creature", "bird"),
        ("artifact, enchantment, or creature with flying", "bird golem ring curse"),
        ("artifact or creature you control", "elf ring"),
        ("green or artifact creature", "elf golem"),
        ("blue or black noncreature permanent", "curse"),
        ("red or blue instant or sorcery card", "bolt rite"),
        ("artifact creatures and/or blue creatures", "bird golem"),
        ("elves and birds your opponents control", "bird"),
        ("elf card in a graveyard", "corpse"),
        ("spell, land, or card in a graveyard", "bolt isle rite corpse"),
        ("golem, creature with flying, or enchantment", "golem bird curse"),
        ("creature with power greater than ~'s power", "golem"),
        ("creature with a +1/+1 counter on it", "elf"),
        ("creatures without flying or reach", "elf golem"),
        ("nonland permanent with mana value 2 or less you don't control", "bird curse"),
        ("creature with the greatest power among creatures on the battlefield", "golem"),
        ("creature that's enchanted", "elf"),
        ("nontoken artifact", "ring"),
        ("historic permanent", "golem ring"),
        ("multicolored card", "rite"),
        ("spell that targets a tapped creature", "bolt"),
        ("opponent who controls a land", "B"),
        ("you or a legendary permanent", "A ring"),
        ("any target", "A B C elf bird golem"),
    ],
)
def test_a_phrase_picks_out(game, phrase, picked):
    assert game.select(ANYTHING.read(phrase), game.view("elf")) == dict.fromkeys(picked.split(), True)


@pytest.mark.parametrize(
    "phrase",
    ["zorblax", "creature with a hat", "creature you adore", "red", "red and white creature", "creature, land of"],
)
def test_a_phrase_with_a_word_too_many_is_not_read(phrase):
    assert ANYTHING.read(phrase) is None


def test_two_readings_decide_only_where_they_agree(game):
    picked = game.select(ANYTHING.read("legendary creature or artifact"), game.view("elf"))
    assert picked.keys() == {"ring", "golem"}
    assert picked["ring"] is True
    assert isinstance(picked["golem"], Unknown)


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        ("you control an artifact and a creature", True),
        ("you control two or more artifacts", False),
        ("an opponent controls no creatures", True),
        ("your opponents control no creatures", False),
        ("each opponent controls a permanent", True),
        ("there are two or more cards in all graveyards", True),
        ("there are two or more cards in an opponent's graveyard", False),
        ("you have 10 or less life and it's your turn", True),
        ("~ is enchanted or equipped", True),
        ("your devotion to green is less than two", True),
        ("an opponent has no cards in hand", None),
        ("you've sacrificed an artifact this turn", None),
    ],
)
def test_conditions(game, condition, truth):
    found = game.holds(CONDITIONS.read(condition), game.view("elf"))
    assert isinstance(found, Unknown) if truth is None else found is truth


@pytest.mark.parametrize(
    ("quantity", "amount"),
    [
        ("1 plus twice the number of artifacts on the battlefield", 5),
        ("the number of card types among cards in all graveyards", 2),
        ("half your life total, rounded up", 4),
        ("the number of cards in your hand", 2),
        ("the total power of creatures your opponents control", 6),
        ("the number of land cards in your hand", None),
        ("the number of planeswalkers that died this turn", None),
    ],
)
def test_quantities(game, quantity, amount):
    found = game.amount(QUANTITIES.read(quantity), game.view("elf"))
    assert isinstance(found, Unknown) if amount is None else found == amount
