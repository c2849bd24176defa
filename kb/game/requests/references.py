"""Finding the strings of a request that must name a player or an object."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from kb.game.requests.base import Model, Refers

Reference = tuple[str, Refers, str]
# Adds those of a value, which is at a path, to a list.
_Finder = Callable[[Any, str, list[Reference]], None]


def references(model: Model, path: str) -> list[Reference]:
    """Each reference, with the path of its field."""
    found: list[Reference] = []
    _in_model(model, path, found)
    return found


def _in_model(model: Model, path: str, found: list[Reference]) -> None:
    fields = vars(model)
    for name, public_name, find in _finders(type(model)):
        if fields[name]:
            find(fields[name], f"{path}.{public_name}", found)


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
            return lambda name, path, found: found.append((path, kind, name))
        return _finder(arguments[0])
    if origin in (Union, UnionType):
        return next(filter(None, map(_finder, arguments)), None)
    if origin in (tuple, list):
        return _in_sequence(_finder(arguments[0]))
    if origin is dict:
        return _in_mapping(_finder(arguments[0]), _finder(arguments[1]))
    return (
        _in_model if isinstance(annotation, type) and issubclass(annotation, Model) and _finders(annotation) else None
    )


def _in_sequence(find: _Finder | None) -> _Finder | None:
    if find is None:
        return None

    def in_items(items: Any, path: str, found: list[Reference]) -> None:
        for index, item in enumerate(items):
            find(item, f"{path}.{index}", found)

    return in_items


def _in_mapping(find_key: _Finder | None, find_value: _Finder | None) -> _Finder | None:
    def in_entries(entries: Any, path: str, found: list[Reference]) -> None:
        for key, value in entries.items():
            if find_key:
                find_key(key, f"{path}.{key}", found)
            if find_value:
                find_value(value, f"{path}.{key}", found)

    return in_entries if find_key or find_value else None
