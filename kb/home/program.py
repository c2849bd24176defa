"""Fingerprints of the program, so that what is derived is rebuilt when the code that derives it changes."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import orjson

ROOT = Path(__file__).resolve().parents[2]
_PACKAGES = ("corpus", "kb", "ontology")
_IMPORT = re.compile(r"^\s*from ((?:corpus|kb|ontology)[\w.]*) import (\([^)]*\)|.*)", re.M)


def fingerprint(*values: object) -> str:
    """Of anything that JSON can hold, dataclasses included."""
    return hashlib.sha256(orjson.dumps(values, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


@cache
def program_fingerprint() -> str:
    """Of all our code and data below the doors. A few milliseconds."""
    return _of_files(path for package in _PACKAGES for path in _files_in(ROOT / package))


@cache
def code_fingerprint(*names: str) -> str:
    """Of modules with all of ours that they import, and of data files or folders ("corpus/errata")."""
    files: set[Path] = set()
    pending = [_module_file(name) for name in names if "/" not in name]
    while pending:
        path = pending.pop()
        if path is not None and path not in files:
            files.add(path)
            for module, imported in _IMPORT.findall(path.read_text(encoding="utf-8")):
                submodules = [_module_file(f"{module}.{name}") for name in re.findall(r"\w+", imported)]
                pending += submodules if all(submodules) else [*submodules, _module_file(module)]
    data = [file for name in names if "/" in name for path in ROOT.glob(name) for file in _files_in(path)]
    return _of_files([*files, *data])


def _module_file(name: str) -> Path | None:
    path = ROOT.joinpath(*name.split("."))
    return next((file for file in (path.with_suffix(".py"), path / "__init__.py") if file.is_file()), None)


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def _of_files(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for name in sorted(set(map(str, paths))):
        digest.update(name.removeprefix(str(ROOT)).encode() + b"\0" + Path(name).read_bytes())
    return digest.hexdigest()[:16]
