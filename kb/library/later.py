"""What only some commands need is made at its first use, and kept with the build where the disk allows."""

import shutil
import threading
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from corpus.errors import StorageError, asked_language
from corpus.files import replacing
from kb.library.files import INDEX, BuildFiles, seal, stamps
from ontology.messages import Sayable

LATER = "later"
CARD_NAMES, DECK_PROFILES, POLICY_INDEX = "card-names.bin", "deck-profiles.bin", "policy-index.bin"
LEXICON = "lexicon.bin"
_FILES = "files"


def search_index(edition: str) -> str:
    return f"{edition}.npz"


class Later:
    def __init__(self, build: Path, progress: Callable[[str], None] = lambda _: None) -> None:
        self._folder = build / LATER
        self._progress = progress
        self._spare: Path | None = None
        self._making_spare = threading.Lock()

    def data(self, name: str, make: Callable[[], bytes], doing: Sayable | None = None) -> bytes:
        path = self._folder / name
        if (data := _read(path)) is not None:
            return data
        with _alone(path):
            if (data := _read(path)) is None:
                if doing:
                    self._progress(doing.in_(asked_language()))
                data = make()
                with suppress(OSError), replacing(path) as file:
                    file.write(zlib.crc32(data).to_bytes(4) + data)
        return data

    def folder(self, name: str, make: Callable[[Path], object], doing: Sayable) -> Path:
        """A temporary one where the build can't take it. Ask again before each read."""
        if self._spare is None:
            with suppress(OSError):
                return self._folder_at(self._folder / name, make, doing)
        try:
            with self._making_spare:
                if self._spare is None:
                    self._spare = Path(mkdtemp(prefix="rulechain-"))
                    weakref.finalize(self, shutil.rmtree, self._spare, ignore_errors=True)
            return self._folder_at(self._spare / name, make, doing)
        except OSError as error:
            raise StorageError(f"The {name} can't be written: {error.strerror or error}.") from error

    def _folder_at(self, path: Path, make: Callable[[Path], object], doing: Sayable) -> Path:
        """It is a build of one part, so it counts only once its index is written."""
        if not _is_whole(path):
            with _alone(path):
                if not _is_whole(path):
                    shutil.rmtree(path, ignore_errors=True)
                    path.mkdir()
                    try:
                        (path / _FILES).mkdir()
                        self._progress(doing.in_(asked_language()))
                        make(path / _FILES)
                        (path / INDEX).write_bytes(seal({"parts": {_FILES: {"files": stamps(path / _FILES)}}}))
                    except BaseException:
                        shutil.rmtree(path, ignore_errors=True)
                        raise
        return path / _FILES


def _read(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        recorded, data = file.read(4), file.read()
        if recorded == zlib.crc32(data).to_bytes(4):
            return data
    return None


def _is_whole(path: Path) -> bool:
    files = BuildFiles.lease(path)
    return files is not None and files.is_whole()


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """Other threads and processes wait for the one that makes it. Where nothing can be written, each makes its own."""
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            held.enter_context(FileLock(path.with_name(f"{path.name}.lock")))
        yield
