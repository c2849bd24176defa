"""Looking inside a filter or a condition."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass


def walk(term: object) -> Iterator[object]:
    """The term and every term and amount within it."""
    if isinstance(term, tuple):
        yield from (inner for part in term for inner in walk(part))
    elif term is not None and not isinstance(term, str | int | frozenset):
        yield term
        for field in fields(term) if is_dataclass(term) else ():
            yield from walk(getattr(term, field.name))
