import pytest

from corpus.errors import BadInputError, StorageError
from kb.checker import pins
from kb.checker.fingerprints import Fingerprint
from kb.checker.pins import PINS, format_pins, is_pinned, locate_pins, locate_without_texts, pinned_editions
from kb.checker.repinning import accept_wordings
from kb.checker.reviews import SHIPPED_REVIEWS, read_reviews
from kb.editions.numbers import wordings_of
from tests.kb.editions.invented import BOOK, STRANGER, edited
from tests.real_texts import real_edition

FUTURE = "2031-01-01"
RICHER = edited(BOOK, {"700.1": BOOK["700.1"].replace("20", "30")})


@pytest.fixture
def pinned_book(monkeypatch, tmp_path):
    """The invented book stands in for the reference edition. Gives a path for the user's reviews."""
    monkeypatch.setattr(pins, "pinned_editions", lambda: [pins.REFERENCE_EDITION])
    monkeypatch.setattr(pins, "pins_of", lambda _: {n: Fingerprint(text).pin() for n, text in BOOK.items()})
    monkeypatch.setattr(pins, "SHIPPED_REVIEWS", tmp_path / "none.tsv")
    return tmp_path / "reviews.tsv"


def accept(path, book, *rules, edition=FUTURE):
    return accept_wordings(edition, book, locate_pins(edition, book, path), rules, path, "a test")


def test_pins_find_moved_reworded_and_removed_rules_without_the_old_text(pinned_book):
    changes = {
        "700.2": RICHER["700.1"],
        "700.3": "When a keeper lights a lantern, they draw a chart and discard a pebble. See rule 703.2.",
        "700.1": STRANGER,
        "700.5": "Cartographers redraw coastlines each winter using borrowed ink.",
    }
    found = locate_pins(FUTURE, edited(BOOK, changes, {"700.3": "700.4", "700.4": "700.5"}))
    assert [found[f"700.{n}"] for n in (1, 2, 3, 4)] == [
        ("700.2", False),
        ("700.3", True),
        ("700.4", True),
        (None, False),
    ]


def test_a_rule_rewritten_in_its_place_keeps_its_number_and_is_unverified(pinned_book):
    assert locate_pins(FUTURE, edited(BOOK, {"700.2": STRANGER}))["700.2"] == ("700.2", False)


def test_twins_are_told_apart_by_their_surroundings(pinned_book):
    book = edited(BOOK, {"702.2a": BOOK["701.2a"].replace("must", "may")}, {"701": "702", "702": "701"})
    found = locate_pins(FUTURE, book)
    assert (found["701.2a"], found["702.2a"]) == (("702.2a", False), ("701.2a", True))
    assert locate_pins(FUTURE, edited(BOOK, {"701.2a": None}))["701.2a"] == (None, False)


def test_a_pin_holds_every_wording_that_was_reviewed_and_no_other(pinned_book):
    richest, unread = (edited(BOOK, {"700.1": BOOK["700.1"].replace("20", n)}) for n in ("40", "50"))
    accept(pinned_book, RICHER, "700.1")
    accept(pinned_book, richest, "700.1", edition="2032-01-01")
    later = [edited(book, moves={"700": "699"}) for book in (BOOK, RICHER, richest, unread)]
    found = [locate_pins("2033-01-01", book, pinned_book)["700.1"] for book in later]
    assert found == [("699.1", True)] * 3 + [("699.1", False)]
    assert "lantern" not in pinned_book.read_text()


def test_a_review_can_name_the_rule_that_took_over(pinned_book):
    book = edited(BOOK, {"700.4": None, "702.3": STRANGER})
    with pytest.raises(BadInputError, match=r"700\.4=NUMBER"):
        accept(pinned_book, book, "700.4")
    accept(pinned_book, book, "700.4=702.3")
    assert locate_pins(FUTURE, book, pinned_book)["700.4"] == ("702.3", True)


@pytest.mark.parametrize(("wrong", "message"), [("700.9", "No pin"), ("700.4=999.1", "no rule 999.1")])
def test_one_wrong_rule_accepts_none(pinned_book, wrong, message):
    with pytest.raises(BadInputError, match=message):
        accept(pinned_book, RICHER, "700.1", wrong)
    assert not pinned_book.exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format 1", "format 2", "upgrade"),
        ("\ta test", "", "line 3 is damaged"),
        (FUTURE, "1.1.2031", "line 3 is damaged"),
    ],
)
def test_a_file_of_reviews_that_cannot_be_read_is_refused(pinned_book, old, new, message):
    accept(pinned_book, RICHER, "700.1")
    pinned_book.write_text(pinned_book.read_text().replace(old, new))
    with pytest.raises(StorageError, match=message):
        read_reviews(pinned_book)


def test_with_no_text_every_rule_of_today_is_itself_and_old_rules_are_followed():
    found = locate_without_texts()
    assert all(found[number] == (number, True) for number in pins.pins_of(pins.REFERENCE_EDITION))
    assert (found["2014-02-01/800.4h"], found["2014-02-01/800.7"]) == (("800.4j", True), (None, False))


@pytest.mark.parametrize("edition", pinned_editions())
def test_the_shipped_pins_are_fresh(edition):
    assert (PINS / f"{edition}.tsv").read_text() == format_pins(wordings_of(real_edition(edition)))


def test_the_shipped_reviews_hold_in_their_edition_and_leave_real_differences_unverified():
    found = locate_pins("2014-02-01", wordings_of(real_edition("2014-02-01")))
    reviews = [review for review in read_reviews(SHIPPED_REVIEWS) if review.edition == "2014-02-01"]
    assert [r.reference for r in reviews if not is_pinned(r.reference) or found[r.reference] != (r.number, True)] == []
    assert found["809.3c"] == ("809.3c", True)
    assert [rule for rule in ("103.5", "510.1c", "805.10b", "903.3", "903.9a") if found[rule].verified] == []
