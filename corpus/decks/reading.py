"""Recognises a deck file by its content."""

import re

from corpus.decks.markup import read_markup
from corpus.decks.plain import read_plain
from corpus.decks.records import DeckFile
from corpus.decks.tables import find_header, read_table
from corpus.decoding import decode
from corpus.errors import SourceError
from corpus.lines import tidy_lines

MAX_CHARACTERS = 250_000
MAX_LINES = 2_500
MAX_BYTES = 4 * MAX_CHARACTERS

_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_MARKUP = re.compile(r"\s*<[?!a-zA-Z](?![^<>\n]*>\s*\d)")
_TAB_BEFORE_COUNT = re.compile(r"(?<=\S)\t(?=\d{1,3} ?$)", re.MULTILINE)


def deck_text(data: bytes, name: str = "The deck file") -> str:
    """A deck file's text, whatever its encoding."""
    if len(data) > MAX_BYTES:
        raise SourceError(f"{name} is too large for a deck: the limit is {MAX_BYTES:,} bytes.", field="list")
    return decode(data, name)


def read_deck(text: str) -> DeckFile:
    if len(text) > MAX_CHARACTERS:
        raise SourceError(f"The list is too long: the limit is {MAX_CHARACTERS:,} characters.", field="list")
    text = _LONE_SURROGATE.sub("\ufffd", _LINE_END.sub("\n", text.replace("\ufeff", "")))
    if text.count("\n") > MAX_LINES:
        raise SourceError(f"The list is too long: the limit is {MAX_LINES:,} lines.", field="list")
    if _MARKUP.match(text):
        deck = read_markup(text)
    elif header := find_header(lines := text.split("\n")):
        deck = read_table(lines, header)
    else:
        deck = read_plain(tidy_lines(_TAB_BEFORE_COUNT.sub(";", text)))
    if not deck.cards and not deck.unread:
        raise SourceError("The list holds no cards. Write one on each line, as in “4 Card Name”.", field="list")
    return deck
