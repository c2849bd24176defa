"""The commands that start a server."""

import sys
from typing import Annotated

import typer

from corpus.errors import DownloadError
from kb.home import Home
from ontology import messages
from service.cli.sources import print_import
from service.cli.terminal import note, open_rulechain

_OFFERED = "fetch-offered"


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets phones on your network connect.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes. They share nothing.")] = 1,
    access_log: Annotated[bool, typer.Option("--access-log", help="Log each request.")] = False,
) -> None:
    """Serve the REST API and the judge's page."""
    from service.http.server import run_server

    home = Home()
    if not home.open(note).has_rules:
        _offer_to_fetch(home)
    run_server(host, port, workers, access_log=access_log, announce=lambda url: note(f"Serving on {url}"))


def mcp() -> None:
    """Serve a language model's client over standard input and output, by the Model Context Protocol."""
    from service.lasting import keep_memory_small
    from service.mcp.server import serve_standard_streams

    keep_memory_small()
    serve_standard_streams(open_rulechain(), release())


def release() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("mtg-rulechain")
    except PackageNotFoundError:
        return "from a checkout"


def _offer_to_fetch(home: Home) -> None:
    offered = home.path / _OFFERED
    if sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty() and not offered.exists():
        wanted = typer.confirm("No rules are imported. Download the rules and cards from their publishers?", err=True)
        offered.touch()
        if wanted:
            try:
                print_import(home.fetch(note))
            except DownloadError as error:
                note(f"error: {error}")
            if home.open(note).has_rules:
                return
    how = messages.say("upkeep-how-to-get-texts").in_("en")
    note(f"No rule text is imported, so chains quote the model-written digest. {how}")


COMMANDS = (serve, mcp)
