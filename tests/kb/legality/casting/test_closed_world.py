"""A made-up sentence about casting or targeting, on any object, leaves the verdict unknown."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.scenarios.runner import BareRulebook, InventedCards

CREATURE = {"type_line": "Creature — Elk", "mana_cost": "{G}", "power": 2, "toughness": 2}
OBJECTS = {
    "spell": {"type_line": "Sorcery", "mana_cost": "{R}", "text": "Tap target creature.", "zone": "hand"},
    "pinger": {**CREATURE, "text": "{T}: Tap target creature."},
    "victim": {**CREATURE, "text": "Reach", "controller": "B"},
    "bystander": {"type_line": "Enchantment", "mana_cost": "{1}", "text": "", "controller": "B"},
    "buried": {**CREATURE, "text": "", "zone": "graveyard"},
    "land": {"type_line": "Land", "text": "", "zone": "hand"},
}
ACTIONS = {
    "cast": {"type": "cast", "object": "spell", "targets": ["victim"]},
    "activate": {"type": "activate", "object": "pinger", "targets": ["victim"]},
    "play_land": {"type": "play_land", "object": "land"},
}
CASTING = (
    "Players can't cast spells {}.",
    "Spells can't be cast {}.",
    "You may cast spells as though they had flash {}.",
    "Each player can cast spells only {}.",
    "Noncreature spells cost {{1}} more to cast {}.",
)
TARGETING = (
    "Creatures can't be the targets of spells or abilities {}.",
    "Creatures can be the targets of spells and abilities only {}.",
    "Spells and abilities must target a creature {}.",
)
OPENINGS = {
    "cast": CASTING + TARGETING,
    "activate": ("Activated abilities can't be activated {}.", "Players can't activate abilities {}.", *TARGETING),
    "play_land": ("Players can't play lands {}.", "You may play an additional land {}."),
}
ENDINGS = ("while the moon is full", "if a gizmo is glimmering", "during the harvest", "as long as you hum a tune")


def ruling(kind, *, legal, holder=None, sentence=""):
    objects = {name: {"controller": "A", **fields} for name, fields in OBJECTS.items()}
    if holder:
        objects[holder]["text"] += f"\n{sentence}"
    game = {"players": ["A", "B"], "priority": "A" if legal else "B", "objects": objects}
    request = AdjudicateRequest.model_validate({"game": game, "action": {"player": "A", **ACTIONS[kind]}})
    return adjudicate(request, BareRulebook(), InventedCards())


@pytest.mark.parametrize("kind", ACTIONS)
def test_without_a_made_up_sentence_there_is_a_verdict(kind):
    assert [ruling(kind, legal=legal)["verdict"] for legal in (True, False)] == ["legal", "illegal"]


@pytest.mark.parametrize(
    ("kind", "holder", "sentence"),
    [
        ("play_land", "bystander", "This enchantment enters tapped, and hatted players can't play lands."),
        (
            "activate",
            "bystander",
            "If you would draw a card, sing instead, but hatted players can't activate abilities.",
        ),
        ("cast", "bystander", "This enchantment enters tapped; hatted creatures are untargetable."),
        ("cast", "bystander", "As this enchantment enters, choose a color and spells that rhyme cost {1} more."),
        ("cast", "buried", "Players can't cast spells on market days."),
        ("cast", "spell", "Casting a sorcery requires a song."),
    ],
)
def test_a_known_beginning_or_a_quiet_zone_hides_nothing(kind, holder, sentence):
    assert ruling(kind, legal=True, holder=holder, sentence=sentence)["verdict"] == "unknown"


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.data(), st.sampled_from(sorted(ACTIONS)), st.booleans(), st.sampled_from(ENDINGS))
def test_a_made_up_sentence_makes_the_verdict_unknown(data, kind, legal, ending):
    holder = data.draw(st.sampled_from(["pinger", "victim", "bystander"]))
    sentence = data.draw(st.sampled_from(OPENINGS[kind])).format(ending)
    found = ruling(kind, legal=legal, holder=holder, sentence=sentence)
    assert found["verdict"] == "unknown"
    assert any(ending in need for need in found["needs"])


@pytest.mark.parametrize("legal", [True, False])
@pytest.mark.parametrize(
    "opening",
    [
        *CASTING[:2],
        *TARGETING,
        "Cast this spell only {}.",
        "This spell can't target a creature {}.",
        "You may cast this spell {}.",
    ],
)
def test_so_does_one_on_the_spell_itself(opening, legal):
    assert ruling("cast", legal=legal, holder="spell", sentence=opening.format(ENDINGS[0]))["verdict"] == "unknown"


def test_so_does_one_that_works_from_a_graveyard():
    sentence = "As long as this card is in your graveyard, players can't cast spells during the harvest."
    assert ruling("cast", legal=True, holder="buried", sentence=sentence)["verdict"] == "unknown"


def test_a_made_up_activation_instruction_makes_the_verdict_unknown():
    objects = {"pinger": {**CREATURE, "controller": "A", "text": "{T}: Scry 1. Activate only during the harvest."}}
    request = {
        "game": {"players": ["A", "B"], "objects": objects},
        "action": {"type": "activate", "player": "A", "object": "pinger"},
    }
    assert (
        adjudicate(AdjudicateRequest.model_validate(request), BareRulebook(), InventedCards())["verdict"] == "unknown"
    )


def test_what_a_spell_does_on_resolving_has_no_bearing():
    assert ruling("cast", legal=True, holder="spell", sentence="Each gizmo starts to glimmer.")["verdict"] == "legal"
