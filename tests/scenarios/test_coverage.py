from types import SimpleNamespace

from kb.checker.evidence import load_evidence
from kb.rulings.findings import holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words
from tests.scenarios.coverage import gather
from tests.scenarios.runner import all_scenarios


def test_the_shipped_evidence_is_fresh():
    assert gather(all_scenarios()) == load_evidence(), "run `python -m tests.scenarios.coverage`"


@predicate("801.3")
def needed():
    yield holds(Words("Yes.", "Да."))


@predicate("801.4")
def along_for_the_ride():
    yield holds(Words("Yes.", "Да."))


def scenario_that_cites(*rules):
    return SimpleNamespace(
        id="made up",
        data={"cites": rules, "example": "801.3/1"},
        run=lambda: {"chain": [{"rule": f.rule, "predicate": f.predicate} for f in needed() + along_for_the_ride()]},
        faults=lambda ruling: set(rules) - {step["rule"] for step in ruling["chain"]},
    )


def test_a_predicate_that_is_only_in_the_chain_bears_no_weight():
    evidence = gather([scenario_that_cites("801.3")])
    assert (evidence.asserted, evidence.bearing) == (["801.3"], ["needed"])
    assert evidence.examples[0]["predicates"] == ["along_for_the_ride", "needed"]


def test_a_failing_scenario_is_no_evidence():
    assert gather([scenario_that_cites("801.3", "801.5")]) == ([], [], [])
