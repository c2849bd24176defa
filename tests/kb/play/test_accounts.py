"""An event's summary tells what came of it, once, and its chain marks the one or two rules that settle it."""

import re

import pytest

from tests.scenarios.runner import InventedCards, Scenario, all_scenarios


def card(type_line, text="", **more):
    return {"type_line": type_line, "text": text, "mana_cost": "{U}", **more}


def creature(text=""):
    return card("Creature — Boar", text, power=2, toughness=2)


CARDS = InventedCards(
    {
        "Hog": creature(),
        "Sow": creature(),
        "Chief": creature("Other creatures you control get +1/+1."),
        "Blaze": card("Sorcery", "Blaze deals 2 damage to each creature."),
        "Mule": creature("This spell can't be countered."),
        "Monk": creature("Protection from blue"),
        "Charm": card("Enchantment — Aura", "Enchant creature"),
        "Wall": card("Enchantment", "Prevent all damage that would be dealt to you."),
        "Halo": card("Enchantment", "You can't lose the game."),
        "Deny": card("Instant", "Counter target spell."),
        "Ember": card("Instant", "Ember deals 1 damage to any target."),
        "Flood": card("Sorcery", "Destroy all creatures."),
        "Quake": card("Sorcery", "Quake deals 3 damage to each player."),
        "Study": card("Sorcery", "Draw three cards."),
        "Blink": card("Instant", "Exile target creature, then return it to the battlefield under its owner's control."),
    }
)
RESOLVE, CHECK = {"type": "resolve", "object": "a"}, {"type": "state_check"}
GIANTS = {
    "variant": "two_headed_giant",
    "players": [{"name": name, "team": team} for name, team in zip("ACBD", "1122", strict=True)],
}


def of(player, name, **more):
    return {"card": name, "controller": player, **more}


def spell(name, *targets):
    return {"a": of("A", name, zone="stack", targets=list(targets))}


def rule(objects, game, lang, **request):
    return Scenario(
        "", {"game": {"players": ["A", "B"], "objects": objects, **game}, "lang": lang, **request}, CARDS
    ).run()


def decisive(ruling):
    return [step["rule"] for step in ruling["chain"] if step["role"] == "decisive"]


@pytest.mark.parametrize(
    ("objects", "game", "event", "rules", "summary"),
    [
        ({"b": of("B", "Hog", zone="stack")} | spell("Deny", "b"), {}, RESOLVE, ["701.6a"], "Hog is countered."),
        (
            {"b": of("B", "Mule", zone="stack")} | spell("Deny", "b"),
            {},
            RESOLVE,
            ["101.2"],
            "Mule isn't countered: Mule says “This spell can't be countered.”",
        ),
        (
            {"b": of("B", "Wall")} | spell("Ember", "B"),
            {},
            RESOLVE,
            ["615.1"],
            "Wall applies: “Prevent all damage that would be dealt to you.” 1 damage from Ember to B is prevented.",
        ),
        (
            {"b": of("B", "Hog")} | spell("Ember", "b"),
            {},
            RESOLVE,
            ["120.3e", "704.5g"],
            "Ember deals 1 damage to Hog. Hog has 1 damage and a toughness of 2, so it survives.",
        ),
        (
            {"b": of("B", "Hog")} | spell("Blink", "b"),
            {},
            RESOLVE,
            ["701.13a"],
            "Hog is exiled. Hog enters under B's control.",
        ),
        (
            {"b": of("B", "Hog"), "c": of("B", "Sow")} | spell("Flood"),
            {},
            RESOLVE,
            ["701.8a"],
            "Hog and Sow are destroyed.",
        ),
        (spell("Flood"), {}, RESOLVE, ["608.2c"], "Flood resolves. It changes nothing."),
        (spell("Study"), {}, RESOLVE, ["121.1"], "A draws 3 cards."),
        (
            spell("Quake"),
            GIANTS,
            RESOLVE,
            ["810.9"],
            "Quake deals 3 damage to each of A, C, B and D. A and C share a life total, which falls by 6 to 24. "
            "B and D share a life total, which falls by 6 to 24.",
        ),
        (
            {"b": of("B", "Monk"), "a": of("A", "Charm", attached_to="b")},
            {},
            CHECK,
            ["704.5m"],
            "Monk has protection from Charm. Charm enchants nothing legal, so it can't stay on the battlefield. "
            "Charm goes to its owner's graveyard.",
        ),
        (
            {"b": of("B", "Halo")},
            {"players": ["A", {"name": "B", "life": 0}]},
            CHECK,
            ["101.2"],
            "The game doesn't end for B: Halo says “You can't lose the game.”",
        ),
    ],
)
def test_the_summary_tells_what_came_of_it(objects, game, event, rules, summary):
    ruling, russian = (rule(objects, game, lang, event=event) for lang in ("en", "ru"))
    assert (ruling["summary"], decisive(ruling)) == (summary, rules)
    assert not re.search("[a-z]{3}", re.sub("«.*?»", "", russian["summary"]))


def test_nothing_is_said_to_survive_that_dies_at_the_next_check():
    ruling = rule({"b": of("B", "Hog"), "c": of("B", "Chief")} | spell("Blaze"), {}, "en", event=RESOLVE)
    assert ruling["summary"].endswith("Chief and Hog have lethal damage. Chief and Hog are destroyed.")
    assert not [step for step in ruling["chain"] if "survive" in step["because"]]


def test_no_event_has_more_than_two_decisive_steps():
    events = [each for each in all_scenarios() if "event" in each.data and each.data["verdict"] == "decided"][::5]
    assert {len(decisive(each.run())) for each in events} == {1, 2}


def test_a_story_answers_in_plain_words():
    queries = [
        {"ask": "has", "object": "b", "quality": "flying"},
        {"ask": "has", "object": "c", "quality": "creature"},
        {"ask": "size", "object": "c"},
        {"ask": "count", "zone": "graveyard", "player": "A"},
    ]
    ruling = rule({"b": of("B", "Hog"), "c": of("B", "Wall")}, {}, "en", steps=[CHECK], queries=queries)
    assert ruling["summary"] == (
        "Hog doesn't have flying. Wall isn't a creature. Wall isn't on the battlefield as a creature. "
        "A has 0 cards in their graveyard."
    )
