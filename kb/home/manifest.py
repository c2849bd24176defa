"""The manifest: which files are imported, and which build serves them. Replacing it is the one atomic step."""

import hashlib
import os
from dataclasses import asdict, dataclass
from pathlib import Path

import orjson

from corpus.errors import StorageError

FORMAT = 1
MANIFEST = "manifest.json"
ORIGINALS = "originals"
CHECKSUM_GLOB = "[0-9a-f]" * 64


@dataclass(frozen=True, slots=True)
class Source:
    sha256: str
    name: str
    kind: str
    size: int
    imported: str

    @property
    def id(self) -> str:
        return self.sha256[:12]

    def original(self, home: Path) -> Path:
        # The name is kept on disk too, so that a lost manifest can be written again.
        return home / ORIGINALS / self.sha256 / self.name

    def is_intact(self, home: Path) -> bool:
        try:
            return sha256_of(self.original(home)) == self.sha256
        except OSError:
            return False


@dataclass(frozen=True, slots=True)
class Manifest:
    sources: tuple[Source, ...] = ()
    build: str | None = None


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(home: Path) -> Manifest | None:
    """None where it is missing or damaged."""
    try:
        body = orjson.loads((home / MANIFEST).read_bytes())
        if body["format"] > FORMAT:
            raise StorageError(f"{home} was written by a newer rulechain (format {body['format']}): upgrade to use it.")
        sources = tuple(Source(**entry) for entry in body["sources"])
        steps = [body["build"] or "none", *(step for source in sources for step in (source.sha256, source.name))]
        return Manifest(sources, body["build"]) if all(Path(step).name == step for step in steps) else None
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return None


def write_manifest(home: Path, manifest: Manifest) -> None:
    draft = home / f"{MANIFEST}.new"
    with draft.open("wb") as file:
        file.write(orjson.dumps({"format": FORMAT, **asdict(manifest)}, option=orjson.OPT_INDENT_2))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(home / MANIFEST)
