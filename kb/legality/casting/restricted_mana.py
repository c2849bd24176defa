"""Which of a player's mana may go to a cost (106.6). The pool holds it all, and a note says which is restricted."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kb.game.layers import InForce, View, board_of
from kb.game.layers.truth import Truth
from kb.game.state import Game
from kb.legality.casting.proposals import AbilityProposal, Proposal, SpellProposal
from kb.legality.casting.spell_tests import is_about_the_ability, is_about_the_spell
from kb.oracle.abilities import Effect
from kb.oracle.casting.mana_forms import NoManaIsSpent
from kb.oracle.casting.mana_uses import ManaUse
from kb.oracle.mana_costs import SYMBOL
from kb.rulings.registry import procedure


class Restricted(NamedTuple):
    letter: str
    use: ManaUse
    source: str | None


def restricted_mana(game: Game, player: str) -> tuple[Restricted, ...]:
    found: tuple[Restricted, ...] = game.notes.get(f"restricted {player}", ())
    return found


@procedure("106.6")
def mana_that_cant_be_spent(game: Game, player: str, proposal: Proposal | None) -> tuple[Restricted, ...]:
    """With no proposal, on a cost that is asked for as something resolves."""
    return tuple(each for each in restricted_mana(game, player) if _is_named(game, proposal, each) == each.use.barred)


def _is_named(game: Game, proposal: Proposal | None, mana: Restricted) -> bool:
    if proposal is None:
        return False

    def fits(truth: Truth) -> bool:
        """What the request leaves open, such as a chosen type, is taken to let the mana be spent."""
        return truth is True if mana.use.barred else truth is not False

    force: InForce[Effect] = InForce(Effect(), None, None, View(proposal.player, mana.source), True, "", "", 0)
    if isinstance(proposal, AbilityProposal):
        return any(fits(is_about_the_ability(game, proposal, force, each)) for each in mana.use.abilities)
    return isinstance(proposal, SpellProposal) and any(
        fits(is_about_the_spell(game, proposal.before, proposal.source, force, each)) for each in mana.use.spells
    )


def pool_without(game: Game, player: str, barred: Sequence[Restricted] | None) -> str | None:
    pool = game.players[player].mana
    if pool is None or not barred:
        return pool
    left = Counter(SYMBOL.findall(pool.upper())) - Counter(each.letter for each in barred)
    return "".join(f"{{{letter}}}" for letter in left.elements())


def spends_no_mana(game: Game, proposal: Proposal) -> bool:
    forces = board_of(game).in_force(NoManaIsSpent) if isinstance(proposal, SpellProposal) else ()
    return any(force.view.source == proposal.source for force in forces)
