"""The manifest: which files are imported, and which build serves them. Replacing it is the one atomic step."""

import hashlib
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

import orjson

from corpus.errors import StorageError
from corpus.files import replacing
from ontology.messages import say

FORMAT = 1
MANIFEST = "manifest.json"
ORIGINALS = "originals"
CHECKSUM_GLOB = "[0-9a-f]" * 64
# The suffix of a removed original's empty folder, until a manifest without it is written.
REMOVED = ".removed"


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

    def is_removed(self, home: Path) -> bool:
        folder = self.original(home).parent
        return folder.with_suffix(REMOVED).exists() and not folder.exists()

    def is_intact(self, home: Path) -> bool:
        try:
            return sha256_of(self.original(home)) == self.sha256
        except OSError:
            return False


@dataclass(frozen=True, slots=True)
class Manifest:
    """`sources` are in the order of import."""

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
            raise StorageError(say("source-newer-format", path=str(home), format=str(body["format"])))
        sources = tuple(Source(**entry) for entry in body["sources"])
        steps = [body["build"] or "none", *(step for source in sources for step in (source.sha256, source.name))]
        if any(Path(step).name != step for step in steps):
            return None
        return Manifest(tuple(source for source in sources if not source.is_removed(home)), body["build"])
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return None


def write_manifest(home: Path, manifest: Manifest) -> None:
    with replacing(home / MANIFEST) as file:
        file.write(orjson.dumps({"format": FORMAT, **asdict(manifest)}, option=orjson.OPT_INDENT_2))
    for folder in home.glob(f"{ORIGINALS}/{CHECKSUM_GLOB}{REMOVED}"):
        shutil.rmtree(folder, ignore_errors=True)
