"""What every rule of combat starts from: the board, who defends, and how a check becomes a finding."""

from collections.abc import Collection, Iterable, Iterator
from typing import Unpack

from corpus.cards.records import CardMatch
from kb.game.layers import Board, InForce, Truth, Unknown, View, board_of, needs
from kb.game.requests.combat import AssignDamage, Attack, Block
from kb.game.state import Game
from kb.game.table.table import TEAM_COMBAT_SINCE
from kb.legality.misfit import WithTheMisfit
from kb.legality.wording import saying
from kb.oracle.abilities import Effect
from kb.oracle.terms import Filter
from kb.oracle.type_lines import read_type_line
from kb.rulings.findings import Details, Finding, Status, Weight, holds, violated
from kb.rulings.trace import Trace
from ontology.messages import Sayable, as_card, listed, say
from ontology.values import replace

_MOST_NAMED = 4


def combat_board(game: Game, action: Attack | Block | AssignDamage) -> Board:
    """An object that the request gives no type, but sends into combat, is an ordinary creature."""
    if not (untyped := game.derived(_untyped)):
        return board_of(game)
    fighting = frozenset(name for name in creatures_in(action) if name in untyped)
    variants = game.derived(_variants)
    if fighting not in variants:
        variants[fighting] = _with_creatures(game, fighting)
    return board_of(variants[fighting])


def creatures_in(action: Attack | Block | AssignDamage) -> Iterable[str]:
    if isinstance(action, Attack):
        return action.attackers
    return (blocker for blocker, _ in blocks_of(action)) if isinstance(action, Block) else (action.source,)


def blocks_of(block: Block) -> Iterator[tuple[str, str]]:
    return (
        (blocker, attacker) for blocker, attackers in block.blockers.items() for attacker in dict.fromkeys(attackers)
    )


def _untyped(game: Game) -> frozenset[str]:
    return frozenset(
        name
        for name, found in game.objects.items()
        if found.card is None
        and not found.own
        and not (found.face and found.face.name)
        and found.kind == "spell"
        and not found.unlisted
        and not read_type_line(found.type_line or "").types
    )


def _variants(game: Game) -> dict[frozenset[str], Game]:
    return {frozenset(): game}


def _with_creatures(game: Game, names: Collection[str]) -> Game:
    objects = dict(game.objects)
    for name in names:
        if card := objects[name].match.card:
            face = replace(card.faces[0], type_line=f"Creature {card.faces[0].type_line}")
            changes = {"match": CardMatch(replace(card, faces=(face,))), "type_line": face.type_line}
            objects[name] = objects[name].but(**changes)
    return game.but(objects=objects)


def defends_as_a_team(game: Game) -> bool:
    """Two-Headed Giant once had creatures attack a team, not a player."""
    return game.variant == "two_headed_giant" and game.edition < TEAM_COMBAT_SINCE


def defender(board: Board, target: str) -> str | None:
    """Who defends a player, planeswalker or battle; None where the request doesn't show it."""
    found = board.objects.get(target)
    if found is None:
        return target
    if found.object.protector:
        return found.object.protector
    if found.is_a("battle") is True:
        opponents = board.game.table.opponents(found.object.controller)
        return opponents[0] if len(opponents) == 1 and found.subtypes.has("siege") is True else None
    return None if isinstance(found.controller, Unknown) else found.controller


def defending(board: Board, target: str | None) -> tuple[str, ...] | None:
    """Whom "defending player" means for a creature that attacks this."""
    player = defender(board, target) if target else None
    if player is None:
        return None
    return board.game.table.side(player) if defends_as_a_team(board.game) else (player,)


def broken(truth: Truth, because: Sayable, **details: Unpack[Details]) -> list[Finding]:
    """A violation if `truth` holds; what is needed, if it may."""
    if isinstance(truth, Unknown):
        details.pop("given", None)
        return needs(truth, **details)
    return [violated(because, **details)] if truth else []


def spared(board: Board, force: InForce[Effect], name: str, description: Filter | None, view: View) -> Finding:
    """A restriction that the asker may be worried about, and that this creature escapes."""
    label = board.label(name)
    spares = say("legality-spares", source=as_card(force.label), card=label)
    because = say("legality-citing", conclusion=spares, says=saying(force))
    if force.view.source == name:
        return holds(because, weight=Weight.IN_DOUBT, since=say("legality-own-spares"), gist=saying(force))
    return holds(because, weight=Weight.IN_DOUBT, since=WithTheMisfit(spares, board, description, name, view))


def permits(trace: Trace) -> Truth:
    """Whether the checks of a trace all hold."""
    live = [finding for finding in trace.findings if finding not in trace.overridden]
    if any(finding.status is Status.VIOLATED and finding not in trace.doubted for finding in live):
        return False
    doubts = tuple(finding.because for finding in live if finding.status is Status.UNDECIDED)
    return Unknown(doubts) if doubts else True


def some_of(board: Board, names: Iterable[str]) -> Sayable:
    labels = list(dict.fromkeys(board.label(name) for name in names))
    shown = labels[:_MOST_NAMED]
    if len(labels) > _MOST_NAMED:
        return say("legality-and-others", names=listed(shown, "comma"))
    return listed(shown)
