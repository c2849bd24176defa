"""Wording a code. Each message is parsed when it is first used, so a start doesn't pay for the catalogue."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

FOLDER = Path(__file__).parent
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?: .*|\}.*))*", re.M)


def word(code: str, arguments: Mapping[str, str | int], lang: str) -> str:
    bundle = _bundle(lang)
    if not bundle.has_message(code):
        bundle.add_resource(FluentResource(entries(code.partition("-")[0], lang)[code]))
    pattern = bundle.get_message(code).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{lang}: {code}: {errors[0]}")
    return str(text)


@cache
def entries(file: str, lang: str) -> dict[str, str]:
    """The source of each message in one file of a catalogue, by its code."""
    source = (FOLDER / lang / f"{file}.ftl").read_text(encoding="utf-8")
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


@cache
def _bundle(lang: str) -> FluentBundle:
    return FluentBundle([lang], use_isolating=False)
