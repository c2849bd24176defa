"""Bytes to text, for files whose encoding nobody declares."""

import codecs
import re

from corpus.errors import SourceError

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CYRILLIC_CODE_PAGES = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")
_COMMONEST_RUSSIAN_LETTERS = "оеаинтсрвл"
_SAMPLE = 1 << 16
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")
# Soft hyphens, marks of no width, and a terminal's colour codes.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[0-9;]*m")


def decode(data: bytes, name: str = "the file") -> str:
    """The text of a file, with no byte order mark and with "\\n" for every line end."""
    encoding = detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end >= len(data) and encoding.startswith("utf"):
            raise SourceError(f"{name} is cut short: it ends in the middle of a character") from None
        raise SourceError(f"{name} is damaged or isn't text: byte {error.start} is not valid {encoding}") from None
    text = text.replace("\ufeff", "").rstrip("\x1a")
    sample = text[:_SAMPLE]
    if "\x00" in text or len(_CONTROLS.findall(sample)) > len(sample) // 100:
        raise SourceError(f"{name} is damaged or isn't text: it holds control characters")
    # Two CRs before an LF are what a CRLF file becomes when it is converted once too often.
    if text.count("\r\r\n") == text.count("\n"):
        text = text.replace("\r\r\n", "\n")
    for line_end in ("\r\n", "\r", "\x85", "\x0b", "\x0c", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text


def detect_encoding(data: bytes) -> str:
    """The name of the codec that reads these bytes best."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if wide := _unmarked_utf16(data[:_SAMPLE]):
        return wide
    return "utf-8" if _is_utf8(data) else _code_page(data)


def tidy_lines(text: str) -> list[str]:
    """The lines of a decoded text, stripped, with one plain space for every run of spaces of any kind."""
    return [" ".join(line.split()) for line in _CONTROLS.sub("", _INVISIBLE.sub("", text)).split("\n")]


def breaks_off(line: str) -> bool:
    """Whether a line ends in mid-sentence, as a wrapped one does and a paragraph doesn't."""
    return bool(line) and not re.search(r"[.!?:…][\"'”’»)\]]*$", line[-6:])


def _unmarked_utf16(sample: bytes) -> str | None:
    # The high byte of a Latin letter is 0 and of a Cyrillic one 4; no 8-bit text is full of either.
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[0::2])):
        if high_bytes.count(0) + high_bytes.count(4) > 0.7 * len(high_bytes) > 0:
            return encoding
    return None


def _is_utf8(data: bytes) -> bool:
    """True also for UTF-8 with a broken spot, which is to be refused rather than read as gibberish."""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("utf-8", errors="replace")
        broken = text.count("\ufffd")
        sound = len(text) - len(text.encode("ascii", errors="ignore")) - broken
        return sound > 2 * broken
    return True


def _code_page(data: bytes) -> str:
    # Russian words are runs of high bytes, while Western accents and quotes stand alone.
    runs = re.findall(rb"[\x80-\xff]+", data)
    words = b"".join(run for run in runs if len(run) > 2)[:_SAMPLE]
    if 2 * len(words) > min(sum(map(len, runs)), _SAMPLE):
        best = max(_CYRILLIC_CODE_PAGES, key=lambda encoding: _russian_score(words, encoding))
        if _russian_score(words, best) > 0.25:
            return best
    return "cp1252"


def _russian_score(words: bytes, encoding: str) -> float:
    text = words.decode(encoding, errors="replace")
    common = sum(text.count(letter) + text.count(letter.upper()) / 2 for letter in _COMMONEST_RUSSIAN_LETTERS)
    # Windows-1251 is by far the likeliest, so a short text needs clear evidence for another.
    return (common + (3 if encoding == "cp1251" else 0) - text.count("\ufffd")) / len(text)
