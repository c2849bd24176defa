"""Telling which object another has become."""

from kb.game.layers import Characteristics, Truth, View
from kb.game.layers.evaluation import OBJECT_TESTS, Situation, evaluates
from kb.game.objects import successor
from kb.oracle.pronouns import Successor


@evaluates(OBJECT_TESTS, Successor)
def _is_what_it_became(situation: Situation, term: Successor, found: Characteristics, view: View) -> Truth:
    return found.object.id in map(successor, situation.select(term.earlier, view))
