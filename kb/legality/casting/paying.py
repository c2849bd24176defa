"""Paying the total cost (601.2f-h). It can be paid if any of its options can."""

from collections.abc import Sequence

from kb.game.layers import Number, Unknown, board_of, needs
from kb.game.state import Game
from kb.legality.casting.life import life_payment
from kb.legality.casting.mana_means import HELPERS, Bill, bill_for, is_payable
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpecialProposal, SpellProposal
from kb.legality.casting.resources import player_has_the_resources_to_pay
from kb.legality.casting.restricted_mana import mana_that_cant_be_spent, pool_without, spends_no_mana
from kb.legality.casting.spell_forms import FACE_RULES
from kb.legality.casting.total_cost import Change, changes_to, cost_to_pay
from kb.legality.wording import citing
from kb.oracle.casting.costs import Life, Mana, Part
from kb.oracle.casting.effects import CantPayWith, LeastSpellCost, SpellCostChange
from kb.rulings.findings import Finding, Findings, Status, Weight, assumed, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, as_card, listed, say, term

# With this much spent on something else, none is left for Phyrexian symbols.
_ALL_LIFE = 10**18
_SYMBOL_RULES = {
    "107.4e": say("pay-hybrid"),
    "107.4f": say("pay-phyrexian"),
    "107.4c": say("pay-colorless"),
    "107.3a": say("pay-x"),
}


@predicate("118.6", "601.2h", on=SpellProposal, stage=3)
def spell_without_a_mana_cost_cant_be_paid_for(game: Game, spell: SpellProposal) -> Findings:
    found = board_of(game)[spell.source]
    if found.mana_cost is None or found.mana_cost.symbols or found.is_a("land") is True:
        return
    if any(method.instead is not None for method in spell.methods):
        return
    if found.object.card is not None or found.object.states("mana_cost"):
        because = say("pay-no-mana-cost", card=spell.label)
        yield violated(because)
        yield violated(say("pay-total-cost"), rule="601.2h")
    elif game.players[spell.player].mana is not None:
        yield undecided(missing_fact(say("pay-which-mana-cost", card=spell.label), field="mana_cost"))


@predicate("601.2h", "602.2b", on=(SpellProposal, AbilityProposal, SpecialProposal), stage=3)
def total_cost_can_be_paid(game: Game, proposal: Proposal) -> Findings:
    changes = changes_to(game, proposal)
    options = [list(_payment(game, proposal, parts, changes)) for parts in cost_to_pay(game, proposal)]
    best = min(options, key=_badness)
    if not _badness(best)[0]:
        yield from best
        return
    yield from (finding for option in options for finding in option)
    if isinstance(proposal, AbilityProposal):
        because = say("pay-ability-in-full")
        yield violated(because, rule="602.2b")


def _badness(findings: list[Finding]) -> tuple[bool, bool]:
    statuses = {finding.status for finding in findings}
    return Status.VIOLATED in statuses, Status.UNDECIDED in statuses


def payable_options(game: Game, proposal: Proposal) -> list[tuple[Part, ...]]:
    """Of a cost that can be paid in some way."""
    options = list(cost_to_pay(game, proposal))
    if len(options) == 1:
        return options
    changes = changes_to(game, proposal)
    return [parts for parts in options if not _badness(list(_payment(game, proposal, parts, changes)))[0]]


def life_asked(game: Game, proposal: Proposal, parts: Sequence[Part], changes: Sequence[Change]) -> list[Number]:
    amounts = [board_of(game).amount(part.amount, proposal.view) for part in parts if isinstance(part, Life)]
    for change in (change for change in changes if change.adjustment.life):
        doubt = change.applies if isinstance(change.applies, Unknown) else change.times
        amounts.append(doubt if isinstance(doubt, Unknown) else change.adjustment.life * doubt)
    return amounts


def asks_for_mana(game: Game, proposal: Proposal, parts: Sequence[Part], changes: Sequence[Change]) -> bool:
    has_a_floor = isinstance(proposal, SpellProposal) and board_of(game).any_of(LeastSpellCost)
    return has_a_floor or bool(changes) or any(isinstance(part, Mana) for part in parts)


def _payment(game: Game, proposal: Proposal, parts: Sequence[Part], changes: Sequence[Change]) -> Findings:
    board, life = board_of(game), 0
    for amount in life_asked(game, proposal, parts, changes):
        if isinstance(amount, Unknown):
            yield from needs(amount)
        else:
            life += max(amount, 0)
    yield from mana_covers_the_cost(game, proposal, parts, changes, life)
    yield from life_payment(game, proposal.player, life)
    for force, applies in board.affecting(CantPayWith, proposal.player) if life else ():
        because = citing(force, say("pay-not-with-life"))
        yield from needs(applies) if isinstance(applies, Unknown) else [violated(because)]
    yield from player_has_the_resources_to_pay(game, proposal, parts)


