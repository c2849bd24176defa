"""A PDF's text. A PDF can unpack to any size, so a child process reads it, within limits of time and memory."""

import subprocess
import sys
from pathlib import Path

from corpus.errors import SourceError
from ontology.messages import say

LARGEST_PDF = 32 << 20
MOST_PAGES = 200
CPU_SECONDS = 5
MEMORY = 256 << 20
_PATIENCE = 60
_CHILD = Path(__file__).with_name("pdf_child.py")


def is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(1024).lstrip().startswith(b"%PDF")


def pdf_text(path: Path, name: str, pages: int = MOST_PAGES) -> str:
    size = path.stat().st_size
    if size > LARGEST_PDF:
        raise SourceError(say("import-pdf-long", file=name))
    with path.open("rb") as file:
        file.seek(max(size - 2048, 0))
        # PDFium would read what is left of a cut file as if it were all.
        if b"%%EOF" not in file.read():
            raise SourceError(say("import-pdf-cut", file=name))
    limits = map(str, (pages, MOST_PAGES, CPU_SECONDS, MEMORY))
    command = [sys.executable, "-P", str(_CHILD), str(path), *limits]
    try:
        output = subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE).stdout
    except subprocess.SubprocessError:
        raise SourceError(say("import-pdf-over-limits", file=name, seconds=CPU_SECONDS, size=MEMORY >> 20)) from None
    outcome, _, text = output.decode().partition("\n")
    if outcome != "ok":
        raise SourceError(say(f"import-pdf-{outcome}", file=name))
    if not text.strip():
        raise SourceError(say("import-pdf-scanned", file=name))
    return text
