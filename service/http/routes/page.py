"""The judge's page: its files, and the few answers that only it needs. None of this is public API."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from kb import search
from kb.library import EditionView
from kb.library.pages import RulePage
from ontology.messages.names import token_in_russian
from service.http.engine import engine_loaded, load_engine
from service.http.exchange import EditionQuery, library_of, read_body, reply

if TYPE_CHECKING:
    from kb.cards import CardIndex

router = APIRouter(include_in_schema=False)

_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# A section longer than this, such as the keyword abilities, is shown without its subrules.
_MOST_RULES_SHOWN = 150
_LONGEST_FILE_NAME = 100
_MOST_NAMES = 100


class _Asset(NamedTuple):
    content: bytes
    media_type: str
    etag: str


@router.get("/")
async def page(request: Request) -> Response:
    return _serve(request, "index.html")


@router.get("/page/forms")
def forms() -> Response:
    load_engine()
    from service.http.forms import request_forms

    return reply(request_forms())


@router.get("/page/reading/{number}")
def reading(request: Request, number: str, edition: EditionQuery = None) -> Response:
    """A rule with the rules above it, below it and citing it, in one trip."""
    view = library_of(request).edition(edition)
    rule = view.rule_page(number)
    above = [rule]
    while (parent := above[0]["parent"]) and parent in view.rules:
        above.insert(0, view.rule_page(parent))
    citing = [{"number": each, "text": view.text(each)} for each in rule["cited_by"]]
    return reply({"rule": rule, "above": above[:-1], "below": _below(view, rule), "citing": citing})


@router.get("/page/glossary")
def glossary(request: Request, edition: EditionQuery = None) -> Response:
    load_engine()
    names = search.glossary_names(library_of(request), edition)
    return reply({"terms": [{"term": english, "term_ru": russian} for english, russian in names]})


@router.get("/page/russian-names")
def russian_names(request: Request, names: str = "") -> Response:
    """Of these cards and tokens, one to a line, those that have a Russian name."""
    cards = library_of(request).cards
    asked = names.split("\n")[:_MOST_NAMES]
    return reply({"names": {name: russian for name in asked if (russian := _russian_name(cards, name))}})


@router.post("/page/deck-text")
async def uploaded_deck(request: Request, name: str = "list") -> Response:
    """A browser would read every file as UTF-8."""
    await engine_loaded()
    from kb.decks import deck_text

    return reply({"text": await run_in_threadpool(deck_text, await read_body(request), name[:_LONGEST_FILE_NAME])})


@router.get("/page/{path:path}")
async def asset(request: Request, path: str) -> Response:
    return _serve(request, path)


def _russian_name(cards: "CardIndex", name: str) -> str | None:
    match = cards.find(name, suggest=False)
    if match.card is None:
        return (token := token_in_russian(name)) and f"{token} (фишка)"
    faces = match.card.faces if "//" in name else [match.card.faces[match.face]]
    return " // ".join(face.russian_names[0] for face in faces) if all(face.russian_names for face in faces) else None


def _below(view: EditionView, rule: RulePage) -> list[RulePage]:
    children = [view.rule_page(number) for number in rule["children"]]
    deep = [number for child in children for number in (child["number"], *child["children"])]
    if rule["kind"] == "chapter" or len(deep) > _MOST_RULES_SHOWN:
        return children
    return [view.rule_page(number) for number in deep]


def _serve(request: Request, path: str) -> Response:
    # The path is a key of a table and never reaches the file system.
    found = _assets().get(path)
    if found is None:
        raise HTTPException(404)
    headers = {**_HEADERS, "ETag": found.etag}
    if found.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(found.content, headers=headers, media_type=found.media_type)


@cache
def _assets() -> dict[str, _Asset]:
    return _read(files("service") / "web", "")


def _read(folder: Traversable, prefix: str) -> dict[str, _Asset]:
    assets: dict[str, _Asset] = {}
    for entry in folder.iterdir():
        if entry.is_dir():
            assets |= _read(entry, f"{prefix}{entry.name}/")
        elif media_type := _MEDIA_TYPES.get(PurePosixPath(entry.name).suffix):
            content = entry.read_bytes()
            assets[prefix + entry.name] = _Asset(content, media_type, f'"{sha256(content).hexdigest()[:16]}"')
    return assets
