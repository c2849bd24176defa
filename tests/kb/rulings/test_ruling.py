"""The three values, exceptions and unverified rules, on predicates made for the purpose."""

from pathlib import Path
from typing import get_args

import pytest

from kb.rulings.findings import Weight, assumed, holds, missing_card, supports, undecided, unread, violated
from kb.rulings.needs import NeedCode, missing_fact, search_limit, unknown_card, unread_sentence
from kb.rulings.registry import predicate
from kb.rulings.ruling import Claim, conclude
from kb.rulings.trace import weigh
from kb.rulings.words import Words, counted, listed
from ontology.messages import card_name
from tests.scenarios.runner import Reference
from tests.switching import switched_off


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


def rule(*answers, reworded=(), lang="en", summary=None):
    trace = weigh([(asked, asked(finding)) for asked, finding in answers])
    return conclude(trace, Edition(reworded), lang, summary=summary or say("fine"))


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
    assert ruling["reasons"] == [{"code": "reworded_rule", "rule": "100.1"}]


@pytest.mark.parametrize(
    ("gap", "reason"),
    [
        (undecided(say("gap")), {"code": "missing_fact"}),
        (undecided(missing_fact(say("gap"), field="life")), {"code": "missing_fact", "field": "life"}),
        (undecided(search_limit(say("gap"))), {"code": "search_limit"}),
        (undecided(unknown_card("Fen", ["Fern"])), {"code": "unknown_card", "card": "Fen"}),
        (missing_card(unknown_card("Fen", ["A", "B"], ambiguous=True)), {"code": "ambiguous_card", "card": "Fen"}),
        (
            unread(unread_sentence(card_name("Moss Imp", "Моховой Бес", stated="моховой бес"), "Sing.")),
            {"code": "unread_sentence", "card": "Moss Imp", "sentence": "Sing."},
        ),
    ],
)
def test_each_need_has_one_reason(gap, reason):
    ruling = rule((base, gap), (other, gap), lang="ru")
    assert (len(ruling["needs"]), ruling["reasons"]) == (1, [reason])


def test_every_code_of_a_reason_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert [code for code in get_args(NeedCode) if f"| `{code}` |" not in page] == []


def test_a_legal_verdict_is_decided_by_its_weightiest_rule():
    claim = Claim(say("It can"), say("It can't"))
    basic = (base, holds(say("usual"), weight=Weight.BASIC, since=say("that is usual")))
    plain = rule((other, holds(say("checked"))), basic, summary=claim)
    assert roles(plain) == [("100.2", "supporting"), ("100.1", "decisive")]
    assert plain["summary"] == "It can, because that is usual."
    doubt = rule(basic, (other, holds(say("No obstacle."), weight=Weight.IN_DOUBT)), summary=claim)
    assert roles(doubt) == [("100.1", "supporting"), ("100.2", "decisive")]
    assert doubt["summary"] == "It can. No obstacle."


def test_a_refused_action_has_two_decisive_rules_at_most():
    faults = [(asked, violated(say("No."))) for asked in (base, other, counter_exception)]
    ruling = rule(*faults, summary=Claim(say("It can"), say("It can't")))
    assert [role for _, role in roles(ruling)] == ["decisive", "supporting", "decisive"]
    assert ruling["summary"] == "It can't. No."


def test_an_unknown_chain_states_no_outcome_outright():
    ruling = rule((base, violated(say("no"))), (other, holds(say("routine"))), (other, unread(say("gap"))))
    assert [step["because"] for step in ruling["chain"]] == ["Provisional, as what is missing may change it. no"]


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
    with switched_off(base):
        assert base(holds(say("yes"))) == []
    assert len(base(holds(say("yes")))) == 1


@pytest.mark.parametrize(
    ("count", "ru"), [(1, "карта"), (3, "карты"), (5, "карт"), (11, "карт"), (21, "карта"), (112, "карт")]
)
def test_russian_plurals(count, ru):
    assert counted(count, ("card", "cards"), ("карта", "карты", "карт")).ru == f"{count} {ru}"


def test_lists_of_names():
    assert listed("ABC") == ("A, B and C", "A, B и C")
