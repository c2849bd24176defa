"""What must hold of any story, tried on seeded random ones with real cards."""

import random
from functools import cache

import pytest

from kb.play.stories import searching
from tests.benchmarks.reach import unread_of
from tests.play_cases import played
from tests.real_cards import cards_of_2022, real_cards
from tests.stock_table import stock_game

ZONES = ("battlefield", "hand", "stack", "graveyard", "exile", "library", "command", "ante")
SEEDS = range(40)


@cache
def names():
    return sorted(card.name for card in cards_of_2022() if card.legalities and len(card.faces) == 1)


def drawn(draw, *kinds):
    while True:
        card = real_cards().find(draw.choice(names())).card
        if card and any(kind in card.faces[0].type_line for kind in kinds) and not unread_of(card):
            return card.name


def story(seed):
    draw = random.Random(seed)
    objects = {
        "mine": {"card": drawn(draw, "Creature"), "controller": "A"},
        "theirs": {"card": drawn(draw, "Creature", "Enchantment", "Artifact"), "controller": "B"},
        "first": {"card": drawn(draw, "Creature", "Sorcery", "Artifact"), "controller": "A", "zone": "hand"},
        "second": {"card": drawn(draw, "Instant"), "controller": "B", "zone": "hand"},
    }
    game = stock_game(**objects)
    game["players"][1]["cards_in_hand"] = 3
    steps = [
        {"type": "cast", "player": "A", "object": "first"},
        {"type": "cast", "player": "B", "object": "second", "in_response": draw.random() < 0.5},
        {"type": "attack", "player": "A", "attackers": {"mine": "B"}},
    ]
    queries = [{"ask": "life", "player": "B"}, *({"ask": "zone", "object": name} for name in objects)]
    return {
        "game": game,
        "steps": steps[: draw.randint(1, 3)],
        "queries": queries,
        "until": {"turn": 2, "step": "main"},
    }


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(searching, "MOST_WORK", 4000)


@cache
def ruling_on(seed):
    return played(story(seed))


def ways_of(seed):
    """A decided ruling for each of the first few outcomes, with the answers that it must have."""
    ruling = ruling_on(seed)
    if ruling["verdict"] == "decided":
        yield ruling, ruling["answers"]
    for outcome in ruling["outcomes"][:2]:
        yield played(story(seed) | {"choices": outcome["choices"]}), outcome["answers"]


def test_a_story_has_the_same_result_each_time():
    assert [played(story(seed)) for seed in SEEDS[:15]] == [ruling_on(seed) for seed in SEEDS[:15]]


def test_an_outcomes_choices_reproduce_it_and_leave_each_card_in_one_zone():
    ways = [(seed, *way) for seed in SEEDS for way in ways_of(seed)]
    assert len(ways) > len(SEEDS) / 2
    for seed, ruling, answers in ways:
        assert (ruling["verdict"], ruling["answers"]) == ("decided", answers), seed
        for name in story(seed)["game"]["objects"]:
            has_left = any(each["status"] == "lost" for each in ruling["after"]["players"].values())
            assert has_left or ruling["after"]["objects"][name]["zone"] in ZONES, (seed, name)


def test_no_card_is_ever_in_two_zones_or_in_none(monkeypatch):
    ends, end = [], searching.Search._end
    monkeypatch.setattr(
        searching.Search, "_end", lambda search, way, *rest: ends.append(way) or end(search, way, *rest)
    )
    for seed in SEEDS[:20]:
        ends.clear()
        played(request := story(seed))
        for game in (way.game for way in ends if not way.game.outcomes):
            cards = [each.origin for each in (*game.objects.values(), *game.phased_out.values())]
            assert all(cards.count(name) == 1 for name in request["game"]["objects"]), seed
