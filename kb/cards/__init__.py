"""The card database: built once from the imported files, then only read."""

from kb.cards.building import build
from kb.cards.index import CardIndex, IndexedName
from kb.cards.names import name_key

__all__ = ["CardIndex", "IndexedName", "build", "name_key"]
