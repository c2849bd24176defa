import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.cards.records import Face
from kb.oracle.abilities import EVERY_TOPIC, Activated, SpellText, Static, Topic, Triggered, Unread
from kb.oracle.changes import GainAbilities, ModifySize
from kb.oracle.combat import Cant
from kb.oracle.playability import unread_parts
from kb.oracle.reading import read_face
from kb.oracle.terms import Ref


def read(text, type_line="Creature — Bear"):
    return read_face(Face("Made-Up Thing", type_line, "{G}", text)).abilities


def effects(text):
    return [clause.effect for ability in read(text) for clause in ability.clauses]


def test_keywords_have_their_rules_and_parameters():
    found = read("Flying; protection from red and from Elves (A reminder.)\nWard—Pay 2 life.\nSuspend 3—{1}{G}")
    assert [(each.name, each.rule, each.parameter, each.amount, each.cost) for each in found] == [
        ("flying", "702.9", "", None, ""),
        ("protection", "702.16", "red", None, ""),
        ("protection", "702.16", "elves", None, ""),
        ("ward", "702.21", "", None, "pay 2 life"),
        ("suspend", "702.62", "", 3, "{1}{g}"),
    ]


def test_each_paragraph_has_its_kind():
    found = read(
        "Hidden Might — {T}, Sacrifice Made-Up Thing: Draw a card.\n[−2]: Scry 1.\nI, II — Draw.\nAt the end of "
        "combat, win."
    )
    assert [type(each) for each in found] == [Activated, Activated, Triggered, Triggered]


def test_a_spell_keeps_what_it_says_of_itself_apart_from_its_modes():
    static, text = read("This spell can't be countered.\nChoose one —\n• Draw a card.\n• You gain 2 life.", "Instant")
    assert (type(static), type(text)) == (Static, SpellText)
    assert [mode.text for mode in text.does.value.choice.modes] == ["• Draw a card.", "• You gain 2 life."]


def test_a_quoted_ability_is_read_too():
    (granted,) = effects('Enchanted creature has "This creature can\'t block."')
    assert granted.abilities[0].clauses[0].effect == Cant("block")


def test_unless_qualifies_the_restriction_alone():
    (ability,) = read("Enchanted creature gets +2/+2 and can't block unless you control an Island.")
    assert [clause.condition is None for clause in ability.clauses] == [True, False]


def test_otherwise_takes_the_subject_and_the_opposite_condition():
    first, second = read("Enchanted creature has flying as long as it's red. Otherwise, it can't block.")
    assert second.clauses[0].subject is Ref.HOST
    assert second.clauses[0].condition.part == first.clauses[0].condition


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("If you would draw a card, sing instead.", {Topic.HAND}),
        ("This creature can't attack unless it is raining.", {Topic.ATTACK}),
        ("Creatures that attack enter tapped.", {Topic.ATTACK, Topic.ENTERING}),
        ("Prevent all damage that bards would deal and it has defender.", EVERY_TOPIC),
        ("As this creature enters, you get an emblem.", EVERY_TOPIC),
        ("This creature gets +1/+1 for each bard and can't sing.", EVERY_TOPIC),
        ("Gloomwalk", EVERY_TOPIC),
    ],
)
def test_an_unread_sentence_bears_on_what_its_form_allows(text, topics):
    assert effects(text) == [Unread(frozenset(topics))]


def test_an_unread_count_or_condition_leaves_only_that_characteristic_in_doubt():
    found = effects("This creature gets +1/+1 for each bard in town.\nThis creature has reach as long as it rains.")
    assert [type(each) for each in found] == [ModifySize, GainAbilities]


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Exile the top card of your library. You may cast it this turn. If you do, it has flying.",
        "{1}: Exile enchanted creature and all Auras attached to it. Return that card to the battlefield.",
        "At the beginning of each player's upkeep, any number of target players other than that player each draw cards"
        " equal to the number of Curses attached to that player.",
    ],
)
def test_words_that_may_point_at_the_wrong_thing_are_unread(text):
    assert [each for ability in read(text, "Enchantment — Aura") for each in unread_parts(ability)]


WORDS = [
    *("creatures", "you", "control", "can't", "attack", "block", "and", "or", ",", ".", "unless", "as long as", "has"),
    *("gets", "+1/+1", "for each", "flying", '"', "(", ")", ":", "—", "{T}", "{2}", "\n", "•", "LEVEL 2+", "2/2", "it"),
    *("is", "a", "Wall", "When", "target", "with", "power", "3", "or less", "~", "X", "where X is", "the number of"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join), st.sampled_from(["Creature", "Instant"]))
def test_any_text_is_read_into_abilities_that_can_be_quoted(text, type_line):
    assert all(isinstance(ability.text, str) for ability in read(text, type_line))
    assert all(isinstance(each, str) for ability in read(text, type_line) for each in unread_parts(ability))


@pytest.mark.parametrize("joint", [", ", " and ", " or ", " with ", " unless ", " that's a ", " plus "])
@pytest.mark.parametrize("count", [20, 60, 600])
def test_a_sentence_of_many_joints_is_left_unread(joint, count):
    assert effects(f"Creatures can't block {joint.join(['elf'] * count)} at dusk.")[0].topics >= {Topic.BLOCK}
