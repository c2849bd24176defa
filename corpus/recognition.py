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
_OTHER_FORMATS = {
    b"{\\rtf": "source-is-rtf",
    b"\xd0\xcf\x11\xe0": "source-is-word",
    b"PK\x03\x04": "source-is-zip",
    b"\x1f\x8b": "source-is-gzip",
    b"<!doctype html": "source-is-web-page",
    b"<html": "source-is-web-page",
    b"version https://git-lfs": "source-is-pointer",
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
    for mark, code in _OTHER_FORMATS.items():
        if head.lstrip()[:40].lower().startswith(mark.lower()):
            raise ForeignFileError(say(code, file=name))
    if path.stat().st_size <= LARGEST_TEXT:
        try:
            text = read_text(path, name)
        except SourceError as error:
            raise ForeignFileError(error.message) from None
        if not text.strip():
            raise ForeignFileError(say("source-empty", file=name))
        if policy_document(text):
            return "policy"
        if looks_russian(text):
            return "translation"
        if looks_english(text):
            return "edition"
    raise ForeignFileError(say("source-unknown-kind", file=name))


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
