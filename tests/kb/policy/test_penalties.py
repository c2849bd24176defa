import pytest
import yaml

from corpus.errors import BadInputError
from corpus.policy.digest import load_policy_digest
from kb.policy.infractions import INFRACTIONS
from kb.policy.penalties import list_infractions
from service.policy import penalty
from tests.shared import shared_path

WARNED = {"infraction": "Tardiness", "penalty": "warning"}
# Read off the IPG and the JAR: the infraction, the level, earlier infractions, the facts that are so, and the penalty.
CALLS = [
    ("MT", "competitive", [], ["detrimental_trigger"], "warning"),
    ("MT", "competitive", ["MT"], ["detrimental_trigger"], "warning"),
    ("MT", "competitive", ["MT", "MT"], ["detrimental_trigger"], "game_loss"),
    ("MT", "competitive", ["MT", {"infraction": "MT", "penalty": "none"}], ["detrimental_trigger"], "warning"),
    ("LEC", "professional", ["LEC", "GRV", "LEC"], [], "game_loss"),
    ("HCE", "competitive", [], ["face_down_without_morph"], "game_loss"),
    ("HCE", "competitive", [], ["face_down_without_morph", "morph_reported_in_time"], "warning"),
    ("HCE", "competitive", ["HCE", "HCE"], ["face_down_without_morph", "morph_reported_in_time"], "game_loss"),
    ("MPE", "competitive", ["MPE", "MPE"], ["slip_without_advantage"], "none"),
    ("GRV", "competitive", ["HCE", "LEC"], [], "warning"),
    ("FtMGS", "competitive", ["FtMGS"] * 4, [], "warning"),
    ("Tardiness", "competitive", [], ["under_one_minute_late"], "warning"),
    ("Tardiness", "competitive", ["Tardiness"], ["under_one_minute_late"], "warning"),
    ("Tardiness", "competitive", [WARNED], ["under_one_minute_late"], "game_loss"),
    ("Tardiness", "competitive", [], ["ten_minutes_late"], "match_loss"),
    ("Tardiness", "competitive", [WARNED], ["excused_and_back_in_time"], "none"),
    ("OA", "competitive", ["OA"], [], "match_loss"),
    ("OA", "competitive", [], ["allowed_between_games"], "game_loss"),
    ("Slow Play", "competitive", ["Slow Play"], [], "game_loss"),
    ("Slow Play", "competitive", [], ["slow_on_purpose"], "disqualification"),
    ("Decklist Problem", "competitive", [], ["obvious_and_waived"], "none"),
    *(
        ("Deck Problem", "competitive", [], [fact], "game_loss")
        for fact in (
            "wrong_count_presented",
            "opponent_saw_sideboard_card",
            "too_many_copies",
            "companion_cannot_be_met",
        )
    ),
    ("Deck Problem", "competitive", ["Deck Problem"], ["only_sideboard_cards_missing"], "none"),
    ("Deck Problem", "competitive", ["Decklist Problem"], [], "warning"),
    ("CPV", "competitive", [], ["only_day_and_night"], "none"),
    ("Marked Cards", "competitive", [], ["pattern_gives_advantage"], "game_loss"),
    ("Marked Cards", "competitive", [], ["replaced_with_basic_lands"], "game_loss"),
    ("USC Minor", "competitive", ["USC Minor"] * 2, [], "game_loss"),
    ("USC Major", "competitive", ["USC Minor"], [], "match_loss"),
    ("USC Major", "competitive", ["USC Major"], [], "disqualification"),
    ("USC Major", "competitive", [], ["malicious"], "disqualification"),
    ("USC Major", "competitive", [], ["no_remorse"], "disqualification"),
    ("IDW", "competitive", [], ["knew_it_was_illegal"], "disqualification"),
    ("Bribery", "competitive", [], ["knew_it_was_illegal"], "disqualification"),
    ("GRV", "regular", ["GRV"] * 3, [], "none"),
    ("GRV", "regular", [], ["warned_of_game_loss"], "game_loss"),
    ("GRV", "regular", [], ["warned_of_game_loss", "deliberate_and_knowing"], "disqualification"),
    ("MT", "regular", [], ["detrimental_trigger"], "none"),
    ("Tardiness", "regular", [], [], "none"),
    ("Tardiness", "regular", [], ["ten_minutes_late"], "match_loss"),
    ("IDW", "regular", [], [], "none"),
    ("IDW", "regular", [], ["knew_it_was_illegal"], "disqualification"),
    ("Slow Play", "regular", [], ["deliberate_and_knowing"], "disqualification"),
    ("USC Minor", "regular", [], ["made_no_attempt_to_stop"], "game_loss"),
    ("USC Minor", "regular", [], ["went_on_after_game_loss"], "disqualification"),
    ("USC Major", "regular", [], [], "disqualification"),
    ("Stalling", "regular", [], ["did_not_know_it_was_illegal"], "none"),
    ("Theft", "regular", [], [], "disqualification"),
]


