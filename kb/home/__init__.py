"""The data folder: the imported files, and the builds that are derived from them."""

import errno
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from corpus.errors import BadInputError, NotFoundError, StorageError, asked_language
from kb.checker.policy_pins import policy_reviews_path, read_policy_pins
from kb.checker.reviews import read_reviews, reviews_path
from kb.home.manifest import MANIFEST, Manifest, Source, read_manifest, write_manifest
from kb.home.originals import clear_unfinished, discard_original, keep_original, kept_files
from kb.home.parts import Progress, Workshop, remove_if_unused
from kb.home.program import fingerprint, program_fingerprint
from kb.home.reports import Found, ImportReport, SourceReport
from kb.library import Library
from kb.library.files import BuildFiles
from ontology.messages import say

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
        return Library(self._open(progress or _quiet), progress or _quiet, _write_store)

    def import_paths(self, paths: Iterable[str | os.PathLike[str]], progress: Progress | None = None) -> ImportReport:
        """Imports files and folders: all of them, or with an error none."""
        from kb.home.intake import find_candidates

        progress = progress or _quiet
        candidates, passed_over = find_candidates([Path(path).expanduser() for path in paths], self.path)
        with self._changing(progress) as manifest:
            known = {source.sha256: source for source in manifest.sources}
            in_use = self._in_use(manifest, [candidate.source for candidate in candidates], progress)
            # A later import corrects an earlier one, and within one import a newer file an older.
            for candidate in sorted(candidates, key=lambda candidate: candidate.path.stat().st_mtime_ns):
                if (checksum := candidate.source.sha256) not in in_use:
                    known[checksum] = replace(candidate.source, name=known.pop(checksum, candidate.source).name)
                    keep_original(candidate.path, known[checksum], self.path)
            named = [known[candidate.source.sha256] for candidate in candidates]
            new = [source for source in named if source.sha256 not in in_use]
            unchanged = [source for source in named if source.sha256 in in_use]
            files = None if new else self._current(manifest)
            files = files or self._build(tuple(known.values()), progress, new=new)
        return ImportReport(
            imported=[_report(source, files) for source in new],
            unchanged=[_report(source, files) for source in unchanged],
            passed_over=passed_over,
            notes=[note[asked_language()] for note in files.index["notes"]],
        )

    def sources(self, progress: Progress | None = None) -> list[SourceReport]:
        """On a full disk too, since it is asked what to remove."""
        try:
            files = self._open(progress or _quiet)
        except StorageError:
            with self._changing(_quiet) as manifest:
                return self._reports(manifest, _quiet)
        return [_report(Source(**entry), files) for entry in files.index["sources"]]

    def remove(self, source: str, progress: Progress | None = None) -> SourceReport:
        """Undoes an import. `source` is an id or its beginning, a file's name, or an edition's date."""
        progress = progress or _quiet
        with self._changing(progress) as manifest:
            reports = self._reports(manifest, progress)
            gone = _choose(source, reports)
            discard_original(manifest.sources[reports.index(gone)], self.path)
            rest = tuple(entry for entry in manifest.sources if entry.sha256 != gone["sha256"])
            if not self._build_if_room(rest, progress):
                # The old build holds what was removed, and its room may be enough for the new one.
                self._remove_builds(but=None)
                if not self._build_if_room(rest, progress):
                    progress(say("import-rebuilt-later").in_(asked_language()))
        return gone

    def fetch(
        self,
        progress: Progress | None = None,
        *,
        rules: bool = True,
        cards: bool = True,
        policy: bool = True,
        publishers: "Publishers | None" = None,
    ) -> ImportReport:
        """Downloads and imports the current rules, the edition that the Russian text renders, policy and cards."""
        from kb.home.fetching import fetch

        with self._storage_errors():
            return fetch(self, progress or _quiet, rules=rules, cards=cards, policy=policy, publishers=publishers)

    def _in_use(self, manifest: Manifest, named: Sequence[Source], progress: Progress) -> set[str]:
        """The checksums of those that are imported and sound, and haven't given way to a file that isn't named."""
        kinds = {source.sha256: source.kind for source in named}
        sound = [each for each in manifest.sources if kinds.get(each.sha256) == each.kind and each.is_intact(self.path)]
        if not sound:
            return set()
        replaced = (self._current(manifest) or self._build(manifest.sources, progress)).index["replaced"]
        return {each.sha256 for each in sound if all(later in kinds for later in replaced.get(each.sha256, ()))}

    def _reports(self, manifest: Manifest, progress: Progress) -> list[SourceReport]:
        """What each source holds, as far as that can be told on a full disk: any build will do, or none."""
        files = BuildFiles.lease(self.path / "builds" / manifest.build) if manifest.build else None
        if files is None or any(source.sha256 not in files.index["contents"] for source in manifest.sources):
            files = self._build_if_room(manifest.sources, progress)
        return [_report(source, files) for source in manifest.sources]

    def _build_if_room(self, sources: tuple[Source, ...], progress: Progress) -> BuildFiles | None:
        try:
            return self._build(sources, progress)
        except (OSError, StorageError) as error:
            # The stores' own errors don't say that the disk is full.
            if getattr(error, "errno", None) not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, None):
                raise
            return None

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
        reviews = [path for path in (reviews_path(self.path), policy_reviews_path(self.path)) if path.exists()]
        accepted = [path.read_bytes().hex() for path in reviews]
        return fingerprint(program_fingerprint(), [source.sha256 for source in sources], accepted)

    def _build(self, sources: tuple[Source, ...], progress: Progress, new: Sequence[Source] = ()) -> BuildFiles:
        from kb.home.builder import Builder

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
            raise StorageError(say("source-build-damaged", folder=str(folder)))
        write_manifest(self.path, manifest)
        return files

    @contextmanager
    def _changing(self, progress: Progress) -> Iterator[Manifest]:
        """Holds the builder's lock, and afterwards clears away old builds and unfinished work."""
        from filelock import FileLock, Timeout

        with self._storage_errors():
            self.path.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path / "lock")
            try:
                lock.acquire(blocking=False)
            except Timeout:
                progress(say("progress-waiting").in_(asked_language()))
                lock.acquire()
            try:
                self._sweep()
                yield self._whole_manifest(progress)
            finally:
                self._sweep()
                lock.release()

    def _whole_manifest(self, progress: Progress) -> Manifest:
        """One that is lost, damaged or restored from an older backup gets back the originals that it doesn't list."""
        # Reviews that this release can't read are refused before anything changes.
        read_reviews(reviews_path(self.path))
        read_policy_pins(policy_reviews_path(self.path))
        manifest = read_manifest(self.path)
        listed = manifest.sources if manifest else ()
        unlisted = [path for path in kept_files(self.path) if all(path.parent.name != each.sha256 for each in listed)]
        if manifest and not unlisted:
            return manifest
        from kb.home.intake import recover_sources

        if unlisted:
            progress(say("import-originals-found").in_(asked_language()))
        if manifest is None and (self.path / MANIFEST).exists():
            (self.path / MANIFEST).replace(self.path / f"{MANIFEST}.damaged")
        manifest = Manifest((*listed, *recover_sources(unlisted)), manifest.build if manifest else None)
        # On a full disk, `remove` must still get its turn. The next build writes the manifest too.
        with suppress(OSError):
            write_manifest(self.path, manifest)
        return manifest

    def _sweep(self) -> None:
        # Tidying may fail without harm: the next change tries again.
        with suppress(OSError, StorageError):
            if manifest := read_manifest(self.path):
                self._remove_builds(but=manifest.build)
                clear_unfinished(self.path, {source.sha256 for source in manifest.sources})

    def _remove_builds(self, but: str | None) -> None:
        for folder in self.path.glob("builds/" + "[0-9a-f]" * 16 + "-*"):
            if folder.name != but:
                remove_if_unused(folder)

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
            raise StorageError(say("source-folder-unusable", folder=str(self.path), cause=str(cause))) from error


