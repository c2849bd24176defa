"""Determining the total cost (601.2f): what is to be paid, and what raises or lowers it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kb.game.layers import InForce, Number, Truth, Unknown, View, board_of, both
from kb.game.state import Game
from kb.legality.casting.modes import entwine_of
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpecialProposal, SpellProposal
from kb.legality.casting.spell_tests import is_about_the_ability, is_about_the_spell
from kb.legality.mana import generic_cost
from kb.legality.wording import citing
from kb.oracle.casting.costs import Cost, Mana, Objects, Part, Unknowable, costing, read_cost, together
from kb.oracle.casting.effects import AbilityCostChange, AdditionalCost, Adjustment, MayPayInstead, SpellCostChange
from kb.oracle.casting.ways import SpecialCostChange
from kb.oracle.mana_costs import ManaCost
from kb.oracle.terms import BATTLEFIELD, YOURS, Count, Ref, Unstated, Who, all_of
from kb.oracle.walking import walk
from kb.rulings.registry import procedure
from ontology.messages import Sayable, say
from ontology.values import replace

COMMANDER_TAX = 2
_MOST_OPTIONS = 32
_OPPONENTS = Count(Who.OPPONENT)


class Change(NamedTuple):
    """An increase or a reduction as it stands for this spell or ability."""

    adjustment: Adjustment
    applies: Truth
    times: Number
    rule: str
    because: Sayable
    leaves_one_mana: bool = False


def cost_to_pay(game: Game, proposal: Proposal) -> Cost:
    """The mana cost or its alternative, with all additional costs."""
    if isinstance(proposal, AbilityProposal):
        return (*_spelt_out(game, proposal, proposal.ability.cost), *_alternatives(game, proposal))
    if isinstance(proposal, SpecialProposal):
        return _spelt_out(game, proposal, proposal.action.cost)
    mana = board_of(game)[proposal.source].mana_cost
    printed = costing(Mana(mana)) if mana else costing(Unknowable("pay its mana cost"))
    cost = alternative_cost_takes_the_place_of_the_mana_cost(proposal) or printed
    for each in (*(additional_costs_are_added(game, proposal) or ()), *(modes_have_their_costs(game, proposal) or ())):
        cost = together(cost, each)
        if len(cost) > _MOST_OPTIONS:
            return costing(Unknowable("pay all of its additional costs"))
    return _spelt_out(game, proposal, cost)


def _alternatives(game: Game, proposal: AbilityProposal) -> Iterator[tuple[Part, ...]]:
    """Discarding the card is no part of its cycling cost."""
    kept = (part for part in proposal.ability.cost[0] if isinstance(part, Objects) and Ref.SELF in walk(part.filter))
    discarding = costing(*(part for part in kept if part.verb == "discard"))
    for force, applies in board_of(game).affecting(MayPayInstead, proposal.player):
        truth = both(applies, is_about_the_ability(game, proposal, force, force.effect.abilities))
        if truth is not False:
            yield from together(force.effect.cost if truth is True else costing(Unknowable(force.text)), discarding)


@procedure("118.9", "118.9c", "118.6a")
def alternative_cost_takes_the_place_of_the_mana_cost(proposal: Proposal) -> Cost | None:
    return next((method.instead for method in proposal.methods if method.instead is not None), None)


@procedure("118.8", "118.8a", "118.8d", "118.9d")
def additional_costs_are_added(game: Game, proposal: Proposal) -> list[Cost]:
    demanded = [
        force.effect.cost if applies is True else costing(Unknowable(f"pay “{force.text}”"))
        for force, applies in _additional_costs(game, proposal.before, proposal.source)
        if not force.effect.optional
    ]
    return [*(method.extra for method in proposal.methods), *demanded, *(each.cost for each in proposal.optional)]


@procedure("700.2h", "702.172a", "702.183a", "702.120a", "702.42a")
def modes_have_their_costs(game: Game, proposal: Proposal) -> list[Cost]:
    if (choice := proposal.program.choice) is None:
        return []
    chosen = [choice.modes[mode - 1] for mode in proposal.modes if mode <= len(choice.modes)]
    costs = [read_cost(mode.cost) for mode in chosen if mode.cost and not choice.by_worth]
    for keyword, _ in board_of(game)[proposal.source].keywords("escalate"):
        costs += [read_cost(keyword.cost)] * (len(chosen) - 1)
    return [*costs, read_cost(entwine.cost)] if (entwine := entwine_of(game, proposal)) else costs


def _spelt_out(game: Game, proposal: Proposal, cost: Cost) -> Cost:
    if not any(isinstance(part, Mana) and part.of is Ref.SELF for option in cost for part in option):
        return cost
    printed = board_of(game)[proposal.source].mana_cost or ManaCost()
    own = Mana(printed) if printed.symbols or isinstance(proposal, SpellProposal) else Unknowable("its mana cost")
    return tuple(
        tuple(own if isinstance(part, Mana) and part.of is Ref.SELF else part for part in option) for option in cost
    )


def _additional_costs(game: Game, before: Game, spell: str) -> Iterator[tuple[InForce[AdditionalCost], Truth]]:
    board = board_of(game)
    for force in board.in_force(AdditionalCost):
        if force.effect.spells is None:
            applies = force.view.source == spell and force.holds(board)
        else:
            applies = force.applies_to(board, game.objects[spell].controller)
            applies = both(applies, is_about_the_spell(game, before, spell, force, force.effect.spells))
        if applies is not False:
            yield force, applies


def optional_costs(game: Game, before: Game, spell: str) -> list[InForce[AdditionalCost]]:
    return [force for force, _ in _additional_costs(game, before, spell) if force.effect.optional]


def changes_to(game: Game, proposal: Proposal) -> list[Change]:
    changes: Iterator[Change]
    if isinstance(proposal, AbilityProposal):
        changes = _changes_to_an_ability(game, proposal)
    elif isinstance(proposal, SpecialProposal):
        changes = _changes_to_a_special_action(game, proposal)
    else:
        assert isinstance(proposal, SpellProposal)
        changes = _changes_to_a_spell(game, proposal)
    return [change for change in changes if change.applies is not False and change.times != 0]


def _by_effect(game: Game, force: InForce[Any], adjustment: Adjustment, applies: Truth, view: View) -> Change:
    times = 0 if applies is False else board_of(game).amount(adjustment.times, view)
    if adjustment.more:
        return Change(adjustment, applies, times, "601.2f", citing(force, say("pay-costs-more")))
    return Change(adjustment, applies, times, "118.7", citing(force, say("pay-costs-less")))


def _by_keyword(game: Game, proposal: Proposal, adjustment: Adjustment, applies: Truth, rule: str) -> Change:
    times = board_of(game).amount(adjustment.times, proposal.view)
    because = say("pay-own-ability-changes-cost", card=proposal.label)
    return Change(adjustment, applies, times, rule, because)


def _changes_to_a_spell(game: Game, spell: SpellProposal) -> Iterator[Change]:
    board, card = board_of(game), spell.before.objects[spell.source]
    if card.zone == "command" and card.commander:
        because = say("pay-commander-tax", tax=str(generic_cost(COMMANDER_TAX)), casts=card.commander_casts)
        if not card.states("commander_casts"):
            board.assumptions[say("pay-assumed-first-cast")] = None
        yield Change(Adjustment(generic_cost(COMMANDER_TAX), more=True), True, card.commander_casts, "903.8", because)
    for force in board.in_force(SpellCostChange):
        applies = is_about_the_spell(game, spell.before, spell.source, force, force.effect.spells)
        bound = {"it": spell.source, "that_player": spell.player}
        applies = applies is not False and both(applies, force.holds(board, **bound))
        view = replace(force.view, it=spell.source, that_player=spell.player)
        yield _by_effect(game, force, force.effect.adjustment, applies, view)
    for keyword, held in board[spell.source].keywords("affinity"):
        count = Count(all_of(keyword.quality, BATTLEFIELD, YOURS)) if keyword.quality else Unstated(keyword.text)
        yield _by_keyword(game, spell, Adjustment(generic_cost(1), False, count), held.sure, "702.41a")
    for _, held in board[spell.source].keywords("undaunted"):
        yield _by_keyword(game, spell, Adjustment(generic_cost(1), False, _OPPONENTS), held.sure, "702.125a")
    for discount in filter(
        None, (*(each.discount for each in spell.methods), *(each.discount for each in spell.optional))
    ):
        yield _by_keyword(game, spell, discount, True, "601.2f" if discount.more else "118.7")


def _changes_to_a_special_action(game: Game, proposal: SpecialProposal) -> Iterator[Change]:
    """A megamorph cost is a morph cost (702.37b)."""
    for force, applies in board_of(game).affecting(SpecialCostChange, proposal.player):
        if proposal.action.keyword.endswith(force.effect.keyword):
            yield _by_effect(game, force, force.effect.adjustment, applies, force.view)


def _changes_to_an_ability(game: Game, proposal: AbilityProposal) -> Iterator[Change]:
    board = board_of(game)
    for force in board.in_force(AbilityCostChange):
        view = replace(force.view, memory=force.view.memory.updated(proposal.view.memory))
        applies = both(
            force.holds(board, memory=view.memory), is_about_the_ability(game, proposal, force, force.effect.abilities)
        )
        applies = board.reaches(force.view, proposal.source) and applies
        change = _by_effect(game, force, force.effect.adjustment, applies, view)
        yield change._replace(leaves_one_mana=force.effect.leaves_one_mana)
    for adjustment, condition in proposal.ability.adjustments:
        rule = "601.2f" if adjustment.more else "118.7"
        yield _by_keyword(game, proposal, adjustment, board.holds(condition, proposal.view), rule)
    if proposal.ability.kind == "power-up" and (mana := board[proposal.source].mana_cost):
        entered = Unknown((say("pay-whether-it-entered", card=proposal.label),))
        yield _by_keyword(game, proposal, Adjustment(mana, more=False), entered, "118.7")
