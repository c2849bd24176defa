"""Attackers and blockers are declared (508, 509), and combat ends (511)."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from kb.game.happenings import Event
from kb.game.layers import Board
from kb.game.layers.measures.combats import WITH_ITS_POWER
from kb.game.requests.base import Action
from kb.game.requests.combat import Attack, Block
from kb.game.table.defenders import defender_of
from kb.game.table.turns import active_players
from kb.legality.casting.proposals import Attempt
from kb.legality.combat.requirements import choices_for
from kb.legality.combat.scene import blocks_of, combat_board
from kb.legality.combat.tolls import tolls_on
from kb.legality.summary import claim_of
from kb.oracle.abilities import Topic
from kb.oracle.casting.costs import Life, Mana, costing
from kb.oracle.combat import Deed, Goaded, Lure, Must, MustBeBlocked, Toll
from kb.oracle.events import Kind, tagged
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.steps import Pay
from kb.play.acts.ruling import findings_on, is_allowed, must_be_legal
from kb.play.events import happen
from kb.play.following import follow
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.settling import remove_from_combat
from kb.play.turns.attack_costs import optional_costs_to_attack_may_be_paid
from kb.play.turns.steps import as_it_ends, turn_based
from kb.rulings.findings import Weight
from kb.rulings.needs import search_limit
from ontology.messages import Sayable, listed, say

_MOST_DECLARATIONS = 64


def _is_legal(play: Play, action: Attack | Block) -> bool:
    return is_allowed(findings_on(play, [Attempt(play.game, action)]))


def _declarations(play: Play, empty: Attack | Block) -> Iterator[Attack | Block]:
    """Those in which only the creatures that some requirement concerns take part."""
    choices = choices_for(play.board, empty)
    bound = {each.creature for each in choices.requirements}.union(*(each.creatures for each in choices.lures))
    creatures = [name for name in choices.creatures if name in bound or choices.wishes]
    aims = [
        [*(target for target in choices.targets if choices.may(name, target) is not False), None] for name in creatures
    ]
    for picks in product(*aims):
        pairs = [(name, target) for name, target in zip(creatures, picks, strict=True) if target]
        update = (
            {"attackers": dict(pairs)}
            if isinstance(empty, Attack)
            else {"blockers": {name: (target,) for name, target in pairs}}
        )
        yield empty.model_copy(update=update)


def _required(play: Play, empty: Attack | Block, deed: Deed) -> Attack | Block:
    """Nobody attacks or blocks unless a step says so, or a requirement does."""
    play.heed(Topic.ATTACK if deed == "attack" else Topic.BLOCK)
    may_be_bound = play.board.any_of(Must, Goaded, Lure, MustBeBlocked) or any(
        each.goaded_by for each in play.game.objects.values()
    )
    if not may_be_bound or _is_legal(play, empty):
        return empty
    some = list(islice(_declarations(play, empty), _MOST_DECLARATIONS + 1))
    if not (legal := [each for each in some if _is_legal(play, each)]):
        play.lacks(search_limit(say("play-too-much-work")))

    def worded(action: Attack | Block) -> Sayable:
        pairs = action.attackers.items() if isinstance(action, Attack) else blocks_of(action)
        return listed(say("choice-pair", one=play.label(one), other=play.label(other)) for one, other in pairs)

    play.explain(
        say(f"play-must-{deed}", player=empty.player), empty.player, rule="508.1d" if deed == "attack" else "509.1c"
    )
    return play.choose(empty.player, f"{deed}ers", legal, label=worded, open_ended=len(some) > _MOST_DECLARATIONS)


def _ruled_on(play: Play, action: Attack | Block, *about: str) -> Board:
    play.game = combat_board(play.game, action).game
    must_be_legal(play, play.game, action, *about, claim=claim_of(play.game, action))
    return play.board


def _tolls_are_paid(play: Play, board: Board, deed: Deed, creature: str, targets: tuple[str, ...]) -> None:
    player = board[creature].object.controller
    for force, truth in tolls_on(board, deed, creature, targets) if board.any_of(Toll) else ():
        toll, mana = force.effect, read_mana_cost(force.effect.mana)
        if not play.sure(truth):
            continue
        if toll.other or mana is None:
            play.cant_read(force.label, force.text)
        cost = costing(Life(toll.life)) if toll.life else costing(Mana(mana))
        times = 1 if toll.life else play.known(board.amount(toll.times, force.about(board, creature)))
        follow(play, Frame(player, force.view.source, player, is_effect=False), (Pay(cost, times),))


@turn_based(
    "declare_attackers", "508.1", "508.1f", "508.1k", "508.1m", "702.20b", "508.2a", "508.3a", "508.3b", "508.3c",
    "508.3d", "508.3e", "702.20c", "506.5",
)  # fmt: skip
def attackers_are_declared(play: Play, declared: Sequence[Action]) -> None:
    attacks = [each for each in declared if isinstance(each, Attack)]
    side = active_players(play.game)
    if not attacks and not any(
        each.controller in side and "creature" in each.types.possible()
        for each in play.board.objects.values()
        if each.object.zone == "battlefield"
    ):
        return
    attack = (
        attacks[0].model_copy(
            update={"attackers": {name: target for each in attacks for name, target in each.attackers.items()}}
        )
        if attacks
        else _required(play, Attack(type="attack", player=side[0], attackers={}), "attack")
    )
    assert isinstance(attack, Attack)
    if not (attacks or attack.attackers):
        return
    board = _ruled_on(play, attack, *attack.attackers)
    watchful = [name for name in attack.attackers if play.sure(board.has(name, "vigilance"))]
    for name, target in attack.attackers.items():
        play.tell(
            say("play-attacks", card=play.label(name), whom=play.label(target)),
            name,
            target,
            rule="508.1k",
            weight=Weight.BASIC,
        )
    for name in watchful:
        play.explain(say("play-vigilance", card=play.label(name)), name, rule="702.20b")
    happen(
        play,
        (
            Event.of(kind=Kind.TAP, what=name, who=board[name].object.controller, tags=tagged("to attack"))
            for name in attack.attackers
            if name not in watchful
        ),
    )
    optional_costs_to_attack_may_be_paid(play, attack.attackers)
    for name, target in attack.attackers.items():
        _tolls_are_paid(play, board, "attack", name, (target,))
    attackers = [play.game.objects[name] for name in attack.attackers if name in play.game.objects]
    play.game = play.game.with_objects(
        *(each.but(attacking=attack.attackers[each.id], tapped=each.tapped) for each in attackers)
    )
    happen(
        play,
        (_attack_of(play, each.id) for each in attackers),
    )


def _attack_of(play: Play, name: str) -> Event:
    """It keeps the creature's power, where that is known."""
    found = play.board[name]
    event = Event.of(kind=Kind.ATTACK, what=name, who=found.object.controller, by=found.object.attacking)
    return event.but(total=found.power, tags=tagged(WITH_ITS_POWER)) if isinstance(found.power, int) else event


