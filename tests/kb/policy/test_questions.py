from pathlib import Path

import pytest
import yaml

from kb.policy.naming import find_section
from kb.policy.questions import answer_on_policy
from kb.questions import AskRequest, ask
from kb.search import search
from kb.search.loading import policy_searcher_of
from kb.search.termbase import FOLDER, read_statements
from tests.real_texts import real_library
from tests.shared import shared_path

LABELLED = Path(__file__).with_name("questions")


def asked(library, question):
    return ask(library, AskRequest(question=question))


def loaded(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def share_found(library, cases):
    """Fails at a wrong penalty."""
    found = 0
    for case in cases:
        answer = asked(library, case["q"])
        given = answer["penalty"] and answer["penalty"]["penalty"]
        assert given in (None, case.get("penalty", given)), case["q"]
        cut_short = tuple(section for section in case["sections"] if section.startswith("JAR"))
        found += any(hit["id"] in case["sections"] or hit["id"].startswith(cut_short) for hit in answer["policy"][:3])
    return found / len(cases)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("GRV penalty?", "warning"),
        ("Is a second GRV a game loss?", "warning"),
        ("third HCE today, penalty?", "game_loss"),
        ("A player got a GRV for paying the wrong mana. What is the penalty?", "warning"),
        ("penalty for tardiness, 45 seconds", "warning"),
        ("bribery penalty, he knew it was illegal", "disqualification"),
        ("second slow play at FNM, penalty?", "none"),
        ("what is the penalty for IPG 3.4", "game_loss"),
        ("penalty for a Game Rule Violation (GRV)", "warning"),
        ("наказание за GRV: игрок атаковал повернутым существом", "warning"),
        ("какое наказание за подкуп", "match_loss"),
        ("наказание за третью ошибку со скрытыми картами", "game_loss"),
        ("какое наказание за медленную игру на пререлизе", "none"),
    ],
)
def test_a_named_infraction_with_settled_facts_gets_its_penalty(fresh, question, expected):
    answer = asked(fresh, question)
    assert (answer["verdict"], answer["penalty"]["penalty"]) == ("decided", expected)


@pytest.mark.parametrize(
    "question",
    [
        "third warning today, this one is a GRV. penalty?",
        "GRV in the third round, penalty?",
        "What's the penalty for a GRV if he already has two?",
        "not a GRV, so what penalty?",
        "penalty for tardiness 5 min, judge gave permission",
        "penalty for a deck problem, 59 cards presented",
        "penalty for slow play at my local store",
        "penalty for insufficient shuffling to stack his deck",
        "when does a GRV get upgraded",
        "GRV or HCE, and what is the penalty?",
        "is it cheating if I forget my trigger?",
        "наказание за ГРВ, у игрока это не первый раз",
        "GRV penalty for a serial offender who has been penalized for it all morning",
        "Penalty for GRV at my Tuesday draft with friends",
        "Penalty for GRV, he did it wilfully",
        "Penalty for insufficient shuffling, he stacked his deck",
        "penalty for slow play, he got a warning today",
        "penalty for slow play, he got a slow play today",
        "Наказание за GRV, у него с утра пара варнингов за это",
        "Наказание за GRV, игрок жульничал",
    ],
)
def test_words_that_may_change_the_penalty_withhold_it(fresh, question):
    answer = asked(fresh, question)
    assert (answer["verdict"], answer["penalty"] and answer["penalty"]["penalty"]) == ("unknown", None)
    assert answer["policy"]


def test_a_story_gets_candidates_and_no_penalty(fresh):
    answer = asked(fresh, "At an RCQ a player accidentally drew an extra card. What is the penalty?")
    signs = {each["id"]: each["sign"] for each in answer["candidates"]}
    assert (answer["penalty"], answer["reasons"][0]["field"]) == (None, "infraction")
    assert "only one player knows" in signs["IPG 2.3"]
    assert "IPG 4.8" in signs


@pytest.mark.parametrize(
    ("question", "verdict", "number"),
    [
        ("how many rounds for 12 players", "decided", 5),
        ("how many rounds for 12 players with a top 8 draft", "decided", 4),
        ("how many rounds for a 12 player sealed", "decided", None),
        ("сколько раундов на 227 участников", "decided", 9),
        ("how many rounds for 30 players, 6 of them with byes", "unknown", None),
        ("how long is a round?", "decided", 50),
        ("how much time to build in 2HG sealed", "decided", 60),
        ("How long does a pump spell last in a round?", "unknown", None),
        ("how long until the final chapter of my saga triggers", "unknown", None),
    ],
)
def test_the_tables_answer_only_what_is_plainly_asked_of_them(fresh, question, verdict, number):
    answer = asked(fresh, question)
    assert (answer["verdict"], answer.get("answer")) == (verdict, number)


@pytest.mark.parametrize(
    ("slang", "section"),
    [
        ("GRV", "IPG 2.5"),
        ("hce", "IPG 2.3"),
        ("FtMGS", "IPG 2.6"),
        ("DQ", "IPG 1.1"),
        ("ID", "MTR 2.5"),
        ("варнинг", "IPG 1.1"),
        ("геймлосс", "IPG 1.1"),
        ("mtr 4.2", "MTR 4.2"),
    ],
)
def test_search_knows_judges_slang(fresh, slang, section):
    assert search(fresh, None, slang)["policy"][0]["id"] == section
    assert find_section(fresh, fresh.policy.at(), slang) == section


def test_a_search_for_a_rule_lists_no_policy(fresh):
    assert search(fresh, None, "trample deathtouch")["policy"] == []


def test_the_termbase_leads_only_to_sections_of_the_digest(fresh):
    sections = {
        each for values in read_statements(FOLDER.glob("policy/*.ttl")).values() for each in values["policySection"]
    }
    assert sections - fresh.policy.summaries.keys() == set()
    assert sum(each["scheme"] == "infractions" for each in policy_searcher_of(fresh).concepts.values()) == 23


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_labelled_questions_find_their_sections_on_a_fresh_install(fresh, name):
    assert share_found(fresh, loaded(LABELLED / f"{name}.yaml")) >= 0.85


def test_the_shared_questions_find_their_sections(imported):
    cases = loaded(shared_path("cases", "policy", "questions.yaml"))["cases"]
    assert share_found(imported, [case | {"q": case["request"]["question"]} for case in cases]) >= 0.92


def test_no_question_on_the_rules_gets_a_verdict_from_policy():
    paths = [shared_path("cases", "ask.yaml"), *shared_path("cases", "questions").glob("*.yaml")]
    questions = [case["request"]["question"] for path in paths for case in loaded(path)["cases"]]
    answers = [answer for each in questions if (answer := answer_on_policy(real_library(), each, "en"))]
    assert [
        each for each in answers if each.findings["penalty"] or (each.ruling or {}).get("verdict") == "decided"
    ] == []
