"""Where lethal damage comes first: trample, and the damage assignment order of older editions."""

from kb.game.layers import Board, Truth, Unknown, both, either, every, grounds_of, needs, negated, some
from kb.game.layers.amounts import stat_of
from kb.game.layers.evaluation import compared
from kb.game.requests.combat import AssignDamage
from kb.game.state import Game
from kb.legality.combat.damage import (
    FREE_DIVISION_SINCE,
    damage_goes_to_the_creatures_in_combat,
    damage_is_divided_freely_in_combat,
    opposite,
    reaches_what_it_attacks,
    recipients,
    unblocked_creature_hits_what_it_attacks,
)
from kb.legality.combat.scene import broken, combat_board, defender, some_of
from kb.legality.wording import saying
from kb.oracle.combat import Assigns
from kb.rulings.findings import Finding, Findings, Weight, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say

_IN_COMBAT = (damage_is_divided_freely_in_combat, damage_goes_to_the_creatures_in_combat)


def _gets_lethal(board: Board, assignment: AssignDamage, name: str) -> Truth:
    found, amount = board[name], assignment.to.get(name, 0)
    enough = compared(amount + found.object.damage, ">=", 0 if found.toughness is None else found.toughness)
    enough = either(enough, amount > 0 and board[assignment.source].has("deathtouch"))
    if enough is not True and len(opposite(board, name)) > 1:
        return Unknown((say("assign-what-others-assign", card=found.label),))
    return enough


def _lethal_grounds(board: Board, source: str, names: list[str]) -> list[Finding]:
    sizes = [step for name in names for step in grounds_of(board.game, name, "size")]
    return sizes + deathtouch_makes_any_damage_lethal(board, source)


def _lethal_amount(board: Board, source: str, name: str) -> Sayable | None:
    found = board[name]
    if not isinstance(found.toughness, int) or board[source].has("deathtouch") is not False:
        return None
    return say("assign-lethal-amount", card=found.label, amount=found.toughness - found.object.damage)


def _unless_banding(board: Board, others: list[str]) -> Truth:
    if any(board[name].has("banding") is not False for name in others):
        return Unknown((say("assign-banding-chooses"),))
    return True


@predicate("702.2c")
def deathtouch_makes_any_damage_lethal(board: Board, source: str) -> Findings:
    if board[source].has("deathtouch") is True:
        label = board.label(source)
        because = say("assign-deathtouch", card=label)
        yield supports(because, given=grounds_of(board.game, source, "deathtouch"), gist=because)


@predicate("702.19b", "702.19c", on=AssignDamage, overrides=(*_IN_COMBAT, unblocked_creature_hits_what_it_attacks))
def trample_carries_over_the_excess(game: Game, assignment: AssignDamage) -> Findings:
    board, source = combat_board(game, assignment), assignment.source
    found, blockers = board[source], board.blockers_of(source)
    over_planeswalkers = found.has("trample over planeswalkers")
    tramples, target = either(found.has("trample"), over_planeswalkers), found.object.attacking
    blocking = set(blockers)
    beyond = [name for name in recipients(assignment) if name not in blocking]
    if tramples is False or found.object.blocking or not beyond:
        return
    if target is None:
        yield undecided(
            missing_fact(say("assign-whom-it-attacks", card=found.label), field="attacking"), subject=source
        )
        return
    short = [name for name in blockers if _gets_lethal(board, assignment, name) is False]
    allowed, rule = every(_gets_lethal(board, assignment, name) for name in blockers), "702.19b"
    if not reaches_what_it_attacks(board, source, beyond):
        walker = target in game.objects and board[target].is_a("planeswalker")
        loyalty = stat_of(board, "loyalty counters", target, board.view(source)) if walker is True else None
        if walker is False and tramples is True:
            because = say("assign-trample-elsewhere", card=found.label)
            yield violated(because)
        if loyalty is None or over_planeswalkers is False or not {target, defender(board, target)}.issuperset(beyond):
            return
        worn_down = compared(assignment.to.get(target, 0), ">=", loyalty)
        if worn_down is False and sum(each.attacking == target for each in game.objects.values()) > 1:
            worn_down = Unknown((say("assign-what-others-assign", card=board.label(target)),))
        allowed, rule = both(allowed, both(over_planeswalkers, worn_down)), "702.19c"
    grounds = grounds_of(board.game, source, "trample") + _lethal_grounds(board, source, blockers)
    if allowed is False and tramples is True:
        names = some_of(board, short or [target])
        because = say("assign-lethal-first", card=found.label, names=names)
        gist = _lethal_amount(board, source, short[0]) if short else None
        yield violated(because, weight=Weight.IN_DOUBT, rule=rule, given=grounds, gist=gist)
    elif (truth := both(both(tramples, allowed), _unless_banding(board, blockers))) is True:
        because = say("assign-tramples-over", card=found.label)
        yield holds(because, since=say("assign-lethal-then-trample"), rule=rule, subject=source, given=grounds)
    elif isinstance(truth, Unknown):
        yield from needs(truth, rule=rule, subject=source)


@predicate("609.4", on=AssignDamage, overrides=(*_IN_COMBAT, trample_carries_over_the_excess))
def assigns_as_though_unblocked(game: Game, assignment: AssignDamage) -> Findings:
    board, source = combat_board(game, assignment), assignment.source
    if not reaches_what_it_attacks(board, source, recipients(assignment)):
        return
    for force, truth in board.affecting(Assigns, source):
        # Trample's refusal has no subject, and the others' is the source: this lifts both.
        for subject in (source, None) if force.effect.how == "as though unblocked" else ():
            says = saying(force)
            because = say("assign-as-though-unblocked", says=says)
            yield from (
                needs(truth, subject=subject) if isinstance(truth, Unknown) else [holds(because, subject=subject)]
            )


@predicate(
    *(f"2014-02-01/{rule}" for rule in ("510.1c", "510.1d", "509.2", "509.3")),
    on=AssignDamage,
    before=FREE_DIVISION_SINCE,
)
def damage_follows_the_assignment_order(game: Game, assignment: AssignDamage) -> Findings:
    board, source = combat_board(game, assignment), assignment.source
    others, label = opposite(board, source), board.label(source)
    if len(others) < 2:
        return
    rule, announced = (
        f"2014-02-01/{each}" for each in (("510.1d", "509.3") if board[source].object.blocking else ("510.1c", "509.2"))
    )
    order, hit = assignment.order, [name for name in others if assignment.to.get(name)]
    if order is not None and sorted(order) != sorted(others):
        because = say("assign-order-incomplete", card=label)
        yield violated(because, rule=announced)
        return
    lethal = {name: _gets_lethal(board, assignment, name) for name in others}
    if order is not None:
        last = max((place for place, name in enumerate(order) if assignment.to.get(name)), default=0)
        skips = negated(every(lethal[name] for name in order[:last]))
    elif sum(lethal[name] is False for name in hit) > 1:
        skips = True
    else:
        matters = some(negated(lethal[name]) for name in others if hit and hit != [name])
        skips = matters is not False and Unknown((missing_fact(say("assign-which-order", card=label), field="order"),))
    ordered = say("assign-has-an-order", card=label)
    grounds = [supports(ordered, rule=announced), *_lethal_grounds(board, source, others)]
    because = say("assign-in-order")
    if skips is False:
        yield holds(because, weight=Weight.IN_DOUBT, rule=rule, given=grounds)
    else:
        yield from broken(both(skips, _unless_banding(board, others)), because, rule=rule, given=grounds)
