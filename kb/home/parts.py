"""A build is made of parts. One whose inputs and code are unchanged is linked from an earlier build, not made again."""

import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from corpus.errors import asked_language
from kb.home.program import code_fingerprint, fingerprint
from kb.library.files import INDEX, BuildFiles, lock_index, seal, stamps
from kb.library.later import LATER
from ontology.messages import Sayable

Progress = Callable[[str], None]


class Workshop:
    """A build folder being filled. It becomes a build only when its index is written."""

    def __init__(self, folder: Path, earlier: Sequence[BuildFiles], progress: Progress) -> None:
        self.files = BuildFiles(folder, {"parts": {}, LATER: {}})
        self.progress = progress
        self._earlier = earlier

    def part(
        self, name: str, make: Callable[[Path], object], *, inputs: object, code: Sequence[str], doing: Sayable
    ) -> None:
        """Makes or re-uses a part: `make` may depend on nothing but `inputs` and `code`."""
        key = fingerprint(name, inputs, code_fingerprint(*code))
        folder = self.files.folder / name
        folder.mkdir(parents=True)
        for build in self._earlier:
            if build.has(name) and build.index["parts"][name]["key"] == key and build.is_whole(name, thorough=True):
                _link(build.folder / name, folder, build.index["parts"][name]["files"])
                self.files.index["parts"][name] = build.index["parts"][name]
                return
        self.progress(doing.in_(asked_language()))
        make(folder)
        self.files.index["parts"][name] = {"key": key, "files": stamps(folder)}

    def later(self, name: str, *, parts: Iterable[str], code: Sequence[str]) -> None:
        """Takes over a file that is made at its first use, if an earlier build has made it from the same."""
        key = self.files.index[LATER][name] = fingerprint(self.keys_of(parts), code_fingerprint(*code))
        for build in self._earlier:
            if build.index.get(LATER, {}).get(name) == key and (build.folder / LATER / name).exists():
                with suppress(OSError):
                    _link(build.folder / LATER, self.files.folder / LATER, [name])
                return

    def keys_of(self, parts: Iterable[str]) -> list[str]:
        return [self.files.index["parts"][name]["key"] for name in parts if self.files.has(name)]

    def finish(self) -> None:
        (self.files.folder / INDEX).write_bytes(seal(self.files.index))


def remove_if_unused(folder: Path) -> None:
    """Removes a build, or the remains of one, unless a reader holds it."""
    try:
        if (folder / INDEX).exists():
            with (folder / INDEX).open("rb") as index:
                lock_index(index.fileno(), exclusive=True)
                if os.name != "nt":
                    folder = folder.rename(folder.with_suffix(".old"))
            if os.name == "nt":
                folder = folder.rename(folder.with_suffix(".old"))
    except OSError:
        return
    shutil.rmtree(folder, ignore_errors=True)


def _link(source: Path, target: Path, names: Iterable[str]) -> None:
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(source / name, target / name)
        except OSError:
            shutil.copy2(source / name, target / name)
