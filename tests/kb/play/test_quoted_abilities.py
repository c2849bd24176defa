"""The timeline quotes what is printed, and never the words that a keyword or a granted ability is read from."""

import json

from kb.game.requests.stories import PlayRequest
from kb.play.stories.playing import play
from tests.scenarios.runner import BareRulebook, InventedCards

GRANTED = "{T}: This creature gets +2/+0 until end of turn. You gain 1 life."
CARDS = InventedCards(
    {
        "Cub": {"type_line": "Creature — Bear", "power": 2, "toughness": 2},
        "Cart": {"type_line": "Artifact — Vehicle", "power": 3, "toughness": 3, "text": "Crew 1"},
        "Banner": {"type_line": "Artifact", "text": f'Bears you control have "{GRANTED}"'},
    }
)


def told_of_activating(name):
    objects = {each.lower(): {"card": each, "controller": "A"} for each in ("Cub", "Cart", "Banner")}
    steps = [{"type": "activate", "player": "A", "object": name}]
    request = PlayRequest.model_validate({"game": {"players": ["A", "B"], "objects": objects}, "steps": steps})
    return json.dumps(play(request, BareRulebook(), CARDS), ensure_ascii=False, default=str)


def test_a_keywords_effect_is_quoted_as_the_keyword():
    told = told_of_activating("cart")
    assert "“crew 1”" in told.lower()
    assert "~" not in told


def test_a_granted_ability_is_quoted_as_printed():
    told = told_of_activating("cub")
    assert GRANTED in told
    assert "~" not in told
