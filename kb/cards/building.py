"""Builds the card database from card files, whatever the order they come in."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

import orjson

from corpus.cards.entries import FACE_SEPARATOR
from corpus.cards.records import CardSource
from corpus.errors import StorageError
from kb.cards.merging import Statement, merged
from kb.cards.names import name_key
from kb.cards.storage import DATABASE, SCHEMA, Naming

_STAGING = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
ATTACH '' AS staging;
CREATE TABLE staging.entries (name TEXT, file INTEGER, body BLOB);
CREATE TABLE staging.rulings (oracle_id TEXT, file INTEGER, date TEXT, text TEXT);
CREATE INDEX staging.rulings_by_card ON rulings (oracle_id);
"""


def build(
    files: Iterable[tuple[str, Path]], folder: Path, progress: Callable[[str], None] | None = None
) -> tuple[CardSource, ...]:
    """Writes the database into `folder` from (name to show, path) pairs, and returns the sources, newest first."""
    path = folder / DATABASE
    path.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(_STAGING + SCHEMA)
            staged = []
            for number, (name, file) in enumerate(files):
                if progress:
                    progress(f"Reading cards from {name}")
                staged.append(_stage(database, number, name, file))
            newest_first = sorted(range(len(staged)), key=lambda number: _age(*staged[number]), reverse=True)
            sources = tuple(staged[number][0] for number in newest_first)
            _store(database, sources, {number: place for place, number in enumerate(newest_first)})
            database.commit()
    except sqlite3.Error as error:
        raise StorageError(f"The card database can't be written in {folder}: {error}") from error
    return sources


def _age(source: CardSource, digest: bytes) -> tuple[str, int, bytes, str]:
    # Of two files with one date, the one with more cards was made later. The digest only makes the order total.
    return source.date or "", source.cards, digest, source.name


def _stage(database: sqlite3.Connection, number: int, name: str, path: Path) -> tuple[CardSource, bytes]:
    from corpus.cards.files import CardFile  # A server that only reads the database needs no JSON streaming.

    file = CardFile(path, name)
    seen: set[bytes] = set()
    entry: Any
    for entry in file.entries():
        body = orjson.dumps(entry)
        digest = hashlib.sha1(body, usedforsecurity=False).digest()
        if digest in seen:
            continue
        seen.add(digest)
        if "faces" in entry:
            database.execute("INSERT INTO entries VALUES (?, ?, ?)", (entry["name"], number, body))
        else:
            row = (entry["oracle_id"], number, entry["date"], entry["text"])
            database.execute("INSERT INTO rulings VALUES (?, ?, ?, ?)", row)
    return file.source(), hashlib.sha256(b"".join(sorted(seen))).digest()


def _store(database: sqlite3.Connection, sources: Sequence[CardSource], place_of: dict[int, int]) -> None:
    for place, source in enumerate(sources):
        body = orjson.dumps({**asdict(source), "formats": sorted(source.formats)})
        database.execute("INSERT INTO sources VALUES (?, ?)", (place, body))
    database.execute("CREATE INDEX staging.entries_by_name ON entries (name)")
    rows = database.execute("SELECT name, file, body FROM entries ORDER BY name, rowid")
    legalities: dict[bytes, int] = {}
    for number, (name, group) in enumerate(groupby(rows, key=lambda row: row[0])):
        statements = [Statement(place_of[file], orjson.loads(body)) for _, file, body in group]
        card = merged(sorted(statements, key=lambda statement: statement.source), sources)
        _attach_rulings(database, card, place_of)
        # A few hundred patterns of legality serve all cards.
        card["legalities"] = legalities.setdefault(orjson.dumps(card["legalities"]), len(legalities))
        database.execute("INSERT INTO cards VALUES (?, ?, ?)", (number, name, orjson.dumps(card)))
        demotion = Naming.TWIN if card["novelty"] or name.startswith("A-") else 0
        database.executemany(
            "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?)",
            [
                (name_key(text), naming + demotion, number, face, text, lang)
                for text, lang, face, naming in _names(card)
            ],
        )
    database.executemany("INSERT INTO legalities VALUES (?, ?)", [(n, body) for body, n in legalities.items()])


def _attach_rulings(database: sqlite3.Connection, card: dict[str, Any], place_of: dict[int, int]) -> None:
    own_source = card.pop("rulings_source")
    query = "SELECT file, date, text FROM rulings WHERE oracle_id = ? ORDER BY rowid"
    rows = database.execute(query, (card.get("oracle_id"),)).fetchall()
    newest = min((place_of[file] for file, _, _ in rows), default=own_source)
    if newest < own_source:
        card["rulings"] = [(date, text) for file, date, text in rows if place_of[file] == newest]


def _names(card: dict[str, Any]) -> Iterator[tuple[str, str, int, Naming]]:
    """Each name of the card, with its language, the face it names, and how it names it."""
    yield card["name"], "en", 0, Naming.WHOLE
    for other in card["other_names"]:
        yield other, "en", 0, Naming.OTHER
    faces = card["faces"]
    parts = card["name"].split(FACE_SEPARATOR)
    present = {face["name"]: place for place, face in enumerate(faces)}
    if len(parts) == 1:
        for russian in faces[0].get("russian_names", ()):
            yield russian, "ru", 0, Naming.WHOLE
        return
    for part in parts:
        yield part, "en", present.get(part, -1), Naming.FRONT if part == parts[0] else Naming.BACK
    for place, face in enumerate(faces):
        for russian in face.get("russian_names", ()):
            yield russian, "ru", place, Naming.BACK if place else Naming.FRONT
    if len(faces) == len(parts) and all("russian_names" in face for face in faces):
        yield FACE_SEPARATOR.join(face["russian_names"][0] for face in faces), "ru", 0, Naming.WHOLE
