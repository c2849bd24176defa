"""A large stored table that is read where it lies. A dict would take several times the memory, and long to load."""

from collections.abc import Mapping
from typing import Generic, TypeVar
from zlib import crc32

import orjson

T = TypeVar("T")
_ENTRIES_PER_BUCKET = 8


def packed(table: Mapping[str, object]) -> bytes:
    buckets: list[list[bytes]] = [[] for _ in range(len(table) // _ENTRIES_PER_BUCKET + 1)]
    for key, value in table.items():
        head = _head(key)
        buckets[crc32(head) % len(buckets)].append(head + orjson.dumps(value, default=sorted))
    return b"\0".join(map(b"".join, buckets))


class Packed(Generic[T]):
    def __init__(self, data: bytes = b"") -> None:
        self._buckets = data.split(b"\0")

    def get(self, key: str) -> T | None:
        head = _head(key)
        _, found, rest = self._buckets[crc32(head) % len(self._buckets)].partition(head)
        value: T | None = orjson.loads(rest.partition(b"\n")[0]) if found else None
        return value


def _head(key: str) -> bytes:
    return f"\n{key!r}".encode()
