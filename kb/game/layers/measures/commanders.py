"""The colour identity of a player's commanders (903.4)."""

from kb.game.layers.evaluation import AMOUNTS, Situation, View, evaluates
from kb.game.layers.truth import Number, Unknown
from kb.game.state import Game
from kb.oracle.actions.variants import CommandersColors
from kb.oracle.construction.profile import profile_of
from kb.rulings.needs import missing_fact
from ontology.messages import say


def commanders_colors(game: Game, player: str) -> tuple[frozenset[str] | None, Unknown | None]:
    """Those that it surely has, and why it may have more. None where the request shows no commander."""
    everything = (*game.objects.values(), *game.phased_out.values())
    cards = [(each.own or each.match).card for each in everything if each.commander and each.owner == player]
    profiles = [profile_of(card) for card in cards if card]
    is_known = len(profiles) == len(cards) > 0 and all(
        each.identity_is_whole and not each.text.chooses_color for each in profiles
    )
    doubt = Unknown((missing_fact(say("commander-whose-identity", player=player), field="commander"),))
    colors = frozenset(color for each in profiles for color in each.identity)
    return colors if cards else None, None if is_known else doubt


@evaluates(AMOUNTS, CommandersColors)
def _commanders_colors(situation: Situation, term: CommandersColors, view: View) -> Number:
    player = situation[view.source].controller if view.source else view.controller
    if isinstance(player, Unknown):
        return player
    colors, doubt = commanders_colors(situation.game, player)
    return len(term.among.intersection(colors or ())) if doubt is None else doubt
