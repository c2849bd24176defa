from types import SimpleNamespace

from kb.checker.evidence import load_evidence
from kb.rulings.findings import holds
from kb.rulings.registry import all_predicates, predicate
from ontology.messages import say
from tests.scenarios.coverage import examples_in, gather, weight_of
from tests.scenarios.runner import all_scenarios

STALE = "run `python -m tests.scenarios.coverage`"


def test_each_predicate_makes_the_difference_that_the_shipped_evidence_says():
    evidence, scenarios = load_evidence(), {each.id: each for each in all_scenarios()}
    shown = evidence.bearing | evidence.cited
    assert shown.keys() == {each.name for each in all_predicates()}, STALE
    for each in all_predicates():
        scenario = scenarios[shown[each.name]]
        weight = "bearing" if each.name in evidence.bearing else "cited"
        assert weight_of(each, scenario, scenario.run()) == weight, f"{each.name}: {STALE}"


def test_the_shipped_examples_are_those_of_the_scenarios():
    assert examples_in(all_scenarios()) == load_evidence().examples, STALE


@predicate("801.3")
def needed():
    yield holds(say("play-nothing-happens"))


@predicate("801.4")
def along_for_the_ride():
    yield holds(say("play-nothing-happens"))


@predicate("801.5")
def silent():
    yield from ()


def made_up(verdict):
    def run():
        chain = [{"rule": f.rule, "predicate": f.predicate} for f in needed() + along_for_the_ride() + silent()]
        return {"verdict": "legal" if needed() else "illegal", "chain": chain}

    data = {"example": "801.3/1"}
    return SimpleNamespace(id="made up", data=data, run=run, faults=lambda ruling: ruling["verdict"] != verdict)


def test_a_predicate_that_is_only_in_the_chain_is_cited_and_bears_no_weight():
    evidence = gather([made_up("legal")], [needed, along_for_the_ride, silent])
    assert (evidence.bearing, evidence.cited) == ({"needed": "made up"}, {"along_for_the_ride": "made up"})
    assert evidence.examples[0]["predicates"] == ["along_for_the_ride", "needed"]


def test_a_failing_scenario_is_no_evidence():
    assert gather([made_up("illegal")], [needed]) == ({}, {}, [])
