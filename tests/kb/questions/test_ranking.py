"""What is shown beside a verdict or in its place, with invented cards and no rule text imported."""

import re
from hashlib import sha256
from pathlib import Path

import pytest

from kb import oracle
from kb.questions import AskRequest, ask
from kb.questions.ranking.cues import cues_by_item, read_table
from kb.questions.ranking.themes import Signs, themes, themes_shown
from kb.search.termbase import load_termbase
from tests.made_up_cards import atomic, atomic_file
from tests.real_texts import cached_home

ON_TEAMS = "In a Two-Headed Giant game, a creature of your teammate's that dies sets off the Tallyman as well."
ON_ITSELF = "If it dies at the same time as other creatures, its ability triggers for each of them."


def creature(name, text="", russian=None, **fields):
    return atomic(name, "Creature — Beast", russian, manaCost="{1}{G}", text=text, power="2", toughness="2", **fields)


def other(name, line, text, russian=None):
    return atomic(name, line, russian, manaCost="{1}{R}", text=text)


CARDS = [
    creature("Mossy Badger"),
    creature("Quick Stoat", "First strike"),
    creature("Fen Strider", "Swampwalk"),
    creature("Gate Greeter", "Whenever another creature enters, you gain 1 life."),
    creature("Dawn Counter", "At the beginning of your upkeep, if you have 30 or more life, draw a card."),
    creature(
        "Grave Tallyman",
        "Whenever another creature dies, you gain 1 life.",
        rulings=[{"date": "2026-01-01", "text": text} for text in (ON_TEAMS, ON_ITSELF)],
    ),
    other("Cinder Flick", "Instant", "Cinder Flick deals 2 damage to any target."),
    other("Sudden Sprout", "Instant", "Target creature gets +2/+2 until end of turn."),
    other("Far Banishing", "Instant", "Exile target creature."),
    other("Loud Echo", "Enchantment", "If a source would deal damage, it deals double that damage instead.", "Гул"),
    other("Deep Echo", "Enchantment", "If a source would deal damage, it deals triple that damage instead.", "Рокот"),
    other("Toll Arch", "Artifact", "Creature spells cost {1} more to cast."),
    other("Slow Morning", "Artifact", "Creatures entering don't cause abilities to trigger."),
]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranking")
    (folder / "cards.json").write_bytes(atomic_file(*CARDS))
    version = sha256(repr(CARDS).encode()).hexdigest()[:8]
    return cached_home(f"ranking-{version}", [folder / "cards.json"]).open()


def unread(library, question):
    found = ask(library, AskRequest(question=f"Zorbly quux. {question}"))
    assert found["verdict"] == "unknown"
    return found


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("I have Loud Echo and Deep Echo and cast Cinder Flick. How much is that?", "616.1"),
        ("У меня Гул и Рокот. Сколько получит оппонент?", "616.1"),
        ("I have Dawn Counter, and he hurts me. Do I get my card?", "603.4"),
        ("He has Toll Arch out. What do I pay for Mossy Badger?", "601.2f"),
        ("I cast Sudden Sprout and he responds with Cinder Flick. Where are we?", "608.2b"),
        ("Fen Strider is coming at me. Can my Mossy Badger block it?", "702.14c"),
        ("There is a Slow Morning. What of my Gate Greeter?", "603.6a"),
        ("How does the legend rule work?", "704.5j"),
        ("Is it 702.19b that I want for Mossy Badger?", "702.19b"),
    ],
)
def test_the_rule_that_settles_such_calls_comes_first(library, question, rule):
    assert unread(library, question)["related"][0]["rule"] == rule


def test_the_sentence_that_asks_counts_for_more_than_the_story(library):
    story = "I paid the cost of Mossy Badger, and its size came up, as did Toll Arch and Sudden Sprout."
    assert unread(library, f"{story} What does the next one cost?")["related"][0]["rule"] == "601.2f"
    assert unread(library, f"{story} How big is it now?")["related"][0]["rule"] == "613.4c"


def test_a_ruling_is_best_only_where_it_is_on_the_matter(library):
    together = "Grave Tallyman dies at the same time as two others. Does it trigger for each?"
    assert unread(library, together)["best"]["text"] == ON_ITSELF
    assert unread(library, "In Two-Headed Giant, does Grave Tallyman see my teammate's?")["best"]["text"] == ON_TEAMS
    assert unread(library, "What does Grave Tallyman cost under Toll Arch?")["best"].get("rule") == "601.2f"


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("I have Grave Tallyman and cast Far Banishing on my Mossy Badger. Does the Tallyman trigger?", "700.4"),
        ("I have Gate Greeter and cast Cinder Flick on my opponent. Does the Greeter trigger?", "603.6a"),
    ],
)
def test_a_chain_gets_the_rule_that_says_why_nothing_happened(library, question, rule):
    assert rule in [step["rule"] for step in ask(library, AskRequest(question=question))["chain"]]


def test_a_rule_that_surely_bears_on_such_cases_ends_a_chain_that_lacks_it(library):
    question = "My creature blocked and then the opponent tapped it before damage. Does it still deal combat damage?"
    step = ask(library, AskRequest(question=question))["chain"][-1]
    assert (step["rule"], step["role"], step["predicate"]) == ("506.4b", "supporting", "")


def test_a_keyword_that_has_no_bearing_stays_out_of_the_chain(library):
    found = ask(library, AskRequest(question="My opponent has Toll Arch. What does my Quick Stoat cost?"))
    assert found["answer"] == "{2}{G}"
    assert not [step for step in found["chain"] if step["rule"].startswith("702")]


def test_signs_that_must_share_a_card_or_be_on_two_cards_are_told_apart():
    def rules(*cards):
        signs = Signs(frozenset(), [frozenset(each.split()) for each in cards])
        return {each.rule for each in themes_shown("themes", signs, signs)}

    assert "707.12" in rules("Copy CastNow") - rules("Copy", "CastNow")
    assert "616.1" in rules("replaces:draw", "replaces:draw") - rules("replaces:draw", "Draw")


@pytest.mark.parametrize("table", ["themes", "background.yaml"])
def test_a_theme_names_only_rules_and_signs_that_exist(library, table):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(oracle.__file__).parent.rglob("*.py"))
    known = {*re.findall(r"^class (\w+)", source, re.MULTILINE), *read_table("cues.yaml"), "aims"}
    known |= {f"@{name}" for name in load_termbase().concepts}
    names = {name for each in themes(table) for demand in each.demands for sign in demand.signs for name in sign.names}
    assert not {
        name for name in {*names, *(each for each in cues_by_item() if each[0] == "@")} - known if ":" not in name
    }
    assert not [each.rule for each in themes(table) if not library.edition(None).summary(each.rule)]
