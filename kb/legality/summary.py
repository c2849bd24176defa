"""An action as a summary states it, in the names of its cards and players."""

from collections.abc import Collection, Mapping

from kb.game.naming import name_of_card
from kb.game.requests import casting, claims, combat, table
from kb.game.requests.bodies import AnyAction
from kb.game.state import Game
from kb.game.table.wording import VARIANT_NAMES
from kb.legality.combat.scene import combat_board
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.rulings.ruling import Claim
from ontology.messages import YOURSELF, Argument, Listed, Name, listed, say

# Beyond this a summary counts them.
_MOST_NAMED = 4


def claim_of(game: Game, action: AnyAction) -> Claim:
    kind, arguments = _stated(game, action)
    arguments["player"] = getattr(action, "player", "")
    return Claim(say(f"summary-{kind}-allowed", **arguments), say(f"summary-{kind}-refused", **arguments))


def _stated(game: Game, action: AnyAction) -> tuple[str, dict[str, Argument]]:
    kind: str = action.type
    match action:
        case combat.Attack():
            aims = {creature: (target,) for creature, target in action.attackers.items()}
            return _declaration(combat_board(game, action).game, kind, aims)
        case combat.Block():
            aims_of_blockers = {blocker: attackers for blocker, attackers in action.blockers.items() if attackers}
            return _declaration(combat_board(game, action).game, kind, aims_of_blockers)
        case combat.AssignDamage():
            return _assignment(game, action)
        case casting.Cast() | casting.Activate() if 0 < len(action.targets) <= _MOST_NAMED:
            targets = listed(_acted_on(game, action.player, target) for target in action.targets)
            return f"{kind}-at", {"card": game.label(action.object), "targets": targets}
        case casting.Cast() | casting.Activate() | casting.PlayLand() | table.UseOpeningHand() | claims.IsCommander():
            return kind, {"card": game.label(action.object)}
        case casting.PayLife():
            return kind, {"amount": action.amount}
        case table.Setup():
            return kind, {"variant": VARIANT_NAMES[game.variant]}
        case table.Choose() if action.of in ("player", "object"):
            return kind, {"choice": _acted_on(game, action.player, action.choice)}
        case table.Choose():
            return "choose-word", {"choice": action.choice}
        case table.ExchangeLife():
            return kind, {"other_player": action.with_}
        case table.Deploy():
            return kind, {"card": game.label(action.object), "other_player": action.to}
        case table.LookAtHand() if action.of == action.player:
            return "look_at_own_hand", {}
        case table.LookAtHand() | table.LookAtDraft():
            return kind, {"other_player": action.of}
        case table.BringIn():
            return kind, {"card": name_of_card(action.card, game.cards.find(action.card))}
        case table.DraftPick():
            return kind, {"count": action.cards, "other_player": action.pass_to}
        case claims.UseStack():
            return kind, {"number": action.stack}
        case claims.Trigger() if action.times is not None:
            return "trigger-times", {"card": game.label(action.source), "count": action.times}
        case claims.Trigger() | claims.Refer():
            return kind, {"card": game.label(action.source)}
        case claims.Reach():
            return kind, {"card": game.label(action.source), "subject": game.label(action.subject)}
        case claims.HasColor():
            letter = COLOR_LETTERS.get(action.color)
            color = say(f"terms-color-{letter}" if letter else f"color-{action.color}")
            return kind, {"card": game.label(action.object), "color": color}
    return kind, {}


def _declaration(game: Game, kind: str, aims: Mapping[str, tuple[str, ...]]) -> tuple[str, dict[str, Argument]]:
    if not aims:
        return f"{kind}-none", {}
    targets, *others = dict.fromkeys(aims.values())
    if others or max(len(aims), len(targets)) > _MOST_NAMED:
        return f"{kind}-several", {"count": len(aims)}
    return f"{kind}-one", {"cards": _names(game, aims), "targets": _names(game, targets)}


def _assignment(game: Game, action: combat.AssignDamage) -> tuple[str, dict[str, Argument]]:
    card, dealt = game.label(action.source), {name: amount for name, amount in action.to.items() if amount}
    if not 0 < len(dealt) <= _MOST_NAMED:
        return "assign-so", {"card": card}
    shares = (say("summary-share", amount=amount, recipient=game.label(name)) for name, amount in dealt.items())
    return "assign", {"card": card, "shares": listed(shares)}


def _acted_on(game: Game, player: str, target: str) -> Name:
    return YOURSELF if target == player == YOURSELF else game.label(target)


def _names(game: Game, names: Collection[str]) -> Listed:
    return listed(map(game.label, names))
