"""Writes what search needs into a build, and loads it, or makes it, once for each library."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

import orjson

from kb.library import EditionView, Library
from kb.search.card_names import NameTable, make_name_table
from kb.search.definitions import Glossary
from kb.search.documents import read_documents
from kb.search.index import Index
from kb.search.indexing import make_index
from kb.search.indexing_apart import index_apart
from kb.search.lexicon import load_lexicon
from kb.search.policy.index import make_policy_index
from kb.search.policy.searcher import PolicySearcher
from kb.search.searcher import Searcher
from kb.search.termbase import load_termbase
from kb.search.translated_terms import translated_terms
from kb.search.words import is_russian, split_words

PART, NAMES, KEYS = "search", "card-names.json", "russian-keys.json"
POLICY_PART, POLICY_INDEX = "policy-search", "index.json"
# How many editions besides the default one keep their index in memory.
OTHER_EDITIONS = 2
T = TypeVar("T")

_loaded: WeakKeyDictionary[Library, dict[str, object]] = WeakKeyDictionary()
_lock = threading.RLock()


def write_part(library: Library) -> None:
    folder, view = library.folder / PART, library.edition()
    (folder / NAMES).write_bytes(orjson.dumps(make_name_table(library.cards)))
    if not library.has_rules:
        # The first command in an empty folder is seldom a search, and shouldn't wait for an index.
        return
    documents, lexicon = read_documents(view, load_termbase()), load_lexicon()
    (folder / _index_name(view)).write_bytes(make_index(documents, lexicon).to_bytes())
    texts = {text for each in documents for text in (*each.retellings, *each.phrases) if is_russian(text)}
    words = sorted({word.text for text in texts for word in split_words(text) if is_russian(word.text)})
    (folder / KEYS).write_bytes(orjson.dumps({word: lexicon.key(word) for word in words}))


def searcher_of(library: Library, view: EditionView) -> Searcher:
    def make() -> Searcher:
        name = _index_name(view)
        is_stored = name in library.files.index["parts"][PART]["files"]
        if is_stored:
            index = Index.from_bytes(library.files.read(PART, name))
            load_lexicon().stored_keys.update(library.files.load(PART, KEYS))
        else:
            _forget_oldest(library)
            index = Index.from_bytes(library.files.kept(name, lambda: index_apart(library, view).to_bytes()))
        return Searcher(view, index, glossary_of(library, view), library.cards, names_of(library))

    return _once(library, f"searcher/{view.id}", make)


def write_policy_part(library: Library, folder: Path) -> None:
    (folder / POLICY_INDEX).write_bytes(orjson.dumps(make_policy_index(library.policy)))


def policy_searcher_of(library: Library) -> PolicySearcher:
    return _once(library, POLICY_PART, lambda: PolicySearcher(library.files.load(POLICY_PART, POLICY_INDEX)))


def has_searcher(library: Library, view: EditionView) -> bool:
    return f"searcher/{view.id}" in _loaded.get(library, ())


def glossary_of(library: Library, view: EditionView) -> Glossary:
    return _once(library, f"glossary/{view.id}", lambda: Glossary(view, translated_terms(library)))


def names_of(library: Library) -> NameTable:
    def load() -> NameTable:
        table = library.files.load(PART, NAMES)
        # Tuples take less room, and the garbage collector needn't visit them.
        for key, cards in table.items():
            table[key] = tuple(cards)
        return cast("NameTable", table)

    return _once(library, "names", load)


def _index_name(view: EditionView) -> str:
    return f"{view.id}.npz"


def _forget_oldest(library: Library) -> None:
    """Makes room for one more edition's index, so that a client who walks all the editions can't fill the memory."""
    loaded = _loaded[library]
    others = [name for name in loaded if name.startswith("searcher/") and not name.endswith(library.default_edition)]
    for name in others[: max(len(others) + 1 - OTHER_EDITIONS, 0)]:
        del loaded[name]
        loaded.pop(name.replace("searcher/", "glossary/"), None)


def _once(library: Library, name: str, make: Callable[[], T]) -> T:
    loaded = _loaded.setdefault(library, {})
    # Checked before the lock too, so that indexing one edition doesn't hold up queries on another.
    value = loaded.get(name)
    if value is None:
        with _lock:
            value = loaded.get(name)
            if value is None:
                value = loaded[name] = make()
    return cast("T", value)
