"""The data folder: the imported files, and the builds that are derived from them."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from corpus.errors import BadInputError, NotFoundError, StorageError
from kb.checker.reviews import read_reviews, reviews_path
from kb.home.manifest import CHECKSUM_GLOB, MANIFEST, ORIGINALS, Manifest, Source, read_manifest, write_manifest
from kb.home.parts import Progress, Workshop, remove_if_unused
from kb.home.program import fingerprint, program_fingerprint
from kb.home.reports import Contents, ImportReport, SourceReport
from kb.library import Library
from kb.library.files import BuildFiles

if TYPE_CHECKING:
    from corpus.publishers import Publishers

__all__ = ["Home", "ImportReport", "LiveLibrary", "Progress", "SourceReport"]

_SHORTEST_ID = 4


def _quiet(_message: str) -> None:
    pass


class Home:
    def __init__(self, path: str | os.PathLike[str] | None = None, *, borrow_from: Sequence[Path] = ()) -> None:
        """By default `$RULECHAIN_HOME`, or the user's data folder. Builds re-use parts of those in `borrow_from`."""
        path = path or os.environ.get("RULECHAIN_HOME")
        if not path:
            from platformdirs import user_data_path

            path = user_data_path("rulechain", appauthor=False)
        self.path = Path(path).expanduser().absolute()
        self._borrow_from = borrow_from

    def open(self, progress: Progress | None = None) -> Library:
        """The library of what is imported, rebuilt first if it is stale or damaged."""
        return Library(self._open(progress or _quiet))

    def import_paths(self, paths: Iterable[str | os.PathLike[str]], progress: Progress | None = None) -> ImportReport:
        """Imports files and folders: all of them, or with an error none."""
        from kb.home.intake import find_candidates, keep_original

        progress = progress or _quiet
        candidates, passed_over = find_candidates([Path(path).expanduser() for path in paths], self.path)
        with self._changing(progress) as manifest:
            known = {source.sha256: source for source in manifest.sources}
            new: list[Source] = []
            unchanged: list[Source] = []
            for candidate in candidates:
                source = known.get(candidate.source.sha256, candidate.source)
                if source.sha256 in known and source.kind == candidate.source.kind and source.is_intact(self.path):
                    unchanged.append(source)
                else:
                    source = known[source.sha256] = replace(candidate.source, name=source.name)
                    keep_original(candidate.path, source, self.path)
                    new.append(source)
            files = None if new else self._current(manifest)
            files = files or self._build(tuple(known.values()), progress, new=new)
        return ImportReport(
            imported=[_report(source, files) for source in new],
            unchanged=[_report(source, files) for source in unchanged],
            passed_over=passed_over,
            notes=files.index["notes"],
        )

    def sources(self, progress: Progress | None = None) -> list[SourceReport]:
        files = self._open(progress or _quiet)
        return [_report(Source(**entry), files) for entry in files.index["sources"]]

    def remove(self, source: str, progress: Progress | None = None) -> SourceReport:
        """Undoes an import. `source` is an id or its beginning, a file's name, or an edition's date."""
        progress = progress or _quiet
        with self._changing(progress) as manifest:
            files = self._current(manifest) or self._build(manifest.sources, progress)
            gone = _choose(source, [_report(entry, files) for entry in manifest.sources])
            del files
            self._build(tuple(entry for entry in manifest.sources if entry.sha256 != gone["sha256"]), progress)
        return gone

    def fetch(
        self,
        progress: Progress | None = None,
        *,
        rules: bool = True,
        cards: bool = True,
        publishers: "Publishers | None" = None,
    ) -> ImportReport:
        """Downloads the current rules, the edition that the Russian text renders, and the cards; then imports them."""
        from kb.home.fetching import fetch

        with self._storage_errors():
            return fetch(self, progress or _quiet, rules=rules, cards=cards, publishers=publishers)

    def _open(self, progress: Progress) -> BuildFiles:
        with self._storage_errors():
            manifest = read_manifest(self.path)
        if manifest and (files := self._current(manifest)):
            self._sweep_if_free()
            return files
        with self._changing(progress) as manifest:
            return self._current(manifest) or self._build(manifest.sources, progress)

    def _repair(self) -> BuildFiles:
        with self._changing(_quiet) as manifest:
            files = self._current(manifest)
            return files if files and files.is_whole(thorough=True) else self._build(manifest.sources, _quiet)

    def _current(self, manifest: Manifest) -> BuildFiles | None:
        """The manifest's build, if it is whole and this program would make the same."""
        files = BuildFiles.lease(self.path / "builds" / manifest.build) if manifest.build else None
        if files is None or files.index["fingerprint"] != self._fingerprint(manifest.sources) or not files.is_whole():
            return None
        files.repair = self._repair
        return files

    def _fingerprint(self, sources: Iterable[Source]) -> str:
        reviews = reviews_path(self.path)
        accepted = reviews.read_bytes().hex() if reviews.exists() else None
        return fingerprint(program_fingerprint(), sorted(source.sha256 for source in sources), accepted)

    def _build(self, sources: tuple[Source, ...], progress: Progress, new: Sequence[Source] = ()) -> BuildFiles:
        from kb.home.builder import Builder

        # Reviews that this release can't read are refused, whether or not the build needs them.
        read_reviews(reviews_path(self.path))
        homes = [self.path, *self._borrow_from]
        earlier = [files for home in homes for path in home.glob("builds/*") if (files := BuildFiles.lease(path))]
        expected = self._fingerprint(sources)
        folder = self.path / "builds" / f"{expected}-{os.urandom(4).hex()}"
        folder.mkdir(parents=True)
        try:
            Builder(self.path, Workshop(folder, earlier, progress)).build(sources, new, expected)
        finally:
            # Their leases would keep the builds that are now superseded.
            earlier.clear()
        manifest = Manifest(sources, folder.name)
        files = self._current(manifest)
        if files is None:
            raise StorageError(f"The build in {folder} was damaged as it was written.")
        write_manifest(self.path, manifest)
        return files

    @contextmanager
    def _changing(self, progress: Progress) -> Iterator[Manifest]:
        """Holds the builder's lock, and afterwards clears away whatever the manifest doesn't name."""
        from filelock import FileLock, Timeout

        with self._storage_errors():
            self.path.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path / "lock")
            try:
                lock.acquire(blocking=False)
            except Timeout:
                progress("Waiting for another import to finish")
                lock.acquire()
            try:
                manifest = read_manifest(self.path) or self._recover(progress)
                self._sweep()
                yield manifest
            finally:
                self._sweep()
                lock.release()

    def _recover(self, progress: Progress) -> Manifest:
        from kb.home.intake import recover_sources

        manifest = Manifest(recover_sources(self.path))
        if manifest.sources:
            progress("The manifest was missing or damaged; it is written again from the imported files")
        if (self.path / MANIFEST).exists():
            (self.path / MANIFEST).replace(self.path / f"{MANIFEST}.damaged")
        write_manifest(self.path, manifest)
        return manifest

    def _sweep(self) -> None:
        # Tidying may fail without harm: the next change tries again.
        with suppress(OSError, StorageError):
            manifest = read_manifest(self.path)
            if manifest is None:
                return
            for folder in self.path.glob("builds/" + "[0-9a-f]" * 16 + "-*"):
                if folder.name != manifest.build:
                    remove_if_unused(folder)
            (self.path / ORIGINALS / "incoming").unlink(missing_ok=True)
            if not all(source.original(self.path).exists() for source in manifest.sources):
                # The manifest may be what is damaged, and the file that it no longer names the only copy.
                return
            for folder in self.path.glob(f"{ORIGINALS}/{CHECKSUM_GLOB}"):
                if all(source.sha256 != folder.name for source in manifest.sources):
                    shutil.rmtree(folder)

    def _sweep_if_free(self) -> None:
        with suppress(OSError):
            if len(list((self.path / "builds").iterdir())) > 1:
                from filelock import FileLock

                with FileLock(self.path / "lock", blocking=False):
                    self._sweep()

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise StorageError(f"The data folder {self.path} can't be used: {cause}. It is left as it was.") from error


