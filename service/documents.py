"""Reading a request's JSON or YAML into plain data, within limits."""

import json
from typing import TYPE_CHECKING, Any

from corpus.errors import BadInputError

if TYPE_CHECKING:
    import yaml

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32
# Counted with aliases expanded, so that a small YAML file can't stand for a huge request.
MAX_VALUES = 500_000

_TOO_DEEP = f"the request is nested more than {MAX_DEPTH} levels deep"


class TooLargeError(BadInputError):
    def __init__(self) -> None:
        super().__init__(f"the request is larger than the limit of {MAX_BODY_BYTES // 1024 // 1024} MiB", field="body")


def read_json(text: str | bytes) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadInputError(_TOO_DEEP, field="body") from None
    except ValueError as error:
        raise BadInputError(f"the request isn't valid JSON: {error}", field="body") from None
    return data


def read_yaml(text: str) -> Any:
    import yaml

    try:
        _check_expansion(text)
        loader = yaml.SafeLoader(text)
        root = loader.get_single_node()
        if root is None:
            raise BadInputError("the request is empty", field="body")
        _keep_keys_as_typed(root, set())
        return loader.construct_document(root)
    except (yaml.YAMLError, ValueError, LookupError) as error:
        raise BadInputError(f"the request isn't valid YAML: {' '.join(str(error).split())}", field="body") from None


def read_json_or_yaml(text: str) -> Any:
    """JSON first, as YAML refuses some of it, such as tabs for indentation."""
    try:
        return read_json(text)
    except BadInputError as error:
        if not isinstance(error.__context__, json.JSONDecodeError):
            raise
    return read_yaml(text)


def check_depth(data: Any) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        level = [
            inner
            for value in level
            if isinstance(value, dict | list)
            for inner in (value.values() if isinstance(value, dict) else value)
        ]
        if not level:
            return
    raise BadInputError(_TOO_DEEP, field="body")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        _refuse_repeats([key for key, _ in pairs])
    return mapping


def _refuse_repeats(keys: list[str]) -> None:
    seen = set()
    for key in keys:
        if key in seen:
            raise BadInputError(f"{key[:200]!r} is given twice in one mapping, and one would be lost", field=key[:200])
        seen.add(key)


def _check_expansion(text: str) -> None:
    """Count from the parser's events, before anything is built."""
    import yaml

    total = 0
    sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, total))
            # Until it closes, an alias to it would be endless.
            sizes[event.anchor] = MAX_VALUES
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.ScalarEvent):
            total += 1
        if len(open_collections) > MAX_DEPTH:
            raise BadInputError(_TOO_DEEP, field="body")
        if total > MAX_VALUES:
            raise BadInputError(f"with its aliases expanded, the request has over {MAX_VALUES:,} values", field="body")


def _keep_keys_as_typed(node: "yaml.Node", seen: set[int]) -> None:
    """To YAML an unquoted `2014-02-01` is a date and the key `on` is true; to our users both are text."""
    import yaml

    if id(node) in seen:
        return
    seen.add(id(node))
    if node.tag.endswith(":timestamp"):
        node.tag = "tag:yaml.org,2002:str"
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _keep_keys_as_typed(item, seen)
    elif isinstance(node, yaml.MappingNode):
        keys = [key for key, _ in node.value if isinstance(key, yaml.ScalarNode) and not key.tag.endswith(":merge")]
        _refuse_repeats([key.value for key in keys])
        for key in keys:
            key.tag = "tag:yaml.org,2002:str"
        for _, value in node.value:
            _keep_keys_as_typed(value, seen)
