"""Academy Ruins' routes for the Tournament Rules."""

from fastapi import APIRouter, Request, Response

from corpus.errors import NotFoundError
from kb.policy.academy_ruins import chunks_with, whole
from service.http.errors import PROBLEM_TYPE
from service.http.exchange import library_of, reply
from service.http.responses import documented
from service.http.routes.policy import DayQuery
from service.problems import problem_of

router = APIRouter(prefix="/mtr", tags=["Academy Ruins"])


@router.get("", **documented())
def whole_mtr(request: Request, edition: DayQuery = None) -> Response:
    """Every section, in order."""
    return reply(whole(library_of(request), edition))


@router.get("/section/{section}", **documented())
def mtr_section(request: Request, section: int, edition: DayQuery = None) -> Response:
    """A chapter's heading, and then its sections."""
    return _chunks(request, edition, only_first=False, section=section)


@router.get("/subsection/{section}.{subsection}", **documented())
def mtr_subsection(request: Request, section: int, subsection: int, edition: DayQuery = None) -> Response:
    """One section."""
    return _chunks(request, edition, only_first=True, section=section, subsection=subsection)


@router.get("/titled/{title:path}", **documented())
def mtr_titled(request: Request, title: str, edition: DayQuery = None) -> Response:
    """The first chapter or section with this title, in any case."""
    return _chunks(request, edition, only_first=True, title=title)


def _chunks(request: Request, edition: str | None, *, only_first: bool, **wanted: int | str) -> Response:
    try:
        chunks = chunks_with(library_of(request), edition, **wanted)
    except NotFoundError as error:
        return reply({**problem_of(error), **wanted}, 404, media_type=PROBLEM_TYPE)
    return reply(chunks[0] if only_first else chunks)
