"""The total mana cost, and all that can go towards it, with every doubt settled for the player or against them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kb.game.layers import Truth, Unknown, board_of, both, negated, some
from kb.game.state import Game
from kb.game.table.totals import life_of
from kb.legality.casting.life import cant_lose_life
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpellProposal
from kb.legality.casting.spell_tests import is_about_the_ability, is_about_the_spell
from kb.legality.casting.total_cost import Change
from kb.legality.mana import Means, can_pay, generic_cost
from kb.legality.mana.payment import LIFE_PER_PHYREXIAN_SYMBOL
from kb.oracle.casting.costs import Mana, Objects, Part, TapSymbol, in_your
from kb.oracle.casting.effects import CantPayWith, LeastSpellCost, PaysLifeFor, SpendsManaAs, XNeedsColor
from kb.oracle.casting.ways import Assisted, own_effects
from kb.oracle.mana_costs import COLORS, ManaCost, ManaSymbol
from kb.oracle.terms import BATTLEFIELD, CREATURE, YOURS, Filter, Has, Not, State, all_of, any_of
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import Struct, field

# More than any pool that a request can state.
_PLENTY = 2000
_UNTAPPED = all_of(BATTLEFIELD, YOURS, Not(State.TAPPED))
_ARTIFACT = Has("types", "artifact")
# What each keyword lets pay for a mana, and its rule.
HELPERS: dict[str, tuple[str, Filter]] = {
    "convoke": ("702.51a", all_of(_UNTAPPED, CREATURE)),
    "improvise": ("702.126a", all_of(_UNTAPPED, _ARTIFACT)),
    "delve": ("702.66a", in_your("graveyard")),
    "waterbend": ("701.67a", all_of(_UNTAPPED, any_of(CREATURE, _ARTIFACT))),
}


class Floor(NamedTuple):
    """The least that the total cost may be. Life for a Phyrexian symbol is announced before it applies (601.2b)."""

    mana: int = 0
    # How many symbols count towards it even if life is paid for them.
    despite_life: int = 0

    def raising(self, cost: ManaCost, means: Means, with_life: int) -> ManaCost:
        """The cost with what it lacks of the floor, once reduced and with so many symbols paid with life."""
        total = sum(1 if each.generic is None else each.generic for each in cost.symbols)
        total -= means.generic_help + len(means.colored_help) + max(0, with_life - self.despite_life)
        lacking = self.mana - total if self.mana else 0
        return ManaCost((*generic_cost(lacking).symbols, *cost.symbols)) if lacking > 0 else cost


class Bill(Struct):
    game: Game
    proposal: Proposal
    # Whether doubts are settled in the player's favour.
    hopeful: bool
    symbols: list[ManaSymbol] = field(default_factory=list)
    generic: int = 0
    generic_discount: int = 0
    colored_discount: list[frozenset[str]] = field(default_factory=list)
    least: int = 0
    # What can be tapped or exiled for a mana, with the colours that it can pay.
    helpers: dict[str, frozenset[str]] = field(default_factory=dict)
    keywords: list[str] = field(default_factory=list)
    doubts: list[Unknown] = field(default_factory=list)

    def favoured(self, truth: Truth) -> bool:
        """Of a fact that helps the player."""
        if isinstance(truth, Unknown):
            self.doubts.append(truth)
            return self.hopeful
        return truth

    def burdened(self, truth: Truth) -> bool:
        return not self.favoured(negated(truth))

    def add(self, cost: ManaCost, times: int = 1) -> None:
        for symbol in cost.symbols:
            if symbol.is_variable or symbol.generic is not None:
                self.generic += symbol.mana_value(self.proposal.x or 0) * times
            else:
                self.symbols += [symbol] * min(times, _PLENTY)

    def change(self, change: Change) -> None:
        more, times = change.adjustment.more, change.times
        if not (self.burdened(change.applies) if more else self.favoured(change.applies)):
            return
        if isinstance(times, Unknown):
            times = _PLENTY if self.favoured(times) != more else 0
        times = max(times, 0)
        if more:
            self.add(change.adjustment.mana, times)
            return
        if change.leaves_one_mana and (self.generic or self.symbols):
            self.least = max(self.least, 1)
        for symbol in change.adjustment.mana.symbols:
            if symbol.generic is not None:
                self.generic_discount += symbol.generic * times
            elif change.adjustment.only_colored:
                for _ in range(min(times, len(self.symbols))):
                    self._strike_out(symbol.colors)
            else:
                self.colored_discount += [(COLORS | {"C"}).intersection(symbol.halves)] * min(times, _PLENTY)

    def _strike_out(self, colors: frozenset[str]) -> None:
        """A plain symbol is the best one to be rid of. Among different hybrid ones the choice is left open."""
        matching = [symbol for symbol in self.symbols if not colors.isdisjoint(symbol.halves)]
        plain = [symbol for symbol in matching if len(symbol.halves) == 1]
        if not plain and len(set(matching)) > 1 and self.favoured(_WHICH_HYBRID):
            self.colored_discount.append(colors)
        elif matching:
            self.symbols.remove((plain or matching)[0])

    def to_pay(self) -> ManaCost:
        symbols = as_payable_with_life(self.game, self.proposal.player, self.symbols)
        return ManaCost((*generic_cost(self.generic).symbols, *symbols))

    def floor(self) -> Floor:
        colors = _paid_with_life(self.game, self.proposal.player) if self.least else set()
        return Floor(self.least, sum(not colors.isdisjoint(each.halves) for each in self.symbols))

    def __str__(self) -> str:
        """Reductions are applied in the plainest way, which is all that a reader needs."""
        symbols, generic = list(self.symbols), self.generic - self.generic_discount
        for kinds in self.colored_discount:
            matching = next((symbol for symbol in symbols if not kinds.isdisjoint(symbol.halves)), None)
            symbols.remove(matching) if matching else None
            generic -= matching is None
        generic = max(generic, 0, self.least - len(symbols))
        return (f"{{{generic}}}" if generic or not symbols else "") + "".join(map(str, symbols[:40]))


@procedure("118.7a", "118.7b", "118.7c", "118.7d", "118.7f", "702.41b")
def reductions_take_off_mana_of_their_kind(bill: Bill, changes: Sequence[Change]) -> None:
    for change in (each for each in changes if not each.adjustment.more):
        bill.change(change)


def bill_for(game: Game, proposal: Proposal, parts: Sequence[Part], changes: Sequence[Change], hopeful: bool) -> Bill:
    board, bill = board_of(game), Bill(game, proposal, hopeful)
    for part in parts:
        if isinstance(part, Mana):
            bill.add(part.cost)
    for change in (each for each in changes if each.adjustment.more):
        bill.change(change)
    reductions_take_off_mana_of_their_kind(bill, changes)
    keywords: dict[str, Truth] = {"waterbend": any(isinstance(part, Mana) and part.waterbend for part in parts)}
    if isinstance(proposal, SpellProposal):
        keywords |= {name: board.has(proposal.source, name) for name in ("improvise", "delve", "convoke")}
        for force in board.in_force(LeastSpellCost):
            if board.reaches(force.view, proposal.player) and bill.burdened(force.holds(board)):
                bill.least = max(bill.least, force.effect.mana)
        is_assisted = any(own_effects(held.ability, Assisted) for held in board[proposal.source].abilities)
        if is_assisted and bill.favoured(_ASSISTED):
            bill.generic_discount += _PLENTY
    for name in (name for name, has in keywords.items() if bill.favoured(has)):
        _enlist(bill, name, parts)
    for own in board.in_force(XNeedsColor):
        is_helped = bill.generic_discount or bill.colored_discount or bill.helpers
        if own.view.source == proposal.source and proposal.x and not (is_helped and bill.favoured(_REDUCED_X)):
            colored = min(proposal.x, bill.generic, _PLENTY)
            bill.generic -= colored
            bill.symbols += [ManaSymbol((own.effect.color,))] * colored
    return bill


def _paid_with_life(game: Game, player: str) -> set[str]:
    """The colours for which an effect lets life be paid. It changes the payment, and not the cost."""
    return {force.effect.color for force, sure in board_of(game).affecting(PaysLifeFor, player) if sure is True}


def as_payable_with_life(game: Game, player: str, symbols: Iterable[ManaSymbol]) -> list[ManaSymbol]:
    colors = _paid_with_life(game, player)
    return [
        each if each.is_phyrexian or colors.isdisjoint(each.halves) else ManaSymbol((*each.halves, "P"))
        for each in symbols
    ]


_ASSISTED = Unknown((say("pay-how-much-assist"),))
_SHARED = Unknown((say("pay-which-objects"),))
_WHICH_HYBRID = Unknown((say("pay-which-hybrid"),))
_REDUCED_X = Unknown((say("pay-how-much-of-x"),))
_SNOW = Unknown((say("pay-which-snow"),))


def _enlist(bill: Bill, keyword: str, parts: Sequence[Part]) -> None:
    board, proposal = board_of(bill.game), bill.proposal
    wanted_too = "exile" if keyword == "delve" else "tap"
    competing = any(isinstance(part, Objects) and part.verb == wanted_too for part in parts)
    if keyword == "waterbend":
        # It pays only the generic mana of its own part of the cost (701.67b).
        competing = competing or bill.generic > sum(
            p.cost.mana_value() for p in parts if isinstance(p, Mana) and p.waterbend
        )
    if competing and not bill.favoured(_SHARED):
        return
    bill.keywords.append(keyword)
    for name, fits in board.select(HELPERS[keyword][1], proposal.view).items():
        if not (name == proposal.source and TapSymbol() in parts) and bill.favoured(fits):
            colors = (
                color
                for color in sorted(COLORS)
                if keyword == "convoke" and bill.favoured(board[name].colors.has(color))
            )
            bill.helpers[name] = frozenset(colors)


def is_payable(bill: Bill, pool: str, life_spent: int) -> bool:
    means = means_of(bill, pool, life_spent, with_helpers=True)
    by_life = min(bill.floor().despite_life, max(means.life, 0) // LIFE_PER_PHYREXIAN_SYMBOL)
    return means.mana + len(bill.helpers) + by_life >= bill.least and can_pay(bill.to_pay(), means)


@procedure("118.14", "609.4b")
def mana_is_spent_as_though_of_other_types(bill: Bill) -> frozenset[str]:
    game, proposal = bill.game, bill.proposal
    spent_as = frozenset[str]().union(*(method.manner.spent_as for method in proposal.methods if method.manner))
    for force, applies in board_of(game).affecting(SpendsManaAs, proposal.player):
        if force.effect.spells is not None:
            about = isinstance(proposal, SpellProposal) and is_about_the_spell(
                game, proposal.before, proposal.source, force, force.effect.spells
            )
            applies = both(applies, about)
        if (abilities := force.effect.abilities) is not None:
            about = isinstance(proposal, AbilityProposal) and is_about_the_ability(game, proposal, force, abilities)
            applies = both(applies, about)
        spent_as |= force.effect.types if bill.favoured(applies) else frozenset()
    return spent_as


def means_of(bill: Bill, pool: str, life_spent: int, *, with_helpers: bool) -> Means:
    return Means(
        pool,
        _spare_life(bill) - life_spent if any(symbol.is_phyrexian for symbol in bill.to_pay().symbols) else 0,
        (*bill.colored_discount, *(bill.helpers.values() if with_helpers else ())),
        bill.generic_discount,
        mana_is_spent_as_though_of_other_types(bill) or frozenset(),
        snow=any(symbol.halves == ("S",) for symbol in bill.symbols) and bill.favoured(_SNOW),
    )


def _spare_life(bill: Bill) -> int:
    game, player = bill.game, bill.proposal.player
    board = board_of(game)
    banned = some(applies for _, applies in board.affecting(CantPayWith, player))
    if bill.burdened(banned) or bill.burdened(cant_lose_life(game, player)):
        return 0
    life, grounds = life_of(game, player)
    board.assumptions.update((fact, None) for ground in grounds for fact in ground.assuming)
    if life is None:
        total = Unknown((missing_fact(say("pay-which-life-total", player=player), field="life"),))
        return _PLENTY if bill.favoured(total) else 0
    return life
