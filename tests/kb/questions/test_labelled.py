import pytest

from kb.questions import AskRequest, ask
from tests.kb.questions.labels import ROUNDS, grade, labelled
from tests.real_texts import real_library


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_labelled_questions_are_mostly_decided_and_never_wrongly(lang):
    pairs = [pair for name in ROUNDS for pair in labelled(name, lang)]
    graded = grade(real_library(), pairs)
    assert graded["wrong"] == []
    assert len(graded["right"]) >= 0.9 * len(pairs), graded["unknown"]


@pytest.mark.parametrize(("name", "share"), [("plain_wording", 0.95), ("free_wording", 0.8), ("last_measured", 0.9)])
def test_other_wordings_are_mostly_decided_and_never_wrongly(name, share):
    pairs = labelled(name)
    graded = grade(real_library(), pairs)
    assert graded["wrong"] == []
    assert len(graded["right"]) >= share * len(pairs), graded["unknown"]


@pytest.mark.parametrize("name", ["traps", "lookalikes"])
def test_no_trap_draws_the_wrong_verdict(name):
    assert grade(real_library(), labelled(name))["wrong"] == []


@pytest.mark.parametrize(
    "question",
    [
        "Can I target Darksteel Colossus with Murder?",
        "Can I cast Counterspell on Supreme Verdict?",
        "Can I use Murder on Grizzly Bears?",
        "My opponent casts Wrath of God. Can I respond with Negate?",
    ],
)
def test_a_question_on_what_is_allowed_is_decided_whatever_comes_of_the_act(question):
    assert grade(real_library(), [(question, "legal")])["right"] == [question]


@pytest.mark.parametrize(("lang", "name"), [("ru", "существо"), ("en", "creature")])
def test_an_unnamed_object_is_named_in_the_language_of_the_answer(lang, name):
    answer = ask(real_library(), AskRequest(question="Может ли император атаковать на первом ходу?", lang=lang))
    assert answer["verdict"] == "illegal"
    assert list(answer["understood"]["game"]["objects"]) == [name]


@pytest.mark.parametrize(("name", "verdict"), [("Гнев Богов", "illegal"), ("Гнев Бога", "unknown")])
def test_the_fixed_part_of_a_russian_name_must_be_as_printed(name, verdict):
    question = f"Можно ли разыграть {name} в ход противника?"
    assert ask(real_library(), AskRequest(question=question))["verdict"] == verdict
