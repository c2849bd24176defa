"""A made-up static sentence about attacking or blocking, on any object, makes that verdict unknown."""

from hypothesis import given, settings
from hypothesis import strategies as st

from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from tests.kb.game.layers.boards import thing
from tests.scenarios.runner import BareRulebook, InventedCards

SUBJECTS = [
    "This creature",
    "Creatures",
    "Creatures you control",
    "Enchanted creature",
    "Each Wall",
    "Grumpy creatures",
]
DEEDS = {
    "attack": ["can't attack", "can attack", "must attack", "attacks", "can't be attacked", "may attack"],
    "block": ["can't block", "can block", "must be blocked", "blocks", "can't be blocked", "may block"],
}
NONSENSE = [
    *("on Tuesdays", "unless the moon is full", "as long as you hum", "if you've sung a song this turn", "by poets"),
    *("as though it had a hat", "unless you pay a compliment", "unless you sacrifice a goat to the moon", "backwards"),
]
FRAMES = [
    "{}.",
    "Flying\n{}.",
    "As long as you control a Forest, {}.",
    "During your turn, {}.",
    "Hidden Might — {}.",
    "Creatures get +1/+1 and {}.",
    "This creature gets +1/+0. {}.",
]


def verdict(deed, text, holder, zone, tapped):
    objects = {
        "attacker": thing("Creature", **({"attacking": "B"} if deed == "block" else {"tapped": tapped})),
        "blocker": thing("Creature", controller="B", tapped=tapped),
        "bystander": thing("Enchantment", controller="B", zone=zone),
    }
    objects[holder]["text"] = text
    action = {"player": "A", "attackers": {"attacker": "B"}}
    if deed == "block":
        action = {"player": "B", "blockers": {"blocker": ["attacker"]}}
    request = {"game": {"players": ["A", "B"], "objects": objects}, "action": {"type": deed, **action}}
    return adjudicate(AdjudicateRequest.model_validate(request), BareRulebook(), InventedCards())


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.data(), st.sampled_from(sorted(DEEDS)), st.booleans())
def test_a_made_up_sentence_is_quoted_as_what_is_needed(data, deed, tapped):
    subject, verb, nonsense, frame, holder, zone = (
        data.draw(st.sampled_from(choices))
        for choices in (
            *(SUBJECTS, DEEDS[deed], NONSENSE, FRAMES),
            *(("attacker", "blocker", "bystander"), ("battlefield", "graveyard", "hand")),
        )
    )
    assert verdict(deed, "", holder, zone, tapped)["verdict"] == ("illegal" if tapped else "legal")
    ruling = verdict(deed, frame.format(f"{subject} {verb} {nonsense}"), holder, zone, tapped)
    assert ruling["verdict"] == "unknown"
    assert any(nonsense in need for need in ruling["needs"])
