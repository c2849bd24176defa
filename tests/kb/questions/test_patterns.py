import pytest

from kb.questions.idioms import _SLOTS as SLOTS
from kb.questions.idioms import idioms_of
from kb.questions.patterns import Phrases, spelt_out


@pytest.mark.parametrize(
    ("pattern", "phrases"),
    [
        (" tap  down ", ["tap down"]),
        ("tap[s] (it|them [all]) [down]", None),
        ("[the] (a|b)", ["the a", "the b", "a", "b"]),
        ("бло(к|чу)", ["блок", "блочу"]),
        ("[maybe]", ["maybe"]),
    ],
)
def test_a_pattern_stands_for_each_of_its_phrases(pattern, phrases):
    wide = [
        f"{verb} {what}{down}"
        for verb in ("taps", "tap")
        for what in ("it", "them all", "them")
        for down in (" down", "")
    ]
    assert sorted(spelt_out(pattern)) == sorted(phrases or wide)


def test_patterns_that_end_alike_keep_their_order():
    node = Phrases([("go (up|down)", 1), ("go [up]", 2)]).after["go"]
    assert (node.ends, node.after["up"].ends, node.after["down"].ends) == ([2], [1, 2], [1])


def test_a_bracket_that_is_left_open_is_refused():
    with pytest.raises(ValueError, match="isn't closed"):
        spelt_out("go (up|[far] down")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_an_idiom_fills_every_slot_of_its_wording(lang):
    unfilled = [
        pattern
        for pattern, wording in idioms_of(lang)
        if (slots := SLOTS.keys() & wording.split())
        if not all(slots <= set(each.split()) for each in spelt_out(pattern))
    ]
    assert unfilled == []
