"""Is this legal?"""

from kb.game.requests.bodies import AdjudicateRequest
from kb.game.scene import build_game
from kb.game.state import CardSource
from kb.legality.summary import claim_of
from kb.rulings.ruling import Rulebook, Ruling, conclude
from kb.rulings.trace import evaluate


def adjudicate(request: AdjudicateRequest, rulebook: Rulebook, cards: CardSource) -> Ruling:
    game = build_game(request.game, request.action, cards, rulebook.id)
    trace = evaluate(game, request.action, rulebook.id)
    return conclude(trace, rulebook, request.lang, summary=claim_of(game, request.action))
