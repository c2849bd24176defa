"""A summary gives the reason that a judge would give, and names the card that makes it so."""

import re

import pytest

from tests.scenarios.runner import InventedCards, Scenario


def creature(text="", size=2, type_line="Creature — Boar", cost="{1}{G}"):
    return {"type_line": type_line, "text": text, "power": size, "toughness": size, "mana_cost": cost}


def card(type_line, text, cost="{R}"):
    return {"type_line": type_line, "text": text, "mana_cost": cost}


CARDS = InventedCards(
    {
        "Hog": creature(),
        "Kite": creature("Flying"),
        "Ox": creature("Trample", 5),
        "Ram": creature("This creature attacks each combat if able."),
        "Ghoul": creature(type_line="Creature — Zombie", cost="{B}"),
        "Leech": creature("Remove a +1/+1 counter from a creature you control: You gain 1 life."),
        "Martyr": creature("Sacrifice this creature: You gain 1 life."),
        "Hulk": creature("Delve", cost="{2}{B}"),
        "Monk": creature("Protection from Zombies"),
        "Heir": creature("This creature can't attack unless you're the monarch."),
        "Hush": card("Enchantment", "All creatures lose all abilities."),
        "Plot": card("Land", "", ""),
        "Farm": card("Enchantment", "You may play an additional land on each of your turns."),
        "Net": card("Enchantment", "All creatures lose flying."),
        "Banner": card("Enchantment", "Creatures you control get +1/+1."),
        "Gate": card("Enchantment", "Creatures with power 4 or greater can't attack."),
        "Toll": card(
            "Enchantment", "Creatures can't attack you unless their controller pays {3} for each of those creatures."
        ),
        "Levy": card("Enchantment", "Noncreature spells cost {1} more to cast."),
        "Soot": card("Enchantment", "All creatures are black."),
        "Vow": card(
            "Enchantment", "Players can't pay life or sacrifice creatures to cast spells or activate abilities."
        ),
        "Chain": card("Enchantment — Aura", "Enchant creature\nEnchanted creature can't block."),
        "Ember": card("Instant", "Ember deals 2 damage to any target."),
        "Slay": card("Instant", "Destroy target nonblack creature."),
        "Hunt": card("Instant", "Destroy target non-Zombie creature."),
        "Sting": card("Instant", "You gain 1 life.", "{B/P}"),
        "Rally": card("Sorcery", "Creatures you control get +2/+2 until end of turn."),
        "Giant": {
            "layout": "adventure",
            "faces": [
                creature(cost="{2}{R}"),
                {"name": "Kick", **card("Instant — Adventure", "Kick deals 1 damage to any target.", "{1}{R}")},
            ],
        },
    }
)
HITS = {"attacking": "B"}


def rule(objects, action, lang="en", effects=(), **player):
    """An id's first letter is its controller."""
    stated = {
        name: {"card": each[0], "controller": name[0].upper(), **each[1]}
        for name, given in objects.items()
        for each in [(given, {}) if isinstance(given, str) else given]
    }
    players = [{"name": "A", **player}, "B"]
    game = {"players": players, "objects": stated, "effects": list(effects)}
    return Scenario("", {"game": game, "action": action, "lang": lang}, CARDS).run()


def cast(*targets):
    return {"type": "cast", "player": "A", "object": "a", "targets": list(targets)}


def in_hand(name):
    return name, {"zone": "hand"}


def assign(**to):
    return {"type": "assign_damage", "source": "a", "to": to}


