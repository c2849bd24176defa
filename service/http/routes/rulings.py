"""Verdicts."""

from fastapi import APIRouter, Request, Response

from kb.decks import DeckRequest, DeckRuling
from kb.engine.events.resolution import Resolution
from kb.engine.requests.bodies import AdjudicateRequest, GameRequest, ResolveRequest
from kb.engine.ruling import Ruling
from kb.engine.table.overview import TableOverview
from kb.questions import Answer, AskRequest
from service import rulings
from service.http import examples
from service.http.exchange import answer_post
from service.http.openapi import documented

router = APIRouter(prefix="/v1", tags=["rulings"])


@router.post("/adjudicate", **documented(Ruling, body=AdjudicateRequest, examples=examples.ADJUDICATE))
async def adjudicate(request: Request) -> Response:
    """Is this action legal?

    What the request leaves out is ordinary, and each such assumption that the verdict rests on is listed. A missing
    fact, an unknown card or a sentence that can't be read gives `unknown` with `needs`, not an error.
    """
    return await answer_post(request, rulings.adjudicate)


@router.post("/resolve", **documented(Resolution, body=ResolveRequest, examples=examples.RESOLVE))
async def resolve(request: Request) -> Response:
    """What happens? `after` is the game once the event and the state-based actions are done."""
    return await answer_post(request, rulings.resolve)


@router.post("/decks/check", **documented(DeckRuling, body=DeckRequest, examples=examples.DECK))
async def check_deck(request: Request) -> Response:
    """Is this deck legal? `list` is a deck file's text, in any format that deck sites and clients export."""
    return await answer_post(request, rulings.check_deck)


@router.post("/ask", **documented(Answer, body=AskRequest, examples=examples.ASK))
async def ask(request: Request) -> Response:
    """A yes/no question of legality, in English or Russian. `understood` is the request that it was read as.

    The verdict is on the action, however the question is turned. A word that isn't understood gives `unknown`, with
    the cards' texts, their rulings and related rules.
    """
    return await answer_post(request, rulings.ask, slow=True)


@router.post("/table", **documented(TableOverview, body=GameRequest, examples=examples.TABLE))
async def table(request: Request) -> Response:
    """The table with its variant's defaults filled in: each player's range, who is in it, and whom they may attack."""
    return await answer_post(request, rulings.describe_table)
