"""The digest's lines are served for the passages that they were written from, and marked elsewhere."""

from dataclasses import replace

from corpus.digest import REFERENCE_EDITION, load_digest
from kb.checker.digest import digest_changes
from kb.checker.digest_pins import DIGEST_PINS, fit_digest, format_digest_pins
from kb.search import search
from tests.real_texts import library_of, real_edition, real_library


def test_the_pins_are_those_of_the_edition_that_was_summarised():
    assert DIGEST_PINS.read_text(encoding="utf-8") == format_digest_pins(real_edition(REFERENCE_EDITION))


def test_every_rule_and_example_of_that_edition_has_current_russian():
    view = real_library().edition(REFERENCE_EDITION)
    assert digest_changes(view) == []
    for number in view.numbers:
        page = view.rule_page(number)
        positions = [example["position"] for example in page["examples_ru"] if example["position"]]
        assert positions == list(range(1, len(page["examples"]) + 1)), number
        for russian in (page["text"]["ru"], *(each for each in page["examples_ru"] if each["position"])):
            assert russian["status"] == "current" or (russian["source"], "digest" in russian) == ("translation", True)


def test_a_translated_example_comes_before_its_line():
    view = real_library().edition("2014-02-01")
    assert view.example_summary("801.2a", 1)
    assert view.rule_page("801.2a")["examples_ru"][0]["source"] == "translation"
    assert view.rule_page("101.2")["examples_ru"][0]["source"] == "digest"


def test_a_line_is_marked_and_listed_in_an_edition_that_words_its_rule_otherwise():
    view = real_library().edition("2014-02-01")
    # The predicates were reviewed against this wording; the line wasn't.
    assert view.locate("100.2a") == ("100.2a", True)
    assert [view.text(number)["ru"]["status"] for number in ("100.1", "100.2a")] == ["current", "outdated"]
    listed = {(each["kind"], each["passage"]): each["change"] for each in digest_changes(view)}
    assert listed["rule", "100.2a"] == listed["term", "Mulligan"] == "reworded"
    assert listed["term", "Totem Armor"] == "unsummarised"
    assert ("rule", "100.1") not in listed


def test_an_examples_line_follows_it_and_goes_to_no_other():
    edition = real_edition(REFERENCE_EDITION)
    rules = {rule.number: rule for rule in edition.rules}
    first, second = rules["205.1b"].examples
    changed = (
        replace(rules["205.1b"], examples=("Anna pours Boris a cup of tea.", f"{second} Then it ends.")),
        replace(rules["205.2"], examples=(first,)),
    )
    fits = fit_digest(load_digest(), replace(edition, rules=changed), {"205.1b": "205.1b"})
    assert fits.examples == {"205.1b/2": ("205.1b/2", False), "205.2/1": ("205.1b/1", True)}


def test_with_nothing_imported_the_examples_are_the_digests():
    page, line = library_of().edition().rule_page("101.2"), load_digest().examples["101.2/1"]
    assert (page["examples"], [each["text"] for each in page["examples_ru"]]) == ([line.en], [line.ru])


def test_a_hit_says_whose_words_its_snippet_is_in():
    def sources(edition, lang):
        hit = search(real_library(), edition, "809.3c", 1, lang)["hits"][0]
        return hit["text"]["ru"]["source"], hit["snippet_source"]

    assert sources("2014-02-01", "ru") == ("translation", "translation")
    assert sources(REFERENCE_EDITION, "ru") == ("translation", "digest")
    assert sources(REFERENCE_EDITION, "en") == ("translation", "official")
