"""What attackers and blockers alike must be (508.1a, 509.1a)."""

from kb.game.layers import Board, Truth, grounds_of, negated, some
from kb.legality.combat.scene import broken
from kb.oracle.combat import Deed
from kb.rulings.findings import Findings
from kb.rulings.words import Words

_DEEDS = {"attack": ("508.1a", "атаковать"), "block": ("509.1a", "блокировать")}


def unfit(board: Board, name: str, player: str, deed: Deed, tapped: Truth) -> Findings:
    """Each way in which it isn't an untapped creature of this player's side, or may not be."""
    found, (rule, verb) = board[name], _DEEDS[deed]
    is_theirs = some(map(found.controlled_by, board.game.table.side(player)))
    faults: list[tuple[Truth, str, str, str]] = [
        (found.object.zone != "battlefield", "", "isn't on the battlefield", "не на поле битвы"),
        (negated(found.is_a("creature")), "creature", "isn't a creature", "не существо"),
        (found.is_a("battle"), "battle", "is a battle", "— битва"),
        (tapped, "", "is tapped", "в повёрнутом состоянии"),
        (negated(is_theirs), "controller", f"isn't controlled by {player}", f"не под контролем игрока {player}"),
    ]
    for truth, aspect, en, ru in faults:
        if truth is not False:
            because = Words(f"{found.label} {en}, so it can't {deed}.", f"«{found.label}» {ru} и не может {verb}.")
            cited = ("506.3", rule) if aspect == "creature" else (rule,)
            for each in cited:
                yield from broken(truth, because, rule=each, subject=name, given=grounds_of(board.game, name, aspect))
