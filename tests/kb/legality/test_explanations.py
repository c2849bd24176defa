"""What a judge reads: summaries, the decisive rules, and Russian that has no English in it."""

import json
import re

import pytest

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.scenarios.runner import BareRulebook, InventedCards, Scenario, all_scenarios


def card(type_line, text, russian, **more):
    return {"type_line": type_line, "text": text, "russian_names": (russian,), "mana_cost": "{1}", **more}


CARDS = InventedCards(
    {
        "Moss Spider": card("Creature — Spider", "Reach", "Моховой Паук", power=2, toughness=4),
        "Dawn Kite": card("Creature — Bird", "Flying\nHaste\nFlash", "Рассветный Коршун", power=2, toughness=2),
        "Ember": card("Instant", "Ember deals 2 damage to any target.", "Уголёк"),
    }
)
CARDS.matches["Рассветный Коршун"] = CARDS.find("Dawn Kite")
KITE = {"card": "Dawn Kite", "controller": "opponent", "attacking": "you"}
BLOCK = {"type": "block", "blockers": {"creature": ["kite"]}}


def rule(objects, action, lang="en", **game):
    request = {"game": {"players": ["you", "opponent"], "objects": objects, **game}, "lang": lang}
    request["action"] = {"player": "you", **action}
    return adjudicate(AdjudicateRequest.model_validate(request), BareRulebook(), CARDS)


def decisive(ruling):
    return list(dict.fromkeys(step["rule"] for step in ruling["chain"] if step["role"] == "decisive"))


@pytest.mark.parametrize(
    ("objects", "action", "game", "rules", "english", "russian"),
    [
        (
            {"kite": KITE, "creature": {"card": "Moss Spider", "controller": "you"}},
            BLOCK,
            {},
            ["702.9b", "702.17b"],
            "Moss Spider can block Dawn Kite, because it has reach.",
            "Существо «Моховой Паук» (Moss Spider) может блокировать существо «Рассветный Коршун» (Dawn Kite), "
            "потому что у него есть «Захват».",
        ),
        (
            {
                "kite": KITE,
                "creature": {"type_line": "Creature", "controller": "you", "tapped": True, "gains": ["reach"]},
            },
            BLOCK,
            {},
            ["509.1a"],
            "The creature is tapped, so it can't block.",
            "Существо повёрнуто и не может блокировать.",
        ),
        (
            {"kite": {"card": "Рассветный Коршун", "controller": "you", "summoning_sick": True}},
            {"type": "attack", "attackers": {"kite": "opponent"}},
            {},
            ["702.10b"],
            "Dawn Kite can attack your opponent, because it has haste.",
            "Существо «Рассветный Коршун» (Dawn Kite) может атаковать оппонента, потому что у него есть «Ускорение».",
        ),
        (
            {"kite": {"card": "Dawn Kite", "controller": "you", "zone": "hand"}},
            {"type": "cast", "object": "kite"},
            {"active": "opponent"},
            ["702.8a"],
            "You can cast Dawn Kite, because it has flash.",
            "Вы можете разыграть карту «Рассветный Коршун» (Dawn Kite), потому что у неё есть «Миг».",
        ),
        (
            {"ember": {"card": "Ember", "controller": "you", "zone": "hand"}},
            {"type": "cast", "object": "ember", "targets": ["opponent"]},
            {"priority": "opponent"},
            ["117.1a"],
            "You can't cast Ember targeting your opponent. You don't have priority.",
            "Вы не можете разыграть карту «Уголёк» (Ember), выбрав целью оппонента. У вас нет приоритета.",
        ),
    ],
)
def test_a_summary_answers_in_names_with_the_reason(objects, action, game, rules, english, russian):
    ruling, in_russian = rule(objects, action, **game), rule(objects, action, "ru", **game)
    assert (ruling["summary"], in_russian["summary"], decisive(ruling)) == (english, russian, rules)


def test_you_target_yourself():
    objects = {"ember": {"card": "Ember", "controller": "you", "zone": "hand"}}
    action = {"type": "cast", "object": "ember", "targets": ["you"]}
    assert rule(objects, action)["summary"].startswith("You can cast Ember targeting yourself, because")
    assert "выбрав целью себя, потому что вы подходите" in rule(objects, action, "ru")["summary"]


def as_a_question(scenario, lang):
    """The scenario with its first two players named as a worded question names them."""
    text = json.dumps({key: scenario.data[key] for key in ("game", "action")})
    names = [player if isinstance(player, str) else player["name"] for player in scenario.data["game"]["players"]]
    for name, role in zip(names, ("you", "opponent"), strict=False):
        text = re.sub(f'(?<!"team": )"{re.escape(name)}"', f'"{role}"', text)
    return Scenario(scenario.id, {**scenario.data, **json.loads(text), "lang": lang}, scenario.cards).run()


def sentences(lang):
    for scenario in all_scenarios():
        if "action" in scenario.data and (ruling := as_a_question(scenario, lang))["verdict"] != "unknown":
            assert 1 <= len(decisive(ruling)) <= 2, scenario.id
            for sentence in (ruling["summary"], *(step["because"] for step in ruling["chain"])):
                yield re.sub("“.*?”|«.*?»", "…", sentence)


def test_russian_rulings_say_you_and_agree_with_it():
    wrong = re.compile(
        r"\b(?:you|opponent)\b|\b[Вв]ы (?:не |уже )?(?!нет\b)\w+[еёи]т(?:ся)?\b|"
        r"\b(?:игрока?|влияния|жизней|рук[аеу]|ход|[Аа]вангарда?|командира) вас\b"
    )
    assert {sentence for sentence in sentences("ru") if wrong.search(sentence)} == set()


def test_english_rulings_agree_with_you():
    wrong = re.compile(r"(?:^|[,.:] |so |and )[Yy]ou (?:is|isn't|has|hasn't|doesn't|[a-z]+[^s ]s)\b|you's|^[a-z]")
    assert {sentence for sentence in sentences("en") if wrong.search(sentence)} == set()