@predicate("601.2h", "118.3", "903.8")
def mana_covers_the_cost(
    game: Game, proposal: Proposal, parts: Sequence[Part], changes: Sequence[Change], life: int
) -> Findings:
    player = proposal.player
    pool = pool_without(game, player, mana_that_cant_be_spent(game, player, proposal))
    pool = "" if spends_no_mana(game, proposal) else pool

    if pool is None:
        if asks_for_mana(game, proposal, parts, changes):
            yield assumed(say("legality-enough-mana", player=player))
        return
    bill = bill_for(game, proposal, parts, changes, hopeful=False)
    payable = is_payable(bill, pool, life)
    if not payable and bill.doubts:
        doubts, bill = bill.doubts, bill_for(game, proposal, parts, changes, hopeful=True)
        if is_payable(bill, pool, life):
            yield from (need for doubt in doubts for need in needs(doubt))
            return
    if not (bill.generic or bill.symbols or bill.least):
        return
    given = total_cost_is_determined(bill, parts, changes)
    because = _means_against_the_bill(bill, pool, life, is_enough=payable)
    if payable:
        idle = () if changes or not isinstance(proposal, SpellProposal) else board_of(game).in_force(SpellCostChange)
        gist = say("pay-not-changed-by", card=as_card(idle[0].label)) if idle else None
        yield holds(because, weight=Weight.IN_DOUBT, given=given, gist=gist)
        return
    yield violated(because, given=given)
    lacking = say("pay-needs-the-means")
    yield violated(lacking, rule="118.3")
    for change in changes:
        if change.rule == "903.8":
            yield violated(change.because, rule="903.8")


def _means_against_the_bill(bill: Bill, pool: str, life: int, *, is_enough: bool) -> Sayable:
    proposal, outcome = bill.proposal, "enough" if is_enough else "too-little"
    how = [
        method.name for method in proposal.methods if method.instead is not None or method.rule in FACE_RULES.values()
    ]
    price = say("pay-price-cast-so", bill=str(bill), how=listed(how)) if how else str(bill)
    besides: list[Sayable] = [term(keyword) for keyword in bill.keywords] if bill.helpers else []
    if is_enough and any(each.is_phyrexian for each in bill.to_pay().symbols) and not is_payable(bill, pool, _ALL_LIFE):
        besides.append(say("pay-with-life"))
    if not pool and spends_no_mana(bill.game, proposal):
        return say(f"pay-manaless-{outcome}", card=proposal.label, player=proposal.player, bill=price)
    has = pool.upper() if pool else say("pay-no-mana")
    if besides:
        return say(f"pay-helped-{outcome}", has=has, besides=listed(besides), player=proposal.player, bill=price)
    return say(f"pay-mana-{outcome}", has=has, player=proposal.player, bill=price)


@predicate("601.2f", "118.7", "903.8", "702.41a", "702.125a", *_SYMBOL_RULES, *(rule for rule, _ in HELPERS.values()))
def total_cost_is_determined(bill: Bill, parts: Sequence[Part], changes: Sequence[Change]) -> Findings:
    for change in changes:
        if change.applies is True:
            yield supports(change.because, rule=change.rule, gist=change.because)
    for force in board_of(bill.game).in_force(LeastSpellCost) if bill.least else ():
        because = citing(force, say("pay-least-cost"))
        yield supports(because, gist=because)
    how = [method.name for method in bill.proposal.methods if method.instead is not None]
    yield supports(
        say("pay-total-cast-so", bill=str(bill), how=listed(how)) if how else say("pay-total", bill=str(bill))
    )
    symbols = [symbol for part in parts if isinstance(part, Mana) for symbol in part.cost.symbols]
    present = {
        "107.4e": any(symbol.is_hybrid for symbol in symbols),
        "107.4f": any(symbol.is_phyrexian for symbol in symbols),
        "107.4c": any(symbol.halves == ("C",) for symbol in symbols),
        "107.3a": any(symbol.is_variable for symbol in symbols),
    }
    yield from (supports(_SYMBOL_RULES[rule], rule=rule) for rule, is_there in present.items() if is_there)
    for keyword in bill.keywords:
        because = say("pay-helpers", keyword=term(keyword), helpers=len(bill.helpers))
        yield supports(because, rule=HELPERS[keyword][0], gist=because)
