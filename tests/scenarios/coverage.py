"""Write down what the scenarios show, for the checker: `python -m tests.scenarios.coverage`."""

import sys
from collections import defaultdict
from contextlib import contextmanager

from kb.checker.evidence import EVIDENCE, Evidence, format_evidence, load_evidence
from kb.oracle.grammar import _GRAMMARS
from kb.rulings.registry import ROOMS, all_predicates, switched_off
from tests.scenarios.runner import all_scenarios


class Asked(set):
    """Switches nothing off, and notes each predicate that it is asked about."""

    def __contains__(self, name):
        self.add(name)
        return False


def forget_readings():
    """A keyword's meaning is worked out as its card is read, and readings are kept in the bounded caches."""
    modules = [module for name, module in sys.modules.items() if name.startswith(("kb.oracle", *ROOMS))]
    for each in (value for module in modules for value in vars(module).values()):
        if hasattr(each, "cache_parameters") and each.cache_parameters()["maxsize"]:
            each.cache_clear()
    for grammar in _GRAMMARS.values():
        grammar.read.cache_clear()


@contextmanager
def without(predicate):
    is_a_keyword = predicate.function.__module__.startswith(ROOMS[0])
    forget = forget_readings if is_a_keyword else lambda: None
    forget()
    try:
        with switched_off({predicate.name}):
            yield
    finally:
        forget()


def outcome_of(ruling):
    ways = sorted(str(each["answers"]) for each in ruling.get("outcomes", ()))
    return ruling["verdict"], ruling.get("answers"), ways, ruling.get("after")


def weight_of(predicate, scenario, ruling):
    """What switching it off changes: the outcome, only the explanation, or nothing."""
    with without(predicate):
        try:
            other = scenario.run()
        except (LookupError, ValueError, TypeError, AttributeError, StopIteration, AssertionError):
            # A procedure that takes the predicate's result for granted depends on it too.
            return "bearing"
    return "bearing" if outcome_of(other) != outcome_of(ruling) else "cited" if other != ruling else None


def examples_in(scenarios):
    return [
        {
            "example": scenario.data["example"],
            "scenario": scenario.id,
            "predicates": sorted({step["predicate"] for step in ruling["chain"]}),
        }
        for scenario in scenarios
        if "example" in scenario.data and not scenario.faults(ruling := scenario.run())
    ]


def gather(scenarios, predicates, earlier=None):
    """A failing scenario shows nothing. The scenario that `earlier` names for a predicate is tried first."""
    asked_in = defaultdict(list)
    for scenario in scenarios:
        forget_readings()
        with switched_off(asked := Asked()):
            ruling = scenario.run()
        for name in () if scenario.faults(ruling) else asked:
            asked_in[name].append((scenario, ruling, {step["rule"] for step in ruling["chain"]}))
    found = {"bearing": {}, "cited": {}}
    for predicate in sorted(predicates, key=lambda each: each.name):
        likely = (earlier or {}).get(predicate.name)
        trials = sorted(asked_in[predicate.name], key=lambda t: (t[0].id != likely, t[2].isdisjoint(predicate.rules)))
        for scenario, ruling, _ in trials:
            if weight := weight_of(predicate, scenario, ruling):
                found[weight].setdefault(predicate.name, scenario.id)
            if weight == "bearing":
                found["cited"].pop(predicate.name, None)
                break
    return Evidence(**found, examples=examples_in(scenarios))


if __name__ == "__main__":
    shipped = load_evidence()
    evidence = gather(all_scenarios(), all_predicates(), shipped.bearing | shipped.cited)
    EVIDENCE.write_bytes(format_evidence(evidence))
    idle = sorted({each.name for each in all_predicates()} - evidence.bearing.keys() - evidence.cited.keys())
    print(f"{len(evidence.bearing)} predicates change an outcome, {len(evidence.cited)} only explain. Idle: {idle}")
