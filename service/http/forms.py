"""The request models as form descriptions, so that the page's editor offers every field, action and event.

The OpenAPI schemas can't serve: they don't say which strings name a player or an object.
"""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from kb.game.requests.base import Refers
from kb.game.requests.bodies import AnyAction, GameRequest
from kb.game.requests.events import AnyEvent
from kb.game.requests.game import StatedGame
from kb.game.requests.stories import AnyStep, PlayRequest
from kb.legality.decks.formats import FORMATS

Form = dict[str, Any]

_REFERENCES = {Refers.PLAYER: "player", Refers.OBJECT: "object", Refers.EITHER: "target"}
_SCALARS = {bool: "flag", int: "number", str: "text"}
_BOUNDS = {"ge": "min", "le": "max", "min_length": "fewest"}


@cache
def request_forms() -> Form:
    story = {name: each for name, each in PlayRequest.model_fields.items() if name not in GameRequest.model_fields}
    return {
        "game": _form(StatedGame),
        "action": _by_type(AnyAction),
        "event": _by_type(AnyEvent),
        "step": _by_type(get_args(AnyStep)[0]),
        "story": {"kind": "group", "fields": {name: _field(each) for name, each in story.items() if name != "steps"}},
        "formats": list(FORMATS),
    }


def _by_type(union: Any) -> dict[str, Form]:
    return {tag: _form(model) for model in get_args(union) for tag in get_args(model.model_fields["type"].annotation)}


def _form(annotation: Any) -> Form:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        form = _form(arguments[0])
        for mark in arguments[1:]:
            form |= {"kind": _REFERENCES[mark]} if isinstance(mark, Refers) else _bounds(mark)
        return {key: value for key, value in form.items() if key != "fewest" or form["kind"] == "list"}
    if origin in (Union, UnionType):
        return _either([_form(member) for member in arguments if member is not NoneType])
    if origin is Literal:
        return {"kind": "choice", "values": list(arguments)}
    if origin in (tuple, list):
        return {"kind": "list", "item": _form(arguments[0])}
    if origin is dict:
        return {"kind": "map", "key": _form(arguments[0]), "value": _form(arguments[1])}
    if issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        return {
            "kind": "group",
            "fields": {each.alias or name: _field(each) for name, each in fields if name != "type"},
        }
    return {"kind": _SCALARS[annotation]}


def _either(forms: list[Form]) -> Form:
    kinds = {form["kind"] for form in forms}
    if len(kinds) == 1:
        return forms[0]
    return {"kind": "text", "numeric": True} if kinds == {"number", "text"} else {"kind": "any"}


def _field(field: FieldInfo) -> Form:
    form = _form(field.rebuild_annotation()) | {"required": field.is_required()}
    if isinstance(field.default, int | str):
        form["default"] = field.default
    return form


def _bounds(mark: Any) -> Form:
    limits = mark.metadata if isinstance(mark, FieldInfo) else [mark]
    return {word: getattr(limit, name) for limit in limits for name, word in _BOUNDS.items() if hasattr(limit, name)}
