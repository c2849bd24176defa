"""How much mana a player has."""

from kb.game.layers.choices import choice_is_undefined, chosen_color
from kb.game.layers.evaluation import AMOUNTS, CONDITIONS, Situation, View, evaluates
from kb.game.layers.truth import Number, Truth, Unknown
from kb.oracle.casting.mana_forms import UnspentMana
from kb.oracle.instructions.mana import ChosenColorIs
from kb.oracle.mana_costs import SYMBOL
from kb.rulings.needs import missing_fact
from ontology.messages import say


@evaluates(AMOUNTS, UnspentMana)
def _unspent(situation: Situation, term: UnspentMana, view: View) -> Number:
    """Stated `mana` may be yet to be made, so only a pool that the story filled by itself is known."""
    if not isinstance(player := view.controller, str):
        return player
    game = situation.game
    pool, added = game.players[player].mana, game.notes.get(f"floating {player}", "")
    if pool is None or len(SYMBOL.findall(pool.upper())) != len(added):
        return Unknown((missing_fact(say("cast-which-unspent-mana", player=player), field="mana"),))
    return added.count(term.letter) if term.letter else len(added)


@evaluates(CONDITIONS, ChosenColorIs)
def _chosen_color_is(situation: Situation, term: ChosenColorIs, view: View) -> Truth:
    color = "" if choice_is_undefined(situation, view) else chosen_color(situation, view)
    return color if isinstance(color, Unknown) else color == term.letter
