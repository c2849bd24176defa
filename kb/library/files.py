"""The files of one build: checked as they are read, and kept on disk for as long as they are in use."""

import os
import sys
import weakref
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import orjson

from corpus.errors import StorageError

INDEX = "build.json"


def checksum(path: Path) -> int:
    value = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            value = zlib.crc32(block, value)
    return value


def stamps(folder: Path) -> dict[str, list[int]]:
    """What the index records of each file in a folder: its size, time and checksum."""
    files = {path: path.stat() for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        path.relative_to(folder).as_posix(): [status.st_size, status.st_mtime_ns, checksum(path)]
        for path, status in files.items()
    }


def seal(index: dict[str, Any]) -> bytes:
    body = orjson.dumps(index)
    return orjson.dumps([zlib.crc32(body), orjson.Fragment(body)])


def lock_index(descriptor: int, *, exclusive: bool) -> None:
    """Readers share the lock; whoever removes a build needs it alone. Raises OSError where it is taken."""
    # Windows needs none: it won't rename a folder that has an open file.
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)


class BuildFiles:
    def __init__(self, folder: Path, index: dict[str, Any]) -> None:
        self.folder = folder
        self.index = index
        # Makes a sound build of the same sources, should a file be damaged while this one is in use.
        self.repair: Callable[[], BuildFiles] | None = None
        self._repaired: BuildFiles | None = None

    @classmethod
    def lease(cls, folder: Path) -> "BuildFiles | None":
        """The build in a folder, safe from removal while the result lives. None where it is gone or unreadable."""
        try:
            descriptor = os.open(folder / INDEX, os.O_RDONLY)
        except OSError:
            return None
        files = cls(folder, {})
        weakref.finalize(files, os.close, descriptor)
        try:
            lock_index(descriptor, exclusive=False)
            # Read by its path again, since the folder may have been removed before the lock was ours.
            recorded, files.index = orjson.loads((folder / INDEX).read_bytes())
        except (OSError, ValueError, TypeError):
            return None
        return files if recorded == zlib.crc32(orjson.dumps(files.index)) else None

    def is_whole(self, part: str | None = None, *, thorough: bool = False) -> bool:
        """Whether a part, or the build, is as it was written. Unless thorough, an untouched file isn't read."""
        for name in [part] if part else self.index["parts"]:
            for relative, (size, time, recorded) in self.index["parts"][name]["files"].items():
                path = self.folder / name / relative
                try:
                    status = path.stat()
                    is_suspect = thorough or status.st_mtime_ns != time
                    if status.st_size != size or (is_suspect and checksum(path) != recorded):
                        return False
                except OSError:
                    return False
        return True

    def has(self, part: str) -> bool:
        return part in self.index["parts"]

    def read(self, part: str, name: str) -> bytes:
        recorded = self.index["parts"][part]["files"][name][2]
        for files in self._copies():
            try:
                data = (files.folder / part / name).read_bytes()
            except OSError:
                continue
            if zlib.crc32(data) == recorded:
                return data
        raise StorageError(f"{part}/{name} is damaged in {self.folder}; it will be rebuilt at the next start.")

    def load(self, part: str, name: str) -> Any:
        return orjson.loads(self.read(part, name))

    def path(self, part: str, *, thorough: bool = False) -> Path:
        """The folder of a part that another module reads by itself. Ask again before each read."""
        key = self.index["parts"][part]["key"]
        for files in self._copies():
            # A repair that follows an import may have made the part from other sources.
            if files.has(part) and files.index["parts"][part]["key"] == key and files.is_whole(part, thorough=thorough):
                return files.folder / part
        raise StorageError(f"{part} is damaged in {self.folder}; it will be rebuilt at the next start.")

    def _copies(self) -> "Iterator[BuildFiles]":
        yield self
        if self._repaired is not None:
            yield self._repaired
        if self.repair is not None:
            self._repaired = self.repair()
            yield self._repaired
