"""The terms of `kb.oracle.library_terms`, worked out."""

from collections import Counter

from kb.game.layers import Characteristics, Truth, Unknown, View
from kb.game.layers.choices import chosen_color
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, PLAYER_TESTS, Situation, evaluates
from kb.game.layers.truth import Number
from kb.game.objects import GameObject, origin_of
from kb.oracle.library_terms import (
    Beside,
    CameFrom,
    DevotionToTheChosen,
    HasEmptyLibrary,
    HasManaCost,
    HeldByOnePlayer,
    MostOfOneOwner,
    OnTop,
    StillThere,
    Unmoved,
)
from kb.oracle.terms import Count, Devotion, Related, Who, all_of
from ontology.messages import say
from ontology.values import replace


def _library(situation: Situation, player: str) -> list[GameObject]:
    """From the bottom up."""
    return [each for each in situation.game.in_zone("library") if each.owner == player]


@evaluates(OBJECT_TESTS, OnTop)
def _is_on_top(situation: Situation, _: OnTop, found: Characteristics, view: View) -> Truth:
    card = found.object
    if card.zone != "library" or not (library := _library(situation, card.owner)):
        return False
    rivals = [
        each.id for each in library if each is library[-1] or (each.shuffled and each.shuffled == library[-1].shuffled)
    ]
    return card.id in rivals and (len(rivals) == 1 or Unknown((say("action-which-card-is-on-top", player=card.owner),)))


@evaluates(PLAYER_TESTS, HasEmptyLibrary)
def _has_an_empty_library(situation: Situation, _: HasEmptyLibrary, player: str, view: View) -> Truth:
    size = situation.game.players[player].cards_in_library
    if size is None:
        situation.assumptions[say("play-library-does-not-run-out", player=player)] = None
    return size == 0


@evaluates(OBJECT_TESTS, Unmoved)
def _is_unmoved(situation: Situation, _: Unmoved, found: Characteristics, view: View) -> Truth:
    moved = view.memory.get("moved", ())
    return not isinstance(moved, tuple) or all(origin_of(name) != found.object.origin for name in moved)


@evaluates(OBJECT_TESTS, CameFrom)
def _came_from(situation: Situation, term: CameFrom, found: Characteristics, view: View) -> Truth:
    return any(each.new == found.object.id and each.origin == term.zone for each in situation.game.log)


@evaluates(AMOUNTS, MostOfOneOwner)
def _most_of_one_owner(situation: Situation, term: MostOfOneOwner, view: View) -> Number:
    cards = situation.select(term.among, view)
    doubt = next((truth for truth in cards.values() if isinstance(truth, Unknown)), None)
    return max(Counter(situation[name].object.owner for name in cards).values(), default=0) if doubt is None else doubt


@evaluates(PLAYER_TESTS, Beside)
def _sits_beside(situation: Situation, term: Beside, player: str, view: View) -> Truth:
    if isinstance(view.controller, Unknown):
        return view.controller
    table = situation.game.table
    others = [name for name in table.starting_seats.round_from(view.controller)[1:] if not table.has_left(name)]
    return bool(others) and player == others[0 if term.side == "left" else -1]


@evaluates(OBJECT_TESTS, StillThere)
def _is_still_there(situation: Situation, _: StillThere, found: Characteristics, view: View) -> Truth:
    return found.object.id in situation.game.objects


@evaluates(AMOUNTS, HeldByOnePlayer)
def _held_by_one_player(situation: Situation, term: HeldByOnePlayer, view: View) -> Number:
    theirs = Count(all_of(term.objects, Related("controlled by", Who.THAT)))
    counts = []
    for player in situation.select(Who.ANY, view):
        if isinstance(count := situation.amount(theirs, replace(view, that_player=player)), Unknown):
            return count
        counts.append(count)
    return max(counts) if term.is_most else min(counts)


@evaluates(OBJECT_TESTS, HasManaCost)
def _has_that_mana_cost(situation: Situation, term: HasManaCost, found: Characteristics, view: View) -> Truth:
    return found.mana_value if isinstance(found.mana_value, Unknown) else str(found.mana_cost) == term.symbols


@evaluates(AMOUNTS, DevotionToTheChosen)
def _devotion_to_the_chosen(situation: Situation, _: DevotionToTheChosen, view: View) -> Number:
    color = chosen_color(situation, view)
    return color if isinstance(color, Unknown) else situation.amount(Devotion(frozenset(color)), view)
