"""Where an ability doesn't trigger, the chain says what nearly set it off."""

import pytest

from kb.game.requests.stories import PlayRequest
from kb.play.stories.playing import play
from tests.scenarios.runner import BareRulebook, InventedCards

CARDS = InventedCards(
    {
        "Hog": {"type_line": "Creature — Boar", "power": 2, "toughness": 2},
        "Crow": {"type_line": "Enchantment", "text": "Whenever a nontoken creature dies, you gain 1 life."},
    }
)


def story(text, *, token=False, asks="triggers"):
    objects = {"crow": {"card": "Crow", "controller": "A"}, "hog": {"card": "Hog", "controller": "A", "token": token}}
    request = {
        "game": {"players": ["A", "B"], "objects": objects},
        "steps": [{"type": "effect", "player": "B", "text": text}],
        "queries": [{"ask": asks, "object": "crow"}],
    }
    return play(PlayRequest.model_validate(request), BareRulebook(), CARDS)


@pytest.mark.parametrize(
    ("text", "token", "reason"),
    [
        ("Destroy all creatures.", True, "Hog isn't what Crow waits for: it is a token."),
        ("Exile all creatures.", False, "Hog leaves the battlefield, but not for a graveyard, so it doesn't die."),
    ],
)
def test_the_one_difference_is_the_decisive_step(text, token, reason):
    ruling = story(text, token=token)
    assert ruling["answers"] == [0]
    assert reason in [step["because"] for step in ruling["chain"] if step["role"] == "decisive"]


def test_the_timeline_gives_a_change_of_size_in_numbers():
    lines = [line["what"] for line in story("All creatures get -1/-0 until end of turn.", asks="zone")["timeline"]]
    assert any(line.startswith("Hog gets -1/-0") for line in lines)
