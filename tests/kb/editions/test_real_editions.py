"""Lineage and alignment against the answer keys."""

import json

import pytest

from corpus.errors import BadInputError, NotFoundError
from kb.editions.build import build
from kb.editions.diff import diff, history
from kb.editions.history import Lineages
from kb.editions.report import translators_report
from kb.editions.russian import russian_rules
from kb.editions.shapes import known_shapes, shapes_of
from tests.real_texts import edition_paths, library_of, real_edition, real_library, real_translations
from tests.shared import shared_path

TODAY, TRANSLATED = "2026-08-07", "2014-02-01"
# Each was read: the key has these as reworded in place, or as removed and added.
MOVES_THAT_THE_KEY_LACKS = {
    ("701.50b", "701.50f"),
    ("701.50c", "701.50b"),
    ("701.50e", "701.50d"),
    ("702.122c", "702.122d"),
    ("714.3a", "714.3b"),
}


def built(folder, *ids):
    return build(folder, {edition: real_edition(edition) for edition in ids}, real_translations())


@pytest.fixture(scope="module")
def every_edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    built(folder, *edition_paths())
    return folder


def assert_russian_lands_as_in_the_key(russian):
    lines = shared_path("keys", "russian-to-current.tsv").read_text().splitlines()[1:]
    key = dict(line.split("\t") for line in lines)
    landed = {rule["number"]: number for number, rule in russian.items() if rule["edition"] == TRANSLATED}
    numbers = [rule.number for one in real_translations() for rule in one.rules if not rule.is_heading]
    assert len(numbers) == 260
    assert [n for n in numbers if landed.get(n, "removed") not in key.get(n, n).split(" or ")] == []


def test_russian_lands_on_todays_rules_with_every_edition_between(every_edition):
    assert_russian_lands_as_in_the_key(russian_rules(every_edition, TODAY))


def test_russian_lands_on_todays_rules_across_twelve_years():
    assert_russian_lands_as_in_the_key(russian_rules(real_library().part("editions"), TODAY))


def test_the_moves_are_those_of_the_key(every_edition):
    lineages, theirs, ours = Lineages(every_edition), set(), set()
    for path in shared_path("keys", "diffs").glob("*.json"):
        old, new = (f"{day[:4]}-{day[4:6]}-{day[6:]}" for day in path.stem.split("_to_"))
        theirs |= {(move["old_rule"], move["new_rule"]) for move in json.loads(path.read_bytes())["renumbered"]}
        ours |= {(k.old, k.new) for k in lineages.between(old, new) if k.relation == "moved" and "." in k.old}
    assert len(theirs) > 100
    assert ours == theirs | MOVES_THAT_THE_KEY_LACKS


def test_near_twins_never_swap_and_survive_the_renumbering_of_2009(every_edition):
    for lineages in (Lineages(every_edition), Lineages(real_library().part("editions"))):
        for edition in (edition for edition in lineages.editions if edition >= "2011"):
            assert [lineages.follow(n, TODAY, edition) for n in ("806.2b", "811.2b")] == ["806.2b", "811.2b"]
        assert [lineages.follow(n, "2008-10-01", TODAY) for n in ("600.4a", "601.3")] == ["800.4a", "801.3"]


def test_the_unnumbered_export_is_aligned_to_2008(every_edition):
    early = {
        n: len(r["examples"]) for n, r in russian_rules(every_edition, "2008-10-01").items() if r["edition"] < "2009"
    }
    assert early == {"600": 0, "600.1": 0, "600.2": 0, "600.3": 0, "600.4": 0, "600.4a": 3}
    assert russian_rules(every_edition, "2008-10-01")["600.1"]["errata"]
    assert ["fragment 9" in note for note in translators_report(real_library())["notes"]] == [True]


def test_without_its_edition_a_translation_says_which_to_import(tmp_path):
    alignments = built(tmp_path, "2016-09-30")
    assert [alignment.edition for alignment in alignments] == [None] * 4
    wanted = [TRANSLATED, "2008-10-01", TRANSLATED, TRANSLATED]
    assert all(edition in one.notes[0].message.in_("en") for edition, one in zip(wanted, alignments, strict=True))


def test_an_edition_that_fits_as_well_will_do(tmp_path):
    assert [one.edition for one in built(tmp_path, "2015-01-23")] == ["2015-01-23", None, "2015-01-23", "2015-01-23"]


def test_the_shipped_shapes_are_fresh():
    assert known_shapes() == {edition: shapes_of(real_edition(edition)) for edition in edition_paths()}


def test_the_translators_report():
    report = translators_report(real_library(), TODAY)
    outdated = {entry["number"]: entry for entry in report["outdated"]}
    assert any("battle" in run["text"] for run in outdated["809.3c"]["words"] if run["change"] == "added")
    assert not {"800.4j", "104.3b"} & outdated.keys()
    assert "800.5" in report["untranslated"]
    assert report["translated"] + len(report["untranslated"]) == report["rules"] == 3162
    assert {"901.3a", "901.9b"} <= {entry["number"] for entry in report["discrepancies"]}
    mistranslated = [entry["number"] for entry in report["errata"]]
    assert mistranslated == ["104.4f", "807.4a", "901.3a", "901.4", "901.9b", "901.14b", "902.4"]


def test_a_diff_names_each_kind_of_change():
    page = diff(real_library(), TRANSLATED, TODAY, under="800")
    changes = {(change["old"], change["new"]): change for change in page["changes"]}
    assert (changes["800.4h", "800.4j"]["kind"], changes["800.4h", "800.4j"]["words"]) == ("moved", [])
    assert (changes["800.5", "800.6"]["kind"], changes["800.5", "800.6"]["reworded"]) == ("moved", True)
    kinds = [changes[pair]["kind"] for pair in (("800.7", None), (None, "800.5"), ("800.4b", "800.4b"))]
    assert kinds == ["removed", "added", "reworded"]
    assert ("800.1", "800.1") not in changes


def test_a_history_gives_the_number_in_each_edition():
    stages = history(real_library(), "800.4J")["history"]
    assert [(stage["number"], stage["change"]) for stage in stages] == [
        ("600.4f", None),
        ("800.4h", "moved"),
        ("800.4j", "moved"),
        ("800.4j", None),
    ]
    gone = history(real_library(), "800.7", TRANSLATED)["history"][2]
    assert (gone["number"], gone["text"], gone["change"]) == (None, None, "removed")


def test_with_nothing_imported_there_is_nothing_to_compare():
    library = library_of()
    assert diff(library, TODAY, TODAY)["changes"] == []
    assert translators_report(library)["translated"] == 0
    with pytest.raises(NotFoundError, match=TRANSLATED) as refusal:
        diff(library, TRANSLATED, TODAY)
    assert refusal.value.field == "from"
    with pytest.raises(BadInputError, match="chapter, section or rule"):
        diff(library, TODAY, TODAY, under="combat")
