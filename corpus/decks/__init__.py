"""Deck files in, deck lines out. These readers know no cards: `kb.decks` settles what only cards can."""

from corpus.decks.reading import MAX_BYTES, MAX_CHARACTERS, MAX_LINES, deck_text, read_deck

__all__ = ["MAX_BYTES", "MAX_CHARACTERS", "MAX_LINES", "deck_text", "read_deck"]
