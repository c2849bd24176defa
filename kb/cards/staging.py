"""A card file, read once and kept as entries that can be fetched in any order, so that a build needs little memory."""

import hashlib
from pathlib import Path
from typing import Any

import orjson

from corpus.cards.records import CardSource
from kb.cards.storage import source_body, source_from

_ENTRIES = "entries.bin"
_CONTENTS = "entries.json"

# Where an entry starts, and its length.
Place = tuple[int, int]


def stage(name: str, path: Path, folder: Path) -> CardSource:
    """Reads the whole file into `folder` and says what it holds, or raises `SourceError`."""
    from corpus.cards.files import CardFile  # A server that only reads the database needs no JSON streaming.

    file = CardFile(path, name)
    contents: dict[bytes, tuple[str | None, str, Place]] = {}
    start = 0
    folder.mkdir(exist_ok=True)
    with (folder / _ENTRIES).open("wb") as entries:
        entry: Any
        for entry in file.entries():
            body = orjson.dumps(entry)
            # Most printings of a card say the same.
            digest = hashlib.sha1(body, usedforsecurity=False).digest()
            if digest not in contents:
                contents[digest] = entry.get("name"), entry.get("oracle_id", ""), (start, len(body))
                start += entries.write(body)
    source = file.source()
    whole = hashlib.sha256(b"".join(sorted(contents))).hexdigest()
    (folder / _CONTENTS).write_bytes(orjson.dumps([source_body(source).decode(), whole, list(contents.values())]))
    return source


class StagedFile:
    def __init__(self, folder: Path) -> None:
        source, digest, contents = orjson.loads((folder / _CONTENTS).read_bytes())
        self.source = source_from(source)
        # Each entry's name (None for a ruling), oracle id and place.
        self.contents: list[tuple[str | None, str, Place]] = contents
        # Of two files with one date, the one with more cards was made later. The digest only makes the order total.
        self.age: tuple[str, int, str, str] = self.source.date or "", self.source.cards, digest, self.source.name
        self._entries = (folder / _ENTRIES).open("rb")

    def entry(self, place: Place) -> Any:
        self._entries.seek(place[0])
        return orjson.loads(self._entries.read(place[1]))

    def close(self) -> None:
        self._entries.close()
