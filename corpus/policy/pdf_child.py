"""Prints a PDF's text, in a process of its own that may be killed. It imports nothing else of ours.

Arguments: the file, how many pages to read, the most that it may have, and the limits in seconds and bytes. Prints one
line, "ok" or a kind of failure, and then the text, with a blank line where the page has a gap between two lines.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress

import pypdfium2
from pypdfium2 import raw

# Lines of one paragraph are about 1.2 times their font's height apart.
_GAP = 1.45
# What PDFium makes of a hyphen at the end of a line, in place of the line break too.
_HYPHENS = (2, 0xFFFE)
_MOST_CHARACTERS_A_PAGE = 20_000


def lines_of(page: pypdfium2.PdfPage) -> Iterator[str]:
    text = page.get_textpage()
    line: list[str] = []
    last_level = None
    for place in range(min(text.count_chars(), _MOST_CHARACTERS_A_PAGE)):
        code = raw.FPDFText_GetUnicode(text, place)
        character = chr(min(code, sys.maxunicode))
        if character == "\n" or code in _HYPHENS:
            yield "".join(line) + "-" * (code in _HYPHENS)
            line.clear()
        elif line and character != "\r":
            line.append(character)
        elif not character.isspace():
            _, level, _, top = text.get_charbox(place, loose=True)
            if last_level is not None and last_level - level > _GAP * (top - level):
                yield ""
            last_level = level
            line.append(character)
    yield "".join(line)


def read(path: str, pages: int, most_pages: int) -> tuple[str, str]:
    try:
        document = pypdfium2.PdfDocument(path)
        if len(document) > most_pages:
            return "long", ""
        return "ok", "\n".join(line for place in range(min(pages, len(document))) for line in lines_of(document[place]))
    except pypdfium2.PdfiumError as error:
        return "encrypted" if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) else "damaged", ""


def confine(seconds: int, memory: int) -> None:
    if sys.platform != "win32":
        import resource

        for kind, limit in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, memory)):
            # The system's own limit may be lower.
            with suppress(ValueError):
                resource.setrlimit(kind, (limit, limit))


if __name__ == "__main__":
    pages, most_pages, seconds, memory = map(int, sys.argv[2:])
    confine(seconds, memory)
    outcome, body = read(sys.argv[1], pages, most_pages)
    sys.stdout.buffer.write(f"{outcome}\n{body}".encode(errors="replace"))
