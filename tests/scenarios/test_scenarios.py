import pytest

from tests.scenarios.runner import all_scenarios


@pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda scenario: scenario.id)
def test_scenario(scenario):
    assert scenario.faults(scenario.run()) == []
