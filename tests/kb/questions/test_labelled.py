import pytest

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
