from datetime import date

import pytest
from pydantic import ValidationError

from kb.decks import DeckRequest, check_deck
from tests.made_up_cards import atomic, atomic_file, index_of, json_lines, printing
from tests.scenarios.runner import BareRulebook


def cards_of(day, orb, spark):
    return atomic_file(
        atomic("Peak", "Basic Land — Mountain", legalities={"modern": "Legal", "vintage": "Legal"}),
        atomic("Orb", "Artifact", legalities={"modern": orb, "vintage": "Restricted"}),
        atomic("Spark", legalities={"modern": spark}),
        atomic("Newcomer"),
        date=day,
    )


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    files = {
        "old.json": cards_of("2022-01-01", "Banned", "Legal"),
        "new.json": cards_of("2026-01-01", "Legal", "Banned"),
    }
    index = index_of(tmp_path_factory.mktemp("cards"), files)

    def check(text, today="2026-12-01", form="modern", **fields):
        request = DeckRequest(format=form, list=f"{text}\n60 Peak", **fields)
        return check_deck(request, BareRulebook(), index, date.fromisoformat(today))

    return check


def outcome(ruling):
    return ruling["verdict"], ruling["likely"]


@pytest.mark.parametrize(("text", "verdict"), [("4 Orb", "legal"), ("4 Spark", "illegal")])
def test_legalities_decide_for_ninety_days_and_then_are_only_likely(check, text, verdict):
    fresh, stale = check(text, "2026-04-01"), check(text, "2026-04-02")
    assert (outcome(fresh), outcome(stale)) == ((verdict, None), ("unknown", verdict))
    assert (
        fresh["card_data"] == stale["card_data"] == [{"name": "new.json", "date": "2026-01-01", "date_is_stated": True}]
    )
    (need,) = stale["needs"]
    assert "2026-01-01" in need
    assert "`rulechain fetch`" in need
    assert stale["reasons"] == [{"code": "stale_legalities", "field": "as_of"}]
    assert stale["violations"] == fresh["violations"]


def test_a_fault_of_construction_decides_however_old_the_legalities(check):
    ruling = check("5 Orb\n1 Spark")
    assert (outcome(ruling), [fault["rule"] for fault in ruling["violations"]]) == (("illegal", None), ["100.2a"])
    assert outcome(check("4 Spark", card_pool="any")) == ("legal", None)


@pytest.mark.parametrize("text", ["1 Newcomer", "1 Nobody Known"])
def test_nothing_is_likely_legal_while_a_card_is_in_doubt(check, text):
    assert outcome(check(text)) == ("unknown", None)


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2022-01-01", ("illegal", None)),
        ("2022-04-01", ("illegal", None)),
        ("2026-01-01", ("legal", None)),
        ("2022-04-02", ("unknown", "illegal")),
        ("2021-12-31", ("unknown", "illegal")),
        ("2025-12-31", ("unknown", "legal")),
    ],
)
def test_a_past_day_is_judged_by_the_file_that_covers_it(check, day, expected):
    assert outcome(check("4 Orb", as_of=day)) == expected


def test_a_file_that_states_no_date_speaks_for_no_past_day(tmp_path):
    card = printing("Peak", "Basic Land", legalities={"modern": "legal"}, image_updated_at="2026-01-01T00:00:00Z")
    index = index_of(tmp_path, {"cards.jsonl": json_lines(card)})
    requests = [DeckRequest(format="modern", list="60 Peak", as_of=day) for day in (None, "2026-01-01")]
    verdicts = [check_deck(each, BareRulebook(), index, date(2026, 2, 1))["verdict"] for each in requests]
    assert verdicts == ["legal", "unknown"]


def test_a_restricted_card_is_said_to_be_restricted(check):
    one, two = (check(f"{count} Orb", "2026-01-02", "vintage") for count in (1, 2))
    assert (one["verdict"], two["verdict"]) == ("legal", "illegal")
    assert "Orb is restricted" in one["summary"]
    assert "is restricted" in two["summary"]
    assert any("was restricted" in step["because"] for step in check("1 Orb", form="vintage")["chain"])


@pytest.mark.parametrize("day", [20220425, "0", "25.04.2022", "2022-02-30"])
def test_what_is_no_date_is_refused(day):
    with pytest.raises(ValidationError, match="as_of"):
        DeckRequest(format="modern", list="60 Peak", as_of=day)
