"""Builds the card database from card files, whatever the order they come in."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import orjson

from corpus.cards.entries import FACE_SEPARATOR
from corpus.cards.records import CardSource
from corpus.errors import StorageError
from kb.cards.merging import ListedRuling, Statement, merged
from kb.cards.names import name_key
from kb.cards.staging import Place, StagedFile, stage
from kb.cards.storage import DATABASE, SCHEMA, Naming, source_body
from ontology.messages import say

_SETTINGS = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA page_size = 16384;"

NameRow = tuple[str, int, int, int, str, str]


def build(files: Iterable[tuple[str, Path]], folder: Path) -> tuple[CardSource, ...]:
    """Writes the database into `folder` from (name to show, path) pairs, and returns the sources, newest first."""
    with TemporaryDirectory(dir=folder) as scratch:
        staged = []
        for number, (name, file) in enumerate(files):
            staged.append(Path(scratch, str(number)))
            stage(name, file, staged[-1])
        return build_from_staged(staged, folder)


def build_from_staged(staged: Iterable[Path], folder: Path) -> tuple[CardSource, ...]:
    """The same, from the folders that `stage` has filled."""
    path = folder / DATABASE
    path.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as database, ExitStack() as opened:
            files = [opened.enter_context(closing(StagedFile(each))) for each in staged]
            files.sort(key=lambda file: file.age, reverse=True)
            database.executescript(_SETTINGS + SCHEMA)
            _store(database, files)
            database.commit()
    except sqlite3.Error as error:
        raise StorageError(say("card-database-unwritable", folder=str(folder), cause=str(error))) from error
    return tuple(file.source for file in files)


def _store(database: sqlite3.Connection, files: Sequence[StagedFile]) -> None:
    legalities: dict[bytes, int] = {}
    names: list[NameRow] = []
    popularity: list[float] = []
    printings: list[int] = []

    def rows() -> Iterator[tuple[int, str, str | None, bytes, bytes | None]]:
        for number, card in enumerate(_cards(files)):
            # A few hundred patterns of legality serve all cards.
            card["legalities"] = legalities.setdefault(orjson.dumps(card["legalities"]), len(legalities))
            popularity.append(card.pop("popularity", inf))
            printings.append(card.pop("printings", 0))
            demotion = Naming.TWIN if card["novelty"] or card["name"].startswith("A-") else 0
            for text, lang, face, naming in _names(card):
                names.append((name_key(text), naming + demotion, number, face, text, lang))
            rulings = card.pop("rulings", ()), card.pop("notes", ())
            rulings_body = orjson.dumps(rulings) if any(rulings) else None
            yield number, card["name"], card.get("oracle_id"), orjson.dumps(card), rulings_body

    database.executemany("INSERT INTO sources VALUES (?, ?)", enumerate(source_body(file.source) for file in files))
    database.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?)", rows())
    database.execute("CREATE INDEX cards_by_oracle_id ON cards (oracle_id)")
    database.executemany("INSERT INTO legalities VALUES (?, ?)", [(n, body) for body, n in legalities.items()])
    names.sort()
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?)", names)
    fame = _places_by_fame(popularity, printings)
    names.sort(key=lambda row: (row[1] >= Naming.TWIN, fame[row[2]]))
    database.execute("INSERT INTO name_keys VALUES (?)", ("\n".join(dict.fromkeys(row[0] for row in names)),))


def _places_by_fame(popularity: list[float], printings: list[int]) -> list[float]:
    """The better of each card's two places. No list of staples has the basic lands, or Grizzly Bears."""
    as_often = {count: place for place, count in enumerate(sorted(printings, reverse=True), 1) if count}
    return [min(played, as_often.get(count, inf)) for played, count in zip(popularity, printings, strict=True)]


def _cards(files: Sequence[StagedFile]) -> Iterator[dict[str, Any]]:
    """Each card, merged from all that the files say under its name or its oracle id."""
    name_of_id: dict[str, str] = {}
    newest_name: dict[str, str] = {}
    cards: dict[str, list[tuple[int, Place]]] = defaultdict(list)
    rulings: dict[str, list[tuple[int, Place]]] = defaultdict(list)
    for number, file in enumerate(files):
        for name, oracle_id, place in file.contents:
            if name is None:
                rulings[oracle_id].append((number, place))
                continue
            if name not in newest_name:
                newest_name[name] = name_of_id.get(oracle_id, name)
            if oracle_id:
                name_of_id.setdefault(oracle_id, newest_name[name])
            cards[newest_name[name]].append((number, place))

    def listed(oracle_id: str) -> list[ListedRuling]:
        entries = [(number, files[number].entry(place)) for number, place in rulings.get(oracle_id, ())]
        return [ListedRuling(number, entry["date"], entry["text"], entry["source"]) for number, entry in entries]

    sources = [file.source for file in files]
    for name in sorted(cards):
        yield merged([Statement(number, files[number].entry(place)) for number, place in cards[name]], sources, listed)


def _names(card: dict[str, Any]) -> Iterator[tuple[str, str, int, Naming]]:
    """Each name of the card, with its language, the face it names, and how it names it."""
    yield card["name"], "en", 0, Naming.WHOLE
    faces = card["faces"]
    for place, face in enumerate(faces):
        for other in face.get("other_names", ()):
            yield other, "en", place, Naming.OTHER
    parts = card["name"].split(FACE_SEPARATOR)
    if len(parts) == 1:
        for russian in faces[0].get("russian_names", ()):
            yield russian, "ru", 0, Naming.WHOLE
        return
    present = {face["name"]: place for place, face in enumerate(faces)}
    for part in parts:
        yield part, "en", present.get(part, -1), Naming.FRONT if part == parts[0] else Naming.BACK
    for place, face in enumerate(faces):
        for russian in face.get("russian_names", ()):
            yield russian, "ru", place, Naming.BACK if place else Naming.FRONT
    if len(faces) == len(parts) and all("russian_names" in face for face in faces):
        yield FACE_SEPARATOR.join(face["russian_names"][0] for face in faces), "ru", 0, Naming.WHOLE
