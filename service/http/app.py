"""The application: its routes, and what applies to all of them."""

import sys
from concurrent.futures import ThreadPoolExecutor

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from kb.home import Home, LiveLibrary
from service.http import manual
from service.http.engine import warming_up
from service.http.errors import handle_errors
from service.http.routes import academy_ruins, academy_ruins_mtr, finding, page, policy, rules, rulings, sparql
from service.lasting import keep_memory_small

# How long a request may wait for a busy thread each time that it needs the interpreter. Python's own is 5 ms.
_SWITCH_SECONDS = 0.0003
# They share one core, so more at once would only take more memory. The others wait their turn.
_RULINGS_AT_ONCE = 4

_DESCRIPTION = """\
Is this legal in Magic: The Gathering, and what happens? A verdict, with the chain of rules behind it, in English
and Russian.

`unknown` is an answer: it says what is missing. Errors are RFC 9457 problem documents. Unofficial fan content.
"""


def create_worker() -> FastAPI:
    """The application, in a process of its own."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    keep_memory_small()
    return create_app()


def create_app(home: Home | None = None) -> FastAPI:
    app = FastAPI(
        title="rulechain",
        version="1",
        description=_DESCRIPTION,
        license_info={"name": "MIT", "identifier": "MIT"},
        generate_unique_id_function=lambda route: route.name,
        # `manual` serves the document and its page.
        openapi_url=None,
        lifespan=lambda app: warming_up(app.state.live),
    )
    app.state.live = LiveLibrary(home or Home())
    app.state.judges = ThreadPoolExecutor(_RULINGS_AT_ONCE)
    for routes in (rulings, rules, finding, policy, academy_ruins, academy_ruins_mtr, sparql, manual, page):
        app.include_router(routes.router)
    app.mount("/swagger", manual.swagger_files)
    handle_errors(app)
    app.add_middleware(_HeadAsGet)
    # Everything is public and read-only, and there are no credentials, so any origin may ask.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "HEAD", "POST"],
        allow_headers=["*"],
        expose_headers=["ETag"],
    )
    return app


class _HeadAsGet:
    """Monitors and link previews send HEAD. The server drops the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)