class LiveLibrary:
    """A server's library. `current()` follows imports made by other processes, at the cost of one `stat` a call."""

    def __init__(self, home: Home, progress: Progress | None = None) -> None:
        self._home = home
        self._manifest = str(home.path / MANIFEST)
        self._progress = progress or _quiet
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
            self._library = Library(files, self._progress, _write_store)


def _write_store(library: Library, folder: str) -> bytes:
    from kb.home.storing import store_graph

    store_graph(library, Path(folder))
    return b""


def _report(source: Source, files: BuildFiles | None) -> SourceReport:
    kept = files.index["contents"][source.sha256] if files else {"description": source.kind, "notes": []}
    found = cast("Found", {key: value for key, value in kept.items() if key not in ("description", "notes")})
    return SourceReport(
        id=source.id,
        name=source.name,
        kind=source.kind,
        sha256=source.sha256,
        size=source.size,
        imported=source.imported,
        description=_worded(kept["description"]),
        notes=[_worded(note) for note in kept["notes"]],
        **found,
    )


def _worded(kept: Any) -> str:
    """On a full disk the build may be an earlier release's, which kept only English."""
    return str(kept[asked_language()] if isinstance(kept, dict) else kept)


def _choose(wanted: str, sources: Sequence[SourceReport]) -> SourceReport:
    matches = [
        source
        for source in sources
        if source["name"] == Path(wanted).name
        or wanted.upper() in (source.get("edition"), source.get("effective"), source.get("document"))
        or (len(wanted) >= _SHORTEST_ID and source["sha256"].startswith(wanted.lower()))
    ]
    if len(matches) > 1:
        ids = [source["id"] for source in matches]
        message = say("source-ambiguous", name=repr(wanted), count=len(ids), ids=", ".join(ids))
        raise BadInputError(message, field="source", suggestions=ids)
    if not matches:
        names = [name for source in sources for name in (source["name"], source["id"])]
        suggestions = get_close_matches(wanted, names, cutoff=0.4)
        raise NotFoundError(say("source-not-found", name=repr(wanted)), field="source", suggestions=suggestions)
    return matches[0]
