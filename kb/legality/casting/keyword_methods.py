"""The ways of casting that keywords give."""

from collections.abc import Iterator

from kb.game.layers import Truth, Unknown, View, board_of, both
from kb.game.layers.evaluation import Doubt
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.legality.casting.moments import sorcery_moment
from kb.legality.casting.proposals import Method
from kb.legality.mana import generic_cost
from kb.oracle.casting.costs import costing, together
from kb.oracle.casting.effects import Adjustment
from kb.oracle.casting.steps import DESIGNATED
from kb.oracle.casting.ways import WARPED, CastsBy, Offering
from kb.oracle.terms import Stat, These
from ontology.messages import say, term
from ontology.values import replace

KEYWORD_RULES = (
    *("702.34a", "702.81a", "702.127a", "702.133a", "702.138a", "702.180a", "702.187b", "702.35a", "702.62a"),
    *("702.88a", "702.143a", "702.170d", "702.185a", "702.94a", "702.48a", "702.74a", "702.76a", "702.96a", "702.109a"),
    *("702.113a", "702.117a", "702.119a", "702.137a", "702.140a", "702.152a", "702.173a", "702.176a", "702.188a"),
    *("702.190a", "702.37a", "702.168a", "702.103a", "702.148a", "702.160a", "702.146a", "702.162a", "702.102a"),
)
_ONE = generic_cost(1)


def method_of(way: CastsBy) -> Method:
    return Method(
        say("cast-after-warping") if way is WARPED else say("cast-with-keyword", keyword=term(way.keyword)),
        way.rule,
        opens=bool(way.zone),
        instead=way.instead,
        is_alternative=way.is_alternative,
        extra=way.extra,
        discount=way.discount,
        flash=way.flash,
        keyword=way.keyword,
    )


def keyword_methods(game: Game, before: Game, card: GameObject, way: CastsBy, sure: Truth) -> Iterator[Method]:
    """`card` is as it lay, and `game` has it proposed."""
    board, player = board_of(game), game.objects[card.id].controller
    if way.zone and (way.zone != card.zone or card.controller != player):
        return
    available = both(sure, _was_designated(before, card, way))
    if way.as_a_sorcery:
        available = both(available, sorcery_moment(before, player).obstacle is None)
    if available is False or (available := both(available, board.holds(way.only_if, View(player, card.id)))) is False:
        return
    if isinstance(available, Unknown) and not isinstance(sure, Unknown):
        available = _whether_it_applies(card, way)
    method = replace(method_of(way), available=available)
    if way.keyword == "flashback" and way.instead is None and not game.history_known:
        method = replace(method, assuming=(say("cast-assumed-flashback-cost"),))
    yield from [method] if way.offering is None else _with_each_offering(game, card.id, method, way.offering)


def _whether_it_applies(card: GameObject, way: CastsBy) -> Unknown:
    keyword = "warp" if way is WARPED else way.keyword
    return Unknown((say("cast-whether-keyword-applies", card=card.label, keyword=term(keyword)),))


def _was_designated(before: Game, card: GameObject, way: CastsBy) -> Truth:
    """A request can't say how a card came to be where it is. In a story, no card in a hand was only just drawn."""
    if not way.after:
        return True
    if not card.states("marks") and not (before.history_known and card.zone == "hand"):
        return _whether_it_applies(card, way)
    return way.after in card.marks and card.memory.get(DESIGNATED) != before.turn


def _with_each_offering(game: Game, spell: str, method: Method, offering: Offering) -> Iterator[Method]:
    """Which permanent it is gets chosen with the way of casting (601.2b), since the total cost turns on it."""
    board = board_of(game)
    for name, fits in board.select(offering.cost.filter, board.view(spell)).items():
        one = These(frozenset({name}))
        if offering.lowers_by != "mana cost":
            discount = Adjustment(_ONE, False, Stat(offering.lowers_by, one))
        elif (mana := board[name].mana_cost) is not None:
            discount = Adjustment(mana, more=False)
        else:
            discount = Adjustment(_ONE, False, Doubt(Unknown((say("pay-which-mana-cost", card=game.label(name)),))))
        yield replace(
            method,
            name=say("cast-using", how=method.name, card=game.label(name)),
            extra=together(method.extra, costing(replace(offering.cost, filter=one))),
            discount=discount,
            available=both(method.available, fits),
        )
