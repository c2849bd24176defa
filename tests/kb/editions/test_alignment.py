import pytest

from corpus.records import Credit, Fragment, TranslatedExample, TranslatedRule, Translation
from kb.editions.build import build
from kb.editions.discrepancies import discrepancies
from kb.editions.russian import russian_edition, russian_rules
from kb.editions.shapes import KNOWN_SHAPES, format_shapes, known_shapes
from tests.kb.editions.invented import BOOK, STRANGER, edited, edition

OLD, NEW = "2030-01-01", "2031-01-01"
EXAMPLES = ("Anna lights two lanterns at once, so she draws twice.", "Boris has no pebble left, and keeps the chart.")
LATER = edited(
    BOOK,
    {"700.1": BOOK["700.1"].replace("20", "30"), "700.2": STRANGER, "700.5": None},
    {"700.2": "700.3", "700.3": "700.4", "700.4": "700.5", "701": "703"},
)
EDITIONS = {OLD: edition(OLD, BOOK, {"700.2": EXAMPLES}), NEW: edition(NEW, LATER, {"700.3": EXAMPLES[1:]})}


def in_russian(text):
    """Cyrillic of the same length, with the same digits."""
    return text.replace("rule ", "правило ").lower().translate({ord("a") + n: ord("а") + n for n in range(26)})


def translation_of(source, date=None):
    rules = [
        TranslatedRule(
            rule.number,
            in_russian(rule.text),
            tuple(TranslatedExample(in_russian(example)) for example in rule.examples),
            Credit(date=date),
        )
        for rule in source.rules
    ]
    return Translation("Фонари", tuple(rules))


@pytest.mark.parametrize("source", [OLD, NEW])
def test_the_source_edition_is_found_from_content(tmp_path, source):
    (alignment,) = build(tmp_path, EDITIONS, [translation_of(EDITIONS[source])])
    assert (alignment.edition, alignment.notes) == (source, ())


def test_russian_follows_its_rule_with_its_references_and_examples(tmp_path):
    build(tmp_path, EDITIONS, [translation_of(EDITIONS[OLD])])
    russian = russian_edition(tmp_path, NEW)
    moved = russian["rules"]["700.3"]
    assert (moved["number"], moved["status"]) == ("700.2", "current")
    assert [(link["written"], link["targets"]) for link in moved["references"]] == [("701.2", ["703.2"])]
    assert [(e["position"], e["status"]) for e in moved["examples"]] == [(None, "outdated"), (1, "current")]
    assert russian["rules"]["700.1"]["status"] == "outdated"
    assert "700.2" not in russian["rules"]
    assert russian["orphans"] == [{"number": "700.4", "edition": OLD}]


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_translation_of_a_rule_wins_in_any_order(tmp_path, order):
    translations = [translation_of(EDITIONS[OLD], "2030-02-01"), translation_of(EDITIONS[OLD], "2030-03-01")]
    build(tmp_path, EDITIONS, [*translations, translation_of(EDITIONS[NEW])][::order])
    assert {rule["date"] for rule in russian_rules(tmp_path, OLD).values()} == {"2030-03-01"}
    assert {rule["edition"] for rule in russian_rules(tmp_path, NEW).values()} == {NEW}


def test_a_translation_without_examples_or_lengths_to_go_by_is_placed_by_its_numbers(tmp_path):
    bare = Translation("", tuple(TranslatedRule(number, "Текст.") for number in LATER))
    assert build(tmp_path, EDITIONS, [bare])[0].edition == NEW


def test_a_translation_that_fits_nothing_is_not_paired_by_number(tmp_path):
    later = translation_of(edition("2040-01-01", edited(BOOK, moves={"701": "798", "702": "799"})))
    (alignment,) = build(tmp_path, EDITIONS, [later])
    assert alignment.edition is None
    assert "Import the English edition" in alignment.notes[0].message.in_("en")
    assert russian_rules(tmp_path, OLD) == {}


def test_a_run_of_fragments_is_placed_and_a_lone_one_is_reported(tmp_path):
    texts = [BOOK["700.1"], BOOK["700.2"], EXAMPLES[0], BOOK["700.3"], BOOK["700.4"]]
    fragments = [Fragment(n, "700", in_russian(text), text in EXAMPLES) for n, text in enumerate(texts, 1)]
    lone = Fragment(6, "702", in_russian(BOOK["702.1"]))
    (alignment,) = build(tmp_path, EDITIONS, [Translation("", (), (*fragments, lone))])
    assert alignment.edition == OLD
    assert {r.number: len(r.examples) for r in alignment.rules} == {"700.1": 0, "700.2": 1, "700.3": 0, "700.4": 0}
    assert ["fragment 6" in note.message.in_("en") for note in alignment.notes] == [True]


@pytest.mark.parametrize(
    ("english", "russian", "found"),
    [
        ("Take twenty shells, or 3.", "Возьмите 20 ракушек или три.", []),
        ("Both boats row.", "Лодки гребут.", []),
        ("Pay {C}.", "Заплатите {С}.", []),
        ("Take 20 shells.", "Возьмите 30 ракушек.", [("numbers", ["20"], ["30"])]),
        ("Take four shells.", "Возьмите пять ракушек.", [("numbers", ["4"], ["5"])]),
        ("Pay {2}.", "Заплатите {3}.", [("symbols", ["{2}"], ["{3}"])]),
        ("See rule 701.2a.", "См. правило 701.2b.", [("references", ["701.2a"], ["701.2b"])]),
    ],
)
def test_discrepancies(english, russian, found):
    assert [tuple(one.values()) for one in discrepancies(english, russian)] == found


def test_the_shipped_shapes_read_back_as_written():
    assert format_shapes(known_shapes()) == KNOWN_SHAPES.read_text(encoding="ascii")


def test_a_text_too_short_to_tell_its_edition_by_says_so(tmp_path):
    short = Translation("", (TranslatedRule("700.4", in_russian(BOOK["700.4"])),))
    editions = {OLD: EDITIONS[OLD], NEW: edition(NEW, edited(BOOK, {"700.4": STRANGER}))}
    (alignment,) = build(tmp_path, editions, [short])
    assert [(note.kind, note.number) for note in alignment.notes] == [("conflict", "700.4")]
