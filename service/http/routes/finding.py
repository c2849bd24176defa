"""Search, the glossary and cards."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from kb import search
from kb.game.requests.base import MAX_NAME
from service.http.engine import is_warm, load_engine
from service.http.exchange import EditionQuery, LangQuery, library_of, reply
from service.http.responses import documented

router = APIRouter(prefix="/v1", tags=["search"])

Limit = Annotated[int, Query(ge=1, le=search.MOST_HITS)]
# A longer query goes to a thread, so that it can't hold up other requests; for a short one, the hop costs too much.
_SHORT_QUERY = 200


class Completion(TypedDict):
    """`name` is in the language `lang`; `card` is the whole card's English name."""

    name: str
    lang: str
    card: str


class Completions(TypedDict):
    names: list[Completion]


@router.get("/search", **documented())
async def search_rules(
    request: Request,
    q: Annotated[str, Query(min_length=1, max_length=search.LONGEST_QUERY, examples=["attack left"])],
    limit: Limit = 10,
    edition: EditionQuery = None,
    lang: LangQuery = "en",
) -> Response:
    """Rules by number or by words, in English or Russian, best first. Typos and slang are understood."""
    library = library_of(request)

    def work() -> Response:
        load_engine()
        return reply(search.search(library, edition, q, limit, lang))

    is_quick = is_warm() and len(q) <= _SHORT_QUERY and search.is_loaded(library, edition)
    return work() if is_quick else await run_in_threadpool(work)


@router.get("/glossary/{term:path}", **documented())
def glossary(
    request: Request,
    term: Annotated[str, Path(max_length=search.LONGEST_TERM, examples=["emperor"])],
    edition: EditionQuery = None,
    lang: LangQuery = "en",
) -> Response:
    """A glossary entry, by its English or Russian name."""
    load_engine()
    return reply(search.glossary(library_of(request), edition, term, lang))


@router.get("/cards", **documented())
def complete_card_name(
    request: Request, prefix: Annotated[str, Query(max_length=MAX_NAME)], limit: Limit = 10
) -> Response:
    """Card names that begin this way, in either language."""
    found = library_of(request).cards.complete(prefix, limit)
    return reply(Completions(names=[Completion(name=each.name, lang=each.lang, card=each.card) for each in found]))


@router.get("/cards/{name:path}", **documented())
def card(
    request: Request,
    name: Annotated[str, Path(max_length=MAX_NAME, examples=["Grizzly Bears"])],
    edition: EditionQuery = None,
    lang: LangQuery = "en",
) -> Response:
    """A card, how each of its sentences was read, and the rules behind its keywords.

    For a name with one slip, the card comes with `correction` set. An ambiguous name is a 404 that lists the cards.
    """
    load_engine()
    from kb.cards.page import card_page

    library = library_of(request)
    return reply(card_page(name, library.edition(edition), library.cards, lang))
