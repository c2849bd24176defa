"""The parts of an infraction, and the examples of any section."""

import re
from collections.abc import Sequence
from dataclasses import replace

from corpus.policy.records import Part, PartKind

SUBHEADINGS: dict[str, PartKind] = {
    "definition": "definition",
    "examples": "example",
    "example": "example",
    "philosophy": "philosophy",
    "additional remedy": "remedy",
}
_LABELLED = re.compile(r"([A-Z]|\d{1,2})\. (.*)")
_CHANGE = re.compile(r"(?:(Up)|Down)grade ?: ?(.*)")


def is_subheading(line: str) -> bool:
    return line.lower().removesuffix(":") in SUBHEADINGS and line[0].isupper()


def read_parts(paragraphs: Sequence[str], *, is_infraction: bool) -> tuple[Part, ...]:
    parts: list[Part] = []
    kind: PartKind | None = None
    is_new = True
    for paragraph in paragraphs:
        if is_subheading(paragraph):
            kind, is_new = SUBHEADINGS[paragraph.lower().removesuffix(":")], True
            continue
        if kind == "example" and (example := _LABELLED.fullmatch(paragraph)):
            parts.append(Part(kind, example[2], example[1]))
        elif paragraph.startswith("Example: "):
            parts.append(Part("example", paragraph.removeprefix("Example: ")))
        elif not is_infraction:
            continue
        elif change := _CHANGE.fullmatch(paragraph):
            kind = "upgrade" if change[1] else "downgrade"
            parts.append(Part(kind, change[2]))
        elif is_new:
            parts.append(Part(kind or "definition", paragraph))
        else:
            parts[-1] = replace(parts[-1], text=f"{parts[-1].text}\n{paragraph}")
        is_new = False
    return tuple(parts)
