"""Fingerprints of the program, so that what is derived is rebuilt when the code that derives it changes."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import orjson

ROOT = Path(__file__).resolve().parents[2]

# The code and data that each kind of part is made by. A test holds these against what that code imports.
_READERS = (
    "corpus/*.py",
    "corpus/cards",
    "kb/cards",
    "corpus/policy/*.py",
    "ontology/*.py",
    "ontology/messages/*/import.ftl",
)
TEXTS = (*_READERS, "corpus/digest/*.py", "kb/graph", "kb/home/reading.py")
LINEAGE = (*TEXTS, "corpus/errata", "kb/editions", "kb/home/deriving.py", "kb/home/rivals.py")
PINS = (*LINEAGE, "kb/checker/*.py", "kb/checker/*.tsv", "kb/checker/pins", "kb/home/locations.txt")
DIGEST = (*LINEAGE, "corpus/digest")
LINKS = (*PINS, "corpus/digest")
POLICY = (*PINS, "corpus/policy", "kb/home/policy.py")
CARDS = ("corpus/cards", "kb/cards", "ontology/values.py")
DECKS = (*CARDS, "kb/decks", "kb/legality/decks", "kb/oracle")
SEARCH = (*LINEAGE, *CARDS, "kb/library", "kb/search", "ontology/termbase")


def fingerprint(*values: object) -> str:
    """Of anything that JSON can hold, dataclasses included."""
    return hashlib.sha256(orjson.dumps(values, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def program_fingerprint() -> str:
    """Of all our code and data below the doors."""
    return code_fingerprint("corpus", "kb", "ontology")


def code_fingerprint(*patterns: str) -> str:
    """Of the folders and files that the patterns name."""
    return fingerprint(sorted({each for pattern in patterns for each in _digests(pattern)}))


@cache
def _digests(pattern: str) -> list[tuple[str, str]]:
    return [_digest(file) for file in files_of([pattern])]


@cache
def _digest(file: Path) -> tuple[str, str]:
    return str(file).removeprefix(str(ROOT)), hashlib.sha256(file.read_bytes()).hexdigest()


def files_of(patterns: Iterable[str]) -> Iterator[Path]:
    return (file for pattern in patterns for path in ROOT.glob(pattern) for file in _files_in(path))


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (Path(folder, name) for name in names if not name.startswith("."))
