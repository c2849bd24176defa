"""The real rule texts, parsed once a test run. Every function here skips the calling test where they are absent."""

from functools import cache

from corpus.decoding import decode
from corpus.english import read_english
from corpus.russian import read_russian
from tests.shared import shared_path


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
