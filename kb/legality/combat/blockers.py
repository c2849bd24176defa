"""Which creatures can be declared as blockers, and against which attackers (509.1a)."""

from collections.abc import Iterator

from kb.game.layers import (
    Board,
    Number,
    Truth,
    Unknown,
    closed_world,
    grounds_of,
    grounds_of_effect,
    needs,
    negated,
    some,
)
from kb.game.requests.combat import Block
from kb.game.state import Game
from kb.game.table.table import TEAM_COMBAT_SINCE
from kb.game.table.turns import is_active
from kb.legality.combat.fitness import creature_for_now, unfit
from kb.legality.combat.scene import blocks_of, broken, combat_board, defender, defends_as_a_team, some_of
from kb.legality.wording import saying
from kb.oracle.abilities import Topic
from kb.oracle.combat import BlocksTapped, ExtraBlocks
from kb.rulings.findings import Findings, Weight, as_answer, assumed, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import as_card, listed, person, say


@predicate("509.1", on=Block)
def defending_player_declares_blockers(game: Game, block: Block) -> Findings:
    if game.step != "declare_blockers":
        because = say("block-wrong-step")
        yield violated(because, firm=True)
    elif not game.stated.states("step"):
        yield assumed(say("block-step-begins"))
    attacked = any(each.attacking for each in game.objects.values())
    if (attacked or game.stated.active) and is_active(game, block.player) and not game.table.markers:
        because = say("block-by-attacking-player", player=block.player)
        yield violated(because, firm=True)


@predicate("509.1a", "506.3", on=Block)
def blocker_is_an_untapped_creature(game: Game, block: Block) -> Findings:
    board = combat_board(game, block)
    blockers = [name for name, attackers in block.blockers.items() if attackers]
    for name in blockers:
        may_be_tapped = some(truth for _, truth in board.affecting(BlocksTapped, name))
        yield from unfit(board, name, block.player, "block", board[name].object.tapped and negated(may_be_tapped))
    if not blockers:
        yield holds(say("block-with-none"), weight=Weight.BASIC)
        return
    names, unsaid = some_of(board, blockers), any(not game.objects[name].states("tapped") for name in blockers)
    yield holds(
        say("block-untapped-creatures", names=names),
        weight=Weight.BASIC,
        since=say("block-nothing-holds-back", names=listed(map(board.label, blockers[:2]))),
        given=[step for name in blockers for step in grounds_of(board.game, name, "creature", "controller")],
        gist=creature_for_now(board, blockers),
        assuming=[say("block-assumed-untapped")] if unsaid else [],
    )


@predicate("509.1a", "802.4a", "802.4", "802.4b", "805.10d", "2014-02-01/810.7d", "310.9c", on=Block)
def blocked_creature_attacks_the_blocking_player(game: Game, block: Block) -> Findings:
    board, table = combat_board(game, block), game.table
    rule = "802.4a" if table.is_multiplayer and table.attack == "multiple" else "509.1a"
    as_one = table.shared_team_turns and (defends_as_a_team(game) or game.edition >= TEAM_COMBAT_SINCE)
    if as_one:
        rule = "2014-02-01/810.7d" if defends_as_a_team(game) else "805.10d"
    for player, attacker in dict.fromkeys(_blocking_players(game, block, as_one=as_one)):
        label, target = board.label(attacker), game.objects[attacker].attacking
        defends = defender(board, target) if target else None
        if target is None and not any(each.attacking for each in game.objects.values()):
            need = missing_fact(say("block-whom-it-attacks", card=label), field="attacking")
            yield undecided(need)
        elif target is None:
            yield violated(say("block-not-attacking", card=label), firm=True)
        elif defends is None:
            yield undecided(missing_fact(say("attack-who-protects", card=board.label(target)), field="protector"))
        elif defends not in (table.side(player) if as_one else (player,)):
            because = as_answer(say("block-attacks-another", player=player, card=label, defends=person(defends)))
            yield violated(because, rule=rule, firm=True)
            if target in game.objects and game.objects[target].protector:
                yield violated(because, rule="310.9c", firm=True)
        elif rule != "509.1a":
            because = say("block-attacks-this-player", defends=person(defends), card=label, player=player)
            yield holds(because, weight=Weight.IN_DOUBT if as_one and defends != player else Weight.ROUTINE, rule=rule)
    if rule == "802.4a" and len(game.derived(_attacked_players)) > 1:
        yield supports(
            say("block-declared-in-turn"),
            rule="802.4",
        )
        yield supports(
            say("block-others-dont-count", player=block.player),
            rule="802.4b",
        )


def _blocking_players(game: Game, block: Block, *, as_one: bool) -> Iterator[tuple[str, str]]:
    """With each attacker, who blocks it. Before teams fought as one, teammates who shared turns blocked apart."""
    for blocker, attacker in blocks_of(block):
        controller = game.objects[blocker].controller
        yield controller if not as_one and controller in game.table.side(block.player) else block.player, attacker


def _attacked_players(game: Game) -> set[str]:
    targets = (each.attacking for each in game.objects.values() if each.attacking)
    return {(found.protector or found.controller) if (found := game.objects.get(each)) else each for each in targets}


def block_capacity(board: Board, name: str) -> tuple[int, int, Unknown | None]:
    """How many attackers it surely can block, how many it may be able to, and why those differ."""
    least = most = 1
    doubt, any_number = None, len(board.objects)
    for force, truth in board.affecting(ExtraBlocks, name):
        count: Number = (
            any_number if force.effect.count is None else board.amount(force.effect.count, force.about(board, name))
        )
        most += any_number if isinstance(count, Unknown) else count
        if isinstance(count, Unknown) or isinstance(truth, Unknown):
            doubt = count if isinstance(count, Unknown) else truth if isinstance(truth, Unknown) else None
        else:
            least += count
    return least, most, doubt


@predicate("509.1a", on=Block)
def blocker_blocks_one_attacker(game: Game, block: Block) -> Findings:
    board = combat_board(game, block)
    for name, attackers in block.blockers.items():
        if (count := len(set(attackers))) > 1:
            label = board.label(name)
            because = as_answer(say("block-too-many-attackers", card=label, count=count))
            yield from broken(unless_banded(board, attackers), because, subject=name)


def unless_banded(board: Board, attackers: tuple[str, ...]) -> Truth:
    """One that blocks a member of a band blocks them all (702.22h), and a request can't state bands."""
    if len(set(attackers)) > 1 and any(board[name].has("banding") is True for name in attackers):
        return Unknown((say("block-which-band"),))
    return True


@predicate("101.1", on=Block, overrides=blocker_blocks_one_attacker)
def card_lets_it_block_more(game: Game, block: Block) -> Findings:
    board = combat_board(game, block)
    for name, attackers in block.blockers.items() if board.any_of(ExtraBlocks) else ():
        (least, most, doubt), count = block_capacity(board, name), len(set(attackers))
        if 1 < count <= least:
            force = next(force for force, truth in board.affecting(ExtraBlocks, name) if truth is True)
            label, says = board.label(name), saying(force)
            because = say("block-several-allowed", card=label, says=says)
            yield holds(
                because,
                since=say("legality-allowed-by", card=as_card(force.label)),
                subject=name,
                given=grounds_of_effect(board.game, force, name),
            )
        elif 1 < count <= most and doubt is not None:
            yield from needs(doubt, subject=name)


@predicate("509.1b", on=Block, stage=9)
def every_sentence_on_blocking_is_read(game: Game, block: Block) -> Findings:
    yield from closed_world(combat_board(game, block).game, Topic.BLOCK, about=block.blockers)
