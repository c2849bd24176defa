"""The kept copies of imported files. One is deleted only by `remove`, or with the failed import that brought it."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

from corpus.errors import SourceError
from kb.home.manifest import CHECKSUM_GLOB, ORIGINALS, REMOVED, Source, sha256_of
from ontology.messages import say

_DRAFT = "incoming"
# An empty file beside an original, until the manifest lists it.
_UNFINISHED = ".unfinished"


def keep_original(path: Path, source: Source, home: Path) -> None:
    original = source.original(home)
    if not original.parent.exists():
        (home / ORIGINALS).mkdir(exist_ok=True)
        original.parent.with_suffix(_UNFINISHED).touch()
        original.parent.mkdir()
    draft = home / ORIGINALS / _DRAFT
    with path.open("rb") as incoming, draft.open("wb") as copy:
        shutil.copyfileobj(incoming, copy)
        copy.flush()
        os.fsync(copy.fileno())
    if sha256_of(draft) != source.sha256:
        raise SourceError(say("source-changed", file=source.name))
    draft.replace(original)


def discard_original(source: Source, home: Path) -> None:
    """Renaming takes no room, so this works on a full disk. From here on the manifest is read without the source."""
    folder = source.original(home).parent
    gone = folder.with_suffix(REMOVED)
    shutil.rmtree(gone, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.rename(gone).iterdir():
        path.unlink()


def clear_unfinished(home: Path, listed: Collection[str]) -> None:
    (home / ORIGINALS / _DRAFT).unlink(missing_ok=True)
    for mark in home.glob(f"{ORIGINALS}/{CHECKSUM_GLOB}{_UNFINISHED}"):
        if mark.stem not in listed and mark.with_suffix("").exists():
            shutil.rmtree(mark.with_suffix(""))
        mark.unlink()


def kept_files(home: Path) -> list[Path]:
    """In the order of import."""
    return sorted(home.glob(f"{ORIGINALS}/{CHECKSUM_GLOB}/*"), key=lambda path: (path.stat().st_mtime_ns, path))
