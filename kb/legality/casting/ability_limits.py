"""What prohibits activating an ability (602.5): effects, and summoning sickness."""

from kb.game.layers import Unknown, board_of, both, grounds_of, grounds_of_effect, needs
from kb.game.state import Game
from kb.game.table.turns import natural_turn
from kb.legality.casting.proposals import AbilityProposal
from kb.legality.casting.spell_tests import is_about_the_ability
from kb.legality.wording import citing, has_keyword
from kb.oracle.casting.costs import TapSymbol
from kb.oracle.casting.effects import ActivatesAsThoughHaste, CantActivate, CantBeActivated
from kb.rulings.findings import Finding, Findings, Weight, as_answer, assumed, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import as_card, say


@predicate("602.5", on=AbilityProposal)
def no_effect_forbids_the_ability(game: Game, proposal: AbilityProposal) -> Findings:
    board, label = board_of(game), proposal.label
    for kind, subject in ((CantActivate, proposal.player), (CantBeActivated, proposal.source)):
        for force in board.in_force(kind):
            about = is_about_the_ability(game, proposal, force, force.effect.abilities)  # type: ignore[attr-defined]
            forbidden = both(force.applies_to(board, subject), about)
            assuming = natural_turn(game) if force.condition else []
            if isinstance(forbidden, Unknown):
                yield from needs(forbidden)
            elif forbidden:
                given = grounds_of_effect(game, force, proposal.source)
                yield violated(
                    as_answer(citing(force, say("activate-forbidden", card=label))), given=given, assuming=assuming
                )
            else:
                because = citing(force, say("activate-not-stopped"))
                since = say("legality-not-stopped-by", card=as_card(force.label))
                yield holds(because, weight=Weight.IN_DOUBT, since=since, assuming=assuming)


@predicate("302.6", "602.5a", on=AbilityProposal)
def summoning_sick_creature_cant_tap_for_its_ability(game: Game, proposal: AbilityProposal) -> Findings:
    found, label = board_of(game)[proposal.source], proposal.label
    is_creature = found.is_a("creature")
    if is_creature is False or found.object.zone != "battlefield":
        return
    if not all(any(isinstance(part, TapSymbol) for part in option) for option in proposal.ability.cost):
        if found.summoning_sick and is_creature is True:
            yield holds(say("activate-no-tap-symbol"), weight=Weight.IN_DOUBT)
    elif not found.summoning_sick:
        if not found.object.states("summoning_sick"):
            yield assumed(say("activate-assumed-not-sick", card=label))
    elif isinstance(is_creature, Unknown):
        yield from needs(is_creature)
    else:
        because = say("activate-summoning-sick", card=label)
        yield violated(because, given=grounds_of(game, proposal.source, "creature"))
        symbol = say("activate-sick-cant-tap")
        yield violated(symbol, rule="602.5a")


@predicate("702.10c", on=AbilityProposal, overrides=summoning_sick_creature_cant_tap_for_its_ability)
def haste_lets_it_tap_for_its_ability(game: Game, proposal: AbilityProposal) -> Findings:
    board, label = board_of(game), proposal.label
    taps = any(isinstance(part, TapSymbol) for option in proposal.ability.cost for part in option)
    if not (taps and board[proposal.source].summoning_sick):
        return
    haste = board.has(proposal.source, "haste")
    if haste is True:
        because = say("legality-sentence", clause=has_keyword(label, "haste"))
        yield holds(because, since=has_keyword(label, "haste"), given=grounds_of(game, proposal.source, "haste"))
        return
    doubts: list[Finding] = needs(haste) if isinstance(haste, Unknown) else []
    for force, applies in board.affecting(ActivatesAsThoughHaste, proposal.player):
        truth = both(applies, is_about_the_ability(game, proposal, force, force.effect.abilities))
        if truth is True:
            yield holds(citing(force, say("activate-as-though-haste", card=label)))
            return
        doubts += needs(truth) if isinstance(truth, Unknown) else []
    yield from doubts
