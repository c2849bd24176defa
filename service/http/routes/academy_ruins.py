"""Academy Ruins' routes for the Comprehensive Rules, which existing judge bots call."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from corpus.errors import NotFoundError
from kb.editions import academy_ruins as changes
from kb.library import academy_ruins as bodies
from service.http.errors import problem_reply
from service.http.exchange import EditionQuery, library_of, reply
from service.http.responses import documented
from service.problems import problem_of

router = APIRouter(tags=["Academy Ruins"])

EditionDate = Annotated[str | None, Query(max_length=40, description="An effective date, in place of a set's code.")]


@router.get("/cr", **documented())
def all_rules(request: Request, edition: EditionQuery = None) -> Response:
    """Every rule, by number."""
    return reply(bodies.all_rules(library_of(request).edition(edition)))


@router.get("/cr/toc", **documented())
def table_of_contents(request: Request, edition: EditionQuery = None) -> Response:
    """Chapters and their sections."""
    return reply(bodies.table_of_contents(library_of(request).edition(edition)))


@router.get("/cr/keywords", **documented())
def keywords(request: Request, edition: EditionQuery = None) -> Response:
    """Keyword abilities, keyword actions and ability words."""
    return reply(bodies.keywords(library_of(request).edition(edition)))


@router.get("/cr/glossary", **documented())
def whole_glossary(request: Request, edition: EditionQuery = None) -> Response:
    """Every entry, by its lower-cased term."""
    return reply(bodies.glossary(library_of(request).edition(edition)))


@router.get("/cr/glossary/{term:path}", **documented())
def glossary_term(
    request: Request, term: str, fuzzy: bool = False, unofficial: bool = True, edition: EditionQuery = None
) -> Response:
    """One entry; with `fuzzy`, the nearest. Unless `unofficial` is false, it may be an ability word's."""
    return reply(bodies.glossary_term(library_of(request).edition(edition), term, fuzzy=fuzzy, unofficial=unofficial))


@router.get("/cr/unofficial-glossary", **documented())
def unofficial_glossary(request: Request, edition: EditionQuery = None) -> Response:
    """An entry in our own words for each ability word."""
    return reply(bodies.unofficial_glossary(library_of(request).edition(edition)))


@router.get("/cr/trace/{number}", **documented())
def rule_trace(request: Request, number: str, edition: EditionQuery = None) -> Response:
    """What happened to a rule in the imported editions, the latest change first."""
    return _about_rule(number, lambda: changes.trace(library_of(request), number, edition))


@router.get("/diff/cr", **documented())
def rules_diff(request: Request, old: EditionDate = None, new: EditionDate = None, nav: bool = False) -> Response:
    """The changes between two imported editions. One that is left out is the other's neighbour."""
    try:
        return reply(changes.rules_diff(library_of(request), old, new, nav=nav))
    except NotFoundError as error:
        return problem_reply(problem_of(error), old=old or "", new=new or "")


@router.get("/cr/example/{number}", **documented())
async def rule_examples(request: Request, number: str, edition: EditionQuery = None) -> Response:
    """A rule's examples: null where it has none."""
    view = library_of(request).edition(edition)
    return _about_rule(number, lambda: bodies.examples(view, number))


@router.get("/cr/{number}", **documented())
async def rule_text(
    request: Request, number: str, find_definition: bool = False, edition: EditionQuery = None
) -> Response:
    """A rule's text. `find_definition` follows a keyword's heading to the subrule that defines it."""
    view = library_of(request).edition(edition)
    return _about_rule(number, lambda: bodies.rule(view, number, find_definition=find_definition))


@router.get("/file/cr", response_class=PlainTextResponse, **documented())
def rules_file(request: Request, edition: EditionQuery = None) -> Response:
    """The edition as UTF-8 text."""
    return PlainTextResponse(library_of(request).edition(edition).full_text())


@router.get("/file/cr/{edition}", response_class=PlainTextResponse, **documented())
def rules_file_of(request: Request, edition: str) -> Response:
    """An edition as UTF-8 text. It goes by its effective date, since the rules don't name their set."""
    return rules_file(request, edition)


@router.get("/link/cr", status_code=307, response_class=RedirectResponse)
async def rules_link() -> str:
    """Leads to `/file/cr`."""
    return "../file/cr"


def _about_rule(number: str, make_body: Callable[[], Any]) -> Response:
    try:
        return reply(make_body())
    except NotFoundError as error:
        return problem_reply(problem_of(error), ruleNumber=number)
