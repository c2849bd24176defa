"""Write down what the scenarios show, for the checker: `python -m tests.scenarios.coverage`."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from kb.checker.evidence import EVIDENCE, Evidence, format_evidence
from kb.rulings.registry import Predicate, switched_off
from tests.scenarios.runner import all_scenarios


@contextmanager
def watching():
    """Collects the predicates that find something. The chain won't do: it leaves out assumptions and unread text."""
    spoke = set()
    ask = Predicate.__call__

    def ask_and_note(predicate, *args, **kwargs):
        findings = ask(predicate, *args, **kwargs)
        if findings:
            spoke.add(predicate)
        return findings

    with patch.object(Predicate, "__call__", ask_and_note):
        yield spoke


def fails_without(predicate, scenario):
    with switched_off(predicate.name):
        try:
            return bool(scenario.faults(scenario.run()))
        except (LookupError, ValueError, StopIteration, AssertionError):
            # A procedure that takes the predicate's finding for granted depends on it too.
            return True


def gather(scenarios):
    """A failing scenario shows nothing."""
    asserted, examples, heard_in = set(), [], defaultdict(list)
    for scenario in scenarios:
        with watching() as spoke:
            ruling = scenario.run()
        if scenario.faults(ruling):
            continue
        asserted.update(scenario.data.get("cites", ()))
        for predicate in spoke:
            heard_in[predicate].append(scenario)
        if example := scenario.data.get("example"):
            predicates = sorted({step["predicate"] for step in ruling["chain"]})
            examples.append({"example": example, "scenario": scenario.id, "predicates": predicates})
    bearing = []
    for predicate, heard in heard_in.items():
        # One that asserts the predicate's own rule nearly always settles it at the first try.
        heard.sort(key=lambda scenario: set(predicate.rules).isdisjoint(scenario.data.get("cites", ())))
        if any(fails_without(predicate, scenario) for scenario in heard):
            bearing.append(predicate.name)
    return Evidence(sorted(asserted), sorted(bearing), examples)


if __name__ == "__main__":
    evidence = gather(all_scenarios())
    EVIDENCE.write_bytes(format_evidence(evidence))
    print(f"{len(evidence.asserted)} rules asserted, {len(evidence.bearing)} predicates bear weight")
