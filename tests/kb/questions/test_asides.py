"""Long and chatty questions: what is passed over, what never is, and the idioms that tell the rest."""

import pytest

from tests.kb.questions.test_stories import answer, library  # noqa: F401

FLICK = "My opponent pointed Cinder Flick at my Mossy Badger."


@pytest.mark.parametrize(
    "aside",
    [
        "Weird one from the pub last night.",
        "I felt terribly smug.",
        "My sister insists that badgers are fireproof.",
        "He laughs that two is plenty, and we argued for ages.",
        "Nobody cast anything else.",
        "The Flick only cares about toughness.",
        "The Badger is a Beast, which seems relevant.",
    ],
)
def test_an_aside_changes_no_answer(library, aside):  # noqa: F811
    assert answer(library, f"{FLICK} {aside} Does the Badger die?")["answer"] is True


@pytest.mark.parametrize(
    "fact",
    [
        "I felt smug and whisked it away.",
        "The Badger is enormous.",
        "The Badger is phased out.",
        "The Badger got zorbled.",
        "He says it lives because it has a shield of some sort from Sudden Sprout.",
        "I said 'in response, Sudden Sprout'.",
        "I forgot about my emblem.",
    ],
)
def test_what_may_be_a_fact_is_never_passed_over(library, fact):  # noqa: F811
    assert answer(library, f"{FLICK} {fact} Does the Badger die?")["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("I turned Rolling Boar sideways and he threw Mossy Badger in front of it. Does the Badger die?", True),
        (
            "My whole board was Iron Tortoise and Grave Tallyman when he slammed Bitter Rain. Does the Tortoise die?",
            False,
        ),
        ("My Mossy Badger ate a Cinder Flick, and I saved it with Sudden Sprout. How big is it?", "4/4"),
        ("I cast Sudden Sprout on my Mossy Badger and passed. He untapped and Cinder Flicked it. Does it die?", True),
        ("I cast Sudden Sprout on my Mossy Badger, and he Cinder Flicked it after that. Does it die?", False),
        ("I have Mossy Badger and cast Sudden Sprout on it, so now it is a 4/4. What is its power?", 4),
        ("He cast Bitter Rain. I had a wide board. Can I respond with Sudden Sprout on my Mossy Badger?", True),
    ],
)
def test_table_talk_is_read_as_its_plain_wording(library, question, value):  # noqa: F811
    assert answer(library, question)["answer"] == value


def test_a_stated_result_that_does_not_come_about_is_no_verdict(library):  # noqa: F811
    question = "I have Mossy Badger and cast Sudden Sprout on it, so now it is a 6/6. What is its power?"
    assert answer(library, question)["verdict"] == "unknown"


def test_what_is_not_understood_is_quoted_in_the_askers_own_words(library):  # noqa: F811
    found = answer(library, "I turned Rolling Boar sideways and he zorbled it. Does it die?")
    assert found["not_understood"] == ["zorbled"]
