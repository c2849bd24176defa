"""Replacing a file all at once, so that a failure leaves the one that was there."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The file keeps its mode and owner, and a link to it stays a link. A device is written to as it is."""
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}")
    is_there = target.exists()
    try:
        # Closed to others from the start, since whoever opens it now could go on reading.
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600 if is_there else 0o666)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if is_there:
            _copy_owner(target, draft)
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_owner(source: Path, target: Path) -> None:
    if sys.platform != "win32":
        status = source.stat()
        # Only root may give a file away, but anyone may choose among their own groups.
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(PermissionError):
                os.chown(target, owner, group)
