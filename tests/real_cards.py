"""Indexes of the real card files, built once and kept between test runs."""

import hashlib
from functools import cache
from pathlib import Path

from filelock import FileLock

from kb.cards import CardIndex, build
from tests.shared import cache_folder, shared_path

ROOT = Path(__file__).resolve().parents[1]
BUILD_CODE = [
    "corpus/cards/*.py",
    *(f"kb/cards/{name}.py" for name in ("building", "merging", "names", "staging", "storage")),
]


def real_cards():
    """The working set: Oracle text of 2026, with the legalities, rulings and Russian names of 2022."""
    return _index(shared_path("corpus", "cards", "AtomicCards.json.gz"))


def cards_of_2022():
    """Cards all of one date, with colours, colour identity and legalities on every one."""
    return _index(shared_path("cards", "AtomicCards-2022-04-25.json.gz"))


@cache
def _index(path):
    code = b"".join(file.read_bytes() for pattern in BUILD_CODE for file in sorted(ROOT.glob(pattern)))
    version = hashlib.sha256(code + str(path.stat().st_size).encode()).hexdigest()[:12]
    folder = cache_folder(f"cards/{path.name.partition('.')[0]}-{version}")
    with FileLock(folder / "lock"):
        if not (folder / "done").exists():
            build([(path.name, path)], folder)
            (folder / "done").touch()
    return CardIndex(folder)
