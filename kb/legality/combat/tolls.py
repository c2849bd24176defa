"""Costs to attack and to block (508.1h-j, 509.1d-f)."""

from collections.abc import Iterator

from kb.game.layers import Board, InForce, Truth, Unknown, View, both, needs
from kb.game.requests.combat import Attack, Block
from kb.game.state import Game
from kb.game.table.totals import life_of
from kb.legality.combat.attack_restrictions import is_against
from kb.legality.combat.block_restrictions import bears_on_pair
from kb.legality.combat.defending_player import restriction_is_for_one_player
from kb.legality.combat.quotas import declared
from kb.legality.combat.scene import broken, combat_board, defending
from kb.legality.mana import Means, can_pay, generic_cost
from kb.legality.wording import saying
from kb.oracle.combat import Deed, Toll
from kb.oracle.effects.players import CantLoseLife
from kb.oracle.mana_costs import ManaCost, ManaSymbol, read_mana_cost
from kb.oracle.terms import YOURS, all_of
from kb.rulings.findings import Finding, Findings, Weight, holds, supports
from kb.rulings.registry import predicate
from ontology.messages import Sayable, person, say

_MOST_SYMBOLS = 10_000


def tolls_on(
    board: Board, deed: Deed, creature: str, targets: tuple[str, ...]
) -> Iterator[tuple[InForce[Toll], Truth]]:
    for force in board.concerning(Toll, creature):
        for target in targets if force.effect.deed == deed else ():
            if deed == "attack":
                applies = force.applies_to(board, creature, defending=defending(board, target))
                truth = both(applies, is_against(board, force, force.effect.whom, creature, target))
            else:
                truth = bears_on_pair(board, force, creature, target, force.effect.whom)
            if truth is not False:
                yield force, truth
                break


class _Bill:
    """What one player surely owes, and why they may owe more."""

    def __init__(self) -> None:
        self.generic = self.life = 0
        self.symbols: list[ManaSymbol] = []
        self.permanents: list[tuple[InForce[Toll], int]] = []
        self.more_mana: Unknown | None = None
        self.more_of_another_kind: Unknown | None = None
        self.reasons: dict[Sayable, bool] = {}

    def add(self, board: Board, force: InForce[Toll], creature: str, truth: Truth) -> None:
        toll, says = force.effect, saying(force)
        self.reasons[says] = toll.whom is not None
        times, cost = board.amount(toll.times, force.about(board, creature)), read_mana_cost(toll.mana)
        if toll.permanents is not None and truth is True and isinstance(times, int):
            self.permanents.append((force, times))
        elif toll.other or cost is None or len(self.symbols) > _MOST_SYMBOLS:
            self.more_of_another_kind = Unknown((say("toll-whether-paid", says=says),))
        elif isinstance(truth, Unknown) and toll.life:
            self.more_of_another_kind = truth
        elif isinstance(truth, Unknown):
            self.more_mana = truth
        elif isinstance(times, Unknown):
            self.more_mana = times
        else:
            self.life += toll.life
            self.generic += max(times, 0) * sum(symbol.generic or 0 for symbol in cost.symbols)
            self.symbols += [symbol for symbol in cost.symbols if symbol.generic is None] * min(times, _MOST_SYMBOLS)

    @property
    def mana(self) -> ManaCost:
        return ManaCost(
            (*(generic_cost(self.generic).symbols if self.generic or not self.symbols else ()), *self.symbols)
        )


@predicate("508.1j", "508.1h", on=Attack)
def costs_to_attack_are_paid(game: Game, attack: Attack) -> Findings:
    return _paid(combat_board(game, attack), "attack", attack, totalled="508.1h")


@predicate("509.1f", "509.1d", on=Block)
def costs_to_block_are_paid(game: Game, block: Block) -> Findings:
    return _paid(combat_board(game, block), "block", block, totalled="509.1d")


def _paid(board: Board, deed: Deed, action: Attack | Block, totalled: str) -> Findings:
    if not board.any_of(Toll):
        return
    bills: dict[str, _Bill] = {}
    for creature, targets in declared(action).items():
        controller = board[creature].controller
        for force, truth in tolls_on(board, deed, creature, targets):
            payer = action.player if isinstance(controller, Unknown) else controller
            bills.setdefault(payer, _Bill()).add(board, force, creature, truth)
    for payer, bill in bills.items():
        given = restriction_is_for_one_player(board.game) if deed == "attack" and any(bill.reasons.values()) else []
        costs = (say("toll-there-is-a-cost", says=says) for says in bill.reasons)
        given += [supports(cost, rule=totalled, gist=cost) for cost in costs]
        if bill.permanents:
            yield from _permanents_suffice(board, payer, bill, given)
        yield from _settled(board, payer, bill, given)


def _permanents_suffice(board: Board, payer: str, bill: _Bill, given: list[Finding]) -> Findings:
    """What is to be sacrificed or returned. Costs of different kinds may compete for the same permanents."""
    force, wanted = bill.permanents[0][0], sum(count for _, count in bill.permanents)
    fitting = board.select(all_of(force.effect.permanents, YOURS), View(payer, force.view.source))
    says = saying(force)
    lacking: Truth = len(fitting) < wanted
    if len({each.effect.permanents for each, _ in bill.permanents}) > 1 or any(
        fits is not True for fits in fitting.values()
    ):
        lacking = Unknown((say("toll-whether-paid", says=says),))
    if lacking is not False:
        because = say("toll-too-few-permanents", payer=person(payer), fitting=len(fitting), wanted=wanted)
        yield from broken(lacking, because, given=given)


def _settled(board: Board, payer: str, bill: _Bill, given: list[Finding]) -> Findings:
    pool, assuming = board.game.players[payer].mana, []
    life = 0
    if bill.life or any(symbol.is_phyrexian for symbol in bill.symbols):
        total = life_of(board.game, payer)
        if total.value is None or board.any_of(CantLoseLife):
            yield from needs(Unknown((say("toll-how-much-life", payer=person(payer)),)))
            return
        life, assuming = total.value, [fact for ground in total.grounds for fact in ground.assuming]
    if pool is None:
        assuming.append(say("legality-enough-mana", player=payer))
    affordable = life >= bill.life and (pool is None or can_pay(bill.mana, Means(pool, life=life - bill.life)))
    price = say("toll-life", life=bill.life) if bill.life else str(bill.mana)
    doubt = bill.more_of_another_kind if bill.more_of_another_kind is not None or pool is None else bill.more_mana
    if affordable and doubt is None:
        because = say("toll-affordable", payer=person(payer))
        yield holds(because, weight=Weight.IN_DOUBT, given=given, assuming=assuming)
        return
    because = say("toll-unaffordable", payer=person(payer), price=price)
    yield from broken(doubt if affordable and doubt is not None else True, because, given=given, assuming=assuming)
