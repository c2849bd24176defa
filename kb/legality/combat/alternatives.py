"""The other declarations that a player could have made, judged by the same predicates as the one they did make."""

from collections.abc import Callable, Iterator, Sequence

from kb.game.layers import Board, Truth, Unknown, both, either, negated, some
from kb.game.requests.combat import Attack, Block
from kb.game.table.defenders import may_attack
from kb.legality.combat import attack_restrictions, attackers, block_restrictions, blockers, evasion
from kb.legality.combat.declarations import Quota
from kb.legality.combat.obedience import Choices, Luring, Requirement
from kb.legality.combat.quotas import quotas
from kb.legality.combat.scene import defender, permits
from kb.legality.combat.tolls import tolls_on
from kb.oracle.combat import Deed
from kb.rulings.needs import missing_fact
from kb.rulings.registry import Predicate
from kb.rulings.trace import weigh
from ontology.messages import say

# Each judges one creature against one target. An exception follows its rule.
_ON_ONE_ATTACK = (
    attackers.attacker_is_an_untapped_creature,
    attackers.attacker_is_not_summoning_sick,
    attackers.haste_lets_it_attack,
    attack_restrictions.attacks_as_though_with_haste,
    attack_restrictions.defender_cant_attack,
    attack_restrictions.attacks_as_though_without_defender,
    attack_restrictions.no_effect_forbids_the_attack,
)
_ON_ONE_BLOCK = (
    blockers.blocker_is_an_untapped_creature,
    block_restrictions.no_effect_forbids_the_block,
    evasion.flying_evades_the_ground,
    evasion.fear_evades_all_but_black_and_artifacts,
    evasion.intimidate_evades_other_colors,
    evasion.shadow_meets_only_shadow,
    evasion.horsemanship_evades_those_on_foot,
    evasion.skulk_evades_greater_power,
    evasion.protection_evades_its_quality,
    evasion.landwalk_evades_the_lands_owner,
)


def _creatures_of(board: Board, player: str) -> list[str]:
    side = board.game.table.side(player)
    return [
        name
        for name, found in board.objects.items()
        if found.object.zone == "battlefield"
        and found.is_a("creature") is not False
        and some(map(found.controlled_by, side)) is not False
    ]


def _is_free_and_legal(
    board: Board, deed: Deed, checks: Sequence[Predicate[...]], one: Attack | Block, *pair: str
) -> Truth:
    free = negated(some(truth for _, truth in tolls_on(board, deed, pair[0], pair[1:])))
    return free is not False and both(free, permits(weigh([(check, check(board.game, one)) for check in checks])))


def attack_choices(
    board: Board, attack: Attack, requirements: Callable[[Board, str, Sequence[str]], Iterator[Requirement]]
) -> Choices:
    table = board.game.table
    attackable: dict[str, Truth] = dict.fromkeys(table.opponents(attack.player), True)
    for name, found in board.objects.items():
        truth = found.object.zone == "battlefield" and either(found.is_a("planeswalker"), found.is_a("battle"))
        if truth is not False:
            attackable[name] = truth

    def may(creature: str, target: str) -> Truth:
        player, controller = defender(board, target), board[creature].controller
        attacker = controller if isinstance(controller, str) else attack.player
        if player is not None and not may_attack(table, attacker, player):
            return False
        known = player is not None or Unknown(
            (missing_fact(say("attack-who-protects", card=board.label(target)), field="protector"),)
        )
        one = attack.model_copy(update={"attackers": {creature: target}})
        return both(
            both(known, attackable[target]), _is_free_and_legal(board, "attack", _ON_ONE_ATTACK, one, creature, target)
        )

    creatures, targets = _creatures_of(board, attack.player), list(attackable)
    required = [each for creature in creatures for each in requirements(board, creature, targets)]
    limits = list(quotas(board, "attack", attack.player, creatures, targets))
    return Choices(creatures, targets, may, lambda _: (1, 1, None), limits, required, [])


def block_choices(
    board: Board,
    block: Block,
    requirements: Callable[[Board, Sequence[str], Sequence[str]], Iterator[Requirement | Luring]],
    wishes: Callable[[Board, Sequence[str]], Iterator[Quota]],
) -> Choices:
    side = board.game.table.side(block.player)
    defenders = {
        name: defender(board, found.attacking) for name, found in board.game.objects.items() if found.attacking
    }
    targets = [name for name, player in defenders.items() if player is None or player in side]

    def may(creature: str, attacker: str) -> Truth:
        known = defenders[attacker] is not None or Unknown(
            (missing_fact(say("block-who-defends", card=board.label(attacker)), field="protector"),)
        )
        one = block.model_copy(update={"blockers": {creature: (attacker,)}})
        return both(known, _is_free_and_legal(board, "block", _ON_ONE_BLOCK, one, creature, attacker))

    creatures = _creatures_of(board, block.player)
    required = list(requirements(board, creatures, targets))
    return Choices(
        creatures,
        targets,
        may,
        lambda creature: blockers.block_capacity(board, creature),
        list(quotas(board, "block", block.player, creatures, targets)),
        [each for each in required if isinstance(each, Requirement)],
        list(wishes(board, targets)),
        [each for each in required if isinstance(each, Luring)],
    )
