import pytest

from kb.questions.by_ear import nouns_heard, verbs_heard

WORDS = sorted(["battle cry", "dash", "devotion", "dies", "escape", "hydra", "knight", "lock", "look", "overload"])


@pytest.mark.parametrize(
    ("russian", "english"),
    [
        ("оверлоудом", ["overload"]),
        ("батлкрай", ["battle cry"]),
        ("батл крайем", ["battle cry"]),
        ("девоушена", ["devotion"]),
        ("найтами", ["knight"]),
        ("хайдру", ["hydra"]),
        ("лока", ["lock"]),
        ("оверлордом", []),
        ("най", []),
    ],
)
def test_a_noun_is_heard_in_any_case(russian, english):
    assert nouns_heard(russian, WORDS) == english


@pytest.mark.parametrize(
    ("russian", "english"), [("эскейпнуть", ["escape"]), ("задэшил", ["dash"]), ("эскейпом", []), ("лукаю", ["look"])]
)
def test_a_verb_is_heard_in_any_form(russian, english):
    assert verbs_heard(russian, WORDS) == english


def test_the_start_of_a_word_counts_only_where_it_may_be_clipped():
    assert (nouns_heard("овер", WORDS), nouns_heard("овера", WORDS, clipped=True)) == ([], ["overload"])
