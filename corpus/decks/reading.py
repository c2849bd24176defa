"""Recognises a deck file by its content."""

import re

from corpus.decks.grids import find_table
from corpus.decks.markup import read_markup
from corpus.decks.plain import read_plain
from corpus.decks.records import DeckFile, Doubts
from corpus.decks.tables import read_table
from corpus.decoding import decode
from corpus.errors import SourceError
from corpus.lines import tidy_lines
from ontology.messages import say

MAX_CHARACTERS = 250_000
MAX_LINES = 2_500
MAX_BYTES = 4 * MAX_CHARACTERS

_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_MARKUP = re.compile(r"\s*<[?!a-zA-Z](?![^<>\n]*>\s*\d)")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
# Workbooks and text documents of any office suite, and PDF.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def deck_text(data: bytes, name: str = "list") -> str:
    """A deck file's text, whatever its encoding."""
    if data.startswith(_DOCUMENTS):
        raise SourceError(say("list-is-a-document", file=name), field="list")
    if len(data) > MAX_BYTES:
        raise SourceError(say("list-too-large", file=name, limit=MAX_BYTES), field="list")
    return decode(data, name)


def read_deck(text: str, doubts: Doubts | None = None) -> DeckFile:
    doubts = doubts or Doubts()
    if len(text) > MAX_CHARACTERS:
        raise SourceError(say("list-too-many-characters", limit=MAX_CHARACTERS), field="list")
    text = _LONE_SURROGATE.sub("\ufffd", _LINE_END.sub("\n", text.replace("\ufeff", "")))
    if text.count("\n") > MAX_LINES:
        raise SourceError(say("list-too-many-lines", limit=MAX_LINES), field="list")
    if _JSON.match(text):
        raise SourceError(say("list-is-json"), field="list")
    if _MARKUP.match(text):
        deck = read_markup(text)
    elif table := find_table(text.split("\n")):
        deck = read_table(table, doubts)
    else:
        deck = read_plain(tidy_lines(text), doubts)
    if not deck.cards and not deck.unread:
        raise SourceError(say("list-has-no-cards"), field="list")
    return deck
