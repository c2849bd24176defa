from dataclasses import replace

import pytest

from corpus.errors import BadInputError
from kb.checker.check import check, repin
from kb.checker.claims import Claims, Declaration
from kb.checker.coverage import coverage
from kb.checker.evidence import Evidence
from kb.editions.numbers import wordings_of
from kb.home import Home
from tests.kb.editions.invented import STRANGER, edited, file_of
from tests.real_texts import library_of, real_edition

RANGE, DEPLOY = Declaration("in_range", ("801.3",)), Declaration("deploys", ("804.2",))
SOUND = Claims(
    predicates=[RANGE, DEPLOY],
    evidence=Evidence({"in_range": "s"}, {"deploys": "s"}, []),
    informative={"804.1": {"en": "Says where the option is used.", "ru": "Говорит, где действует опция."}},
    digest={"801.3", "804.2"},
    scope=[("804", "804")],
)


def citing(*rules):
    evidence = Evidence({"cites": "s"}, {}, [])
    return Claims([Declaration("cites", rules)], evidence, {}, set(rules), scope=[])


def test_sound_claims_pass_with_nothing_imported():
    report = check(library_of(), claims=SOUND)
    assert (report["ok"], report["faults"], report["pins"]) == (True, [], [])
    assert report["scope"] == {"executable": 0, "cited": 1, "informative": 1, "open": 0}
    assert sum(report["counts"].values()) == 3162


@pytest.mark.parametrize(
    ("change", "kind", "subject"),
    [
        ({"predicates": [RANGE._replace(rules=("801.99",)), DEPLOY]}, "missing_rule", "801.99"),
        ({"predicates": [RANGE._replace(rules=("2014-02-01/805.10",)), DEPLOY]}, "missing_rule", "2014-02-01/805.10"),
        ({"informative": {**SOUND.informative, "804.9": {"en": "Advice.", "ru": "Совет."}}}, "missing_rule", "804.9"),
        ({"predicates": [RANGE._replace(overrides=("nobody",)), DEPLOY]}, "missing_predicate", "in_range"),
        (
            {"predicates": [RANGE._replace(overrides=("deploys",)), DEPLOY._replace(overrides=("in_range",))]},
            "override_cycle",
            "in_range",
        ),
        ({"evidence": SOUND.evidence._replace(bearing={})}, "idle_predicate", "in_range"),
        (
            {"evidence": SOUND.evidence._replace(examples=[{"example": "804.2/1", "scenario": "s"}])},
            "missing_example",
            "804.2/1",
        ),
        ({"predicates": [RANGE]}, "open_rule", "804.2"),
        ({"informative": {}}, "open_rule", "804.1"),
        ({"digest": {"804.2"}}, "no_digest", "801.3"),
    ],
)
def test_each_fault_fails_the_check(change, kind, subject):
    report = check(library_of(), claims=replace(SOUND, **change))
    assert not report["ok"]
    assert [(fault["kind"], fault["subject"]) for fault in report["faults"]] == [(kind, subject)]


def test_every_rule_has_a_status():
    rules = coverage(library_of(), claims=SOUND)["rules"]
    assert rules["801.3"] == {"status": "executable", "predicates": ["in_range"], "reason": None}
    assert [rules[n]["status"] for n in ("804.2", "804.1", "702.10", "702.10b")] == [
        "cited",
        "informative",
        "informative",
        "open",
    ]


def test_the_real_scope_has_349_rules_and_43_examples():
    report = check(library_of(), claims=Claims([], Evidence({}, {}, []), {}, set()))
    assert (sum(report["scope"].values()), len(report["examples_without_scenario"])) == (349, 43)


def test_an_old_rule_is_checked_only_in_its_own_time():
    overlay = Declaration("cites", ("2014-02-01/800.7",), before="2018-01-01")
    assert (overlay.rules_in("2016-09-30"), overlay.rules_in("2026-08-07")) == (["2014-02-01/800.7"], [])
    assert check(library_of(), claims=citing("801.3", "2014-02-01/800.7"))["ok"]


def test_early_2025_alone_lists_what_moved_was_reworded_and_is_gone():
    library, claims = library_of("2025-02-07"), citing("801.3", "903.3", "733.1", "702.191a")
    report = check(library, claims=claims)
    assert [(pin["reference"], pin["number"], pin["change"]) for pin in report["pins"]] == [
        ("702.191a", None, "gone"),
        ("733.1", "730.1", "moved"),
        ("903.3", "903.3", "reworded"),
    ]
    assert [(f["kind"], f["subject"]) for f in report["faults"]] == [("stale_pin", "702.191a"), ("stale_pin", "903.3")]
    rules = coverage(library, claims=claims)["rules"]
    assert (rules["730.1"]["status"], rules["903.3"]["status"]) == ("executable", "open")


def test_a_future_edition_is_cited_in_its_own_numbers_and_repinned(tmp_path):
    today = wordings_of(real_edition())
    changes = {"804.1": STRANGER, "810.4": today["810.4"].replace("30", "40"), "801.3": None}
    path = tmp_path / "future.txt"
    path.write_text(file_of("January 1, 2031", edited(today, changes, {"804.1": "804.2", "804.2": "804.3"})), "utf-8")
    home, claims = Home(tmp_path / "home", borrow_from=[library_of().home]), citing("801.3", "804.2", "810.4")
    home.import_paths([path])

    def cited():
        return [home.open().edition().cite(reference)[:2] for reference in ("801.3", "804.2", "810.4")]

    assert cited() == [("2026-08-07/801.3", False), ("804.3", True), ("810.4", False)]
    report = repin(home.open(), None, None, home=home.path, reviewer="a test", claims=claims)
    assert (report["accepted"], report["gone"]) == ([{"reference": "810.4", "number": "810.4"}], ["801.3"])
    assert cited() == [("2026-08-07/801.3", False), ("804.3", True), ("810.4", True)]
    assert [fault["subject"] for fault in check(home.open(), claims=claims)["faults"]] == ["801.3"]


def test_there_is_nothing_to_repin_without_an_edition(tmp_path):
    with pytest.raises(BadInputError, match="import an edition"):
        repin(library_of(), None, ["801.3"], home=tmp_path, reviewer="a test")
