"""Plain data to a request model, or an error that names the field and the nearest valid value."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from ontology.messages import Sayable, say
from service.documents import check_depth

M = TypeVar("M", bound=BaseModel)

_FAULTS_SHOWN = 10
# By pydantic's type of error, or its first word.
_CODES = {
    "extra": "invalid-no-such-field",
    "missing": "invalid-missing",
    "union": "invalid-missing",
    "model": "invalid-mapping",
    "dict": "invalid-mapping",
    "list": "invalid-list",
    "tuple": "invalid-list",
    "string": "invalid-text",
    "string_pattern_mismatch": "invalid-pattern",
    "string_unicode": "invalid-unicode",
    "int": "invalid-integer",
    "float": "invalid-number",
    "bool": "invalid-flag",
    "date": "invalid-date",
}
_LIMITS = {
    "greater_than_equal": ("invalid-at-least", "ge"),
    "less_than_equal": ("invalid-at-most", "le"),
    "greater_than": ("invalid-above", "gt"),
    "less_than": ("invalid-below", "lt"),
    "string_too_short": ("invalid-short-text", "min_length"),
    "string_too_long": ("invalid-long-text", "max_length"),
    "too_short": ("invalid-short-list", "min_length"),
    "too_long": ("invalid-long-list", "max_length"),
}


class InvalidRequestError(BadInputError):
    """One or more fields are wrong. It reads as the first of them."""

    def __init__(self, faults: Sequence[BadInputError]) -> None:
        super().__init__(faults[0].message, field=faults[0].field, suggestions=faults[0].suggestions)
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
    kind, context = error["type"], error.get("ctx", {})
    message: Sayable = say(_CODES.get(kind) or _CODES.get(kind.partition("_")[0], "invalid-value"))
    suggestions: list[str] = []
    if kind.startswith("union_tag"):
        path.append("type")
    if kind == "extra_forbidden" and owner:
        suggestions = nearest(path[-1], [field.alias or name for name, field in owner.model_fields.items()])
    elif kind in ("union_tag_invalid", "literal_error", "enum"):
        given, expected = str(context.get("tag", error["input"])), context.get("expected_tags") or context["expected"]
        message = say("invalid-not-one-of", given=repr(given[:100]), expected=expected.replace(" or ", ", "))
        suggestions = nearest(given, _quoted(expected))
    elif kind in _LIMITS:
        code, bound = _LIMITS[kind]
        message = say(code, limit=context[bound] if isinstance(context[bound], int) else str(context[bound]))
        suggestions = [str(context[bound])] if bound in ("ge", "le") else []
    elif kind in ("string_pattern_mismatch", "string_type") and path[-1:] in (["mana_cost"], ["mana"]):
        message = say("document-mana" if path[-1] == "mana" else "document-mana-cost")
        suggestions = _as_symbols(str(error["input"]), is_a_cost=path[-1] == "mana_cost")
    elif kind == "value_error":
        # A validator of ours raises `ValueError(say(...))`.
        message = context["error"].args[0]
    return BadInputError(message, field=".".join(path) or "body", suggestions=suggestions)


def _as_symbols(typed: str, *, is_a_cost: bool) -> list[str]:
    """`1G` as `{1}{G}`."""
    symbol = r"[WUBRGC]/[WUBRGP]|\d{1,2}+|[WUBRGCXS]" if is_a_cost else "[WUBRGC]"
    letters = re.sub(r"[\s{}]", "", typed[:100].upper())
    return [re.sub(symbol, r"{\g<0>}", letters)] if re.fullmatch(f"(?:{symbol})+", letters) else []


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
