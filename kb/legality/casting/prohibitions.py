"""Effects that forbid casting a spell (601.3), or casting and activating alike."""

from kb.game.layers import Truth, Unknown, board_of, both, grounds_of, grounds_of_term, needs
from kb.game.state import Game
from kb.game.table.turns import natural_turn
from kb.legality.casting.moments import WHICH_STEP
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpellProposal
from kb.legality.casting.spell_tests import cast_at_least, is_about_the_spell, is_mana_ability
from kb.legality.wording import citing
from kb.oracle.casting.effects import CantCast
from kb.oracle.terms import YOUR_TURN, Condition, Fits, InStep, Not, Ref, Who
from kb.oracle.walking import walk
from kb.rulings.findings import Findings, Weight, as_answer, holds, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, as_card, say
from ontology.values import replace


def moment_left_out(game: Game, restriction: Condition | None) -> Sayable | None:
    """A card that names its own moment makes the main phase of one's own turn no ordinary time to use it."""
    terms = list(walk(restriction))
    if not game.stated.states("step") and any(isinstance(term, InStep) for term in terms):
        return WHICH_STEP
    if natural_turn(game) and (Fits(Who.OPPONENT, Who.ACTIVE) in terms or Not(YOUR_TURN) in terms):
        return missing_fact(say("moment-whose-turn"), field="active")
    return None


@predicate("601.3", on=SpellProposal)
def no_effect_forbids_the_spell(game: Game, spell: SpellProposal) -> Findings:
    board, player, label = board_of(game), spell.player, spell.label
    for force in board.in_force(CantCast):
        spells, allowed = force.effect.spells, force.effect.allowed
        is_own = spells.filter is Ref.SELF
        if is_own and force.view.source != spell.source:
            continue
        forbidden: Truth = both(
            force.applies_to(board, player, it=spell.source),
            is_about_the_spell(game, spell.before, spell.source, force, spells),
        )
        if allowed and forbidden is not False:
            view = replace(force.view, that_player=player)
            forbidden = both(forbidden, cast_at_least(game, spell.source, spells.filter, view, allowed))
        if isinstance(forbidden, Unknown):
            yield from needs(forbidden)
        elif not forbidden:
            because = citing(force, say("cast-not-stopped", card=label))
            since = say("legality-not-stopped-by", card=as_card(force.label))
            yield holds(
                because, weight=Weight.IN_DOUBT, since=since, assuming=natural_turn(game) if force.condition else []
            )
        elif is_own and (missing := moment_left_out(game, force.condition)):
            yield undecided(missing)
        else:
            yield violated(
                as_answer(citing(force, say("cast-forbidden", player=player, card=label))),
                given=grounds_of_term(game, spells.filter, spell.source),
                assuming=natural_turn(game) if force.condition else [],
            )


@predicate("702.61a", "702.61b", on=(SpellProposal, AbilityProposal))
def split_second_stops_responses(game: Game, proposal: Proposal) -> Findings:
    board = board_of(game)
    for waiting in proposal.before.in_zone("stack"):
        if waiting.kind == "ability" or not board.reaches(board.view(waiting.id), proposal.player):
            continue
        has_it, label = board.has(waiting.id, "split second"), waiting.label
        if has_it is False:
            continue
        if isinstance(proposal, AbilityProposal) and is_mana_ability(game, proposal.ability):
            because = say("cast-split-second-spares-mana", card=label)
            yield holds(because, weight=Weight.IN_DOUBT, rule="702.61b")
        elif isinstance(has_it, Unknown):
            yield from needs(has_it)
        else:
            yield violated(
                say("cast-split-second", card=label),
                given=grounds_of(game, waiting.id, "split second"),
            )
