"""The lines of a rule text or a list."""

import re
import unicodedata

_LINE_END = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
# Control characters, soft hyphens, marks of no width, and a terminal's colour codes.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def split_lines(text: str) -> list[str]:
    # Two CRs before an LF are what a CRLF file becomes when it is converted once too often.
    if text.count("\r\r\n") == text.count("\n"):
        text = text.replace("\r\r\n", "\n")
    return _LINE_END.split(text)


def tidy_lines(text: str) -> list[str]:
    """The lines of a text, stripped, with one plain space for every run of spaces of any kind."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return [" ".join(line.split()) for line in split_lines(text)]


def breaks_off(line: str) -> bool:
    """Whether a line ends in mid-sentence, as a wrapped one does and a paragraph doesn't."""
    return bool(line) and not re.search(r"[.!?:…][\"'”’»)\]]*$", line[-6:])
