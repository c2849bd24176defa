"""YAML as people type it, into plain data.

It is built straight from libyaml's events. That is many times faster than PyYAML's loaders, and lets the limits be
checked before anything large exists.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from corpus.errors import BadInputError
from ontology.messages import Sayable, say
from service.documents import MAX_DEPTH, TOO_DEEP, given_twice, read_json, unreadable, whole_if_it_is

# Counted with aliases expanded, so that a small file can't stand for a huge request.
MAX_VALUES = 500_000
# No list or mapping of any request may be longer.
MAX_ITEMS = 10_000

_WORDS: dict[str, bool | None] = {
    spelling: value
    for value, words in ((True, "true yes on"), (False, "false no off"), (None, "null ~"))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
_NUMBER = re.compile(r"[-+]?[0-9][0-9_]{0,99}(\.[0-9]*)?")
_SYMBOL = re.compile(r"[0-9A-Z/]{1,5}")
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_CARD_FIELDS = ("card", "vanguard", "face", "object", "source")
_CAUSES = {
    "document-tab": re.compile(r"^ *\t"),
    "document-symbols": re.compile(rf"""^(?:[^"']|"[^"]*"|'[^']*')*?\{{{_SYMBOL.pattern}\}}"""),
    "document-star": re.compile(r": +\*(?!\w)"),
}


def read_json_or_yaml(text: str) -> Any:
    """JSON first, as YAML refuses some of it, such as tabs for indentation."""
    try:
        return read_json(text)
    except BadInputError as error:
        if not isinstance(error.__context__, json.JSONDecodeError):
            raise
    return read_yaml(text)


def read_yaml(text: str) -> Any:
    # As it is copied from a chat or a page.
    text = _FENCE.sub("", text.removeprefix("\ufeff").replace("\xa0", " "))
    try:
        return _Reader(text).document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise unreadable(_cause(error, text)) from None


def _cause(error: Exception, text: str) -> Sayable:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line = error.problem_mark.line
        typed = "".join(text.splitlines()[line : line + 1])[:5000]
        for code, sign in _CAUSES.items():
            if sign.search(typed):
                return say(code, line=line + 1)
        if typed[error.problem_mark.column :].startswith(":"):
            return say("document-colon", line=line + 1)
    return say("document-not-yaml", cause=" ".join(str(error).replace('in "<unicode string>",', "at").split()))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        documents = (event for event in self._events if type(event) is yaml.DocumentStartEvent)
        data = self._value(next(self._events), 0) if next(documents, None) else None
        for another in documents:
            if self._value(next(self._events), 0) is not None:
                raise unreadable(say("document-several", line=_line(another)))
        if data is None:
            raise unreadable(say("document-empty"))
        return data

    def _value(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self._values
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise unreadable(say("document-tag", line=_line(event), tag=event.tag.replace("tag:yaml.org,2002:", "!!")))
        self._values += 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value if event.style or event.tag else _plain(event.value)
        elif depth >= MAX_DEPTH:
            raise unreadable(TOO_DEEP)
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(event, depth + 1)
        else:
            value = [self._value(item, depth + 1) for item in self._items(event)]
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise unreadable(say("document-undefined-alias", line=_line(event), name=event.anchor))
        value, size = self._anchors[event.anchor]
        self._values += size
        if self._values > MAX_VALUES:
            raise unreadable(say("document-too-many-values", limit=MAX_VALUES))
        return value

    def _items(self, start: Any) -> Iterator[Any]:
        """The first event of each item, or each key."""
        for count, event in enumerate(self._events):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            if count == MAX_ITEMS:
                raise unreadable(say("document-too-many-items", line=_line(start), limit=MAX_ITEMS))
            yield event

    def _mapping(self, start: Any, depth: int) -> dict[str, Any] | str:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        # The key whose value is unquoted text, and where that began.
        running: tuple[str, int] | None = None
        is_bare = False
        for key in self._items(start):
            name = self._key(key)
            event = next(self._events)
            value = self._value(event, depth)
            is_bare = value is None and start.flow_style and ":" not in self._typed(key.end_mark, event.end_mark)
            if is_bare and running and _goes_on(running[0], name, mapping):
                # The comma in `{card: Sigarda, Host of Herons}` is the name's own.
                mapping[running[0]] = " ".join(self._text[running[1] : key.end_mark.index].split())
                continue
            is_plain_text = type(event) is yaml.ScalarEvent and not event.style and isinstance(value, str)
            running = (name, event.start_mark.index) if is_plain_text else None
            if name == "<<":
                merged = _merged(value, key) | merged
            elif name in mapping:
                raise given_twice(name)
            elif name == "ability" and type(value) is int and self._typed(event.start_mark, event.end_mark)[0] in "+-":
                # A loyalty cost, not a place among the abilities.
                mapping[name] = f"{value:+}"
            else:
                mapping[name] = value
        if is_bare and len(mapping) == 1 and _SYMBOL.fullmatch(symbol := next(iter(mapping))):
            return f"{{{symbol}}}"
        return merged | mapping

    def _key(self, event: Any) -> str:
        """To YAML the key `on` is true and `1` a number; to our users both are text."""
        if type(event) is yaml.ScalarEvent:
            if event.anchor:
                self._anchors[event.anchor] = event.value, 1
            return str(event.value)
        if type(event) is yaml.AliasEvent and isinstance(name := self._alias(event), str):
            return name
        raise unreadable(say("document-key-is-no-text", line=_line(event)))

    def _typed(self, start: Any, end: Any) -> str:
        return self._text[start.index : end.index]


def _plain(typed: str) -> Any:
    """A date stays text."""
    if number := _NUMBER.fullmatch(typed):
        digits = typed.replace("_", "")
        return whole_if_it_is(float(digits)) if number[1] else int(digits)
    return _WORDS.get(typed, typed)


def _goes_on(field: str, words: str, mapping: dict[str, Any]) -> bool:
    """Only a card's name or text goes on past a comma. Elsewhere the words are likelier a field that lacks a colon."""
    names_a_card = field in _CARD_FIELDS or (field == "name" and "ask" in mapping)
    return field == "text" or (names_a_card and not words.islower())


def _merged(value: Any, key: Any) -> dict[str, Any]:
    mappings = value if isinstance(value, list) else [value]
    if not all(isinstance(each, dict) for each in mappings):
        raise unreadable(say("document-merge", line=_line(key)))
    return {name: item for each in reversed(mappings) for name, item in each.items()}