ATTACK, STAY_HOME = ({"type": "attack", "player": "A", "attackers": each} for each in ({"a": "B"}, {}))
BLOCK = {"type": "block", "player": "B", "blockers": {"b": ["a"]}}
PLAY_LAND = {"type": "play_land", "player": "A", "object": "a"}
ACTIVATE = {"type": "activate", "player": "A", "object": "a"}
CASES = [
    ({"a": in_hand("Hog"), "b": "Levy"}, cast(), {"mana": "{G}{G}"}, "The text of Levy doesn't change this cost."),
    ({"a": in_hand("Plot"), "a2": "Farm"}, PLAY_LAND, {"lands_played": 1}, "That counts the extra lands from Farm."),
    ({"a": ("Monk", HITS), "b": "Ghoul", "b2": "Hush"}, BLOCK, {}, "Hush takes protection away from Monk."),
    ({"a": "Martyr", "b": "Hush"}, ACTIVATE, {}, "Hush takes abilities away from Martyr."),
    ({"a": ("Kite", HITS), "b": "Hog", "b2": "Net"}, BLOCK, {}, "Kite doesn't have flying now. Net takes flying away"),
    ({"a": ("Monk", HITS), "b": "Ghoul"}, BLOCK, {}, "protection from Zombies"),
    ({"a": ("Hog", HITS), "a2": "Banner"}, assign(B=3), {}, "because its power is 3. With Banner, Hog is 3/3."),
    ({"a": ("Hog", HITS), "a2": "Banner"}, assign(B=2), {}, "Hog has power 3, so it must assign exactly 3"),
    (
        {"a": ("Hog", HITS)},
        assign(B=2),
        {"effects": [{"card": "Rally", "controller": "B"}]},
        "The effect of Rally doesn't apply to Hog.",
    ),
    (
        {"a": ("Ox", HITS), "b": ("Hog", {"blocking": ["a"]})},
        assign(b=1, B=4),
        {},
        "to B. Ox has trample, but must first assign lethal damage to Hog. It takes 2",
    ),
    ({"a": "Hog", "b": "Gate"}, ATTACK, {}, "the restriction of Gate doesn't stop Hog here: its power is 2."),
    ({"a": "Ram"}, STAY_HOME, {}, "Ram must attack, as it is able to: Ram says"),
    ({"a": "Ram", "b": "Toll"}, STAY_HOME, {}, "nobody has to pay a cost to obey one: Toll says"),
    ({"a": ("Ram", {"tapped": True})}, STAY_HOME, {}, "Ram is tapped"),
    ({"a": in_hand("Ember"), "b": "Levy"}, cast("B"), {"mana": "{R}"}, "can't pay {1}{R}. It costs more: Levy says"),
    ({"a": in_hand("Giant"), "b": "Levy"}, cast("B"), {"mana": "{R}{R}"}, "B. With {R}{R}, A can't pay {2}{R} to cast"),
    ({"a": in_hand("Sting")}, cast(), {"mana": ""}, "and life for Phyrexian mana, A can pay {B/P}"),
    ({"a": in_hand("Sting")}, cast(), {"mana": "{B}"}, "With {B}, A can pay {B/P}"),
    (
        {"a": in_hand("Hulk"), "a2": ("Hog", {"zone": "graveyard", "count": 2})},
        cast(),
        {"mana": "{B}"},
        "With {B} and delve, A can pay {2}{B}",
    ),
    ({"a": "Martyr", "b": "Vow"}, ACTIVATE, {}, "A can't pay “sacrifice Martyr”: Vow says"),
    ({"a": "Leech"}, ACTIVATE, {}, "“remove a +1/+1 counter from a creature you control”"),
    ({"a": in_hand("Slay"), "b": "Hog", "b2": "Soot"}, cast("b"), {}, "it is black. Soot changes the colour of Hog."),
    ({"a": in_hand("Hunt"), "b": "Ghoul"}, cast("b"), {}, "“target non-Zombie creature”: it is a Zombie."),
    ({"a": "Heir"}, ATTACK, {}, "state it in the player's `designations`"),
    ({"a": "Hog"}, ATTACK, {"effects": [{"card": "Chain", "controller": "B"}]}, "state it in `objects`"),
]


@pytest.mark.parametrize(("objects", "action", "more", "reason"), CASES)
def test_the_summary_has_the_reason(objects, action, more, reason):
    ruling = rule(objects, action, **more)
    assert reason in ruling["summary"]
    assert sum(step["role"] == "decisive" for step in ruling["chain"]) <= 2


@pytest.mark.parametrize(("objects", "action", "more", "reason"), CASES)
def test_the_russian_summary_names_the_same_cards(objects, action, more, reason):
    summary = rule(objects, action, "ru", **more)["summary"]
    assert [name for name in CARDS.matches if name in reason and name not in summary] == []
    assert not re.search("[a-z]{3}", re.sub("«.*?»|`.*?`", "", summary))


def test_under_unknown_no_changed_size_is_stated_as_certain():
    ruling = rule({"a": ("Hog", HITS), "a2": "Banner", "b": "No Such Card"}, assign(B=3))
    assert ruling["verdict"] == "unknown"
    assert [step["because"][:11] for step in ruling["chain"] if step["rule"] == "613.4c"] == ["Provisional"]
