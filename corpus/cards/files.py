"""Recognises a card file by its content and streams it: upstream files run to hundreds of megabytes."""

import bz2
import codecs
import gzip
import json
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

import ijson

from corpus.cards import mtgjson, scryfall
from corpus.cards.entries import CardEntry, FieldError, RulingEntry
from corpus.cards.records import CardSource
from corpus.errors import SourceError
from ontology.messages import say

_HEAD_BYTES = 1 << 16
_OPENERS: dict[bytes, Callable[[Path, str], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_UNREADABLE = (OSError, EOFError, zlib.error, lzma.LZMAError)
_MISSHAPEN = (ValueError, TypeError, AttributeError, KeyError, OverflowError)
_SCRYFALL = re.compile(r'"object"\s*:\s*"(?:card|ruling)"|"oracle_id"\s*:|"type_line"\s*:')
_MTGJSON = re.compile(r'"(?:meta|data)"\s*:\s*\{')
_MTGJSON_CARDS = re.compile(r'"(?:colorIdentity|manaCost|supertypes|layout|baseSetSize|type)"\s*:')
# Scryfall's bulk files have their date in the name only: oracle-cards-20260731210300.jsonl.gz.
_DATE_IN_NAME = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?:\d{6})?(?!\d)")


def is_card_file(path: Path) -> bool:
    """Whether the file begins as a card or rulings file does. Only reading it all shows that it is sound."""
    try:
        return _publisher(_head(path)) is not None
    except _UNREADABLE:
        return False


def inspect_card_file(path: Path, name: str | None = None) -> CardSource:
    """Reads the whole file and says what it holds, or raises `SourceError`."""
    file = CardFile(path, name)
    for _ in file.entries():
        pass
    return file.source()


class CardFile:
    """A card file being read. `source()` is known once `entries()` has run out."""

    def __init__(self, path: Path, name: str | None = None) -> None:
        self._path = path
        self._name = name or path.name
        self._publisher = ""
        self._stated_date: str | None = None
        self._past_date = ""
        self._release_date = ""
        self._formats: set[str] = set()
        self._names: set[str] = set()
        self._rulings = 0
        self._marks_game_changers = False
        self._place = say("card-place-start")

    def entries(self) -> Iterator[CardEntry | RulingEntry]:
        try:
            head = _head(self._path)
            self._publisher = _publisher(head) or ""
            if not self._publisher:
                raise SourceError(say("card-not-a-card-file", file=self._name))
            yield from self._mtgjson() if self._publisher == "MTGJSON" else self._scryfall(head)
        except ijson.JSONError as error:
            raise SourceError(say("card-file-damaged-after", file=self._name, place=self._place)) from error
        except _UNREADABLE as error:
            raise SourceError(say("card-file-damaged", file=self._name)) from error
        except (FieldError, *_MISSHAPEN) as error:
            cause = error.message if isinstance(error, FieldError) else say("card-field-misshapen")
            raise SourceError(say("card-file-malformed", file=self._name, place=self._place, cause=cause)) from error
        if not self._names and not self._rulings:
            raise SourceError(say("card-file-empty", file=self._name))

    def source(self) -> CardSource:
        return CardSource(
            name=self._name,
            publisher=self._publisher,
            date=self._stated_date or self._past_date or self._release_date or None,
            date_is_stated=self._stated_date is not None,
            formats=frozenset(self._formats),
            cards=len(self._names),
            rulings=self._rulings,
            marks_game_changers=self._marks_game_changers,
        )

    def _noted(self, card: CardEntry) -> CardEntry:
        self._names.add(card["name"])
        self._formats.update(card.get("legalities", ()))
        self._rulings += len(card.get("rulings", ()))
        self._marks_game_changers |= "game_changer" in card
        return card

    def _mtgjson(self) -> Iterator[CardEntry]:
        with _opened(self._path) as stream:
            self._stated_date = _date(str(next(ijson.items(stream, "meta.date"), "")))
        with _opened(self._path) as stream:
            for key, value in ijson.kvitems(stream, "data", use_float=True):
                self._place = say("card-place-key", key=key)
                yield from map(self._noted, mtgjson.cards_under(key, value))

    def _scryfall(self, head: str) -> Iterator[CardEntry | RulingEntry]:
        if found := _DATE_IN_NAME.search(self._name):
            self._stated_date = _date("-".join(found.groups()))
        today = date.today().isoformat()
        for number, record in enumerate(self._scryfall_objects(head), 1):
            self._place = say("card-place-object", number=number)
            self._past_date = max([self._past_date, *filter(None, map(_date, scryfall.past_dates(record)))])
            if (released := _date(record.get("released_at") or "")) and released <= today:
                self._release_date = max(self._release_date, released)
            if record.get("object") == "ruling":
                if ruling := scryfall.ruling_of(record):
                    self._rulings += 1
                    yield ruling
            elif card := scryfall.card_of(record):
                yield self._noted(card)

    def _scryfall_objects(self, head: str) -> Iterator[dict[str, Any]]:
        with _opened(self._path) as stream:
            prefix = "item" if head.startswith("[") else ""
            for value in ijson.items(stream, prefix, multiple_values=True, use_float=True):
                yield from value["data"] if isinstance(value, dict) and value.get("object") == "list" else [value]


def _date(text: str) -> str | None:
    with suppress(ValueError):
        return date.fromisoformat(text[:10]).isoformat()
    return None


def _publisher(head: str) -> str | None:
    if not head.startswith(("{", "[")):
        return None
    if _SCRYFALL.search(head):
        return "Scryfall"
    return "MTGJSON" if _MTGJSON.search(head) and _MTGJSON_CARDS.search(head) else None


def _head(path: Path) -> str:
    head = b""
    with _opened(path) as stream, suppress(EOFError):
        # Piece by piece, so that a file that was cut short is still recognised, and then reported as such.
        while len(head) < _HEAD_BYTES and (piece := stream.read(64)):
            head += piece
    return head.decode(errors="replace").lstrip()


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """The file's content as UTF-8 without a byte order mark, however it was packed and saved."""
    with path.open("rb") as raw:
        magic = raw.read(6)
    opener = next((opener for mark, opener in _OPENERS.items() if magic.startswith(mark)), open)
    with opener(path, "rb") as stream:
        encoding = json.detect_encoding(stream.read(4))
        stream.seek(len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0)
        yield stream if encoding.startswith("utf-8") else _Recoded(stream, encoding)


class _Recoded:
    def __init__(self, stream: Any, encoding: str) -> None:
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="replace")

    def read(self, size: int) -> bytes:
        # Half as much is read, since UTF-8 may need more bytes than the original did.
        return self._decoder.decode(self._stream.read(size // 2)).encode()
