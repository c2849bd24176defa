"""What attackers and blockers alike must be (508.1a, 509.1a)."""

from collections.abc import Container

from kb.game.layers import Board, Truth, grounds_of, negated, some
from kb.legality.combat.scene import broken
from kb.oracle.changes import ChangeTypes
from kb.oracle.combat import Deed
from kb.oracle.terms import Ref
from kb.rulings.findings import Findings, as_answer
from ontology.messages import Sayable, as_card, say

_RULES = {"attack": "508.1a", "block": "509.1a"}


def creature_for_now(board: Board, names: Container[str]) -> Sayable | None:
    """Of one whose own text could make it no creature, as a God's does."""
    for force in board.in_force(ChangeTypes):
        if "creature" in force.effect.removes and force.subject is Ref.SELF and force.view.source in names:
            return say("unfit-creature-for-now", card=as_card(force.label), sentence=force.text)
    return None


def unfit(board: Board, name: str, player: str, deed: Deed, tapped: Truth) -> Findings:
    """Each way in which it isn't an untapped creature of this player's side, or may not be."""
    found, rule = board[name], _RULES[deed]
    is_theirs = some(map(found.controlled_by, board.game.table.side(player)))
    faults: list[tuple[Truth, str, str]] = [
        (found.object.zone != "battlefield", "", "unfit-off-the-battlefield"),
        (negated(found.is_a("creature")), "creature", "unfit-no-creature"),
        (found.is_a("battle"), "battle", "unfit-battle"),
        (tapped, "", "unfit-tapped"),
        (negated(is_theirs), "controller", "unfit-not-theirs"),
    ]
    for truth, aspect, code in faults:
        if truth is not False:
            because = as_answer(say(code, card=found.label, deed=say(f"unfit-to-{deed}"), player=player))
            cited = ("506.3", rule) if aspect == "creature" else (rule,)
            for each in cited:
                yield from broken(truth, because, rule=each, subject=name, given=grounds_of(board.game, name, aspect))
