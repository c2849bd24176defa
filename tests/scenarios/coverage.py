"""Write down what the scenarios show, for the checker: `python -m tests.scenarios.coverage`."""

import re
import sys
from collections import defaultdict, namedtuple
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from kb.checker.evidence import EVIDENCE, Evidence, format_evidence, load_evidence
from kb.oracle.grammar import _GRAMMARS, load_forms
from kb.rulings.registry import ROOMS, Predicate, all_predicates
from tests.scenarios.runner import all_scenarios
from tests.switching import switched_off, watching

# One that only explains in so many scenarios is taken to be only cited, since trying all the others is too slow.
MOST_TRIALS = 100
Trial = namedtuple("Trial", "scenario ruling rules words")


def forget_readings():
    """A keyword's meaning is worked out as its card is read, and readings are kept in the bounded caches."""
    for each in bounded_caches():
        each.cache_clear()


@cache
def bounded_caches():
    all_predicates()
    load_forms()
    modules = [module for name, module in sys.modules.items() if name.startswith(("kb.oracle", *ROOMS))]
    caches = {value for module in modules for value in vars(module).values() if hasattr(value, "cache_parameters")}
    return [
        *(each for each in caches if each.cache_parameters()["maxsize"]),
        *(each.read for each in _GRAMMARS.values()),
    ]


@contextmanager
def without(predicate):
    is_a_keyword = predicate.function.__module__.startswith("kb.oracle")
    forget = forget_readings if is_a_keyword else lambda: None
    forget()
    try:
        with switched_off(predicate):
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


def words_of(text):
    return set(re.findall(r"(?<![a-z])[a-z]{4}", text.lower()))


def rules_shown(ruling):
    told = (rule for line in ruling.get("timeline", ()) for rule in line["rules"])
    return {*(step["rule"] for step in ruling["chain"]), *told}


def predicates_at_work(scenario, called):
    """With the ruling. One that yields findings counts only if it did; a procedure counts if it was called."""
    silent, spoke, ask = set(), set(), Predicate.__call__

    def ask_and_note(predicate, *args, **kwargs):
        findings = ask(predicate, *args, **kwargs)
        (spoke if findings else silent).add(predicate.name)
        return findings

    forget_readings()
    called.clear()
    with patch.object(Predicate, "__call__", ask_and_note):
        ruling = scenario.run()
    return called - (silent - spoke), ruling


def likeliest(predicate, trials, earlier):
    """The scenario that showed it before, then those that show its rules, then those with words of its name."""
    words = words_of(f"{predicate.name} {predicate.function.__module__}")
    return sorted(
        trials, key=lambda t: (t.scenario.id != earlier, t.rules.isdisjoint(predicate.rules), -len(words & t.words))
    )


def gather(scenarios, predicates, earlier=None):
    """A failing scenario shows nothing."""
    trials, called = defaultdict(list), set()
    with watching(predicates, called.add):
        for scenario in scenarios:
            at_work, ruling = predicates_at_work(scenario, called)
            trial = Trial(scenario, ruling, rules_shown(ruling), words_of(scenario.id))
            for name in () if scenario.faults(ruling) else at_work:
                trials[name].append(trial)
    found = {"bearing": {}, "cited": {}}
    for predicate in sorted(predicates, key=lambda each: each.name):
        ranked = likeliest(predicate, trials[predicate.name], (earlier or {}).get(predicate.name))
        for tried, (scenario, ruling, *_) in enumerate(ranked):
            if tried >= MOST_TRIALS and predicate.name in found["cited"]:
                break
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
