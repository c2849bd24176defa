import pytest

from corpus.errors import NotFoundError
from kb.library import academy_ruins
from tests.real_texts import made_up_home, real_library


@pytest.fixture(scope="module")
def view():
    return made_up_home().open().edition("2020-03-03")


def test_all_rules_are_chained_and_headings_left_out(view):
    rules = academy_ruins.all_rules(view)
    assert len(rules) == 18
    assert rules["801.3"] == {
        "ruleNumber": "801.3",
        "ruleText": "A guest can pass only within reach.",
        "examples": ["Ada has reach 1 and can’t pass to Cy."],
        "fragment": "3",
        "navigation": {"previousRule": "801.2c", "nextRule": None},
    }
    assert academy_ruins.examples(view, "801.1") == {"ruleNumber": "801.1", "examples": None}


@pytest.mark.parametrize(("asked", "given"), [("702.2", "702.2b"), ("701.2", "701.2a"), ("702.1",) * 2, ("801.2",) * 2])
def test_a_keyword_leads_to_its_definition_on_request(view, asked, given):
    assert academy_ruins.rule(view, asked, find_definition=True)["ruleNumber"] == given
    assert academy_ruins.rule(view, asked)["ruleNumber"] == asked


def test_contents_and_keywords(view):
    assert academy_ruins.table_of_contents(view)[0] == {
        "number": 1,
        "title": "Tea Concepts",
        "subsections": [{"number": 100, "title": "General"}],
    }
    assert academy_ruins.keywords(view) == {
        "keywordAbilities": ["Piping"],
        "keywordActions": ["Stir", "Sip"],
        "abilityWords": ["brew", "second cup", "steep"],
    }


def test_the_glossary_is_fuzzy_only_on_request(view):
    assert list(academy_ruins.glossary(view)) == ["cup, mug", "reach"]
    assert academy_ruins.glossary_term(view, "REACH")["term"] == "Reach"
    assert academy_ruins.glossary_term(view, "mugs", fuzzy=True)["term"] == "Cup, Mug"
    for term, fuzzy in (("mugs", False), ("zeppelin", True)):
        with pytest.raises(NotFoundError):
            academy_ruins.glossary_term(view, term, fuzzy=fuzzy)


def test_an_ability_word_has_an_unofficial_entry(view):
    entry = academy_ruins.unofficial_glossary(view)["second cup"]
    assert (entry["term"], entry["definition"][-12:]) == ("Second Cup", "[Unofficial]")
    assert academy_ruins.glossary_term(view, "second cups", fuzzy=True) == entry
    with pytest.raises(NotFoundError):
        academy_ruins.glossary_term(view, "second cup", fuzzy=True, unofficial=False)


def test_no_real_ability_word_is_taken_for_another_term():
    view = real_library().edition()
    for word in academy_ruins.keywords(view)["abilityWords"]:
        assert academy_ruins.glossary_term(view, word, fuzzy=True)["term"].lower() == word


def test_real_definitions_are_those_that_academy_ruins_gives():
    expected = {"702.3": "702.3b", "702.14": "702.14c", "702.22": "702.22c", "702.57": "702.57b", "702.3a": "702.3a"}
    view = real_library().edition("2026-08-07")
    assert {each: academy_ruins.rule(view, each, find_definition=True)["ruleNumber"] for each in expected} == expected


@pytest.mark.parametrize("edition", ["2008-10-01", "2014-02-01", "2026-08-07"])
def test_real_keywords_are_found_wherever_an_edition_keeps_them(edition):
    found = academy_ruins.keywords(real_library().edition(edition))
    assert "Flying" in found["keywordAbilities"]
    assert "Sacrifice" in found["keywordActions"]
    assert "threshold" in found["abilityWords"]
    assert max(len(word) for words in found.values() for word in words) < 40
