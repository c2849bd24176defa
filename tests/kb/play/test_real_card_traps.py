from pathlib import Path

import pytest
import yaml

from tests.play_cases import played

TRAPS = yaml.safe_load(Path(__file__).with_name("real_card_traps.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["name"])
def test_a_card_that_is_easily_misread_plays_as_it_says(trap):
    ruling = played(trap["request"])
    outcomes = [each["answers"] for each in ruling["outcomes"]] or [ruling["answers"]]
    assert sorted(outcomes, key=str) == trap["outcomes"], ruling["summary"]
