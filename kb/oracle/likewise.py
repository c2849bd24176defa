""" "The same is true for ...": the sentence before, said again of other keywords."""

import re

from kb.oracle.keyword_table import keyword_table

_OPENING = "the same is true for "


def likewise(before: str, sentence: str) -> list[str]:
    """The sentences that it stands for. Any other stands for itself."""
    if not sentence.startswith(_OPENING):
        return [sentence]
    others = re.split(",? and |, ", sentence.removeprefix(_OPENING))
    said_twice = [name for name in keyword_table() if len(re.findall(rf"\b{name}\b", before)) == 2]
    if len(said_twice) != 1 or not all(name in keyword_table() for name in others):
        return [sentence]
    return [before.replace(said_twice[0], name) for name in others]
