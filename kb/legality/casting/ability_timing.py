"""When an ability may be activated (117.1b, 602.5, 605.3a, 606.3)."""

from kb.game.layers import Unknown, board_of, both, needs
from kb.game.layers.amounts import counters_on
from kb.game.state import Game
from kb.game.table.turns import natural_turn
from kb.game.usage import times_used
from kb.legality.casting.moments import player_has_priority, sorcery_moment, timing_is_that_of_a_sorcery
from kb.legality.casting.prohibitions import moment_left_out
from kb.legality.casting.proposals import AbilityProposal
from kb.legality.casting.spell_tests import LIBRARY_CLAUSE_SINCE, is_about_the_ability, is_mana_ability
from kb.legality.wording import citing
from kb.oracle.casting.activations import LABELS
from kb.oracle.casting.costs import Loyalty
from kb.oracle.casting.effects import ActivatesAsInstant, SecondLoyaltyAbility
from kb.rulings.findings import Finding, Findings, Weight, assumed, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import say

_NOT_YET = say("activate-assumed-not-used-up")


@predicate("605.1a", "2014-02-01/605.1a")
def ability_is_a_mana_ability(game: Game) -> Findings:
    rule = "605.1a" if game.edition >= LIBRARY_CLAUSE_SINCE else "2014-02-01/605.1a"
    yield supports(say("activate-mana-ability"), rule=rule)


@predicate("117.1b", on=AbilityProposal, stage=-1)
def activating_player_has_priority(game: Game, proposal: AbilityProposal) -> Findings:
    is_mana = is_mana_ability(game, proposal.ability)
    yield from ability_is_a_mana_ability(game) if is_mana else ()
    yield from player_has_priority(game, proposal.player, "605.3a" if is_mana else "117.1b")


@predicate("602.5d", "606.3", on=AbilityProposal)
def ability_keeps_to_sorcery_timing(game: Game, proposal: AbilityProposal) -> Findings:
    ability, player = proposal.ability, proposal.player
    if not (ability.as_a_sorcery or ability.kind == "loyalty"):
        return
    obstacle, given, assuming = sorcery_moment(game, player)
    rule = "606.3" if ability.kind == "loyalty" else "602.5d"
    if ability.as_a_sorcery:
        given = [*timing_is_that_of_a_sorcery(game, player), *given]
    if obstacle is None:
        because = say("moment-main-phase", player=player)
        yield holds(because, weight=Weight.IN_DOUBT, rule=rule, given=given, assuming=assuming)
        return
    because = say("activate-only-as-a-sorcery", card=proposal.label, obstacle=obstacle)
    yield violated(because, rule=rule, given=given)
    if ability.rule and ability.kind not in LABELS:
        defined = say("activate-keyword-as-a-sorcery", sentence=ability.text)
        yield violated(defined, rule=ability.rule, given=given)


@predicate("101.1", on=AbilityProposal, overrides=ability_keeps_to_sorcery_timing)
def effect_lets_it_be_activated_as_an_instant(game: Game, proposal: AbilityProposal) -> Findings:
    if sorcery_moment(game, proposal.player).obstacle is None:
        return
    found: list[Finding] = []
    for force, applies in board_of(game).affecting(ActivatesAsInstant, proposal.player):
        truth = both(applies, is_about_the_ability(game, proposal, force, force.effect.abilities))
        if truth is True:
            yield holds(citing(force, say("activate-as-an-instant")))
            return
        found += needs(truth) if isinstance(truth, Unknown) else []
    yield from found


@predicate("602.5", "602.5b", on=AbilityProposal)
def activation_instructions_are_followed(game: Game, proposal: AbilityProposal) -> Findings:
    ability = proposal.ability
    if ability.most_each_turn or ability.only_once:
        times = times_used(game, (proposal.source, ability.text), this_turn=not ability.only_once)
        if times >= (ability.most_each_turn or 1):
            yield violated(say("activate-used-up", card=proposal.label))
        elif not times:
            yield assumed(_NOT_YET)
    if ability.only is None:
        return
    met, turn = board_of(game).holds(ability.only, proposal.view), natural_turn(game)
    if isinstance(met, Unknown):
        yield from needs(met)
    elif met:
        yield holds(say("activate-restriction-met"), weight=Weight.IN_DOUBT, assuming=turn)
    elif missing := moment_left_out(game, ability.only):
        yield undecided(missing)
    else:
        yield violated(say("activate-restriction-unmet", card=proposal.label, sentence=ability.text))


@predicate("606.3", on=AbilityProposal)
def one_loyalty_ability_each_turn(game: Game, proposal: AbilityProposal) -> Findings:
    source, label = game.objects[proposal.source], proposal.label
    if proposal.ability.kind != "loyalty":
        return
    if source.loyalty_used and board_of(game).affecting(SecondLoyaltyAbility, proposal.source):
        used = times_used(game, (proposal.source, "loyalty"))
        if used > 1:
            yield violated(say("activate-loyalty-used", card=label))
        elif not used:
            yield undecided(say("activate-how-many-loyalty-abilities", card=label))
    elif source.loyalty_used:
        yield violated(say("activate-loyalty-used", card=label))
    elif not source.states("loyalty_used"):
        yield assumed(say("activate-assumed-loyalty-unused", card=label))


@predicate("606.6", on=AbilityProposal, stage=3)
def loyalty_covers_the_cost(game: Game, proposal: AbilityProposal) -> Findings:
    board, label = board_of(game), proposal.label
    found = board[proposal.source]
    for part in (part for part in proposal.ability.cost[0] if isinstance(part, Loyalty) and part.removes):
        cost, loyalty, assuming = board.amount(part.removes, proposal.view), counters_on(found, "loyalty"), []
        assert isinstance(cost, int)
        if not any(kind.lower() == "loyalty" for kind in found.object.counters):
            printed = (found.object.face.loyalty if found.object.face else None) or ""
            loyalty = int(printed) if printed.isdecimal() else 0
            if loyalty < cost:
                yield undecided(missing_fact(say("activate-which-loyalty", card=label), field="counters"))
                return
            assuming = [say("activate-assumed-printed-loyalty", card=label)]
        because = say("activate-loyalty-cost", cost=cost, card=label, loyalty=loyalty)
        yield holds(because, assuming=assuming) if loyalty >= cost else violated(because)
