"""The rules, their editions and what the engine covers."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from kb.editions.diff import diff, history
from kb.editions.report import translators_report
from service.http.engine import load_engine
from service.http.exchange import EditionQuery, LangQuery, library_of, reply, reply_unless_cached
from service.http.responses import documented

router = APIRouter(prefix="/v1", tags=["rules"])

RuleNumber = Annotated[str, Path(description="A rule, subrule, section or chapter.", examples=["809.3c"])]
_CACHED = {"responses": {"304": {"description": "The ETag in If-None-Match is still good."}}}


@router.get("/rules/{number}", **documented(extra=_CACHED))
async def rule(request: Request, number: RuleNumber, edition: EditionQuery = None, lang: LangQuery = "en") -> Response:
    """A rule in both languages, with its examples, its links, and the predicates that enforce it."""
    library = library_of(request)
    view = library.edition(edition)
    page = view.rule_page(number)
    return reply_unless_cached(request, f"{library.fingerprint}-{view.id}-{page['number']}", lambda: page)


@router.get("/rules/{number}/history", **documented(extra=_CACHED))
def rule_history(
    request: Request, number: RuleNumber, edition: EditionQuery = None, lang: LangQuery = "en"
) -> Response:
    """The rule that has this number in `edition`, followed through every imported edition, with changed words."""
    library = library_of(request)
    view = library.edition(edition)
    version = f"{library.fingerprint}-{view.id}-{view.find(number)}"
    return reply_unless_cached(request, version, lambda: history(library, number, view.id))


@router.get("/rules", **documented(extra=_CACHED))
def contents(request: Request, edition: EditionQuery = None, lang: LangQuery = "en") -> Response:
    """The table of contents."""
    library = library_of(request)
    view = library.edition(edition)
    return reply_unless_cached(request, f"{library.fingerprint}-{view.id}", view.contents)


@router.get("/health", **documented(errors=(503,)))
async def health(request: Request) -> Response:
    """What is loaded."""
    return reply(library_of(request).health())


@router.get("/editions", **documented(errors=(503,)))
async def editions(request: Request) -> Response:
    """The imported editions, oldest first. With none, the digest stands in."""
    return reply(library_of(request).editions_page())


@router.get("/diff", **documented())
def changes(
    request: Request,
    old: Annotated[str, Query(alias="from", max_length=40, examples=["2014-02-01"])],
    new: Annotated[str, Query(alias="to", max_length=40, examples=["2026-08-07"])],
    under: Annotated[str | None, Query(max_length=40, description="Only this chapter, section or rule.")] = None,
    lang: LangQuery = "en",
) -> Response:
    """What was added, removed, moved and reworded between any two imported editions."""
    return reply(diff(library_of(request), old, new, under))


@router.get("/translation", **documented())
def translation(request: Request, edition: EditionQuery = None, lang: LangQuery = "en") -> Response:
    """The translators' report: what is untranslated or outdated, and where the languages differ."""
    return reply(translators_report(library_of(request), edition))


@router.get("/coverage", **documented(extra=_CACHED))
def rule_coverage(request: Request, edition: EditionQuery = None, lang: LangQuery = "en") -> Response:
    """Each rule's status: `executable`, `cited`, `informative` with the reason, or `open`."""
    load_engine()
    from kb.checker.coverage import coverage

    library = library_of(request)
    view = library.edition(edition)
    return reply_unless_cached(
        request, f"{library.fingerprint}-{view.id}", lambda: coverage(library, view.id, lang=lang)
    )