@as_it_ends("declare_attackers", "508.8")
def steps_are_skipped_without_attackers(play: Play) -> None:
    game = play.game
    since = max((place for place, each in enumerate(game.log) if each.detail == "beginning_of_combat"), default=0)
    if not any(each.attacking for each in game.objects.values()) and not any(
        each.kind is Kind.ATTACK for each in game.log[since:]
    ):
        play.change(agenda=game.agenda[game.agenda.index("end_of_combat") :])


@turn_based(
    "declare_blockers", "509.1", "509.1g", "509.1h", "509.1i", "509.3a", "509.3b", "509.3f", "509.3g", "508.3f",
    "509.3e",
)  # fmt: skip
def blockers_are_declared(play: Play, declared: Sequence[Action]) -> None:
    game, stated = play.game, [each for each in declared if isinstance(each, Block)]
    attackers = [each for each in game.objects.values() if each.attacking]
    defenders = dict.fromkeys(
        game.table.side(defender_of(game, each.attacking or ""))[0]
        for each in attackers
        if each.attacking in (*game.objects, *game.table.playing)
    )
    pairs: list[tuple[str, str]] = []
    for player in dict.fromkeys((*(game.table.side(each.player)[0] for each in stated), *defenders)):
        theirs = [each for each in stated if each.player in game.table.side(player)]
        can_block = any(
            each.controller in game.table.side(player) and "creature" in each.types.possible()
            for each in play.board.objects.values()
            if each.object.zone == "battlefield"
        )
        if not (theirs or can_block):
            continue
        empty = Block(type="block", player=player, blockers={})
        block = empty.model_copy(update={"blockers": _merged(theirs)}) if theirs else _required(play, empty, "block")
        assert isinstance(block, Block)
        if theirs or block.blockers:
            board = _ruled_on(play, block, *block.blockers)
            pairs += blocks_of(block)
            for name, targets in block.blockers.items():
                _tolls_are_paid(play, board, "block", name, targets)
    _they_block(play, pairs)


def _merged(blocks: Sequence[Block]) -> dict[str, tuple[str, ...]]:
    blockers: dict[str, tuple[str, ...]] = {}
    for name, attackers in (pair for each in blocks for pair in each.blockers.items()):
        blockers[name] = (*blockers.get(name, ()), *attackers)
    return blockers


def _they_block(play: Play, pairs: list[tuple[str, str]]) -> None:
    events = []
    for blocker, attacker in pairs:
        play.update(blocker, blocking=(*play.game.objects[blocker].blocking, attacker))
        play.update(attacker, blocked=True)
        play.tell(
            say("play-blocks", card=play.label(blocker), other=play.label(attacker)),
            blocker,
            attacker,
            rule="509.1g",
            weight=Weight.BASIC,
        )
        events.append(Event.of(kind=Kind.BLOCK, what=blocker, who=play.game.objects[blocker].controller, by=attacker))
        events.append(
            Event.of(kind=Kind.BLOCKED, what=attacker, who=play.game.objects[attacker].controller, by=blocker)
        )
    unblocked = [each for each in play.game.objects.values() if each.attacking and not each.blocked]
    happen(
        play,
        [
            *events,
            *(
                Event.of(kind=Kind.UNBLOCKED, what=each.id, who=each.controller, by=each.attacking)
                for each in unblocked
            ),
        ],
    )


@as_it_ends("end_of_combat", "511.3")
def creatures_leave_combat(play: Play) -> None:
    for name in [name for name, each in play.game.objects.items() if each.attacking or each.blocking]:
        remove_from_combat(play, name)
