"""How much mana a player has."""

from kb.game.layers.characteristics import Characteristics
from kb.game.layers.choices import choice_is_undefined, chosen_color
from kb.game.layers.evaluation import AMOUNTS, CONDITIONS, OBJECT_TESTS, Situation, View, evaluates
from kb.game.layers.truth import Number, Truth, Unknown, both, some
from kb.oracle.abilities import Ability, Triggered
from kb.oracle.casting.activations import activations_of
from kb.oracle.casting.mana_forms import UnspentMana
from kb.oracle.events import Kind
from kb.oracle.instructions.mana import AddManaLike, ChosenColorIs, HasManaAbility
from kb.oracle.mana_costs import SYMBOL
from kb.oracle.steps import AddMana
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.walking import walk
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


def _is_a_mana_ability(ability: Ability, doubt: Unknown) -> Truth:
    """605.1. Editions differ on one that also moves a library's cards."""
    if not isinstance(ability, Triggered):
        return some(doubt if each.moves_library_cards else True for each in activations_of(ability) if each.adds_mana)
    follows_mana = any("for mana" in each.tags or each.kind is Kind.ADD_MANA for each in ability.trigger.when)
    return follows_mana and any(isinstance(step, AddMana | AddManaLike) for step in walk(ability.does.value))


@evaluates(OBJECT_TESTS, HasManaAbility)
def _has_a_mana_ability(situation: Situation, _: HasManaAbility, found: Characteristics, view: View) -> Truth:
    doubt = situation.unstated("a mana ability", view)
    printed = some(both(held.sure, _is_a_mana_ability(held.ability, doubt)) for held in found.abilities)
    return some(
        (
            printed,
            *map(found.subtypes.has, BASIC_LAND_TYPES),
            False if found.other_abilities is None else found.other_abilities,
        )
    )
