import re

import pytest

from corpus.decoding import decode
from corpus.errors import SourceError
from corpus.records import Credit
from corpus.russian import looks_russian, read_russian
from tests.made_up_texts import RUSSIAN
from tests.real_texts import real_edition, real_translation, real_translations, translation_path


def rules_of(translation):
    return {rule.number: rule for rule in translation.rules}


def test_stamps_become_provenance():
    translation = read_russian(RUSSIAN)
    rule = rules_of(translation)["800.2"]
    assert rule.text == "Уходящий гость забирает свою чашку. См. правило 801.3."
    assert rule.credit == Credit(("Борис",), "2014-02-20T08:00:00")
    assert (translation.rule_count, translation.example_count, translation.translators) == (8, 1, ("Анна", "Борис"))


def test_a_cyrillic_letter_in_a_number_is_the_latin_one():
    assert read_russian(RUSSIAN.replace("801.2a", "801.2а").replace("801.2c", "801.2с")) == read_russian(RUSSIAN)


def test_a_second_text_for_a_number_is_kept_and_reported():
    translation = read_russian("800.1. Первый текст.\n\n800.1. Второй текст.\n\n800.2. Третий текст.")
    assert [rule.text for rule in translation.rules] == ["Первый текст.", "Третий текст."]
    assert [fragment.text for fragment in translation.fragments] == ["Второй текст."]
    assert "800.1 is used twice" in translation.notes[0].message.in_("en")


def test_english_is_never_taken_for_a_translation():
    text = "800.1. Tea is hot.\n800.1. Чай горяч.\nExample: Ouch.\nПример: Ой.\n800.2. Milk is cold.\nПример: Брр."
    translation = read_russian(text)
    [rule] = translation.rules
    assert (rule.number, rule.text, [example.text for example in rule.examples]) == ("800.1", "Чай горяч.", ["Ой."])
    assert "only in English are left out: 1" in translation.notes[0].message.in_("en")


def test_headings_alone_are_no_translation():
    with pytest.raises(SourceError, match=r"ru\.txt holds no translated rules"):
        read_russian("800. Общие понятия\n801. Досягаемость", "ru.txt")


@pytest.mark.parametrize("text", ["4 Удар Молнии\n20 Гора\n", "Купить:\n1. Чай\n2. Молоко\n", "800.1. Tea is hot."])
def test_other_texts_are_not_recognised(text):
    assert not looks_russian(text)


def test_the_real_exports_hold_260_rules_and_40_examples():
    counts = [(one.rule_count, one.example_count, len(one.fragments)) for one in real_translations()]
    assert counts == [(47, 0, 0), (0, 0, 9), (167, 37, 0), (46, 3, 0)]


def test_no_provenance_is_left_in_the_real_texts():
    for translation in real_translations():
        examples = [example for rule in translation.rules for example in rule.examples]
        for passage in (*translation.rules, *translation.fragments, *examples):
            assert not re.search(r"\d\d:\d\d|Yazichnik|LevKotlyar|анонимно|otabenoid|[Пп]еревод\b", passage.text)


def test_the_misnumbered_rule_is_repaired_and_reported():
    translation = real_translation(8)
    rules = rules_of(translation)
    assert (rules["801.5"].written_number, rules["800.5"].written_number) == ("800.5", None)
    assert [(note.kind, note.number) for note in translation.notes] == [("repair", "801.5")]
    assert rules["810.7b"].text.count("\n") == 2


def test_the_export_without_numbers_is_kept_as_fragments():
    fragments = real_translation(6).fragments
    assert [(one.section, one.is_example) for one in fragments] == [
        *[("600", False)] * 5,
        *[("600", True)] * 3,
        ("601", False),
    ]


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-be"])
def test_another_encoding_reads_the_same(encoding):
    data = translation_path(9).read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert read_russian(decode(data)) == real_translation(9)


def test_exports_joined_into_one_file_read_as_they_do_apart():
    joined = read_russian("\n".join(translation_path(chapter).read_text(encoding="utf-8") for chapter in (8, 1, 9)))
    apart = [rule for chapter in (8, 1, 9) for rule in real_translation(chapter).rules]
    assert [(rule.number, rule.text, rule.credit) for rule in joined.rules] == [
        (rule.number, rule.text, rule.credit) for rule in apart
    ]


def test_a_whole_translation_with_contents_and_glossary():
    edition = real_edition()
    lines = ["Полные правила", "Введение", "Это перевод.", "Содержание"]
    lines += [f"{rule.number}. Заголовок" for rule in edition.rules if rule.is_heading]
    lines += ["Глоссарий", "Авторы"]
    for rule in edition.rules:
        lines.append(f"{rule.number}. Заголовок" if rule.is_heading else f"{rule.number} Текст правила.")
        lines += ["Пример: Текст примера."] * len(rule.examples)
    text = "\n\n".join([*lines, "Глоссарий", "Чашка\nСосуд для чая.", "Авторы", "Переводчики: Анна, Борис"])
    translation = read_russian(text)
    assert looks_russian(text)
    assert [(rule.number, len(rule.examples)) for rule in translation.rules] == [
        (rule.number, len(rule.examples)) for rule in edition.rules
    ]
    assert {rule.text for rule in translation.rules} == {"Заголовок", "Текст правила."}
    assert (translation.notes, translation.translators) == ((), ("Анна", "Борис"))
    assert [entry.term for entry in translation.glossary] == ["Чашка"]


@pytest.mark.parametrize(
    "typed", ["901.9б", "901.9B", "901.9Б.", "901.9 b", "901.9(b)", "901,9b", "901.9.b", "901. 9б)"]
)
def test_a_subrule_is_read_however_its_letter_is_typed(typed):
    read = read_russian(f"901.9. Чай.\n901.9а Сахар.\n{typed} Молоко.\n901.9в Лимон.\n901.9г Мёд.\n901.10В чашке.")
    assert [(rule.number[4:], rule.text) for rule in read.rules] == [
        ("9", "Чай."),
        ("9a", "Сахар."),
        ("9b", "Молоко."),
        ("9c", "Лимон."),
        ("9d", "Мёд."),
        ("10", "В чашке."),
    ]
    assert any(note.number == "901.9b" for note in read.notes)


def test_a_number_that_cannot_be_read_is_reported_and_joins_no_rule():
    read = read_russian("901.9. Чай.\n901.9щ Молоко.\n901.10. Мёд.")
    assert ([rule.text for rule in read.rules], read.fragments[0].text) == (["Чай.", "Мёд."], "901.9щ Молоко.")
    assert "901.9щ" in read.notes[0].message.in_("en")
