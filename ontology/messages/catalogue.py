"""Wording a code. Each message is parsed when it is first used, so a start doesn't pay for the catalogue."""

import re
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ontology.messages.drafts import MAY_START
from ontology.messages.grammar import Named, WordedTerm, clipped, functions
from ontology.messages.names import Name, Term, person
from ontology.messages.phrases import Argument, Lang, Listed, Reason, draft_of

FOLDER = Path(__file__).parent
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?: .*|\}.*))*", re.M)
_PLACEABLE = re.compile(r'\{ (?:\$(\w+)|([A-Z]+)\(\$(\w+)((?:, "[^"\\]*")*)\)) \}')
_LITERAL = re.compile(r'"([^"]*)"')
_SYNTAX = re.compile(r"[{\n]")
_PLAYER_ARGUMENTS = ("player", "controller", "owner")
# A quoted text leaves room for the message round it, which may itself be an argument.
_LONGEST_QUOTED = 1500


class _Slot(NamedTuple):
    """An argument, perhaps given to a function with some words, and the text that follows it."""

    name: str
    function: Callable[..., str | Named] | None
    words: list[str]
    after: str


def word(code: str, arguments: tuple[tuple[str, Argument], ...], lang: Lang) -> str:
    """A message as a draft."""
    plain = _plain(code, lang)
    if plain is None:
        return _by_fluent(code, arguments, lang)
    text, values = plain[0], dict(arguments)
    for name, function, words, after in plain[1]:
        if function is None:
            text += _as_text(name, values[name], lang) + after
        else:
            said = function(_as_a_value(name, values[name], lang), *words)
            text += f"{said}{after}"
    return text


@cache
def _plain(code: str, lang: Lang) -> tuple[str, list[_Slot]] | None:
    """A message that selects nothing. Most are such, and are filled in much faster without Fluent."""
    first, *parts = _PLACEABLE.split(_source(code, lang).partition("=")[2].strip(" "))
    if _SYNTAX.search(first + "".join(parts[4::5])):
        return None
    return first, [
        _Slot(name or given, functions(lang)[called] if called else None, _LITERAL.findall(words or ""), after)
        for name, called, given, words, after in zip(*(parts[at::5] for at in range(5)), strict=True)
    ]


def _by_fluent(code: str, arguments: tuple[tuple[str, Argument], ...], lang: Lang) -> str:
    from ontology.messages.selecting import formatted

    return formatted(_source(code, lang), lang, *[(name, _as_a_value(name, value, lang)) for name, value in arguments])


def _source(code: str, lang: Lang) -> str:
    return entries(code.partition("-")[0], lang)[code]


@cache
def entries(file: str, lang: str) -> dict[str, str]:
    """The source of each message in one file of a catalogue, by its code."""
    source = (FOLDER / lang / f"{file}.ftl").read_text(encoding="utf-8")
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


def prepare(lang: Lang) -> None:
    """Parses every message now, for a server that would rather not do so during requests."""
    from ontology.messages.selecting import compiled

    for file in (FOLDER / lang).glob("*.ftl"):
        for code in entries(file.stem, lang):
            if not _plain(code, lang):
                compiled(_source(code, lang))


def _is_a_player(name: str) -> bool:
    return name in _PLAYER_ARGUMENTS or name.endswith("_player")


def _as_text(name: str, value: Argument, lang: Lang) -> str:
    if isinstance(value, Reason):
        return MAY_START + clipped(word(value.code, value.arguments, lang))
    if isinstance(value, Name):
        return clipped(value.draft(lang))
    if isinstance(value, str):
        return clipped(person(value).draft(lang)) if _is_a_player(name) else clipped(value, _LONGEST_QUOTED)
    return str(int(value)) if isinstance(value, int) else clipped(draft_of(value, lang))


def _as_a_value(name: str, value: Argument, lang: Lang) -> Hashable:
    if isinstance(value, Name | Listed):
        return Named(value, lang)
    if isinstance(value, int):
        return int(value)
    if isinstance(value, str) and _is_a_player(name):
        return Named(person(value), lang)
    if isinstance(value, Term):
        worded = WordedTerm(clipped(value.draft(lang)))
        worded.english = clipped(value.english, _LONGEST_QUOTED)
        return worded
    return _as_text(name, value, lang)
