"""The baseline: one bare `async` FastAPI route, under the server that rulechain runs."""

import sys

from fastapi import FastAPI

from service.http.server import run_server


def create_app():
    app = FastAPI()

    @app.get("/v1/health")
    async def health():
        return {"status": "ok"}

    return app


if __name__ == "__main__":
    factory = "tests.benchmarks.bare_server:create_app"
    run_server("127.0.0.1", int(sys.argv[1]), 1, access_log=False, announce=str, factory=factory)
