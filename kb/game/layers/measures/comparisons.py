"""Numbers taken over several players or objects, and how an object came to be in its zone."""

from kb.game.layers.amounts import doubts_among
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, Situation, View, evaluates
from kb.game.layers.truth import Number, Truth, Unknown, unknown
from kb.oracle.comparisons import Greatest, KindsOfCounter
from kb.oracle.watching.this_turn import Arrived
from ontology.messages import say
from ontology.values import replace


@evaluates(AMOUNTS, Greatest)
def _greatest(situation: Situation, term: Greatest, view: View) -> Number:
    players, most = situation.select_doers(term.players, term.quantity, view), 0
    for doubt in doubts_among(players).values():
        return doubt
    for player in players:
        if isinstance(value := situation.amount(term.quantity, replace(view, that_player=player)), Unknown):
            return value
        most = max(most, value)
    return most


@evaluates(AMOUNTS, KindsOfCounter)
def _kinds_of_counter(situation: Situation, term: KindsOfCounter, view: View) -> Number:
    holders = situation.select(term.among, view)
    for doubt in doubts_among(holders).values():
        return doubt
    return len({kind for name in holders for kind, count in situation[name].object.counters.items() if count})


@evaluates(OBJECT_TESTS, Arrived)
def _arrived(situation: Situation, term: Arrived, found: Characteristics, view: View) -> Truth:
    game = situation.game
    if move := next((each for each in game.log if each.new == found.object.id), None):
        return (not term.origin or move.origin in term.origin) and term.tags <= move.tags
    if not game.history_known:
        return unknown(say("layers-what-came-earlier", card=situation.label(view.source)))
    if game.turn == 1:
        situation.assumptions[say("layers-nothing-earlier")] = None
    return False
