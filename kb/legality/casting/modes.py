"""Choosing modes (700.2) and a value for X (107.3)."""

from kb.game.layers import Truth, Unknown, board_of, needs
from kb.game.state import Game
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpellProposal
from kb.oracle.abilities import Keyword
from kb.oracle.casting.costs import asks_for_x
from kb.oracle.casting.effects import LeastX
from kb.oracle.programs import ModeChoice
from kb.rulings.findings import Findings, Weight, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import listed, say


def entwine_of(game: Game, proposal: Proposal) -> Keyword | None:
    """The entwine ability that this choice of modes uses (702.42a)."""
    choice = proposal.program.choice
    if choice is None or not len(set(proposal.modes)) == len(choice.modes) >= choice.counts.stop:
        return None
    return next((keyword for keyword, _ in board_of(game)[proposal.source].keywords("entwine")), None)


def _count_is_allowed(game: Game, proposal: Proposal, choice: ModeChoice) -> Truth:
    costs = [choice.modes[mode - 1].cost for mode in proposal.modes]
    count = sum(cost.count("{p}") for cost in costs) if choice.by_worth else len(costs)
    usual = count in choice.counts
    if choice.instead is None or usual == (count in choice.instead):
        return usual
    instead = proposal.upgraded if choice.condition is None else board_of(game).holds(choice.condition, proposal.view)
    return instead if isinstance(instead, Unknown) else instead != usual


@predicate("700.2a", "700.2d", "601.2b", "702.42a", on=(SpellProposal, AbilityProposal), stage=1)
def modes_are_chosen_as_the_text_says(game: Game, proposal: Proposal) -> Findings:
    choice, modes, label = proposal.program.choice, proposal.modes, proposal.label
    if choice is None:
        if set(modes) - {1} and not proposal.program.targeting.unread:
            yield violated(say("mode-has-none", card=label), rule="601.2b")
        return
    chosen = listed(map(str, modes)) if modes else say("mode-none")
    if any(mode > len(choice.modes) for mode in modes):
        fault = say("mode-no-such-mode", card=label, modes=len(choice.modes))
    elif len(set(modes)) < len(modes) and not choice.repeats:
        fault = say("mode-repeated")
        yield violated(fault, rule="700.2d")
    elif entwine_of(game, proposal):
        yield holds(say("mode-entwine"), weight=Weight.IN_DOUBT, rule="702.42a")
        return
    elif isinstance(allowed := _count_is_allowed(game, proposal, choice), Unknown):
        yield from needs(allowed)
        return
    elif allowed:
        yield holds(say("mode-allowed", chosen=chosen))
        return
    else:
        fault = say("mode-wrong-number", card=label, chosen=chosen)
    yield violated(fault)
    yield violated(say("mode-announced-first"), rule="601.2b")


@predicate("601.2b", "107.3b", on=(SpellProposal, AbilityProposal), stage=1)
def x_has_a_value_that_is_allowed(game: Game, proposal: Proposal) -> Findings:
    board = board_of(game)
    if isinstance(proposal, AbilityProposal):
        least = proposal.ability.least_x
    else:
        paid = {"", *(cost.name for cost in proposal.optional)}
        least = any(
            each.view.source == proposal.source and each.effect.keyword in paid for each in board.in_force(LeastX)
        )
    if least and proposal.x == 0:
        yield violated(say("mode-x-not-zero", card=proposal.label))
    printed = board[proposal.source].mana_cost
    for cost in (method.instead for method in proposal.methods if method.instead is not None):
        if proposal.x and printed and printed.has_x and not asks_for_x(cost):
            because = say("mode-x-must-be-zero")
            yield violated(because, rule="107.3b")
