"""Tournament policy: the MTR, the IPG and the JAR."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response

from service.http.engine import engine_loaded, load_engine
from service.http.exchange import LangQuery, answer_post, library_of, reply
from service.http.responses import documented

router = APIRouter(prefix="/v1", tags=["tournament policy"])

SectionId = Annotated[
    str, Path(max_length=200, description="An id, a heading, or a judge's word for it.", examples=["IPG 2.5"])
]
DayQuery = Annotated[
    str | None, Query(max_length=40, description="A date: the documents in effect on it are used. By default, today.")
]


@router.post("/penalty", **documented(errors=(413, 422)))
async def penalty(request: Request) -> Response:
    """The penalty and the remedy for an infraction. `questions` are the facts that would change it."""
    await engine_loaded()
    from service.policy import penalty

    return await answer_post(request, penalty)


@router.get("/infractions", **documented())
def infractions(
    request: Request,
    rel: Literal["regular", "competitive", "professional"] = "competitive",
    edition: DayQuery = None,
    lang: LangQuery = "en",
) -> Response:
    """Every infraction with its base penalty, and the yes/no facts that `/v1/penalty` takes for it."""
    load_engine()
    from kb.policy.penalties import list_infractions

    return reply(list_infractions(library_of(request), rel, edition, lang))


@router.get("/policy", **documented())
def policy_contents(request: Request, edition: DayQuery = None, lang: LangQuery = "en") -> Response:
    """The three documents, each with its editions and its table of contents."""
    load_engine()
    from kb.policy.lookups import policy_contents

    return reply(policy_contents(library_of(request), edition, lang))


@router.get("/policy/diff", **documented())
def policy_changes(
    request: Request,
    document: Annotated[str, Query(max_length=40, examples=["IPG"])],
    old: Annotated[str, Query(alias="from", max_length=40, examples=["2024-04-15"])],
    new: Annotated[str, Query(alias="to", max_length=40, examples=["2024-09-23"])],
    lang: LangQuery = "en",
) -> Response:
    """What was added, removed, moved and reworded between two imported editions of a document."""
    load_engine()
    from kb.policy.lookups import policy_diff

    return reply(policy_diff(library_of(request), document, old, new))


@router.get("/policy/{id}/history", **documented())
def policy_history(request: Request, id: SectionId, edition: DayQuery = None, lang: LangQuery = "en") -> Response:
    """A section in every imported edition of its document, with changed words."""
    load_engine()
    from kb.policy.lookups import policy_history

    return reply(policy_history(library_of(request), id, edition))


@router.get("/policy/{id:path}", **documented())
def policy_section(request: Request, id: SectionId, edition: DayQuery = None, lang: LangQuery = "en") -> Response:
    """A section in both languages, with its parts, tables and links."""
    load_engine()
    from kb.policy.lookups import policy_page

    return reply(policy_page(library_of(request), id, edition, lang))


@router.get("/tournament/rounds", **documented())
def rounds(
    request: Request,
    players: Annotated[int, Query(description="Or teams.", examples=[41])],
    draft_playoff: Annotated[bool | None, Query(description="Whether the playoff is a booster draft.")] = None,
    teams: bool = False,
    edition: DayQuery = None,
    lang: LangQuery = "en",
) -> Response:
    """The number of rounds and the cut that the MTR recommends."""
    load_engine()
    from kb.policy.tables import rounds

    library = library_of(request)
    return reply(rounds(library, players, draft_playoff=draft_playoff, teams=teams, edition=edition, lang=lang))


@router.get("/tournament/time-limits", **documented())
def time_limits(request: Request, edition: DayQuery = None, lang: LangQuery = "en") -> Response:
    """The MTR's time limits for rounds, deck building and draft picks."""
    load_engine()
    from kb.policy.tables import time_limits

    return reply(time_limits(library_of(request), edition=edition, lang=lang))
