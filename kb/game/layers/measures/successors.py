"""Objects and players that are told by others: what one became, an ability's source, a player's opponents."""

from kb.game.layers import Characteristics, Truth, View
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, PLAYER_TESTS, Situation, evaluates
from kb.game.layers.truth import Number, Unknown, negated, some
from kb.game.objects import successor
from kb.oracle.origins import BroughtBy
from kb.oracle.pronouns import BeforeItMoved, Successor
from kb.oracle.references import ComesFrom, Latest, OpponentOf, SourceOf
from kb.oracle.targets_of_spells import TargetOf
from kb.oracle.terms import These
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace


@evaluates(OBJECT_TESTS, Successor)
def _is_what_it_became(situation: Situation, term: Successor, found: Characteristics, view: View) -> Truth:
    return found.object.id in map(successor, situation.select(term.earlier, view))


@evaluates(AMOUNTS, BeforeItMoved)
def _before_it_moved(situation: Situation, term: BeforeItMoved, view: View) -> Number:
    cards = {each.new: each.what or "" for each in situation.game.log if each.to in ("battlefield", "exile")}
    names = frozenset(cards.get(name, name) for name in situation.select(term.stat.of, view))
    return situation.amount(replace(term.stat, of=These(names)), view) if names else 0


@evaluates(OBJECT_TESTS, SourceOf)
def _is_its_source(situation: Situation, term: SourceOf, found: Characteristics, view: View) -> Truth:
    return any(situation[name].object.source == found.object.id for name in situation.select(term.ability, view))


@evaluates(OBJECT_TESTS, Latest)
def _is_the_latest(situation: Situation, term: Latest, found: Characteristics, view: View) -> Truth:
    rivals = situation.select(term.among, view).items()
    return negated(some(truth for name, truth in rivals if situation[name].object.timestamp > found.object.timestamp))


@evaluates(PLAYER_TESTS, OpponentOf)
def _is_their_opponent(situation: Situation, term: OpponentOf, player: str, view: View) -> Truth:
    others = situation.select(term.player, view).items()
    return some(truth for name, truth in others if not situation.game.table.same_team(name, player))


@evaluates(OBJECT_TESTS, ComesFrom)
def _comes_from(situation: Situation, term: ComesFrom, found: Characteristics, view: View) -> Truth:
    source = found.object.source
    return situation.matches(term.source, source, view) if source else situation.unstated("source", view)


@evaluates(OBJECT_TESTS, TargetOf)
def _is_its_target(situation: Situation, term: TargetOf, found: Characteristics, view: View) -> Truth:
    return any(found.object.id in situation[name].object.targets for name in situation.select(term.spell, view))


@evaluates(OBJECT_TESTS, BroughtBy)
@procedure("607.2c")
def permanent_was_brought_by_the_linked_ability(
    situation: Situation, _: BroughtBy, found: Characteristics, view: View
) -> Truth:
    if found.object.incarnation or not view.source or situation[view.source].object.incarnation:
        return found.object.brought_by is not None and found.object.brought_by == view.source
    return Unknown((say("layers-what-brought-it", card=found.label),))
