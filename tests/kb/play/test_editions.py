"""Under the real text of 2014, the scenarios' rules are found and verified."""

from kb.game.requests.bodies import ResolveRequest
from kb.play.resolution import resolve
from tests.real_texts import real_library
from tests.scenarios.runner import all_scenarios


def ruling_in_2014(game, event, cards=None):
    library = real_library()
    request = ResolveRequest.model_validate({"game": game, "event": event})
    return resolve(request, library.edition("2014-02-01"), cards or library.cards)


def test_each_scenario_of_2014_keeps_its_verdict_under_the_real_text():
    scenarios = [each for each in all_scenarios() if "event" in each.data and each.data.get("edition") == "2014-02-01"]
    assert scenarios
    for each in scenarios:
        assert ruling_in_2014(each.data["game"], each.data["event"], each.cards)["verdict"] == each.data["verdict"]


def test_a_variant_that_2014_lacks_is_unknown_with_todays_result_as_likely():
    ruling = ruling_in_2014({"casual": ["brawl"], "players": ["A", "B"]}, {"type": "start"})
    assert (ruling["verdict"], ruling["likely"]) == ("unknown", "decided")
    assert ruling["after"]["players"]["A"]["life"] == 25
