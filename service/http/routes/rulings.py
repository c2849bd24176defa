"""Verdicts."""

import sys
from collections.abc import Callable, Coroutine
from types import ModuleType
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from service.http.engine import engine_loaded, is_warm, reader_loaded
from service.http.exchange import answer_post, library_of
from service.http.responses import documented


class _Direct(APIRoute):
    """These routes read their own bodies, so FastAPI has no parameters to work out."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


router = APIRouter(prefix="/v1", tags=["rulings"], route_class=_Direct)

_DOCUMENTED = documented(errors=(413, 422))
_FEW_OBJECTS, _SHORT_TEXT = 10, 120


async def _rulings() -> ModuleType:
    await engine_loaded()
    return sys.modules["service.rulings"]


def _is_a_small_game(data: Any) -> bool:
    """What makes a ruling slow is many objects, or a long text to read."""
    match data:
        case {"game": dict(game)} if is_warm():
            objects, effects = game.get("objects", {}), game.get("effects", [])
        case _:
            return False
    things = [*objects.values(), *effects] if isinstance(objects, dict) and isinstance(effects, list) else [None]
    return len(things) <= _FEW_OBJECTS and all(
        isinstance(each, dict) and "count" not in each and len(str(each.get("text"))) <= _SHORT_TEXT for each in things
    )


@router.post("/adjudicate", **_DOCUMENTED)
async def adjudicate(request: Request) -> Response:
    """Is this action legal?

    What the request leaves out is ordinary, and each such assumption that the verdict rests on is listed. A missing
    fact, an unknown card or a sentence that can't be read gives `unknown` with `needs`, not an error.
    """
    return await answer_post(request, (await _rulings()).adjudicate, _is_a_small_game)


@router.post("/resolve", **_DOCUMENTED)
async def resolve(request: Request) -> Response:
    """What happens? `after` is the game once the event and the state-based actions are done."""
    return await answer_post(request, (await _rulings()).resolve)


@router.post("/play", **_DOCUMENTED)
async def play(request: Request) -> Response:
    """Play it out: from a game and what the players do, all the rest is worked out, and the `queries` are answered.

    What a player must choose and the request doesn't say is tried every way. The verdict is `decided` where every way
    gives the same answers, `depends` where they differ, and `illegal` where a step can't be taken in any.
    """
    return await answer_post(request, (await _rulings()).play)


@router.post("/decks/check", **_DOCUMENTED)
async def check_deck(request: Request) -> Response:
    """Is this deck legal? `list` is a deck file's text, in any format that deck sites and clients export."""
    return await answer_post(request, (await _rulings()).check_deck)


@router.post("/ask", **_DOCUMENTED)
async def ask(request: Request) -> Response:
    """A question in English or Russian: whether an act is allowed, or what comes of a story.

    `understood` is the request that it was read as, and `read_back` says that in words. `answer` answers the question
    as it was worded. A word that isn't understood gives `unknown`, with the passage that is likeliest to answer.
    """
    await reader_loaded(library_of(request))
    return await answer_post(request, (await _rulings()).ask)


@router.post("/table", **_DOCUMENTED)
async def table(request: Request) -> Response:
    """The table with its variant's defaults filled in: each player's range, who is in it, and whom they may attack."""
    return await answer_post(request, (await _rulings()).describe_table)


@router.post("/batch", **_DOCUMENTED)
async def batch(request: Request) -> Response:
    """Up to 100 requests in one call. Each is answered as its own route would, so a bad one spoils no other."""
    await engine_loaded()
    from service.batch import answer_all

    return await answer_post(request, answer_all)
