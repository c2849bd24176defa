from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from kb.legality.casting import targets
from tests.scenarios.runner import BareRulebook, InventedCards

ELK = {"type_line": "Creature — Elk", "mana_cost": "{G}", "power": 2, "toughness": 2, "controller": "B", "text": ""}
DEMAND = (
    "While an opponent is choosing targets as part of casting a spell they control or activating an ability they "
    "control, that player must choose at least one Flagbearer on the battlefield if able."
)


def casting(text, objects, spell=None, **choices):
    spell = {
        "type_line": "Instant",
        "mana_cost": "{R}",
        "text": text,
        "controller": "A",
        "zone": "hand",
        **(spell or {}),
    }
    game = {"players": ["A", "B"], "objects": {"spell": spell, **objects}}
    action = {"type": "cast", "player": "A", "object": "spell", **choices}
    return AdjudicateRequest.model_validate({"game": game, "action": action})


def test_many_copies_of_a_demand_are_weighed_once(monkeypatch):
    asked = []
    substitutions = targets._substitutions
    monkeypatch.setattr(targets, "_substitutions", lambda *given: asked.append(given) or substitutions(*given))
    bearers = {f"bearer{n}": {**ELK, "type_line": "Creature — Flagbearer", "text": DEMAND} for n in range(50)}
    request = casting("Tap target creature.", {"elk": ELK, **bearers}, targets=["elk"])
    assert adjudicate(request, BareRulebook(), InventedCards())["verdict"] == "illegal"
    assert len(asked) == 1


def test_too_many_choices_of_modes_are_not_called_illegal():
    modes = "".join("\n• Tap target land." for _ in range(30))
    ruling = adjudicate(casting(f"Choose three —{modes}", {}), BareRulebook(), InventedCards())
    assert ruling["verdict"] == "unknown"
    assert "too many ways" in ruling["needs"][0]
