import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.numbers import sort_key, tidy_number
from corpus.references import Numbering
from corpus.renumbering import repaired_numbers

NUMBERS = "1 100 100.1 6 601 601.1 601.2 601.2a 601.2b 601.2k 601.2m 601.3 601.10 602 602.1 603 603.1z 603.1aa"
NUMBERING = Numbering(NUMBERS.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See rule 601.2a.", {"601.2a": "601.2a"}),
        ("rules 601.2b–m apply", {"601.2b–m": "601.2b 601.2k 601.2m"}),
        ("steps 601.2a-b", {"601.2a-b": "601.2a 601.2b"}),
        ("rules 601.1–3", {"601.1–3": "601.1 601.2 601.3"}),
        ("rules 601.2–601.10", {"601.2–601.10": "601.2 601.3 601.10"}),
        ("rules 603.1z–aa", {"603.1z–aa": "603.1z 603.1aa"}),
        ("See rules 601-603 and rule 100.", {"601-603": "601 602 603", "100": "100"}),
        ("rules 601.2a and b are", {"601.2a": "601.2a", "b": "601.2b"}),
        ("rule 601.2a and a card", {"601.2a": "601.2a"}),
        ("rules 603, 602, and 601", {"603": "603", "602": "602", "601": "601"}),
        ("See rules 601, “Pots,” and 602.", {"601": "601", "602": "602"}),
        ("sections 1 and 6", {"1": "1", "6": "6"}),
        ("(см. 602) и правило 601.2а", {"602": "602", "601.2а": "601.2a"}),
        ("exactly 100 cards, 601,602 times, in 2011–2018, for 1 or 6 turns", {}),
    ],
)
def test_references_resolve(text, expected):
    assert {text[found.start : found.end]: " ".join(found.targets) for found in NUMBERING.references(text)} == expected


def test_a_wrong_reference_is_kept_with_what_it_does_reach():
    [single, span] = NUMBERING.references("See rule 605.4 and rules 601.2k–q.")
    assert (single.targets, single.dangling) == ((), ("605.4",))
    assert (span.targets, span.dangling) == (("601.2k", "601.2m"), ("601.2q",))


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(["rules ", "section ", "601", "6", "0", ".", "2", "a", "z", "–", ", ", " and "])))
def test_spans_never_overlap(pieces):
    text = "".join(pieces)
    edges = [edge for found in NUMBERING.references(text) for edge in (found.start, found.end)]
    assert edges == sorted(edges)


def test_numbers_sort_as_the_rules_do():
    assert sorted(set(NUMBERS.split()), key=sort_key) == NUMBERS.split()


@pytest.mark.parametrize("typed", ["801.2a", " CR 801.2A. ", "правило 801,2а", "801.2 a", "801.2.a"])
def test_a_typed_number_is_tidied(typed):
    assert tidy_number(typed) == "801.2a"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("801.4 800.5 801.5a", "801.4 801.5 801.5a"),
        ("801.4 810.5 801.6", "801.4 801.5 801.6"),
        ("801.2a 801.2a 801.2c", "801.2a 801.2b 801.2c"),
        ("801.1 801.1 801.2", None),
        ("801.4 303.9 801.6", None),
        ("811.4 811.5 103.5 103.6", None),
    ],
)
def test_a_number_is_repaired_only_where_its_place_proves_it(written, meant):
    assert repaired_numbers(written.split()) == (meant or written).split()
