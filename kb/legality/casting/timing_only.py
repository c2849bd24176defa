"""Whether an action must wait for its player's main phase, whatever else may be wrong with it."""

from collections.abc import Sequence
from itertools import islice

from kb.game.requests.casting import Activate, Cast, PlayLand
from kb.game.state import Game
from kb.legality.casting.ability_timing import ability_keeps_to_sorcery_timing
from kb.legality.casting.activating import attempts_to_activate
from kb.legality.casting.lands import LandProposal, land_is_played_in_a_main_phase_of_ones_own_turn
from kb.legality.casting.proposals import Attempt
from kb.legality.casting.spell_timing import spell_is_cast_at_a_time_for_its_type
from kb.legality.casting.ways_to_cast import attempts_to_cast
from kb.oracle.casting.activations import Activation
from kb.rulings.findings import Status
from kb.rulings.trace import evaluate

_TIMING = {
    each.name
    for each in (
        spell_is_cast_at_a_time_for_its_type,
        ability_keeps_to_sorcery_timing,
        land_is_played_in_a_main_phase_of_ones_own_turn,
    )
}
_MOST_TRIED = 4


def must_wait_for_a_main_phase(game: Game, action: Cast | Activate | PlayLand, abilities: Sequence[Activation]) -> bool:
    if isinstance(action, PlayLand):
        attempts = [Attempt(game, LandProposal(action.player, action.object))]
    elif isinstance(action, Cast):
        attempts = list(islice(attempts_to_cast(game, action), _MOST_TRIED))
    else:
        attempts = [next(attempts_to_activate(game, action, ability)) for ability in abilities]
    traces = (evaluate(each.game, each.proposal, game.edition) for each in attempts)
    return bool(attempts) and all(
        any(
            each.status is Status.VIOLATED and each.predicate in _TIMING and each not in trace.overridden
            for each in trace.findings
        )
        for trace in traces
    )
