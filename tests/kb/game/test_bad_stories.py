import pytest

from corpus.errors import BadInputError
from tests.scenarios.runner import InventedCards, Scenario

LAND = {"type_line": "Land", "controller": "A"}


def lands_counted(objects, players=("A", "B")):
    request = {"game": {"players": players, "objects": objects}, "queries": [{"ask": "count", "zone": "battlefield"}]}
    return Scenario("", request, InventedCards()).run()["answers"]


def test_a_count_makes_that_many_objects():
    assert lands_counted({"land": LAND | {"count": 3}}) == [3]


def test_a_huge_count_is_refused_unless_it_is_a_pile_in_a_library():
    with pytest.raises(BadInputError, match="more than 10000 objects"):
        lands_counted({"land": LAND | {"count": 10**9}})
    assert lands_counted({"land": LAND | {"count": 10**8, "zone": "library"}}) == [0]


def test_no_object_is_lost_to_the_id_that_a_count_makes():
    with pytest.raises(BadInputError, match=r"land \(2\)"):
        lands_counted({"land": LAND | {"count": 2}, "land (2)": LAND})


def test_poison_stated_twice_must_agree():
    with pytest.raises(BadInputError, match="both"):
        lands_counted({}, [{"name": "A", "poison": 1, "counters": {"poison": 2}}, "B"])


def test_a_step_of_a_player_who_isnt_there_is_refused_by_name():
    request = {"game": {"players": ["Anna", "Boris"]}, "steps": [{"type": "attack", "player": "Ana", "attackers": {}}]}
    with pytest.raises(BadInputError, match="Ana") as refusal:
        Scenario("", request, InventedCards()).run()
    assert (refusal.value.field, refusal.value.suggestions[0]) == ("steps.0.player", "Anna")
