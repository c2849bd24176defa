import pytest

from corpus.errors import BadInputError
from kb.game.requests.stories import PlayRequest
from kb.play.stories.playing import play
from tests.scenarios.runner import BareRulebook, InventedCards


@pytest.mark.parametrize("word", ["monarch", "initiative"])
def test_two_players_cant_both_have_it(word):
    players = [{"name": name, "designations": [word]} for name in "AB"]
    request = PlayRequest.model_validate({"game": {"players": players}, "queries": [{"ask": "life", "player": "A"}]})
    with pytest.raises(BadInputError, match=word):
        play(request, BareRulebook(), InventedCards())
