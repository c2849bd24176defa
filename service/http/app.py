"""The application: its routes, and what applies to all of them."""

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from kb.home import Home, LiveLibrary
from service.http.engine import warming_up
from service.http.errors import handle_errors
from service.http.openapi import describe_routes
from service.http.routes import academy_ruins, academy_ruins_mtr, finding, page, policy, rules, rulings, sparql

_DESCRIPTION = """\
Is this legal in Magic: The Gathering? A verdict, with the chain of rules behind it, in English and Russian.

`unknown` is an answer: it says what is missing. Errors are RFC 9457 problem documents. Unofficial fan content.
"""


def create_app(home: Home | None = None) -> FastAPI:
    app = FastAPI(
        title="rulechain",
        version="1",
        description=_DESCRIPTION,
        license_info={"name": "MIT", "identifier": "MIT"},
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own documentation pages load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        lifespan=lambda app: warming_up(app.state.live),
    )
    app.state.live = LiveLibrary(home or Home())
    for routes in (rules, rulings, finding, policy, academy_ruins, academy_ruins_mtr, sparql, page):
        app.include_router(routes.router)
    handle_errors(app)
    describe_routes(app)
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
