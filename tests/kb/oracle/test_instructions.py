"""A sentence is read into steps whole, or not at all."""

import pytest

from kb.oracle.instructions.reading import lines_of, read_program
from kb.oracle.programs import By, Let, UnreadStep
from kb.oracle.steps import DealDamage, Draw, LoseLife
from kb.oracle.terms import PlayerOf, Remembered
from kb.oracle.walking import walk


def program(text):
    return read_program(lines_of(text), is_spell=True)


def steps(text, kind):
    return [each for each in walk(program(text).steps) if isinstance(each, kind)]


def test_a_subject_carries_over_to_each_of_its_verbs():
    (by,) = steps("Target player draws two cards and loses 3 life.", By)
    assert by.players == Remembered("target0", "player")
    assert [(type(each), each.amount) for each in by.steps] == [(Draw, 2), (LoseLife, 3)]


def test_damage_in_one_sentence_is_one_event():
    (damage,) = steps("~ deals 1 damage to target creature and 2 damage to that creature's controller.", DealDamage)
    assert [hit.to for hit in damage.hits] == [Remembered("target0"), PlayerOf("controller", Remembered("target0"))]


def test_targets_are_numbered_across_sentences():
    read = program("~ deals 1 damage to each of up to two target creatures. Target opponent loses 1 life.")
    assert [(each.key, each.least, each.most) for each in read.slots()] == [("target0", 0, 2), ("target1", 1, 1)]


def test_a_defined_x_covers_all_its_uses():
    (let,) = steps("Each opponent loses X life and you gain X life, where X is your life total.", Let)
    assert len(let.steps) == 2


@pytest.mark.parametrize(
    "text",
    [
        "~ deals 3 damage to any target unless it rains.",
        "You gain 3 life gladly.",
        "If you own a kazoo, you gain 1 life.",
        "That player loses 2 life.",
        "Destroy the sacrificed gizmo.",
        "You gain that much life.",
    ],
)
def test_what_is_only_nearly_plain_is_not_read(text):
    assert steps(text, UnreadStep)
