"""What can be checked mechanically in the summaries that we ship."""

import re
from functools import cache

import pytest

from corpus.decoding import decode
from corpus.digest import FOLDER, REFERENCE_EDITION, load_digest, split_reference
from corpus.english import read_english
from corpus.numbers import parent_of
from kb.checker.claims import own_claims
from tests.shared import shared_path

# A shorter run is a fixed phrase of the game, or a list of its terms.
COPIED_RUN = 12
# "One" is left out: in both languages it is a pronoun as often as a number.
NUMBER_WORDS = {
    2: "two|twice|дв(?:а|е|ух|умя|ое|оих|ажды)|вдвоем",
    3: "three|тр(?:и|ех|емя|ое)",
    4: "four|четыр(?:е|ех|ьмя)",
    5: "five|пят(?:ь|и|ью)",
    6: "six|шест(?:ь|и|ью|игранный)",
    7: "seven|сем(?:ь|и|ью)",
    10: "ten|десят(?:ь|и|ью)",
    12: "twelve|двенадцат(?:ь|и|ью)",
    15: "fifteen|пятнадцат(?:ь|и|ью)",
    20: "twenty|двадцат(?:ь|и|ью)",
    40: "forty|сорока?",
    0: "zero|нул(?:ь|я|ю|ем)",
}
# Quantities that a summary states and its rule only implies.
DELIBERATE = {
    "106.1b": {"5"},
    "109.3": {"3"},
    "118.7": {"0"},
    "800.1": {"3"},
    # The rule names these symbols in words.
    **{reference: {"{t}", "{q}"} for reference in ("302.6", "702.10c")},
    # The rule speaks of a pair, or of a second time, without counting.
    **{
        reference: {"2"}
        for reference in (
            *("115.7", "122.1a", "122.5", "510.4", "601.2c", "603.4", "614.9", "701.55a", "712.3", "731.1", "903.5b"),
            "2014-02-01/810.7b",
        )
    },
}


@cache
def digest():
    return load_digest().rules


@cache
def every_line():
    return {key: line for part in load_digest() for key, line in part.items()}


@cache
def rules_of(edition):
    path = shared_path("corpus", "en", f"MagicCompRules-{edition.replace('-', '')}.txt")
    return {rule.number: rule.text for rule in read_english(decode(path.read_bytes())).rules}


def rule_text(reference):
    edition, number = split_reference(reference)
    return rules_of(edition).get(number)


def quantities(text):
    """The numbers, mana symbols and changes of power that a text states."""
    text = re.sub(r"(?:rules? )?\b\d{3}\.\d+[a-z]?|rules? \d{3}|two-headed", "", text.lower().replace("\u2212", "-"))
    marks = r"\{[^}]+\}|[+-]?[\dnx]+/[+-]?[\dnx]+|\d+"
    spelled = {str(value) for value, words in NUMBER_WORDS.items() if re.search(rf"\b(?:{words})\b", text)}
    return set(re.findall(marks, text)) | spelled


def runs(text):
    words = re.findall(r"[^\W\d_]+", text.lower().replace("ё", "е"))
    return set(zip(*(words[start:] for start in range(COPIED_RUN)), strict=False))


def test_each_file_says_that_a_model_wrote_it():
    openings = {path: path.read_text(encoding="utf-8").splitlines()[0] for path in FOLDER.rglob("*.yaml")}
    assert openings
    assert [name for name, line in openings.items() if "model-written" not in line.lower()] == []


def test_each_entry_has_its_parent_so_that_the_digest_can_be_browsed():
    parents = {parent_of(split_reference(reference)[1]) for reference in digest()}
    assert parents - {None} - set(digest()) == set()


def test_each_line_is_in_its_own_language():
    for reference, entry in every_line().items():
        assert not re.search("[а-яё]", entry.en, re.IGNORECASE), reference
        assert re.search("[а-я]", entry.ru, re.IGNORECASE), reference
        assert not re.search(r"[a-z][а-я]|[а-я][a-z]", entry.ru, re.IGNORECASE), reference


def test_a_rules_line_is_two_sentences_at_most():
    for reference, entry in digest().items():
        for line in (entry.en, entry.ru):
            assert len(re.findall(r"(?<!vs)\. [\"«{A-ZА-Я]", line)) <= 1, reference


def test_the_whole_scope_is_summarised():
    scope = list(filter(own_claims().in_scope, rules_of(REFERENCE_EDITION)))
    assert {"103.8c", "106.1b", "800", "811.5", "904.13d"} <= set(scope)
    assert [number for number in scope if number not in digest()] == []


def test_each_key_is_a_rule_of_its_edition():
    assert [reference for reference in digest() if rule_text(reference) is None] == []


def test_a_heading_is_the_title_that_its_number_has():
    headings = {reference: entry.en for reference, entry in digest().items() if not entry.en.endswith(".")}
    assert {"8", "809", "702.19"} <= set(headings)
    assert headings == {reference: rule_text(reference) for reference in headings}


def test_quantities_are_read_in_both_languages():
    assert quantities("Pay {2} for seven 1/1s, as rule 601.2f says") == {"{2}", "7", "1/1"}
    assert quantities("с пятнадцатью жетонами +1/+1 и 30 жизнями") == {"15", "+1/+1", "30"}


def test_each_quantity_comes_from_the_rule_or_is_deliberate():
    added = {
        reference: quantities(f"{entry.en} {entry.ru}") - quantities(rule_text(reference))
        for reference, entry in digest().items()
    }
    assert {reference: extra for reference, extra in added.items() if extra} == DELIBERATE


def test_both_languages_give_the_same_figures():
    for reference, entry in digest().items():
        english, russian = (set(re.findall(r"\{[^}]+\}|\d+", line)) for line in (entry.en, entry.ru))
        assert english == russian, reference


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_long_run_of_words_is_shared_with_a_published_text(lang):
    ours = {run: reference for reference, entry in every_line().items() for run in runs(getattr(entry, lang))}
    paths = sorted(shared_path("corpus", lang).glob("*.txt"))
    assert paths
    copied = {ours[run]: " ".join(run) for path in paths for run in runs(decode(path.read_bytes())) & ours.keys()}
    assert copied == {}
