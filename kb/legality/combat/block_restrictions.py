"""Effects that keep one creature from blocking another (509.1b)."""

from kb.game.layers import Board, InForce, Truth, both, grounds_of, grounds_of_effect
from kb.game.requests.combat import Block
from kb.game.state import Game
from kb.legality.combat.blockers import unless_banded
from kb.legality.combat.defending_player import who_the_defending_player_is
from kb.legality.combat.scene import blocks_of, broken, combat_board, defending, spared
from kb.legality.wording import saying_in_full
from kb.oracle.abilities import Effect
from kb.oracle.combat import Cant, CantBeBlocked
from kb.oracle.terms import Filter
from kb.rulings.findings import Finding, Findings, as_answer, holds
from kb.rulings.registry import predicate
from ontology.messages import say
from ontology.values import replace

_EVASION_WITH_NO_STEP_WHEN_LOST = ("menace", "landwalk", "protection")


def bears_on_pair(board: Board, force: InForce[Effect], subject: str, other: str, other_fits: Filter | None) -> Truth:
    """Whether an effect on one of a blocker and its attacker concerns the other."""
    defenders = defending(board, board[subject].object.attacking or board[other].object.attacking)
    applies = force.applies_to(board, subject, defending=defenders)
    if applies is False or other_fits is None:
        return applies
    return both(applies, board.matches(other_fits, other, force.about(board, subject, defending=defenders)))


@predicate("509.1b", on=Block)
def no_effect_forbids_the_block(game: Game, block: Block) -> Findings:
    board = combat_board(game, block)
    explained: list[Finding] = []
    escaped: Finding | None = None
    for blocker, attacker in blocks_of(block) if board.any_of(Cant, CantBeBlocked) else ():
        restrictions: list[tuple[InForce[Effect], Truth]] = [
            (force, bears_on_pair(board, force, blocker, attacker, force.effect.whom))
            for force in board.concerning(Cant, blocker)
            if force.effect.deed == "block"
        ]
        restrictions += [
            (force, bears_on_pair(board, force, attacker, blocker, force.effect.by))
            for force in board.concerning(CantBeBlocked, attacker)
        ]
        for force, truth in restrictions:
            grounds = who_the_defending_player_is(board, force, attacker, board[attacker].object.attacking)
            if truth is False:
                explained += grounds
                stopped = force.effect.by if isinstance(force.effect, CantBeBlocked) else force.subject
                escaped = escaped or spared(board, force, blocker, stopped, force.about(board, attacker))
                continue
            because = as_answer(
                say(
                    "block-forbidden",
                    blocker=board.label(blocker),
                    attacker=board.label(attacker),
                    says=saying_in_full(board, force),
                )
            )
            grounds += grounds_of_effect(board.game, force, blocker, attacker)
            truth = both(truth, unless_banded(board, block.blockers[blocker]))
            yield from broken(truth, because, given=grounds, assuming=tuple(board.assumptions))
    for attacker in {each: None for attackers in block.blockers.values() for each in attackers if board[each].lost}:
        lost = {getattr(held.ability, "name", "") for held in board[attacker].lost}
        explained += grounds_of(board.game, attacker, *lost.intersection(_EVASION_WITH_NO_STEP_WHEN_LOST))
    if any(block.blockers.values()):
        because = say("block-obeys-restrictions")
        yield replace(escaped, given=explained) if escaped else holds(because, given=explained)
