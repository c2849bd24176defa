"""A translated rule's number as typists write it: "901.9б", "901.9B", "901.9 b", "901.9(b)", "901,9b"."""

import re
from collections.abc import Iterable

from corpus.numbers import LATIN_LETTERS, successors
from corpus.records import Note
from ontology.messages import say

_TYPED = re.compile(
    r"(?P<section>[1-9][0-9]{2})(?:\. ?|,)(?P<rule>[0-9]{1,3})"
    r"(?:\.?(?P<joined>[^\W\d_]{1,2})|[. ]*\((?P<bracketed>[^\W\d_])\)|\.? (?P<spaced>[a-z]|[^\W\d_](?=\))))?"
    r"(?:[.):]?(?: |$)|[.)](?=[А-ЯЁA-Z«])|(?=[А-ЯЁ][а-яё]{2}|«))"
)
# A Cyrillic letter may stand for the Latin one in its place in the alphabet, with its look, or with its sound.
_LATIN = {
    "а": "a", "б": "b", "в": "cbv", "г": "dg", "д": "ed", "е": "ef", "ж": "gj", "з": "hz", "и": "i", "й": "j",
    "к": "kj", "л": "k", "м": "m", "н": "nh", "п": "pn", "р": "pr", "с": "cs", "т": "t", "у": "yu", "ф": "f",
    "х": "xh", "ц": "c", "ь": "b",
}  # fmt: skip


def with_plain_numbers(lines: Iterable[str]) -> tuple[list[str], list[Note]]:
    """The lines, with each rule's number written as the English has it, and a note for each that wasn't."""
    plain: list[str] = []
    notes: list[Note] = []
    expected: list[str] = []
    for line in lines:
        typed = _TYPED.match(line)
        if typed and (read := _read(typed, expected)):
            number, text = read[0], line[read[1] :].strip()
            # A Cyrillic letter that looks the same is nothing that a reader could see.
            if line[: read[1]].translate(LATIN_LETTERS).rstrip(".) ") != number:
                message = say("import-number-read", written=line[: read[1]].strip(), number=number)
                notes.append(Note("repair", message, number))
            line, expected = f"{number} {text}".strip(), successors(number)
        elif heading := re.match(r"([1-9][0-9]{2})\. \D", line):
            expected = successors(heading[1])
        plain.append(line)
    return plain, notes


def _read(typed: re.Match[str], expected: list[str]) -> tuple[str, int] | None:
    """The number, and where its text starts. A letter that may mean several is read by its place in the text."""
    rule = f"{typed['section']}.{typed['rule']}"
    letters = (typed["joined"] or typed["bracketed"] or typed["spaced"] or "").lower()
    if letters.isascii():
        meant = [rule + letters]
    else:
        meant = [rule + letter * len(letters) for letter in _LATIN.get(letters[0], "") if len(set(letters)) == 1]
    if fitting := [number for number in meant if number in expected]:
        return fitting[0], typed.end()
    # "901.9В игре": the letter is the text's first word.
    if typed["joined"] and typed["joined"][0].isupper() and rule in expected:
        return rule, typed.start("joined")
    # A wrapped line may open with an amount, such as "100,5".
    is_plainly_a_number = typed[0].startswith(rule)
    is_settled = len(meant) == 1 or (meant and letters in "екрсху")
    return (meant[0], typed.end()) if is_settled and is_plainly_a_number else None
