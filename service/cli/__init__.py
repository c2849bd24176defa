"""The command line."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from service.cli import decks, lookups, policy, rulings, serving, sources, upkeep
from service.cli.terminal import reporting_errors

app = typer.Typer(
    help="Is this legal in Magic: The Gathering? A verdict, with the chain of rules behind it.",
    epilog="Exit status: 0 legal or done, 1 illegal or a failed check, 2 bad input, 3 unknown or depends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"rulechain {serving.release()}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


for _panel, _module in (
    ("Rulings", rulings),
    ("Rulings", decks),
    ("Look-ups", lookups),
    ("Tournament policy", policy),
    ("Texts and cards", sources),
    ("Service", serving),
    ("Upkeep", upkeep),
):
    for _command in _module.COMMANDS:
        app.command(_command.__name__.rstrip("_"), rich_help_panel=_panel)(reporting_errors(_command))


def main() -> None:
    # Starting and importing make many objects and little garbage, and the collector would keep looking through them.
    gc.set_threshold(1_000_000)
    # Nor need it look through them all once more on the way out.
    atexit.register(gc.freeze)
    # NumPy would start a thread for each core, which spin for a while and are never used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output is UTF-8 whatever the code page. A terminal that can't show Russian stops no verdict.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    app(prog_name="rulechain")
