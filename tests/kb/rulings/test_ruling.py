"""The three values, exceptions and unverified rules, on predicates made for the purpose."""

import pytest

from kb.rulings.findings import assumed, holds, missing_card, supports, undecided, unread, violated
from kb.rulings.registry import predicate, switched_off
from kb.rulings.ruling import conclude
from kb.rulings.trace import weigh
from kb.rulings.words import Words, counted, listed
from tests.scenarios.runner import Reference


def say(text):
    return Words(text, f"по-русски: {text}")


@predicate("100.1")
def base(*findings):
    yield from findings


@predicate("100.2")
def other(*findings):
    yield from findings


@predicate("100.3", overrides=base)
def exception(*findings):
    yield from findings


@predicate("100.4", overrides=exception)
def counter_exception(*findings):
    yield from findings


class Edition:
    id = "2030-01-01"

    def __init__(self, reworded):
        self.reworded = reworded

    def cite(self, reference):
        return Reference(reference, reference not in self.reworded, {})


def rule(*answers, reworded=(), lang="en"):
    trace = weigh([(asked, asked(finding)) for asked, finding in answers])
    return conclude(trace, Edition(reworded), lang, summary=say("fine"))


def roles(ruling):
    return [(step["rule"], step["role"]) for step in ruling["chain"]]


def test_nothing_checked_is_unknown():
    ruling = rule((base, assumed(say("untapped"))))
    assert (ruling["verdict"], len(ruling["needs"])) == ("unknown", 1)


def test_an_illegal_chain_has_every_violation_with_its_grounds_and_nothing_else():
    grounds = counter_exception(supports(say("option")))
    ruling = rule(
        (base, violated(say("one"), given=grounds)),
        (other, violated(say("two"))),
        (exception, holds(say("x"), subject=1)),
    )
    assert ruling["summary"] == "one"
    assert roles(ruling) == [("100.4", "supporting"), ("100.1", "decisive"), ("100.2", "decisive")]


@pytest.mark.parametrize(
    ("gap", "firm", "verdict"),
    [
        (undecided, False, "illegal"),
        (missing_card, False, "unknown"),
        (missing_card, True, "illegal"),
        (unread, False, "unknown"),
        (unread, True, "unknown"),
    ],
)
def test_what_puts_a_violation_in_doubt(gap, firm, verdict):
    ruling = rule((base, violated(say("no"), firm=firm)), (other, gap(say("gap"))))
    assert (ruling["verdict"], ruling["needs"]) == (verdict, ["gap"] if verdict == "unknown" else [])


def test_a_violation_on_undecided_grounds_is_unknown():
    assert rule((base, violated(say("no"), given=other(undecided(say("gap"))))))["needs"] == ["gap"]


def test_an_exception_lifts_only_its_own_subject():
    lifted = rule((base, violated(say("no"), subject="a")), (exception, holds(say("but"), subject="a")))
    assert (lifted["verdict"], roles(lifted)) == ("legal", [("100.1", "overridden"), ("100.3", "decisive")])
    assert (
        rule((base, violated(say("no"), subject="a")), (exception, holds(say("but"), subject="b")))["verdict"]
        == "illegal"
    )


def test_an_undecided_exception_makes_a_violation_unknown_and_is_idle_otherwise():
    assert rule((base, violated(say("no"))), (exception, undecided(say("maybe"))))["needs"] == ["maybe"]
    assert rule((other, holds(say("yes"))), (exception, undecided(say("maybe"))))["verdict"] == "legal"


def test_an_exception_to_the_exception_restores_the_rule():
    ruling = rule(
        (base, violated(say("no"))), (exception, holds(say("but"))), (counter_exception, violated(say("still")))
    )
    assert (ruling["verdict"], roles(ruling)) == ("illegal", [("100.1", "decisive"), ("100.4", "decisive")])


@pytest.mark.parametrize(("finding", "likely"), [(holds, "legal"), (violated, "illegal")])
def test_a_reworded_rule_gives_unknown_with_likely(finding, likely):
    ruling = rule((base, finding(say("so"))), reworded={"100.1"})
    assert (ruling["verdict"], ruling["likely"], ruling["chain"][0]["verified"]) == ("unknown", likely, False)
    assert "100.1" in ruling["needs"][0]


def test_one_verified_violation_is_enough():
    ruling = rule((base, violated(say("one"))), (other, violated(say("two"))), reworded={"100.1"})
    assert (ruling["verdict"], ruling["summary"], ruling["likely"]) == ("illegal", "two", None)


def test_a_ruling_speaks_the_language_asked_for():
    ruling = rule((base, holds(say("yes"), assuming=[say("untapped")])), lang="ru")
    assert (ruling["summary"], ruling["assumptions"]) == ("по-русски: fine", ["по-русски: untapped"])


def test_a_predicate_cites_only_what_it_declares():
    with pytest.raises(LookupError, match=r"999\.9"):
        base(holds(say("yes"), rule="999.9"))


def test_a_predicate_that_is_switched_off_is_silent():
    with switched_off("base"):
        assert base(holds(say("yes"))) == []
    assert len(base(holds(say("yes")))) == 1


@pytest.mark.parametrize(
    ("count", "ru"), [(1, "карта"), (3, "карты"), (5, "карт"), (11, "карт"), (21, "карта"), (112, "карт")]
)
def test_russian_plurals(count, ru):
    assert counted(count, ("card", "cards"), ("карта", "карты", "карт")).ru == f"{count} {ru}"


def test_lists_of_names():
    assert listed("ABC") == ("A, B and C", "A, B и C")
