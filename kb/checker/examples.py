"""The official examples: each is played out by a scenario, or listed in `unplayed_examples.yaml` with the reason."""

from functools import cache
from pathlib import Path

import yaml

from corpus.digest import REFERENCE_EDITION, split_reference
from corpus.errors import SourceError
from kb.editions.shapes import known_shapes

UNPLAYED = Path(__file__).with_name("unplayed_examples.yaml")


@cache
def load_unplayed(path: Path = UNPLAYED) -> dict[str, str]:
    """Each example with "states no outcome", or with what the engine lacks."""
    listed: dict[str, str] = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader) or {}
    for example, reason in listed.items():
        if not isinstance(reason, str) or not reason.strip():
            raise SourceError(f"{path.name}: {example} needs a reason")
    return listed


def all_examples() -> list[str]:
    """Those of the reference edition, each as its rule and its position from 1: "801.2a/1"."""
    shapes = known_shapes()[REFERENCE_EDITION]
    return [f"{number}/{place}" for number, shape in shapes.items() for place in range(1, shape.examples + 1)]


def rule_of(example: str) -> str:
    return example.rpartition("/")[0]


def is_an_example(example: str) -> bool:
    reference, _, position = example.rpartition("/")
    edition, number = split_reference(reference)
    shape = known_shapes().get(edition, {}).get(number)
    return shape is not None and position.isdecimal() and 1 <= int(position) <= shape.examples
