"""What the parts of a game's state are made of: values that never change, and are cheap to copy with a change."""

from typing import Any, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Record:
    """For a frozen dataclass whose fields all have plain defaults. An instance holds only the fields that were set."""

    __slots__ = ("__dict__", "memo")
    # What has been worked out from it. A copy starts without.
    memo: Any

    @classmethod
    def of(cls, **fields: Any) -> Self:
        new = object.__new__(cls)
        new.__dict__.update(fields)
        return new

    def but(self, **changes: Any) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, **changes)
        return new

    def states(self, field: str) -> bool:
        """Whether the request or the play so far gave this field, or left it to be assumed."""
        return self.__dict__.get(field) is not None


class FrozenMap(dict[K, V]):
    """A mapping that can be a key. Nothing may change one."""

    __slots__ = ("_hash",)

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash: int = hash(frozenset(self.items()))
            return self._hash

    def updated(self, changes: dict[K, V]) -> "FrozenMap[K, V]":
        return FrozenMap(self | changes)


# What a spell or an ability keeps for `Remembered`: ids and players' names, or numbers.
Memory = FrozenMap[str, tuple[str, ...] | int]
EMPTY: FrozenMap[Any, Any] = FrozenMap()
