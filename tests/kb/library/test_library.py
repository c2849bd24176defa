import pytest

from corpus.digest import Digest
from corpus.english import read_english
from corpus.errors import NotFoundError
from corpus.records import DigestEntry
from kb.home import Home
from kb.rulings.registry import all_predicates
from tests.made_up_texts import english, later_english, write
from tests.real_texts import made_up_home, real_edition, real_library


@pytest.fixture(scope="module")
def library():
    return made_up_home().open()


def test_the_editions_page(library):
    page = library.editions_page()
    assert page["default"] == "2021-05-05"
    assert page["editions"][0] == {
        "id": "2020-03-03",
        "rules": 18,
        "examples": 3,
        "glossary": 2,
        "source": "official",
        "translated": 8,
    }


def test_an_edition_not_yet_in_effect_is_not_the_default(tmp_path):
    home = Home(tmp_path / "home", borrow_from=[made_up_home().path])
    home.import_paths([write(tmp_path / "a", english()), write(tmp_path / "b", english("May 5, 2999"))])
    assert (home.open().edition().id, home.open().edition("29990505").id) == ("2020-03-03", "2999-05-05")


def test_the_read_model_holds_all_that_was_read(library):
    assert library.edition().record() == read_english(later_english())
    assert library.edition().full_text() == later_english().encode()


def test_a_rule_page_has_its_links(library):
    view = library.edition()
    page = view.rule_page("100.1a")
    assert (page["parent"], page["cites"]) == ("100.1", ["801", "801.2a", "801.2b", "801.2c"])
    text = page["text"]["en"]["text"]
    assert [(text[span["start"] : span["end"]], len(span["rules"])) for span in page["references"]["en"]] == [
        ("801.2a–c", 3),
        ("801", 1),
    ]
    assert (view.rule_page("801.2b")["cited_by"], view.rule_page("100.1")["cited_by"]) == (["100.1a"], ["100.2"])


def test_headings_have_pages(library):
    chapter, section = map(library.edition().rule_page, ("8", "801."))
    assert (chapter["kind"], chapter["parent"], chapter["children"]) == ("chapter", None, ["800", "801"])
    assert (section["text"]["en"]["text"], section["text"]["ru"]["text"]) == ("Reach", "Досягаемость")


def test_russian_follows_a_rule_that_moved(library):
    view = library.edition()
    moved = view.rule_page("801.4")
    assert (moved["text"]["ru"]["number"], moved["text"]["ru"]["status"]) == ("801.3", "current")
    assert (moved["text"]["ru"]["translators"], moved["examples_ru"][0]["position"]) == (["Анна"], 1)
    assert view.rule_page("800.2")["references"]["ru"][0]["rules"] == ["801.4"]
    assert (view.text("801.3")["ru"], view.text("801.2b")["ru"]["status"]) == (None, "outdated")


@pytest.mark.parametrize(("typed", "nearest"), [("801.2d", "801.2"), ("810.4", "801.4"), ("702.99z", "702")])
def test_a_missing_rule_suggests_the_nearest(library, typed, nearest):
    with pytest.raises(NotFoundError, match=typed) as raised:
        library.edition().rule_page(typed)
    assert (raised.value.field, raised.value.suggestions[0]) == ("number", nearest)


@pytest.mark.parametrize("typed", ["", ".", "٣", "9" * 5000, "../x", "\0"])
def test_nonsense_is_simply_not_found(library, typed):
    with pytest.raises(NotFoundError):
        library.edition().rule_page(typed)


def test_a_missing_edition_suggests_the_nearest(library):
    with pytest.raises(NotFoundError) as raised:
        library.edition("2020-03-04")
    assert (raised.value.field, raised.value.suggestions[0]) == ("edition", "2020-03-03")


def test_a_rule_that_an_edition_lacks_is_never_cited_as_the_one_with_its_number(library):
    citation = library.edition().cite("801.3")
    assert (citation.number, citation.verified, citation.text["en"]["source"]) == ("2026-08-07/801.3", False, "digest")


def test_the_digest_stands_in_for_both_languages(tmp_path, monkeypatch):
    digest = {"809": DigestEntry("Title", "Заголовок"), "809.3c": DigestEntry("See rule 809.", "См. правило 809.")}
    monkeypatch.setattr("kb.home.builder.load_digest", lambda: Digest(digest, {}, {}))
    page = Home(tmp_path).open().edition().rule_page("809.3c")
    assert page["text"]["en"] == {"text": "See rule 809.", "source": "digest"}
    assert (page["text"]["ru"]["text"], page["text"]["ru"]["source"]) == ("См. правило 809.", "digest")
    assert (page["parent"], page["references"]["ru"]) == ("809", [{"start": 12, "end": 15, "rules": ["809"]}])


def test_the_real_read_model_holds_all_that_was_read():
    view = real_library().edition("2026-08-07")
    assert view.record() == real_edition("2026-08-07")
    assert all(span["rules"] for rule in view.rules.values() for span in rule["references"])


def test_a_real_citation_has_official_english_and_translated_russian():
    view = real_library().edition("2026-08-07")
    number, verified, text = view.cite("809.3c")
    assert (number, verified, text["en"]["source"], text["ru"]["source"]) == ("809.3c", True, "official", "translation")
    assert view.text("807.4a")["ru"]["errata"]


def test_every_predicate_is_linked_to_the_rules_that_it_cites():
    view = real_library().edition("2026-08-07")
    declared = {(p.name, rule) for p in all_predicates() for rule in p.rules if "/" not in rule}
    assert declared <= {(name, number) for number in view.numbers for name in view.predicates(number)}
