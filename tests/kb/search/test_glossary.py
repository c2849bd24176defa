from dataclasses import astuple

import pytest

from corpus.digest import load_digest
from corpus.errors import BadInputError, NotFoundError
from kb.search import glossary
from tests.real_texts import library_of, real_library


@pytest.mark.parametrize(
    "typed",
    ["Trample", " trample ", "tramlpe", "пробивной удар", "Пробивным ударом", "пробевной удар", "трампл", "nhfvgk"],
)
def test_a_term_is_found_by_either_name_forgiving_typos(made_up, typed):
    page = glossary(made_up, None, typed)
    assert (page["term"], page["term_ru"]) == ("Trample", "пробивной удар")
    assert page["definition"].startswith("A way of spilling over.")
    assert page["rules"] == ["702.2"]


def test_a_term_newer_than_the_termbase_has_no_russian(made_up):
    page = glossary(made_up, None, "moonwalk", "ru")
    assert (page["term"], page["term_ru"], page["text"]["ru"]) == ("Moonwalk", None, None)
    assert page["definition"].startswith("A way of going backward.")


def test_an_unknown_term_gets_suggestions_and_no_guess(made_up):
    with pytest.raises(NotFoundError) as raised:
        glossary(made_up, None, "moon walking about")
    assert raised.value.field == "term"
    assert "Moonwalk" in raised.value.suggestions


@pytest.mark.parametrize("typed", ["", "?!", "x" * 101])
def test_what_is_no_term_is_refused(made_up, typed):
    with pytest.raises(BadInputError):
        glossary(made_up, None, typed)


def test_with_nothing_imported_it_still_translates_and_points_to_the_rule():
    page = glossary(library_of(), None, "детач")
    assert (page["term"], page["term_ru"], page["rules"]) == ("Deathtouch", "смертельное касание", ["702.2"])


def test_every_entry_is_found_by_its_own_name():
    library = real_library()
    for edition in ("2014-02-01", "2026-08-07"):
        for entry in library.edition(edition).glossary:
            assert glossary(library, edition, entry["term"])["term"] == entry["term"]


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("controller", "Control, Controller"),
        ("2HG", "Two-Headed Giant Variant"),
        ("cmc", "Mana Value"),
        ("bury", "Bury (Obsolete)"),
        ("фишки", "Token"),
        ("зона командования", "Command"),
        ("командир", "Commander"),
    ],
)
def test_parts_of_names_abbreviations_and_inflections(typed, term):
    assert glossary(real_library(), None, typed)["term"] == term


def test_a_word_with_two_meanings_names_the_other():
    page = glossary(real_library(), None, "копия")
    assert (page["term"], page["see_also"]) == ("Copy", ["Replicate"])


def test_every_entry_has_a_russian_name_and_definition_of_its_own():
    library, ours = real_library(), load_digest().terms
    for entry in library.edition("2026-08-07").glossary:
        page = glossary(library, "2026-08-07", entry["term"], "ru")
        own = {"text": ours[entry["term"]].ru, "source": "digest", "status": "current", "rule": None}
        assert (page["text"]["ru"], page["definition"], bool(page["term_ru"])) == (own, own["text"], True)


def test_a_definition_is_marked_where_the_edition_words_the_entry_otherwise(made_up):
    page = glossary(made_up, None, "Trample", "ru")
    assert (page["text"]["ru"]["source"], page["text"]["ru"]["status"]) == ("digest", "outdated")
    assert page["definition"] == page["text"]["en"]["text"]


def test_with_nothing_imported_both_definitions_are_the_digests():
    text = glossary(library_of(), None, "развернуть")["text"]
    assert [(text[lang]["text"], text[lang]["source"]) for lang in ("en", "ru")] == [
        (line, "digest") for line in astuple(load_digest().terms["Untap"])
    ]
