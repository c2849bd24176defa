import pytest

from corpus.cards.records import Face
from kb.oracle.construction.activated import has_activated_ability


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{T}: Scry 1.", True),
        ("Flying\nToss — {3}, Tap a Cat: Scry 1.", True),
        ("Equip Cat {1}", True),
        ("Equip—Tap a Cat.", True),
        ("Flying, swampcycling {2}", True),
        ("Crew 2", True),
        ("Flying", False),
        ("Equip abilities cost {1} more to activate.", False),
        ('Cats have "{T}: Scry 1."', False),
        ("Max speed — {T}: Scry 1.", None),
        ("Wobble 2 ({2}: It wobbles.)", None),
    ],
)
def test_only_an_ability_that_the_card_always_has_counts(text, expected):
    assert has_activated_ability(Face("Tin Cart", "Artifact", text=text)) is expected
