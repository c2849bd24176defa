"""The routes of Academy Ruins, so that a bot written for it works by changing one URL."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from corpus.errors import NotFoundError
from kb.library import academy_ruins as bodies
from service.http.errors import problem_reply
from service.http.exchange import EditionQuery, library_of, reply
from service.http.openapi import documented
from service.problems import problem_of

router = APIRouter(tags=["Academy Ruins"])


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
def glossary_term(request: Request, term: str, fuzzy: bool = False, edition: EditionQuery = None) -> Response:
    """One entry; with `fuzzy`, the nearest."""
    return reply(bodies.glossary_term(library_of(request).edition(edition), term, fuzzy=fuzzy))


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


def _about_rule(number: str, make_body: Callable[[], Any]) -> Response:
    try:
        return reply(make_body())
    except NotFoundError as error:
        return problem_reply(problem_of(error), ruleNumber=number)