class LiveLibrary:
    """A server's library. `current()` follows imports made by other processes, at the cost of one `stat` a call."""

    def __init__(self, home: Home, progress: Progress | None = None) -> None:
        self._home = home
        self._manifest = str(home.path / MANIFEST)
        self._library = home.open(progress)
        self._seen: tuple[int, int] | None = None

    def current(self) -> Library:
        # What can't be read, or was built by another release, is no reason to stop answering.
        try:
            status = os.stat(self._manifest)  # noqa: PTH116  Path.stat is several times slower.
            if (status.st_ino, status.st_mtime_ns) != self._seen:
                self._seen = status.st_ino, status.st_mtime_ns
                self._switch()
        except (OSError, StorageError):
            pass
        return self._library

    def _switch(self) -> None:
        manifest = read_manifest(self._home.path)
        if manifest and manifest.build != self._library.folder.name and (files := self._home._current(manifest)):
            self._library = Library(files)


def _report(source: Source, files: BuildFiles) -> SourceReport:
    contents: Contents = files.index["contents"][source.sha256]
    return SourceReport(
        id=source.id,
        name=source.name,
        kind=source.kind,
        sha256=source.sha256,
        size=source.size,
        imported=source.imported,
        **contents,
    )


def _choose(wanted: str, sources: Sequence[SourceReport]) -> SourceReport:
    matches = [
        source
        for source in sources
        if source["name"] == Path(wanted).name
        or source.get("edition") == wanted
        or (len(wanted) >= _SHORTEST_ID and source["sha256"].startswith(wanted.lower()))
    ]
    if len(matches) > 1:
        ids = [source["id"] for source in matches]
        message = f"{wanted!r} fits {len(ids)} sources: name one by its id ({', '.join(ids)})."
        raise BadInputError(message, field="source", suggestions=ids)
    if not matches:
        names = [name for source in sources for name in (source["name"], source["id"])]
        suggestions = get_close_matches(wanted, names, cutoff=0.4)
        raise NotFoundError(f"No imported source is called {wanted!r}.", field="source", suggestions=suggestions)
    return matches[0]
