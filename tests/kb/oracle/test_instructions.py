"""A resolving spell's text is read whole, or not at all."""

import pytest

from kb.oracle.effects.instruction_terms import Chosen, Each, Earlier
from kb.oracle.effects.instructions import read_instructions, target_places
from kb.oracle.terms import Variable, Who


def test_a_subject_carries_over_to_each_of_its_verbs():
    draws, loses, gains = read_instructions("target player draws two cards and loses 3 life. you gain 1 life")
    assert [(each.verb, each.amount) for each in (draws, loses, gains)] == [
        ("draw cards", 2),
        ("lose life", 3),
        ("gain life", 1),
    ]
    assert draws.party == loses.party == Chosen(0, Who.ANY)
    assert gains.party == Each(Who.YOU)


def test_damage_in_one_sentence_is_one_event():
    first, second = read_instructions("~ deals 1 damage to target creature and 2 damage to that creature's controller")
    assert (first.at_once, second.at_once) == (False, True)
    assert second.party == Earlier(controller=True)


def test_targets_are_numbered_across_sentences():
    read = read_instructions("~ deals 1 damage to each of up to two target creatures. target opponent loses 1 life")
    assert [(each.place, each.least, each.most) for each in target_places(read)] == [(0, 0, 2), (1, 1, 1)]


def test_a_defined_x_is_set_before_its_first_use():
    first, second = read_instructions("each opponent loses x life and you gain x life, where x is your life total")
    assert first.x is not None
    assert first.amount is second.amount is Variable.X


@pytest.mark.parametrize(
    "body",
    [
        "~ deals 3 damage to any target unless its controller pays {2}",
        "~ deals 2 damage to any target. if that creature is white, it deals 4 damage instead",
        "you may gain 3 life",
        "if you control a dog, you gain 1 life and draw a card",
        "~ deals 1 damage to each creature target opponent controls",
        "~ deals 1 damage to target creature and 1 damage to each other creature",
        "~ deals 1 damage to any target. if a permanent dealt damage this way would die this turn, exile it instead",
        "target player loses x life and you gain x life, where x is the number of cards in that player's hand",
        "each creature gains 2 life",
    ],
)
def test_what_is_only_nearly_plain_is_not_read(body):
    assert read_instructions(body) is None
