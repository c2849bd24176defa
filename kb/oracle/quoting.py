"""A granted ability is read from normalised words, but is quoted as it is printed."""

import re
from collections.abc import Iterable
from typing import TypeVar

from kb.oracle.abilities import Ability, Activated, Deferred, Keyword
from kb.oracle.walking import rewritten
from ontology.values import replace

T = TypeVar("T")
_QUOTED = re.compile('"([^"]+)"')


def quoted_as_printed(value: T, sentences: Iterable[tuple[str, str]]) -> T:
    """Each sentence is given as printed and as normalised."""
    printed: dict[str, str] = {}
    for text, body in sentences:
        for own, plain in zip(_QUOTED.findall(text), _QUOTED.findall(body), strict=False):
            printed[plain.rstrip(".,")] = own.removesuffix(",")

    def restored(part: object) -> Ability | None:
        if not isinstance(part, Ability) or isinstance(part, Keyword):
            return None
        words = part.text.rstrip(".,").replace('"', "'")
        text = next((own for plain, own in printed.items() if plain == words), None)
        if text is not None and isinstance(part, Activated):
            return replace(part, text=text, activation=Deferred(lambda: replace(part.activation.value, text=text)))
        return None if text is None else replace(part, text=text)

    return rewritten(value, restored) if printed else value
