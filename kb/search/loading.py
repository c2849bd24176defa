"""Loads what search needs once for each library. Each part is made at its first use."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar, cast
from weakref import WeakKeyDictionary

from kb.cards.packed import Packed
from kb.library import EditionView, Library
from kb.library.apart import apart
from kb.library.later import CARD_NAMES, LEXICON, POLICY_INDEX, search_index
from kb.search.card_names import NameTable, make_name_table
from kb.search.documents import read_documents
from kb.search.lexicon import STORED_KEYS, load_lexicon, take_over
from kb.search.termbase import load_termbase
from ontology.messages import say

if TYPE_CHECKING:
    from kb.search.definitions import Glossary
    from kb.search.policy.searcher import PolicySearcher
    from kb.search.searcher import Searcher

# How many editions besides the default one keep their index in memory.
OTHER_EDITIONS = 2
T = TypeVar("T")

_loaded: WeakKeyDictionary[Library, dict[str, object]] = WeakKeyDictionary()
_lock = threading.RLock()


def searcher_of(library: Library, view: EditionView) -> "Searcher":
    def make() -> "Searcher":
        # NumPy takes long to import, and a question that is decided may need no search.
        from kb.search.index import Index
        from kb.search.searcher import Searcher

        load_terms(library)
        if view.id != library.default_edition:
            _forget_oldest(library)
        making = partial(apart, _index, library, view.id)
        index = Index.from_bytes(
            library.later.data(search_index(view.id), making, say("progress-search", edition=view.id))
        )
        STORED_KEYS[view.id] = Packed(index.russian_keys.tobytes())
        return Searcher(view, index, glossary_of(library, view), library.cards, names_of(library))

    return _once(library, f"searcher/{view.id}", make)


def policy_searcher_of(library: Library) -> "PolicySearcher":
    def make() -> "PolicySearcher":
        from kb.search.policy.index import make_policy_index, read_policy_index
        from kb.search.policy.searcher import PolicySearcher

        stored = library.later.data(POLICY_INDEX, lambda: make_policy_index(library.policy))
        return PolicySearcher(*read_policy_index(stored))

    return _once(library, "policy", make)


def has_searcher(library: Library, view: EditionView) -> bool:
    return f"searcher/{view.id}" in _loaded.get(library, ())


def glossary_of(library: Library, view: EditionView) -> "Glossary":
    def make() -> "Glossary":
        from kb.search.definitions import Glossary
        from kb.search.translated_terms import translated_terms

        load_terms(library)
        return Glossary(view, translated_terms(library))

    return _once(library, f"glossary/{view.id}", make)


def load_terms(library: Library) -> None:
    """Takes the termbase from the build, where it is kept in a form that is quick to load."""

    def load() -> bool:
        take_over(library.later.data(LEXICON, lambda: load_lexicon().to_bytes()))
        return True

    _once(library, "terms", load)


def names_of(library: Library) -> NameTable:
    def load() -> NameTable:
        if not library.files.has("cards"):
            return NameTable()
        return NameTable(library.later.data(CARD_NAMES, partial(apart, _names, library), say("progress-card-names")))

    return _once(library, "names", load)


def _index(library: Library, edition: str) -> bytes:
    from kb.search.indexing import make_index

    return make_index(read_documents(library.edition(edition), load_termbase()), load_lexicon()).to_bytes()


def _names(library: Library) -> bytes:
    return make_name_table(library.cards)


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
