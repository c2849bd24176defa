"""Rule numbers: their order, their parents, and how people write them."""

import re
from typing import Literal

Level = Literal["chapter", "section", "rule", "subrule"]

_NUMBER = re.compile(r"([1-9])(?:([0-9]{2})(?:\.([0-9]{1,4})([a-z]{0,2}))?)?")
# Subrules skip l and o, which look like digits.
_LETTERS = "abcdefghijkmnpqrstuvwxyz"
# Russian typists reach for the Cyrillic letter that looks the same.
LOOK_ALIKES = "асекрху"
LATIN_LETTERS = str.maketrans(LOOK_ALIKES, "acekpxy")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def sort_key(number: str) -> tuple[int, int, int, int, str]:
    """Orders numbers as the rules do: 8, 801, 801.2, 801.2z, 801.2aa, 801.10."""
    match = _NUMBER.fullmatch(number)
    if match is None:
        raise ValueError(f"{number!r} is not a rule number")
    chapter, section, rule, letters = match.groups()
    return int(chapter), int(section or -1), int(rule or -1), len(letters or ""), letters or ""


def level_of(number: str) -> Level:
    if "." not in number:
        return "chapter" if len(number) == 1 else "section"
    return "subrule" if number[-1].isalpha() else "rule"


def parent_of(number: str) -> str | None:
    """801.2a is under 801.2, that under 801, and that under 8."""
    if number[-1].isalpha():
        return number.rstrip("abcdefghijklmnopqrstuvwxyz")
    if "." in number:
        return number.partition(".")[0]
    return number[0] if len(number) > 1 else None


def successors(number: str) -> list[str]:
    """The rule and subrule numbers that may come straight after this one."""
    _, _, rule, _, letters = sort_key(number)
    if len(number) == 1:
        return []
    section = number[:3]
    if rule < 0:
        return [f"{section}.1"]
    later = [letter for letter in _LETTERS if letter > letters[-1:]]
    subrule = letters[:-1] + later[0] if later else "aa"
    return [f"{section}.{rule}{subrule}", f"{section}.{rule + 1}"]


def tidy_number(typed: str) -> str:
    """What a person means by "CR 801.2A.", "правило 801,2а" or "801.2 a"."""
    text = re.sub(r"^(?:cr|rules?|section|правило|раздел|п\.|§|#)\s*", "", typed.strip().lower())
    text = re.sub(r"\s+", "", text).replace(",", ".").translate(LATIN_LETTERS).replace("б", "b").rstrip(".")
    return re.sub(r"(?<=\.)([0-9]+)\.([a-z]{1,2})$", r"\1\2", text)
