"""A made-up static sentence makes its kind of verdict unknown, whatever holds it and wherever that is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.kb.game.layers.boards import thing
from tests.scenarios.runner import BareRulebook, InventedCards

ATTACKING = (
    *("Creatures can't attack {}.", "This creature can't attack {}.", "Creatures must attack {}."),
    *("Each creature attacks {}.", "Tapped creatures may attack {}.", "Attacking is forbidden {}."),
    *("Each player pays a tithe to attack {}.", "Enchanted creature can attack {}.", "It can't attack {}."),
)
BLOCKING = (
    *("Creatures can't block {}.", "This creature can't be blocked {}.", "Creatures must be blocked {}."),
    *("Each creature blocks {}.", "Tapped creatures may block {}.", "Blocking is forbidden {}."),
    *("Each creature can block only {}.", "Creatures are unblockable {}."),
)
CASTING = (
    *("Players can't cast spells {}.", "Spells can't be cast {}.", "Each player can cast spells only {}."),
    *("You may cast spells as though they had flash {}.", "Noncreature spells cost {{1}} more to cast {}."),
    *("Spells you cast cost {{1}} less to cast {}.", "Casting is forbidden {}.", "You may cast sorceries {}."),
)
TARGETING = (
    *("Creatures can't be the targets of spells or abilities {}.", "Spells and abilities must target a creature {}."),
    *("This creature can't be targeted {}.", "Players can't target creatures {}.", "Creatures are untargetable {}."),
    "Creatures are impossible to target {}.",
)
ACTIVATING = ("Activated abilities can't be activated {}.", "Players can't activate abilities {}.")
OPENINGS = {
    "attack": ATTACKING,
    "block": BLOCKING,
    "cast": CASTING,
    "cast at": CASTING + TARGETING,
    "activate": ACTIVATING + TARGETING,
}
ENDINGS = (
    *("on Tuesdays", "unless the moon is full", "as long as you hum", "if you've sung a song this turn"),
    *("unless you pay a compliment", "while a poet draws breath", "during the harvest", "until the cows come home"),
)
ZONES = ("battlefield", "hand", "stack", "graveyard", "exile", "library", "command", "ante")
PERMANENTS = ("Creature", "Artifact", "Enchantment", "Enchantment — Aura", "Land", "Planeswalker")
BYSTANDERS = [
    *({"type_line": line, "zone": zone} for line in PERMANENTS for zone in ZONES),
    *({"type_line": line, "zone": zone} for line in ("Instant", "Sorcery", None) for zone in ZONES[1:]),
    *({"type_line": line, "zone": "command"} for line in ("Emblem", "Conspiracy")),
    *(
        {"type_line": line, "zone": "stack", "kind": kind}
        for line in ("Instant", "Creature", None)
        for kind in ("copy", "ability")
    ),
]
HOLDERS = [
    *((way, bystander) for way in ("text", "gains") for bystander in BYSTANDERS),
    *((way, name) for way in ("text", "gains") for name in ("actor", "other")),
    *(("effect", targets) for targets in ((), ("other",))),
]


def situation(kind, legal):
    """The illegal ones have a tapped creature, or the priority with the other player."""
    objects, moment = {"other": thing("Creature", controller="B")}, {"priority": "A" if legal else "B"}
    if kind == "attack":
        objects["actor"], moment = thing("Creature", tapped=not legal), {}
        action = {"type": "attack", "attackers": {"actor": "B"}}
    elif kind == "block":
        objects["other"]["attacking"] = "A"
        objects["actor"], moment = thing("Creature", tapped=not legal), {"active": "B"}
        action = {"type": "block", "blockers": {"actor": ["other"]}}
    elif kind == "activate":
        objects["actor"] = thing("Creature", text="{T}: Tap target creature.")
        action = {"type": "activate", "object": "actor", "targets": ["other"]}
    else:
        targets = ["other"] if kind == "cast at" else []
        objects["actor"] = thing("Instant", zone="hand", text="Tap target creature." if targets else "Draw a card.")
        action = {"type": "cast", "object": "actor", "targets": targets}
    return {"players": ["A", "B"], "objects": objects, **moment}, {"player": "A", **action}


def ruling(kind, legal, holder=None, sentence="", cards=None):
    game, action = situation(kind, legal)
    way, where = holder or (None, None)
    if way == "effect":
        game["effects"] = [{"text": sentence, "controller": "B", "targets": where}]
    elif way:
        objects = game["objects"]
        found = objects[where] if isinstance(where, str) else objects.setdefault("by", {"controller": "B", **where})
        found[way] = [sentence] if way == "gains" else f"{found.get(way, '')}\n{sentence}".strip()
    request = AdjudicateRequest.model_validate({"game": game, "action": action})
    return adjudicate(request, BareRulebook(), InventedCards(cards))


def is_quoted(found, ending):
    return found["verdict"] == "unknown" and any(ending.lower() in need.lower() for need in found["needs"])


@pytest.mark.parametrize("kind", OPENINGS)
def test_without_one_there_is_a_verdict(kind):
    assert [ruling(kind, legal)["verdict"] for legal in (True, False)] == ["legal", "illegal"]


@pytest.mark.parametrize("kind", OPENINGS)
@pytest.mark.parametrize("legal", [True, False])
def test_every_holder_is_heeded(kind, legal):
    sentence = OPENINGS[kind][0].format(ENDINGS[0])
    assert [holder for holder in HOLDERS if not is_quoted(ruling(kind, legal, holder, sentence), ENDINGS[0])] == []


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.data(), st.sampled_from(sorted(OPENINGS)), st.booleans(), st.sampled_from(HOLDERS), st.sampled_from(ENDINGS))
def test_every_wording_is_heeded(data, kind, legal, holder, ending):
    sentence = data.draw(st.sampled_from(OPENINGS[kind])).format(ending)
    assert is_quoted(ruling(kind, legal, holder, sentence), ending)


@pytest.mark.parametrize("zone", ["hand", "stack", "graveyard"])
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Draw a card. Creatures can't attack on Tuesdays.", "unknown"),
        ("Choose one —\n• Draw a card.\n• Creatures can't attack on Tuesdays.", "unknown"),
        ("Creatures can't block on Tuesdays.", "legal"),
        ("Creatures with hats can't attack this turn.", "legal"),
        ("Destroy all attacking creatures with hats.", "legal"),
        ("Gain control of target attacking poet.", "legal"),
    ],
)
def test_a_named_spell_is_heeded_only_for_a_rule_with_no_duration(zone, text, verdict):
    cards = {"Odd Decree": {"type_line": "Instant", "mana_cost": "{W}", "text": text}}
    assert ruling("attack", True, ("card", {"zone": zone}), "Odd Decree", cards)["verdict"] == verdict


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize("kind", OPENINGS)
def test_a_ban_on_a_named_permanent_card_is_heeded_in_every_zone(kind, zone):
    cards = {"Odd Idol": {"type_line": "Artifact", "text": OPENINGS[kind][0].format(ENDINGS[0])}}
    assert is_quoted(ruling(kind, True, ("card", {"zone": zone}), "Odd Idol", cards), ENDINGS[0])
