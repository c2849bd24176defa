import pytest

from kb.editions.marking import mark_changes
from kb.editions.wording import same_wording

SAME = [
    ("If he or she draws a chart, his or her boat sinks.", "If they draw a chart, their boat sinks."),
    ("He or she then chooses a pier and discards a pebble.", "They then choose a pier and discard a pebble."),
    ("If he or she doesn't, he or she is out.", "If they don’t, they’re out."),
    ("Then he or she loses the race.", "Then that player loses the race."),
    ("Give it to him or her.", "Give it to them."),
    ('The _Voyage_(R) "fog" rule -- see rule 701.2.', "The Voyage® “fog” rule—see rule 702.14c."),
    ("Follow rules 601.2b-g and 602.1.", "Follow rules 601.2b–i and 603.1."),
    ("See rule 701, “Harbour.”", "See rule 702, “Harbour.”"),
    ("See rules 701.2, “Piers,” and 729, “Buoys.”", "See rules 701.2, “Piers,” and 730, “Buoys.”"),
    ("He or she draws, and then loses.", "They draw and then lose."),
    ("See section 6.", "See section 8."),
    ("A face-down Æther chart gets -1/-1.", "A face down\u00a0Aether chart gets −1/−1."),
]
DIFFERENT = [
    ("Begin with 20 life.", "Begin with 30 life."),
    ("A deck has 100 cards.", "A deck has 200 cards."),
    ("Under rule 701.2, 100 cards are dealt.", "Under rule 701.2, 200 cards are dealt."),
    ("It is 2.5 inches wide.", "It is 25 inches wide."),
    ("It gets +1/+1.", "It gets -1/-1."),
    ("It gets +X/+0.", "It gets -X/+0."),
    ("It costs {2}.", "It costs {3}."),
    ("It costs {W/U}.", "It costs {W}{U}."),
    ("They can row.", "They can’t row."),
    ("They may row.", "They must row."),
    ("They take a chart and pebbles.", "They take a chart and pebble."),
    ("They discard a card.", "You discard a card."),
    ("Choose a red, blue boat.", "Choose a red blue boat."),
    ("Sail and row.", "Sail or row."),
]


@pytest.mark.parametrize(("old", "new"), SAME)
def test_pronouns_typography_and_rule_numbers_are_no_change(old, new):
    assert same_wording(old, new)


@pytest.mark.parametrize(("old", "new"), DIFFERENT)
def test_a_change_of_meaning_is_seen_and_marked(old, new):
    assert not same_wording(old, new)
    runs = mark_changes(old, new)
    assert {run["change"] for run in runs} != {"same"}
    assert "".join(run["text"] for run in runs if run["change"] != "removed") == new


def test_only_the_words_that_matter_are_marked():
    runs = mark_changes(
        "When a keeper wakes, he or she draws 20 charts. See rule 701.2.",
        "When a keeper wakes, they draw 30 charts. See rule 702.2.",
    )
    assert [(run["change"], run["text"]) for run in runs] == [
        ("same", "When a keeper wakes, they draw "),
        ("removed", "20 "),
        ("added", "30 "),
        ("same", "charts. See rule 702.2."),
    ]
