"""Wording by Fluent, for a message that selects among variants. Most answers need none, and never load it."""

from collections.abc import Hashable
from functools import cache, lru_cache

from fluent.runtime import FluentBundle
from fluent.runtime.prepare import Compiler
from fluent.runtime.resolver import Pattern
from fluent.runtime.types import FluentInt, FluentType
from fluent.syntax import FluentParser

from ontology.messages.grammar import Named, functions
from ontology.messages.phrases import Lang


class _Named(Named, FluentType):
    def format(self, locale: object) -> str:
        return str(self)


@lru_cache(2048)
def formatted(source: str, lang: Lang, *values: tuple[str, Hashable]) -> str:
    """Most sentences recur from one ruling to the next."""
    text, errors = _bundle(lang).format_pattern(compiled(source), {name: _typed(value) for name, value in values})
    if errors:
        raise LookupError(f"{lang}: {source.partition(' ')[0]}: {errors[0]}")
    return str(text)


@cache
def compiled(source: str) -> Pattern:
    """No message refers to another, so the bundle needn't keep them, with their syntax trees."""
    [message] = FluentParser(with_spans=False).parse(source).body
    pattern: Pattern | None = Compiler()(message).value
    assert pattern is not None
    return pattern


def _typed(value: Hashable) -> Hashable:
    if isinstance(value, Named):
        return _Named(value.value, value.lang)
    return FluentInt(value, useGrouping=False) if isinstance(value, int) else value


@cache
def _bundle(lang: Lang) -> FluentBundle:
    return FluentBundle([lang], functions(lang), use_isolating=False)
