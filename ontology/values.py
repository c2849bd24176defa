"""The base classes of the engine's data.

There are hundreds of such classes, and as dataclasses they would take half a second of every start to define.
"""

from enum import Enum
from typing import TYPE_CHECKING

from msgspec import Struct, field
from typing_extensions import dataclass_transform

if TYPE_CHECKING:
    # The type checker holds the changes to the class's fields only for this one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Struct", "Symbol", "Value", "field", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, cache_hash=True):
    """It never changes, and equals another of its class with the same fields."""


class Symbol(Enum):
    """Enum's own hash is written in Python, and these are hashed all the time."""

    __hash__ = object.__hash__
