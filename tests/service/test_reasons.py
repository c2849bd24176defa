"""Every kind of ruling says in documented codes what stands in its way."""

from typing import get_args

import pytest

from kb.rulings.needs import NeedCode
from tests.servers import ROOT

GAME = {"players": ["A", "B"], "objects": {"x": {"card": "No Such Card", "controller": "A"}}}
ATTACK = {"type": "attack", "player": "A", "attackers": {"x": "B"}}


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("adjudicate", {"game": GAME, "action": ATTACK}, "unknown_card"),
        ("resolve", {"game": GAME, "event": {"type": "damage", "source": "x", "to": {"B": 1}}}, "unknown_card"),
        ("play", {"game": GAME, "steps": [ATTACK]}, "unknown_card"),
        ("decks/check", {"format": "limited", "list": "40 No Such Card"}, "missing_card_data"),
        ("ask", {"question": "Wherefore art thou so blorpish?"}, "not_understood"),
        ("penalty", {"infraction": "GRV"}, None),
    ],
)
def test_each_need_has_a_code(bare, route, body, code):
    ruling = bare.post(f"/v1/{route}", json=body).json()
    assert len(ruling["reasons"]) == len(ruling["needs"])
    assert [reason["code"] for reason in ruling["reasons"][:1]] == ([code] if code else [])


def test_each_code_is_documented():
    manual = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert [code for code in get_args(NeedCode) if f"| `{code}` |" not in manual] == []
