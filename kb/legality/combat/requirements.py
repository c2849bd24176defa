"""Requirements to attack and to block, of which a declaration must obey as many as it can (508.1d, 509.1c)."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from kb.game.layers import Board, InForce, Truth, Unknown, both, either, grounds_of_effect, needs
from kb.game.layers.mentions import mentions
from kb.game.requests.combat import Attack, Block
from kb.game.state import Game
from kb.legality.combat.alternatives import attack_choices, block_choices
from kb.legality.combat.attack_restrictions import is_against
from kb.legality.combat.block_restrictions import bears_on_pair
from kb.legality.combat.declarations import Declaration, Quota, Scope, Tally
from kb.legality.combat.obedience import Choices, Luring, Requirement, obeys_more
from kb.legality.combat.quotas import declared
from kb.legality.combat.scene import combat_board
from kb.legality.combat.tolls import tolls_on
from kb.legality.wording import saying
from kb.oracle.combat import Deed, Goaded, Lure, Must, MustBeBlocked
from kb.oracle.terms import Filter
from kb.rulings.findings import Findings, Weight, as_answer, holds, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import Reason, Sayable, listed, say

_MOST_SHOWN = 6
_MOST_WEIGHED = 50


@predicate("508.1d", on=Attack)
def attack_obeys_the_most_requirements(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    if board.any_of(Must, Goaded) or any(each.goaded_by for each in game.objects.values()):
        yield from _judged(board, declared(attack), choices_for(board, attack), "attack")


@predicate("509.1c", on=Block)
def block_obeys_the_most_requirements(game: Game, block: Block) -> Findings:
    board = combat_board(game, block)
    if board.any_of(Must, Lure, MustBeBlocked):
        yield from _judged(board, declared(block), choices_for(board, block), "block")


def choices_for(board: Board, action: Attack | Block) -> Choices:
    if isinstance(action, Attack):
        return attack_choices(board, action, _to_attack)
    return block_choices(board, action, _to_block, _to_be_blocked)


@predicate("701.15b")
def goaded_creature_attacks_another(board: Board, creature: str, goader: str) -> Findings:
    label = board.label(creature)
    yield supports(say("requirement-goaded", player=goader, card=label))


def _musts(board: Board, deed: Deed, creature: str, targets: Sequence[str]) -> Iterator[Requirement]:
    for force, sure in board.affecting(Must, creature):
        if force.effect.deed != deed:
            continue
        grounds, whom = partial(grounds_of_effect, board.game, force, creature), force.effect.whom
        if whom is None:
            yield Requirement(creature, None, sure, saying(force), grounds)
            continue
        truths = {target: is_against(board, force, whom, creature, target) for target in targets}
        yield Requirement(
            creature, tuple(each for each, truth in truths.items() if truth is True), sure, saying(force), grounds
        )
        for target, truth in truths.items():
            if isinstance(truth, Unknown):
                yield Requirement(creature, (target,), both(sure, truth), saying(force), grounds)


def _to_attack(board: Board, creature: str, targets: Sequence[str]) -> Iterator[Requirement]:
    yield from _musts(board, "attack", creature, targets)
    # Goading it again adds nothing for the same player (701.15d).
    goaders: dict[str, Truth] = dict.fromkeys(board[creature].object.goaded_by, True)
    for force, sure in board.affecting(Goaded, creature):
        goader = force.view.controller
        for player in board.game.table.playing if isinstance(goader, Unknown) else (goader,):
            goaders[player] = either(goaders.get(player, False), goader if isinstance(goader, Unknown) else sure)
    for player, sure in goaders.items():
        demand = say("requirement-is-goaded", player=player)
        grounds = partial(goaded_creature_attacks_another, board, creature, player)
        others = tuple(target for target in targets if target in board.game.players and target != player)
        yield Requirement(creature, None, sure, demand, grounds)
        yield Requirement(creature, others, sure, demand, grounds)


def _to_block(board: Board, creatures: Sequence[str], attackers: Sequence[str]) -> Iterator[Requirement | Luring]:
    for creature in creatures if board.any_of(Must) else ():
        yield from _musts(board, "block", creature, attackers)
    alike: dict[tuple[Filter, object], frozenset[str] | None] = {}
    for attacker in attackers:
        for force, applies in board.affecting(Lure, attacker):
            on, by = partial(_lured_by, board, force, attacker), force.effect.by
            is_general = applies is True and mentions(by).isdisjoint(("it", "source", "defending"))
            is_general = is_general and "defending" not in mentions(force.condition) | mentions(force.subject)
            if is_general and (key := (by, force.view.controller)) not in alike:
                truths = {name: board.matches(by, name, force.view) for name in creatures}
                is_sure = not any(isinstance(truth, Unknown) for truth in truths.values())
                alike[key] = frozenset(name for name, truth in truths.items() if truth is True) if is_sure else None
            if is_general and (lured := alike[by, force.view.controller]) is not None:
                yield from [Luring(lured, attacker, on)] if lured else ()
            else:
                yield from (each for each in map(on, creatures) if each.sure is not False)


def _lured_by(board: Board, force: InForce[Lure], attacker: str, creature: str) -> Requirement:
    sure = bears_on_pair(board, force, attacker, creature, force.effect.by)
    return Requirement(
        creature, (attacker,), sure, saying(force), partial(grounds_of_effect, board.game, force, creature)
    )


def _to_be_blocked(board: Board, attackers: Sequence[str]) -> Iterator[Quota]:
    for attacker in attackers:
        for force, sure in board.affecting(MustBeBlocked, attacker):
            wish = force.effect
            blockers = None if wish.by is None else board.select(wish.by, force.about(board, attacker))
            yield Quota(Scope(blockers, {attacker: True}), wish.least, wish.most, None, sure, saying(force), attacker)


def _judged(board: Board, made: Declaration, choices: Choices, deed: Deed) -> Findings:
    if not (choices.requirements or choices.lures or choices.wishes):
        return
    better = obeys_more(made, choices)
    if isinstance(better, Unknown):
        yield from needs(better)
    elif better is None:
        yield holds(
            _obeyed_or_excused(board, made, choices, deed),
            weight=Weight.IN_DOUBT,
            given=[
                step
                for each in islice(choices.requirements_on(dict.fromkeys(choices.creatures)), _MOST_SHOWN)
                if each.sure is True
                for step in each.grounds()
            ],
        )
    else:
        yield from _missed(board, made, better, choices, deed)


def _obeyed_or_excused(board: Board, made: Declaration, choices: Choices, deed: Deed) -> Sayable:
    weighed = islice(choices.requirements_on(dict.fromkeys(choices.creatures)), _MOST_WEIGHED)
    sure = [each for each in weighed if each.sure is True]
    if (unmet := next((each for each in sure if not each.is_obeyed(made)), None)) is None:
        if not sure:
            return say(f"requirement-most-by-{deed}")
        return say("requirement-obeyed", card=board.label(sure[0].creature), demand=sure[0].demand)
    card, targets = board.label(unmet.creature), tuple(choices.targets) if unmet.targets is None else unmet.targets
    if board[unmet.creature].object.tapped and unmet.creature not in made:
        return say("requirement-excused-tapped", card=card)
    for force, truth in tolls_on(board, deed, unmet.creature, targets):
        if truth is True:
            return say("requirement-excused-by-a-cost", card=card, says=saying(force))
    return say("requirement-excused", card=card, demand=unmet.demand)


def _duty(board: Board, requirement: Requirement, better: Declaration, deed: Deed) -> Reason:
    card = board.label(requirement.creature)
    if requirement.targets is None:
        return say(f"requirement-must-{deed}", card=card, demand=requirement.demand)
    named = requirement.targets if len(requirement.targets) <= _MOST_SHOWN else better[requirement.creature]
    whom = listed(map(board.label, named), "or")
    return say(f"requirement-must-{deed}-whom", card=card, whom=whom, demand=requirement.demand)


def _missed(board: Board, made: Declaration, better: Declaration, choices: Choices, deed: Deed) -> Findings:
    was, could = Tally(made), Tally(better)
    missed = [
        (_duty(board, each, better, deed), each.grounds)
        for each in choices.requirements_on({name: None for name in better if better[name] != made.get(name)})
        if each.sure is True and each.is_obeyed(better) and not each.is_obeyed(made)
    ]
    missed += [
        (say("requirement-must-be-blocked", card=board.label(wish.subject or ""), demand=wish.demand), list)
        for wish in choices.wishes
        if wish.sure is True and could.is_within(wish) is not False and was.is_within(wish) is not True
    ]
    for duty, grounds in missed[:_MOST_SHOWN]:
        yield violated(as_answer(say(f"requirement-missed-by-{deed}", duty=duty) if made else duty), given=grounds())
