"""The connection to a card database. It trusts no row that was read from a file that has changed."""

import os
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from corpus.errors import StorageError
from kb.cards.storage import DATABASE, SCHEMA
from ontology.messages import say


class Database:
    """One serves all threads. Without a file it is empty."""

    def __init__(self, folder: Path | None, sound_folder: Callable[[], Path] | None = None) -> None:
        self._lock = threading.Lock()
        self._sound_folder = sound_folder
        self._path: str | None = None
        self._stamp: tuple[int, int] | None = None
        if folder is not None and (sound_folder or (folder / DATABASE).exists()):
            self._connect(folder)
        else:
            self._connection = sqlite3.connect(":memory:", check_same_thread=False)
            self._connection.executescript(SCHEMA)

    def rows(self, query: str, *arguments: object) -> list[Any]:
        with self._lock:
            try:
                return self._checked_rows(query, arguments)
            except StorageError:
                if self._sound_folder is None:
                    raise
                folder = self._sound_folder()
            self._connection.close()
            self._connect(folder)
            return self._checked_rows(query, arguments)

    def close(self) -> None:
        self._connection.close()

    def _checked_rows(self, query: str, arguments: tuple[object, ...]) -> list[Any]:
        try:
            rows = self._connection.execute(query, arguments).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise StorageError(say("card-database-unreadable", cause=str(error))) from error
        # SQLite notices a broken page, but not other bytes in a sound one.
        if self._stamp_now() != self._stamp:
            raise StorageError(say("card-database-changed", file=str(self._path)))
        return rows

    def _connect(self, folder: Path) -> None:
        path = (folder / DATABASE).resolve()
        self._path = str(path)
        self._stamp = self._stamp_now()
        try:
            address = f"{path.as_uri()}?mode=ro&immutable=1"
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise StorageError(say("card-database-unopenable", folder=str(folder), cause=str(error))) from error

    def _stamp_now(self) -> tuple[int, int] | None:
        if self._path is None:
            return None
        try:
            status = os.stat(self._path)  # noqa: PTH116  Path.stat is several times slower.
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns
