"""The words that changed between two wordings of a rule."""

import re
from difflib import SequenceMatcher
from typing import Literal

from typing_extensions import TypedDict

from kb.editions.wording import normal_words

_WORD = re.compile(r"(?:(?i:he|him|his|himself) or (?=she|her))?[^\s—]+—?\s*|—\s*")
# Enough to take in "he or she then draws", or "rules 601.2b and 601.2f".
_CONTEXT = 3


class Run(TypedDict):
    """A stretch of words. The `same` and `added` runs, joined, are the new text."""

    change: Literal["same", "removed", "added"]
    text: str


def mark_changes(old: str, new: str) -> list[Run]:
    """Pronouns, typography and rule numbers aren't marked: they show as the new text has them."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    matcher = SequenceMatcher(None, _compared(before), _compared(after), autojunk=False)
    runs: list[Run] = []

    def add(change: Literal["same", "removed", "added"], text: str) -> None:
        if runs and runs[-1]["change"] == change:
            runs[-1]["text"] += text
        elif text:
            runs.append(Run(change=change, text=text))

    for operation, old_start, old_end, start, end in matcher.get_opcodes():
        removed, added = "".join(before[old_start:old_end]), "".join(after[start:end])
        lead, tail = "".join(after[max(0, start - _CONTEXT) : start]), "".join(after[end : end + _CONTEXT])
        if operation == "equal" or normal_words(f"{lead} {removed} {tail}") == normal_words(f"{lead} {added} {tail}"):
            add("same", added)
        else:
            # At the very end, the new text has no space to part it from what was removed.
            add("removed", f" {removed}" if removed and lead and not added and not tail else removed)
            add("added", added)
    return runs


def _compared(words: list[str]) -> list[tuple[str, ...]]:
    """Each word as normalised. A verb agrees with the "they" before it."""
    compared: list[tuple[str, ...]] = []
    for word in words:
        is_verb = bool(compared) and compared[-1] == ("they",)
        compared.append(tuple(normal_words(f"they {word}")[1:] if is_verb else normal_words(word)))
    return compared
