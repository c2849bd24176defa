"""A draft is worded text with two things left to the place where it is shown: capitals, and English card names."""

import re

# Unicode keeps these for a program's own use.
MAY_START = "\ufdd0"
AS_TYPED = "\ufdd1"
_GLOSS, _END = "\ufdd2", "\ufdd3"

_START = re.compile(f"{MAY_START}(?:(?<=^.)|(?<=[.!?] .)|(?<=[.!?][”»] .)){MAY_START}*([^{MAY_START}])")
_GLOSSED = re.compile(f"{_GLOSS}([^{_GLOSS}{_END}]*){_END}")


def gloss(english: str) -> str:
    return f"{_GLOSS}{english}{_END}"


def finished(draft: str, introduced: set[str]) -> str:
    """`introduced` holds the English names that the reader has been given, and gains those given here."""

    if draft.isascii():
        return draft

    def once(found: re.Match[str]) -> str:
        if found[1] in introduced:
            return ""
        introduced.add(found[1])
        return f" ({found[1]})"

    if _GLOSS in draft:
        draft = _GLOSSED.sub(once, draft)
    if MAY_START in draft:
        draft = _START.sub(lambda found: found[1].upper(), draft)
    return draft.replace(MAY_START, "").replace(AS_TYPED, "").replace(_GLOSS, "").replace(_END, "")
