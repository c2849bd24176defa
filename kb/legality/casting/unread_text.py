"""The closed world: a sentence that we can't read, and that may bear on the action, leaves it unknown."""

from kb.game.layers import closed_world
from kb.game.state import Game
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpellProposal
from kb.legality.casting.spell_forms import FACE_RULES
from kb.legality.casting.total_cost import cost_to_pay
from kb.oracle.abilities import Topic
from kb.oracle.casting.costs import Life, Mana, PutsCounters
from kb.rulings.findings import Findings, missing_card
from kb.rulings.needs import unknown_card
from kb.rulings.registry import predicate


@predicate("101.1", on=(SpellProposal, AbilityProposal), stage=9)
def every_sentence_that_may_bear_on_it_is_read(game: Game, proposal: Proposal) -> Findings:
    has_pool = game.players[proposal.player].mana is not None
    topics = [Topic.CAST if isinstance(proposal, SpellProposal) else Topic.ACTIVATE, Topic.COST]
    topics += [Topic.TARGET] if proposal.slots else []
    for part in (part for option in cost_to_pay(game, proposal) for part in option):
        phyrexian = has_pool and isinstance(part, Mana) and any(each.is_phyrexian for each in part.cost.symbols)
        topics += [Topic.LIFE] if phyrexian or isinstance(part, Life) else []
        topics += [Topic.COUNTERS] if isinstance(part, PutsCounters) else []
    yield from closed_world(game, *topics, about=[proposal.source, *(proposal.targets or ())])
    stated = proposal.before.objects[proposal.source]
    card = stated.match.card
    # The face that the data lacks may be the one that is meant.
    other_face = "/" in (stated.card or "") or (proposal.targets and not proposal.slots)
    if card and not card.complete and card.layout in FACE_RULES and other_face:
        yield missing_card(unknown_card(card.name))
