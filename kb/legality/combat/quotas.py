"""Restrictions on a declaration as a whole: menace, "can't attack alone", "no more than one creature"."""

from collections.abc import Collection, Iterator

from kb.game.layers import Board, Truth, Unknown, both, grounds_of, negated
from kb.game.requests.combat import Attack, Block
from kb.game.state import Game
from kb.legality.combat.attack_restrictions import is_against
from kb.legality.combat.declarations import Declaration, Quota, Scope, Tally
from kb.legality.combat.defending_player import restriction_is_for_one_player, restriction_is_for_the_whole_attack
from kb.legality.combat.evasion import evasion_is_a_restriction
from kb.legality.combat.scene import blocks_of, broken, combat_board, defending
from kb.legality.wording import saying
from kb.oracle.combat import BlockerCount, Deed, Limit, NeedsCompany, OnlyAlone
from kb.rulings.findings import Finding, Findings, Weight, holds
from kb.rulings.registry import predicate
from ontology.messages import say

MENACE = "702.111b"


def declared(action: Attack | Block) -> Declaration:
    if isinstance(action, Attack):
        return {creature: (target,) for creature, target in action.attackers.items()}
    return {blocker: tuple(dict.fromkeys(attackers)) for blocker, attackers in action.blockers.items() if attackers}


def quotas(
    board: Board, deed: Deed, player: str, creatures: Collection[str], targets: Collection[str]
) -> Iterator[Quota]:
    """Those that concern any of these creatures attacking, or blocking, any of these targets."""
    for limit in board.in_force(Limit):
        sure = limit.holds(board)
        if limit.effect.deed == deed and sure is not False and board.reaches(limit.view, player):
            whom = limit.effect.whom
            against = None if whom is None else {each: is_against(board, limit, whom, each, each) for each in targets}
            scope = Scope(targets=against and {each: truth for each, truth in against.items() if truth is not False})
            yield Quota(scope, 0, limit.effect.count, scope, sure, saying(limit))
    for name in creatures if board.any_of(NeedsCompany, OnlyAlone) else ():
        itself = Scope({name: True})
        for needy, sure in board.affecting(NeedsCompany, name):
            if needy.effect.deed == deed:
                company = needy.effect.company
                scope = Scope(None if company is None else board.select(company, needy.about(board, name)), but=name)
                yield Quota(scope, needy.effect.count, None, itself, sure, saying(needy), name)
        for loner, sure in board.affecting(OnlyAlone, name):
            if loner.effect.deed == deed:
                yield Quota(Scope(but=name), 0, 0, itself, sure, saying(loner), name)
    if deed == "block":
        yield from _on_blockers_of(board, targets)


def _on_blockers_of(board: Board, attackers: Collection[str]) -> Iterator[Quota]:
    menacing = board.with_keyword("menace")
    for attacker in attackers if menacing or board.any_of(BlockerCount) else ():
        blockers, label = Scope(targets={attacker: True}), board.label(attacker)
        if attacker in menacing and (menace := board[attacker].has("menace")) is not False:
            demand = say("quota-menace", card=label)
            yield Quota(blockers, 2, None, blockers, menace, demand, attacker, MENACE)
        defenders = defending(board, board[attacker].object.attacking)
        for force, sure in board.affecting(BlockerCount, attacker, defending=defenders):
            least = board.amount(force.effect.least, force.about(board, attacker, defending=defenders))
            if isinstance(least, Unknown):
                sure = least
                least = len(board.objects)
            yield Quota(blockers, least, force.effect.most, blockers, sure, saying(force), attacker)


@predicate("508.1c", on=Attack)
def attackers_are_as_many_as_allowed(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    if board.any_of(Limit, NeedsCompany, OnlyAlone):
        tally = Tally(declared(attack))
        for quota in quotas(board, "attack", attack.player, attack.attackers, set(attack.attackers.values())):
            given = restriction_is_for_one_player(game) if quota.scope.targets is not None else []
            if quota.scope.targets is None and len(set(attack.attackers.values())) > 1:
                given = restriction_is_for_the_whole_attack(game)
            yield from _judged(quota, tally, "attack", given)


@predicate("509.1b", MENACE, on=Block)
def blockers_are_as_many_as_allowed(game: Game, block: Block) -> Findings:
    board, tally = combat_board(game, block), None
    attackers = dict.fromkeys(attacker for _, attacker in blocks_of(block))
    for quota in quotas(board, "block", block.player, block.blockers, attackers):
        tally = tally or Tally(declared(block))
        given = evasion_is_a_restriction() + grounds_of(board.game, quota.subject or "", "menace") if quota.rule else []
        yield from _judged(quota, tally, "block", given)


def _judged(quota: Quota, tally: Tally, deed: Deed, given: list[Finding]) -> list[Finding]:
    fails: Truth = both(quota.sure, negated(tally.is_within(quota)))
    if fails is False:
        because = say("quota-met", demand=quota.demand)
        return [holds(because, weight=Weight.IN_DOUBT, rule=quota.rule, given=given)]
    fault = "few" if tally.count(quota.scope)[0] < quota.least else "many"
    because = say(f"quota-too-{fault}-{deed}", demand=quota.demand)
    return broken(fails, because, rule=quota.rule, given=given)
