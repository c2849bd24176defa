"""Tells what a file is from its content. Its name plays no part."""

from pathlib import Path
from typing import Literal

from corpus.cards.files import is_card_file
from corpus.decoding import decode
from corpus.english import looks_english
from corpus.errors import SourceError
from corpus.lines import split_lines
from corpus.policy.pdf import is_pdf, pdf_text
from corpus.policy.reading import policy_document
from corpus.russian import looks_russian
from ontology.messages import say

Kind = Literal["edition", "translation", "cards", "policy"]

# A whole translation in UTF-16 is about 2 MB.
LARGEST_TEXT = 32 << 20
_HEAD = 1024
_KNOWN_KINDS = "an English edition of the rules, a Russian translation, the MTR, IPG or JAR, or a card file"
_OTHER_FORMATS = {
    b"{\\rtf": "an RTF document: import the TXT version of the rules",
    b"\xd0\xcf\x11\xe0": "a Word document: import the TXT version of the rules",
    b"PK\x03\x04": "a ZIP archive or Word document: unpack it, or import the TXT version of the rules",
    b"\x1f\x8b": "a gzip archive that is cut short or holds no cards: unpack it",
    b"<!doctype html": "a web page, not the file that it links to",
    b"<html": "a web page, not the file that it links to",
    b"version https://git-lfs": "a Git LFS pointer, not the file that it stands for",
}


class ForeignFileError(SourceError):
    """A file is plainly none of ours, as against one of ours that is damaged."""


def recognise(path: Path, name: str) -> Kind:
    """What the file is meant to be. Only reading it whole shows that it is sound."""
    with path.open("rb") as file:
        head = file.read(_HEAD)
    if is_card_file(path):
        return "cards"
    if is_pdf(path):
        return _recognise_pdf(path, name)
    for mark, what in _OTHER_FORMATS.items():
        if head.lstrip()[:40].lower().startswith(mark.lower()):
            raise ForeignFileError(f"{name} is {what}")
    if path.stat().st_size <= LARGEST_TEXT:
        try:
            text = read_text(path, name)
        except SourceError as error:
            raise ForeignFileError(error.message) from None
        if not text.strip():
            raise ForeignFileError(f"{name} is empty")
        if policy_document(text):
            return "policy"
        if looks_russian(text):
            return "translation"
        if looks_english(text):
            return "edition"
    raise ForeignFileError(f"{name} is of no known kind: it isn't {_KNOWN_KINDS}")


def _recognise_pdf(path: Path, name: str) -> Kind:
    try:
        opening = pdf_text(path, name, pages=2)
    except SourceError as error:
        raise ForeignFileError(error.message) from None
    if not policy_document(opening):
        raise ForeignFileError(say("import-pdf-foreign", file=name))
    return "policy"


def read_text(path: Path, name: str) -> str:
    return "\n".join(split_lines(decode(path.read_bytes(), name)))
