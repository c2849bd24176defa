"""Finding the strings of a request that must name a player or an object."""

from collections.abc import Callable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from kb.game.requests.base import Model, Refers

Reference = tuple[str, Refers, str]
_Finder = Callable[[Any, str], Iterator[Reference]]


def references(model: Model, path: str) -> Iterator[Reference]:
    """Each reference, with the path of its field."""
    stated = model.model_fields_set
    for name, public_name, find in _finders(type(model)):
        if name in stated and (value := getattr(model, name)) is not None:
            yield from find(value, f"{path}.{public_name}")


@cache
def _finders(model: type[Model]) -> list[tuple[str, str, _Finder]]:
    return [
        (name, field.alias or name, find)
        for name, field in model.model_fields.items()
        if (find := _finder(field.rebuild_annotation()))
    ]


def _finder(annotation: Any) -> _Finder | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        if kind := next((mark for mark in arguments if isinstance(mark, Refers)), None):
            return lambda name, path: iter([(path, kind, name)])
        return _finder(arguments[0])
    if origin in (Union, UnionType):
        return next(filter(None, map(_finder, arguments)), None)
    if origin in (tuple, list):
        return _in_sequence(_finder(arguments[0]))
    if origin is dict:
        return _in_mapping(_finder(arguments[0]), _finder(arguments[1]))
    return references if isinstance(annotation, type) and issubclass(annotation, Model) else None


def _in_sequence(find: _Finder | None) -> _Finder | None:
    def in_items(items: Any, path: str) -> Iterator[Reference]:
        for index, item in enumerate(items):
            yield from find(item, f"{path}.{index}") if find else ()

    return in_items if find else None


def _in_mapping(find_key: _Finder | None, find_value: _Finder | None) -> _Finder | None:
    def in_entries(entries: Any, path: str) -> Iterator[Reference]:
        for key, value in entries.items():
            if find_key:
                yield from find_key(key, f"{path}.{key}")
            if find_value:
                yield from find_value(value, f"{path}.{key}")

    return in_entries if find_key or find_value else None
