"""Finds the files that a user names, and keeps their original bytes."""

import datetime
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from corpus.errors import SourceError, asked_language
from corpus.recognition import ForeignFileError, recognise
from kb.home.manifest import Source, sha256_of
from ontology.messages import say


@dataclass(frozen=True, slots=True)
class Candidate:
    path: Path
    source: Source


def find_candidates(paths: Iterable[Path], home: Path) -> tuple[list[Candidate], list[str]]:
    """The files to import, and a line for each that is passed over. A file that is named must be one of ours."""
    found: dict[str, Candidate] = {}
    passed_over: list[str] = []
    for path in paths:
        candidates = []
        for file in _files_under(path, home) if path.is_dir() else [path]:
            try:
                candidates.append(Candidate(file, describe_file(file)))
            except ForeignFileError as error:
                if file == path:
                    raise
                passed_over.append(error.in_(asked_language()))
        if not candidates:
            raise SourceError(say("source-nothing-in-folder", folder=_printable(str(path))))
        for candidate in candidates:
            found.setdefault(candidate.source.sha256, candidate)
    return list(found.values()), passed_over


def describe_file(path: Path) -> Source:
    shown = _printable(str(path))
    try:
        if not path.is_file():
            raise ForeignFileError(say("source-not-a-file" if path.exists() else "printed-no-file", file=shown))
        kind = recognise(path, shown)
        now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
        return Source(sha256_of(path), _printable(path.name), kind, path.stat().st_size, now)
    except OSError as error:
        raise SourceError(say("printed-unreadable", file=shown, cause=str(error.strerror))) from error


def recover_sources(kept: Iterable[Path]) -> tuple[Source, ...]:
    """The sources as the kept files tell them, for those that the manifest has lost."""
    sources = {}
    for path in kept:
        try:
            source = describe_file(path)
        except SourceError:
            # Listed all the same, so that the build reports it.
            source = Source("", path.name, "unknown", 0, "")
        if source.sha256 == path.parent.name or path.parent.name not in sources:
            sources[path.parent.name] = replace(source, sha256=path.parent.name)
    return tuple(sources.values())


def _files_under(folder: Path, home: Path) -> Iterator[Path]:
    seen = {home.resolve()} - {folder.resolve()}

    def refuse(error: OSError) -> None:
        raise SourceError(say("printed-unreadable", file=_printable(str(error.filename)), cause=str(error.strerror)))

    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        real = Path(parent).resolve()
        folders[:] = [] if real in seen else sorted(name for name in folders if not name.startswith("."))
        if real not in seen:
            seen.add(real)
            yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _printable(name: str) -> str:
    """A name that is safe in JSON and in a terminal."""
    return "".join(character if character.isprintable() else "_" for character in name)
