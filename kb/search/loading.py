"""Writes what search needs into a build, and loads it, or makes it, once for each library."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

import orjson

from kb.cards import CardIndex
from kb.library import EditionView, Library
from kb.search.card_names import NameTable, make_name_table
from kb.search.definitions import Glossary
from kb.search.documents import read_documents
from kb.search.index import Index
from kb.search.indexing import make_index
from kb.search.lexicon import load_lexicon
from kb.search.searcher import Searcher
from kb.search.termbase import load_termbase

INDEX, NAMES = "index.npz", "names.json"
NAMES_PART = "search/cards"
T = TypeVar("T")

_loaded: WeakKeyDictionary[Library, dict[str, object]] = WeakKeyDictionary()
_lock = threading.RLock()


def write_index(view: EditionView, folder: Path) -> None:
    (folder / INDEX).write_bytes(_make_index(view).to_bytes())


def write_card_names(cards: CardIndex, folder: Path) -> None:
    (folder / NAMES).write_bytes(orjson.dumps(make_name_table(cards)))


def searcher_of(library: Library, view: EditionView) -> Searcher:
    def make() -> Searcher:
        part = f"search/{view.id}"
        index = Index.from_bytes(library.files.read(part, INDEX)) if library.files.has(part) else _make_index(view)
        return Searcher(view, index, glossary_of(library, view), library.cards, names_of(library))

    return _once(library, f"searcher/{view.id}", make)


def glossary_of(library: Library, view: EditionView) -> Glossary:
    return _once(library, f"glossary/{view.id}", lambda: Glossary(view))


def names_of(library: Library) -> NameTable:
    def make() -> NameTable:
        if library.files.has(NAMES_PART):
            return cast("NameTable", library.files.load(NAMES_PART, NAMES))
        return make_name_table(library.cards)

    return _once(library, "names", make)


def _make_index(view: EditionView) -> Index:
    return make_index(read_documents(view, load_termbase()), load_lexicon())


def _once(library: Library, name: str, make: Callable[[], T]) -> T:
    loaded = _loaded.setdefault(library, {})
    # Checked before the lock too, so that indexing one edition doesn't hold up queries on another.
    if name not in loaded:
        with _lock:
            if name not in loaded:
                loaded[name] = make()
    return cast("T", loaded[name])
