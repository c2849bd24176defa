import csv

import pytest

from corpus.decoding import decode
from corpus.english import read_english
from corpus.errors import SourceError
from corpus.records import Rule
from tests.made_up_texts import RULES, english
from tests.real_texts import edition_paths, real_edition
from tests.shared import shared_path


def rules_of(edition):
    return {rule.number: rule for rule in edition.rules}


def test_an_edition_is_read_whole():
    edition = read_english(english())
    assert (edition.id, edition.rule_count, edition.example_count, edition.notes) == ("2020-03-03", 18, 3, ())
    rules = rules_of(edition)
    assert (rules["8"], rules["801"]) == (Rule("8", "Large Parties"), Rule("801", "Reach"))
    assert rules["100.2"].text == "The host pours first.\nNobody pours twice running."
    assert rules["100.2"].examples[1] == "Bo spills."
    assert [(entry.term, entry.definition.count("\n")) for entry in edition.glossary] == [("Cup, Mug", 1), ("Reach", 0)]


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("801.2a S", "801.2a. S"),
        ("801.2. T", "801.2 T"),
        ("801.2. T", "801.2.T"),
        ("801.2. T", "  801.2.\u00a0T"),
        ("Example: Bo", "Example:Example: Bo"),
        ("how far a guest", "how far\na guest"),
        ("See rule 100.2.", "See rule\n100.2."),
        ("has 3 or more guests.", "has\n3 or more guests."),
        ("Example: Bo spills.", "\x1b[32mExample: Bo spills.\x1b[0m"),
        ("\n\n", "\n"),
        ("\n", "\n\n"),
    ],
)
def test_slips_of_layout_change_nothing(right, slip):
    assert right in english()
    assert read_english(english().replace(right, slip)) == read_english(english())


@pytest.mark.parametrize(
    ("right", "wrong", "note"),
    [
        ("rule 801.3.", "rule 801.9.", "Rule 800.2 refers to 801.9"),
        ("801.2b Milk", "801.2a Milk", "801.2a is read as 801.2b"),
        ("702.2b A", "702. 2b A", '"702. 2b" is no rule number; its text is kept in 702.2a'),
    ],
)
def test_the_sources_mistakes_are_reported(right, wrong, note):
    [reported] = read_english(english(rules=RULES.replace(right, wrong))).notes
    assert note in reported.message.in_("en")


def test_a_numbered_list_in_a_rule_is_no_chapter():
    edition = read_english(english().replace("pours first.", "pours first.\n2. Then the guests do"))
    assert "2" not in rules_of(edition)
    assert "2. Then the guests do" in rules_of(edition)["100.2"].text


def test_a_text_cut_anywhere_before_its_credits_is_refused():
    text = english()
    for length in range(0, text.rindex("Credits"), 7):
        with pytest.raises(SourceError, match=r"rules\.txt is cut short"):
            read_english(text[:length], "rules.txt")


def test_a_text_that_lacks_its_beginning_or_middle_is_refused():
    text = english()
    with pytest.raises(SourceError, match="beginning is missing"):
        read_english(text[text.index("800.1.") :])
    with pytest.raises(SourceError, match="sections 7 to 800"):
        read_english(text[: text.rindex("7. Further")] + text[text.rindex("801. Reach") :])


@pytest.mark.parametrize("date", ["February 30, 2020", "Smarch 3, 2020", "soon"])
def test_a_text_needs_a_real_date(date):
    with pytest.raises(SourceError, match="effect"):
        read_english(english(date))


def test_every_real_edition_has_the_counts_of_the_key():
    with shared_path("keys", "counts.tsv").open() as file:
        key = {row[0]: tuple(map(int, row[1:4])) for row in list(csv.reader(file, delimiter="\t"))[1:]}
    editions = map(real_edition, edition_paths())
    assert {e.id: (e.rule_count, e.example_count, len(e.glossary)) for e in editions} == key


def test_the_first_upload_reads_as_the_later_one():
    [upload] = shared_path("editions", "uploads").iterdir()
    assert read_english(decode(upload.read_bytes())) == real_edition("2026-08-07")


@pytest.mark.parametrize(
    ("edition", "wrong"), [("2026-08-07", []), ("2025-02-07", ["110.10"]), ("2017-07-08", ["903.11a"])]
)
def test_only_the_references_that_a_real_edition_gets_wrong_dangle(edition, wrong):
    notes = real_edition(edition).notes
    assert [note.message.in_("en").partition("refers to ")[2].partition(",")[0] for note in notes] == wrong
