from dataclasses import replace

import pytest

from corpus.errors import SourceError
from kb.checker.claims import Claims, own_claims
from kb.checker.evidence import Evidence
from kb.checker.examples import load_unplayed
from kb.checker.faults import own_faults
from tests.scenarios.runner import all_scenarios


def playing(*examples):
    return Evidence({}, {}, [{"example": each, "scenario": "s", "predicates": []} for each in examples])


@pytest.mark.parametrize(
    ("played", "listed", "faults"),
    [
        (["302.3/1"], ["305.5/1"], []),
        (["302.3/1"], [], [("open_example", "305.5/1")]),
        (["302.3/1", "305.5/1"], ["305.5/1"], [("example_in_both", "305.5/1")]),
        (["302.3/1", "305.5/1"], ["305.5/2"], [("missing_example", "305.5/2")]),
    ],
)
def test_an_example_is_either_played_or_listed(played, listed, faults):
    unplayed = dict.fromkeys(listed, "states no outcome")
    claims = Claims([], playing(*played), {}, set(), scope=[], unplayed=unplayed, chapters=["3"])
    assert [(fault["kind"], fault["subject"]) for fault in own_faults(claims)] == faults


def test_the_scenarios_and_the_list_share_out_the_examples_of_chapters_1_to_7():
    evidence = playing(*(each.data["example"] for each in all_scenarios() if "example" in each.data))
    claims = replace(own_claims(), predicates=[], evidence=evidence, scope=[])
    assert [fault["message"] for fault in own_faults(claims)] == []


def test_a_listed_example_needs_a_reason(tmp_path):
    path = tmp_path / "unplayed.yaml"
    path.write_text('"305.5/1":\n', encoding="utf-8")
    with pytest.raises(SourceError, match=r"305.5/1 needs a reason"):
        load_unplayed(path)
