"""Plain data to a request model, or an error that names the field and the nearest valid value."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from service.documents import check_depth

M = TypeVar("M", bound=BaseModel)

_FAULTS_SHOWN = 10


class InvalidRequestError(BadInputError):
    """One or more fields are wrong. It reads as the first of them."""

    def __init__(self, faults: Sequence[BadInputError]) -> None:
        super().__init__(str(faults[0]), field=faults[0].field, suggestions=faults[0].suggestions)
        self.faults = tuple(faults)


def validate(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        errors = error.errors(include_url=False)
    check_depth(data)
    # A misspelt field also shows up as a missing one, and the misspelling is the cause.
    errors.sort(key=lambda each: each["type"] != "extra_forbidden")
    raise InvalidRequestError([describe(each, model) for each in errors[:_FAULTS_SHOWN]])


def describe(error: Mapping[str, Any], model: type[BaseModel] | None = None) -> BadInputError:
    """One of pydantic's errors, in our shape."""
    path, owner = _follow(model, error["loc"])
    kind, context, message = error["type"], error.get("ctx", {}), error["msg"]
    suggestions: list[str] = []
    if kind == "extra_forbidden" and owner:
        message = "there is no such field"
        suggestions = nearest(path[-1], [field.alias or name for name, field in owner.model_fields.items()])
    elif kind == "union_tag_invalid":
        path.append("type")
        message = f"{context['tag'][:100]!r} isn't one of {context['expected_tags']}"
        suggestions = nearest(context["tag"], _quoted(context["expected_tags"]))
    elif kind == "union_tag_not_found":
        path.append("type")
        message = "this field is required"
    elif kind == "missing":
        message = "this field is required"
    elif kind in ("literal_error", "enum"):
        message = f"{str(error['input'])[:100]!r} isn't one of {context['expected']}"
        suggestions = nearest(str(error["input"]), _quoted(context["expected"]))
    elif kind in ("model_type", "model_attributes_type", "dict_type"):
        message = "this must be a mapping of names to values"
    elif kind in ("tuple_type", "list_type"):
        message = "this must be a list"
    elif kind in ("greater_than_equal", "less_than_equal"):
        suggestions = [str(limit) for limit in context.values()]
    message = message.removeprefix("Value error, ").replace(" after validation", "")
    return BadInputError(message[0].lower() + message[1:], field=".".join(path) or "body", suggestions=suggestions)


def _quoted(text: str) -> list[str]:
    return re.findall(r"'([^']*)'", text)


def _follow(annotation: Any, location: Sequence[str | int]) -> tuple[list[str], type[BaseModel] | None]:
    """The path as the user wrote it, without pydantic's union tags, and the model that holds its last field."""
    path: list[str] = []
    owner = None
    for key in location:
        choices = list(_alternatives(annotation))
        models = [each for each in choices if isinstance(each, type) and issubclass(each, BaseModel)]
        if len(models) > 1:
            annotation = next((each for each in models if key in _tags(each)), None)
            continue
        if models:
            owner = models[0]
            fields = {field.alias or name: field for name, field in owner.model_fields.items()}
            annotation = fields[key].annotation if key in fields else None
        else:
            arguments = [each for choice in choices for each in get_args(choice) if each is not ...]
            annotation = arguments[-1] if arguments else None
        if key != "[key]":
            path.append(str(key)[:200])
    return path, owner


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _alternatives(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from _alternatives(member)
    else:
        yield annotation


def _tags(model: type[BaseModel]) -> tuple[str, ...]:
    return get_args(model.model_fields["type"].annotation) if "type" in model.model_fields else ()
