"""Options, output and exit statuses that the commands share."""

import functools
import json
import os
import re
import shutil
import sys
import textwrap
import traceback
from collections.abc import Callable
from enum import IntEnum, StrEnum
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from corpus.errors import BadInputError, RulechainError, asked_language, errors_in
from ontology import messages
from ontology.messages import Lang, Sayable
from service.api import Rulechain

T = TypeVar("T")

# Control and direction characters: in a user's text they could redraw the screen.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Exit(IntEnum):
    DONE = 0
    ILLEGAL_OR_FAILED = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    # Python's own status for a crash is 1, which a script would take for `illegal`.
    FAULT = 70
    PIPE_CLOSED = 141


class Language(StrEnum):
    en = "en"
    ru = "ru"

    @property
    def code(self) -> Lang:
        return "ru" if self is Language.ru else "en"


JsonOption = Annotated[bool, typer.Option("--json", help="Print the body that the matching route returns.")]
EditionOption = Annotated[str | None, typer.Option(help="An effective date; by default the newest in effect.")]
LangOption = Annotated[Language | None, typer.Option(help="The language of the answer.")]


def open_rulechain() -> Rulechain:
    return Rulechain(progress=note)


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return safe(text).replace("\n", "\\n")


def say(
    text: str = "", *, indent: int = 0, color: str | None = None, bold: bool = False, paragraphs: bool = False
) -> None:
    """Print text as text. It is wrapped for a terminal, and left whole for a pipe.

    A line break at either end is a blank line. Any other is shown as `\\n`, unless the text has `paragraphs`: one in a
    player's name would start a line that passes for ours.
    """
    margin, words = " " * indent, text.strip("\n")
    lines = [margin + line for line in safe(text if paragraphs else text.replace(words, one_line(words))).split("\n")]
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, 110)
        lines = [
            textwrap.fill(line, width, subsequent_indent=margin if paragraphs else margin + "  ") for line in lines
        ]
    typer.secho("\n".join(lines), fg=color, bold=bold or None)


def tell(sentence: Sayable, *, color: str | None = None, bold: bool = False) -> None:
    """In the language of the command's `--lang`."""
    say(sentence.in_(asked_language()), color=color, bold=bold)


def note(text: str) -> None:
    typer.echo(safe(text), err=True)


def show(body: T, as_json: bool, print_plainly: Callable[[T], None]) -> None:
    if as_json:
        sys.stdout.flush()
        sys.stdout.buffer.write(safe(json.dumps(body, ensure_ascii=False, indent=2)).encode() + b"\n")
        sys.stdout.buffer.flush()
    else:
        print_plainly(body)


def read_file(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, so that the caller can tell. `-` is standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise BadInputError(messages.say("printed-no-file", file=str(path))) from None
    except OSError as error:
        raise BadInputError(messages.say("printed-unreadable", file=str(path), cause=str(error.strerror))) from None


def reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def run(**options: Any) -> None:
        try:
            with errors_in(options.get("lang")):
                command(**options)
        except RulechainError as error:
            from service.problems import problem_of

            problem = problem_of(error)
            note(one_line(messages.say("printed-error", detail=problem["detail"]).in_(error.lang)))
            show(problem, options.get("as_json", False), lambda _: None)
            raise typer.Exit(Exit.BAD_INPUT) from None
        except (typer.Exit, typer.Abort):
            raise
        except BrokenPipeError:
            # What is still buffered would fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(Exit.PIPE_CLOSED) from None
        except Exception:
            note(f"{traceback.format_exc()}rulechain failed, and gives no verdict.")
            raise typer.Exit(Exit.FAULT) from None

    return run
