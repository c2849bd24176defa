"""What the parts of a game's state are made of: values that never change, and are cheap to copy with a change."""

from typing import Any, Self, TypeVar

from typing_extensions import dataclass_transform

K = TypeVar("K")
V = TypeVar("V")


@dataclass_transform(frozen_default=True)
class Record:
    """Its many fields all have plain defaults, and an instance holds only those that were set."""

    __slots__ = ("__dict__", "memo")
    # What has been worked out from it. A copy starts without.
    memo: Any

    @classmethod
    def of(cls, **fields: Any) -> Self:
        new = object.__new__(cls)
        object.__setattr__(new, "__dict__", fields)
        return new

    def but(self, **changes: Any) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, **changes)
        return new

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} can't be changed")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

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