@pytest.mark.parametrize(("infraction", "rel", "earlier", "facts", "expected"), CALLS)
def test_facts_and_repeats_give_the_penalty(fresh, infraction, rel, earlier, facts, expected):
    request = {"infraction": infraction, "rel": rel, "earlier": earlier, "facts": dict.fromkeys(facts, True)}
    ruling = penalty(fresh, request)
    assert (ruling["verdict"], ruling["penalty"]) == ("decided", expected)
    assert [step["role"] for step in ruling["chain"]].count("decisive") == 1


def test_every_fact_has_a_case():
    facts = {fact.id for each in INFRACTIONS.values() for fact in (*each.ipg.facts, *each.jar.facts)}
    assert facts == {fact for call in CALLS for fact in call[3]}


def test_base_penalties_are_the_digests():
    listed = {name: each.section.penalty for name, each in load_policy_digest().items() if each.section.penalty}
    assert {name: each.ipg.penalty for name, each in INFRACTIONS.items()} == listed


@pytest.mark.parametrize("rel", ["regular", "competitive"])
def test_each_listed_question_gives_the_penalty_that_it_promises(fresh, rel):
    for listed in list_infractions(fresh, rel, None, "ru")["infractions"]:
        request = {"infraction": listed["name"], "rel": rel, "lang": "ru"}
        assert penalty(fresh, request)["penalty"] == listed["penalty"]
        for question in listed["questions"]:
            facts = dict.fromkeys(filter(None, (question["id"], question["needs"])), True)
            assert penalty(fresh, request | {"facts": facts})["penalty"] == question["penalty"]


def test_the_chain_shows_what_an_upgrade_overrode(fresh):
    ruling = penalty(fresh, {"infraction": "GRV", "earlier": ["GRV", "GRV"]})
    assert [(step["rule"], step["role"]) for step in ruling["chain"]] == [
        ("IPG 2.5", "overridden"),
        ("IPG 2", "decisive"),
    ]
    assert (ruling["remedy_source"], ruling["assumptions"][0]) == ("digest", "The event is at Competitive REL.")


@pytest.mark.parametrize(
    "name",
    [
        "IPG 2.5",
        "ipg2.5",
        "2.5",
        "grv",
        "GPE-GRV",
        "Game Play Error - Game Rule Violation",
        "ГРВ",
        "нарушение правил игры",
    ],
)
def test_an_infraction_goes_by_any_of_its_names(fresh, name):
    assert penalty(fresh, {"infraction": name})["infraction"] == "IPG 2.5"


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"infraction": "Deckl Problem"}, "infraction"),
        ({"infraction": "MTR 2.5"}, "infraction"),
        ({"infraction": "Unsporting Conduct"}, "infraction"),
        ({"infraction": "GRV", "earlier": ["GRV", "GVR"]}, "earlier.1"),
        ({"infraction": "GRV", "facts": {"malicious": True}}, "facts.malicious"),
        ({"infraction": "Tardiness", "facts": {"ten_minutes_late": True, "under_one_minute_late": True}}, "facts"),
        ({"infraction": "GRV", "edition": "2019-01-01"}, "edition"),
    ],
)
def test_what_cannot_be_meant_is_refused(fresh, request_, field):
    with pytest.raises(BadInputError) as raised:
        penalty(fresh, request_)
    assert raised.value.field == field


@pytest.mark.parametrize(("words", "name"), [("drawing extra cards", "Hidden Card Error"), ("опоздал", "Опоздание")])
def test_a_description_gets_the_infraction_suggested_by_a_name_that_works(fresh, words, name):
    with pytest.raises(BadInputError) as raised:
        penalty(fresh, {"infraction": words})
    suggested = [penalty(fresh, {"infraction": each, "lang": "ru"}) for each in raised.value.suggestions]
    assert penalty(fresh, {"infraction": name, "lang": "ru"}) in suggested


def test_the_shared_cases_hold_with_the_texts_and_without(fresh, imported):
    cases = yaml.safe_load(shared_path("cases", "policy", "penalties.yaml").read_text(encoding="utf-8"))["cases"]
    for library in (fresh, imported):
        answers = [penalty(library, case["request"]) for case in cases]
        assert [{key: answer[key] for key in ("verdict", "penalty")} for answer in answers] == [
            c["expect"] for c in cases
        ]


def test_an_edition_that_words_an_upgrade_otherwise_gives_unknown(imported):
    ruling = penalty(imported, {"infraction": "Deck Problem", "edition": "2024-04-15"})
    assert [ruling[key] for key in ("verdict", "likely", "penalty", "likely_penalty")] == [
        "unknown",
        "decided",
        None,
        "warning",
    ]
    assert (ruling["reasons"], ruling["remedy_source"]) == ([{"code": "reworded_rule", "rule": "IPG 3.5"}], "official")
    assert penalty(imported, {"infraction": "GRV", "edition": "2024-04-15"})["penalty"] == "warning"
