"""Wording a code. Each message is parsed when it is first used, so a start doesn't pay for the catalogue."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Pattern
from fluent.runtime.types import FluentInt

from ontology.messages.drafts import MAY_START
from ontology.messages.grammar import Named, WordedTerm, clipped, functions
from ontology.messages.names import Name, Term, person
from ontology.messages.phrases import Argument, Lang, Listed, Reason, draft_of

FOLDER = Path(__file__).parent
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?: .*|\}.*))*", re.M)
_PLAYER_ARGUMENTS = ("player", "controller", "owner")
# A quoted text leaves room for the message round it, which may itself be an argument.
_LONGEST_QUOTED = 1500


def word(code: str, arguments: tuple[tuple[str, Argument], ...], lang: Lang) -> str:
    """A message as a draft."""
    return _formatted(code, lang, *[(name, _for_fluent(name, value, lang)) for name, value in arguments])


@lru_cache(2048)
def _formatted(code: str, lang: Lang, *values: tuple[str, Hashable]) -> str:
    """Most sentences recur from one ruling to the next."""
    text, errors = _bundle(lang).format_pattern(_pattern(code, lang), dict(values))
    if errors:
        raise LookupError(f"{lang}: {code}: {errors[0]}")
    return str(text)


@cache
def entries(file: str, lang: str) -> dict[str, str]:
    """The source of each message in one file of a catalogue, by its code."""
    source = (FOLDER / lang / f"{file}.ftl").read_text(encoding="utf-8")
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


def prepare(lang: Lang) -> None:
    """Parses every message now, for a server that would rather not do so during requests."""
    for file in (FOLDER / lang).glob("*.ftl"):
        for code in entries(file.stem, lang):
            _pattern(code, lang)


def _for_fluent(name: str, value: Argument, lang: Lang) -> Hashable:
    if isinstance(value, Name | Listed):
        return Named(value, lang)
    if isinstance(value, int):
        return _number(value)
    if isinstance(value, str):
        is_player = name in _PLAYER_ARGUMENTS or name.endswith("_player")
        return Named(person(value), lang) if is_player else clipped(value, _LONGEST_QUOTED)
    if isinstance(value, Term):
        worded = WordedTerm(clipped(value.draft(lang)))
        worded.english = clipped(value.english, _LONGEST_QUOTED)
        return worded
    return (MAY_START if isinstance(value, Reason) else "") + clipped(draft_of(value, lang))


@lru_cache(256)
def _number(value: int) -> FluentInt:
    return FluentInt(value, useGrouping=False)


@cache
def _pattern(code: str, lang: Lang) -> Pattern:
    bundle = _bundle(lang)
    bundle.add_resource(FluentResource(entries(code.partition("-")[0], lang)[code]))
    pattern = bundle.get_message(code).value
    assert pattern is not None
    return pattern


@cache
def _bundle(lang: Lang) -> FluentBundle:
    return FluentBundle([lang], functions(lang), use_isolating=False)
