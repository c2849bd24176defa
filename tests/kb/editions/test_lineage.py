import pytest

from corpus.errors import NotFoundError
from kb.editions.threads import write_lineage
from tests.kb.editions.invented import BOOK, STRANGER, edited


@pytest.fixture
def traced(tmp_path):
    return lambda *books: write_lineage(tmp_path, [(str(2030 + year), book) for year, book in enumerate(books)])


def changes(lineages, old="2030", new="2031"):
    return {(link.old, link.new, link.relation) for link in lineages.between(old, new) if link.relation != "same"}


def test_an_insertion_moves_the_rules_after_it(traced):
    new = edited(BOOK, {"700.3": STRANGER}, {"700.3": "700.4", "700.4": "700.5"})
    assert changes(traced(BOOK, new)) == {
        (None, "700.3", "added"),
        ("700.3", "700.4", "moved"),
        ("700.4", "700.5", "moved"),
    }


def test_a_changed_quantity_is_a_rewording_and_a_changed_pronoun_is_not(traced):
    new = {
        "700.1": BOOK["700.1"].replace("20", "30"),
        "700.2": "When a keeper lights a lantern, they draw a chart and discard a pebble. See rule 702.2.",
    }
    assert changes(traced(BOOK, edited(BOOK, new))) == {("700.1", "700.1", "reworded")}


def test_a_stranger_under_the_same_number_is_another_rule(traced):
    found = changes(traced(BOOK, edited(BOOK, {"700.4": STRANGER})))
    assert found == {("700.4", None, "removed"), (None, "700.4", "added")}


def test_twins_follow_their_sections_when_those_change_places(traced):
    pairs = traced(BOOK, edited(BOOK, moves={"701": "702", "702": "701"})).counterparts("2030", "2031")
    assert (pairs["701.2"], pairs["701.2a"], pairs["702.2a"]) == ("702.2", "702.2a", "701.2a")


def test_a_twin_does_not_take_over_from_one_that_was_reworded_or_removed(traced):
    reworded = edited(BOOK, {"701.2a": BOOK["701.2a"].replace("must", "may")})
    assert changes(traced(BOOK, reworded)) == {("701.2a", "701.2a", "reworded")}
    assert changes(traced(BOOK, edited(BOOK, {"701.2a": None}))) == {("701.2a", None, "removed")}


def test_near_twins_that_exchange_wordings_keep_their_places(traced):
    lenient = BOOK["701.2a"].replace("must", "may")
    lineages = traced(edited(BOOK, {"701.2a": lenient}), edited(BOOK, {"702.2a": lenient}))
    assert changes(lineages) == {("701.2a", "701.2a", "reworded"), ("702.2a", "702.2a", "reworded")}


def test_a_split_is_a_merge_when_read_backwards(traced):
    kept, _, last = BOOK["700.3"].rpartition(". ")
    split = edited(BOOK, {"700.3": f"{kept}.", "700.3a": last})
    lineages = traced(BOOK, split)
    assert changes(lineages) == {("700.3", "700.3", "reworded"), ("700.3", "700.3a", "split")}
    merged = {("700.3", "700.3", "reworded"), ("700.3a", "700.3", "merged")}
    assert changes(lineages, "2031", "2030") == merged
    assert changes(traced(split, BOOK)) == merged


def test_steps_compose_through_rewordings_that_add_up_to_another_text(traced):
    half = "Fog hides every buoy beyond the nearest reef unless somebody rings an iron bell."
    whole = "Mist muffles distant horns unless somebody rings an iron bell."
    lineages = traced(BOOK, edited(BOOK, {"700.4": half}), edited(BOOK, {"700.4": whole}, {"701": "703"}))
    assert lineages.follow("700.4", "2030", "2032") == "700.4"
    assert lineages.follow("703.2a", "2032", "2030") == "701.2a"


def test_a_rule_that_vanishes_and_returns_is_the_same_rule(traced):
    without = edited(BOOK, {"700.4": None})
    lineages = traced(BOOK, without, without, edited(BOOK, moves={"700.4": "700.7"}))
    assert [lineages.follow("700.4", "2030", year) for year in lineages.editions] == ["700.4", None, None, "700.7"]


def test_a_rule_that_is_copied_and_later_dropped_goes_on_as_the_copy(traced):
    copied = edited(BOOK, {"702.3": BOOK["700.3"]})
    lineages = traced(BOOK, copied, edited(copied, {"700.3": None}))
    assert changes(lineages, "2030", "2032") == {("700.3", "702.3", "moved")}
    assert changes(lineages, "2031", "2032") == {("700.3", "702.3", "merged")}
    assert lineages.follow("702.3", "2032", "2030") == "700.3"


def test_an_edition_that_was_not_traced_is_named(traced):
    with pytest.raises(NotFoundError, match="2099"):
        traced(BOOK).between("2030", "2099")
