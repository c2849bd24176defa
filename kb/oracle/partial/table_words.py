"""Matters of the table that a sentence can bear on only by naming them."""

import re
from typing import Literal

Matter = Literal["turn order", "triggering", "skipped steps", "planar die", "open hands"]

_WORDS: dict[Matter, str] = {
    "turn order": r"\bskips? [^.]*\bturns?\b|extra turn|turn order",
    "triggering": r"\btriggers?\b",
    "skipped steps": r"\bskips?\b",
    "planar die": "planar die",
    "open hands": r"(?:look at|reveal).*\bhands?\b.*(?:any time|turn)|hands? revealed",
}


def speaks_of(text: str, matter: Matter) -> bool:
    return re.search(_WORDS[matter], text, re.IGNORECASE) is not None
