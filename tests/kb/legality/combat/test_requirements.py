"""The search for a better declaration, against trying every declaration and counting by hand."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from kb.legality.combat import maximising, requirements
from tests.kb.game.layers.boards import thing
from tests.scenarios.runner import BareRulebook, InventedCards
from tests.switching import switched_off

MUST_ATTACK, MUST_BLOCK = "This creature attacks each combat if able.", "This creature blocks each combat if able."
LURE, WANTED = "All creatures able to block this creature do so.", "This creature must be blocked if able."
ON_ATTACKERS = [MUST_ATTACK, "This creature can't attack alone.", "This creature can only attack alone.", "Defender"]
ON_BLOCKED = [LURE, WANTED, "Menace", "Flying", "This creature can't be blocked by more than one creature."]
ON_BLOCKERS = [
    MUST_BLOCK,
    "Reach",
    "This creature can't block alone.",
    "This creature can block an additional creature each combat.",
]
LIMITS = ["No more than one creature can attack you each combat.", "No more than two creatures can attack each combat."]
LIMITS += ["No more than two creatures can block each combat.", "Creatures without flying can't attack you."]


def texts(choices):
    return st.lists(st.sampled_from(choices), max_size=2, unique=True).map("\n".join)


def ruling(objects, action, players="ABC"):
    request = AdjudicateRequest.model_validate(
        {"game": {"players": list(players), "objects": objects}, "action": action}
    )
    return adjudicate(request, BareRulebook(), InventedCards())


def check_all(objects, actions, requirements_predicate, obeyed):
    with switched_off(requirements_predicate):
        allowed = [action for action in actions if ruling(objects, action)["verdict"] == "legal"]
    most = max(map(obeyed, allowed))
    verdicts = [ruling(objects, action)["verdict"] for action in allowed]
    assert verdicts == ["legal" if obeyed(action) == most else "illegal" for action in allowed]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(texts(ON_ATTACKERS), st.sets(st.sampled_from("BC"))), min_size=3, max_size=3), texts(LIMITS))
def test_an_attack_is_legal_exactly_when_it_obeys_the_most(creatures, limits):
    army = {f"c{n}": thing("Creature", text=text, goaded_by=sorted(by)) for n, (text, by) in enumerate(creatures)}
    actions = [
        {
            "type": "attack",
            "player": "A",
            "attackers": {name: whom for name, whom in zip(army, way, strict=True) if whom},
        }
        for way in product(["", "B", "C"], repeat=len(army))
    ]

    def obeyed(action):
        return sum(
            (MUST_ATTACK in army[name]["text"]) + sum(1 + (whom != goader) for goader in army[name]["goaded_by"])
            for name, whom in action["attackers"].items()
        )

    law = {"law": thing("Enchantment", controller="B", text=limits)}
    check_all(army | law, actions, requirements.attack_obeys_the_most_requirements, obeyed)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.tuples(*[texts(ON_BLOCKED)] * 2), st.tuples(*[texts(ON_BLOCKERS)] * 3), texts(LIMITS))
def test_a_block_is_legal_exactly_when_it_obeys_the_most(attacking, blocking, limits):
    attackers = {f"a{n}": thing("Creature", text=text, attacking="B") for n, text in enumerate(attacking)}
    blockers = {f"b{n}": thing("Creature", controller="B", text=text) for n, text in enumerate(blocking)}
    actions = [
        {"type": "block", "player": "B", "blockers": dict(zip(blockers, way, strict=True))}
        for way in product([[], ["a0"], ["a1"], ["a0", "a1"]], repeat=len(blockers))
    ]

    def obeyed(action):
        blocks = action["blockers"]
        counts = {name: sum(name in blocked for blocked in blocks.values()) for name in attackers}
        return sum(MUST_BLOCK in blockers[name]["text"] for name, blocked in blocks.items() if blocked) + sum(
            (LURE in each["text"]) * counts[name] + (WANTED in each["text"] and counts[name] > 0)
            for name, each in attackers.items()
        )

    law = {"law": thing("Enchantment", controller="B", text=limits)}
    check_all(attackers | blockers | law, actions, requirements.block_obeys_the_most_requirements, obeyed)


@pytest.mark.parametrize(("attacking", "verdict"), [(1, "illegal"), (2, "legal")])
def test_two_hundred_required_attackers_under_a_limit_are_decided(attacking, verdict):
    objects = {f"c{n}": thing("Creature", text=MUST_ATTACK) for n in range(200)}
    action = {"type": "attack", "player": "A", "attackers": {f"c{n}": "B" for n in range(attacking)}}
    assert ruling(objects | {"law": thing("Enchantment", text=LIMITS[1])}, action, "AB")["verdict"] == verdict


def test_past_the_bound_the_verdict_is_unknown(monkeypatch):
    monkeypatch.setattr(maximising, "MOST_STEPS", 2)
    objects = {f"c{n}": thing("Creature", text=MUST_ATTACK) for n in range(3)}
    action = {"type": "attack", "player": "A", "attackers": {"c0": "B", "c1": "B"}}
    found = ruling(objects | {"law": thing("Enchantment", text=LIMITS[1])}, action)
    assert (found["verdict"], "too many declarations" in found["needs"][0]) == ("unknown", True)
