"""The real rule texts, parsed once a test run. Every function here skips the calling test where they are absent."""

import hashlib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from corpus.decoding import decode
from corpus.english import read_english
from corpus.russian import read_russian
from kb.home import Home
from tests import made_up_texts
from tests.shared import cache_folder, shared_path


def edition_paths():
    """Edition id to file, oldest first, for the working set and the further editions."""
    paths = [*shared_path("corpus", "en").glob("*.txt"), *shared_path("editions").glob("*.txt")]
    return dict(sorted((f"{path.stem[-8:-4]}-{path.stem[-4:-2]}-{path.stem[-2:]}", path) for path in paths))


@cache
def real_edition(edition_id="2026-08-07"):
    path = edition_paths()[edition_id]
    return read_english(decode(path.read_bytes()), path.name)


def translation_path(chapter):
    """The Russian export of chapter 1, 6 (the unnumbered one), 8 or 9."""
    return next(shared_path("corpus", "ru").glob(f"notabenoid-{chapter}-*.txt"))


@cache
def real_translation(chapter):
    path = translation_path(chapter)
    return read_russian(decode(path.read_bytes()), path.name)


def real_translations():
    return [real_translation(chapter) for chapter in (1, 6, 8, 9)]


def cached_home(name, paths=()):
    """A data folder with `paths` imported, kept between test runs. Tests only read it."""
    homes = cache_folder("homes")
    # Each checkout has homes of its own, since its code may differ, and re-uses what is the same in the others.
    checkout = hashlib.sha256(bytes(Path(__file__).resolve())).hexdigest()[:8]
    home = Home(homes / f"{name}-{checkout}", borrow_from=sorted(homes.iterdir()))
    if paths:
        home.import_paths(paths)
    return home


@cache
def real_home():
    """The working set: four editions, the four Russian exports and the cards."""
    return cached_home("corpus", [shared_path("corpus")])


@cache
def policy_home():
    """The five real policy documents, and nothing else."""
    return cached_home("policy", [shared_path("policy")])


@cache
def real_library():
    return real_home().open()


@cache
def library_of(*edition_ids):
    """Only these real editions, or with none the digest alone, which needs no shared file."""
    paths = [edition_paths()[edition_id] for edition_id in edition_ids]
    return cached_home("+".join(edition_ids) or "empty", paths).open()


@cache
def made_up_home():
    """The invented corpus of `made_up_texts`, imported. It needs no shared file."""
    with TemporaryDirectory() as folder:
        corpus = made_up_texts.write_corpus(Path(folder))
        version = hashlib.sha256(Path(made_up_texts.__file__).read_bytes()).hexdigest()[:8]
        return cached_home(f"made-up-{version}", [corpus])
