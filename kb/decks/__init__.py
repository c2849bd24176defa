"""Joins a deck list, the card data and the engine into a ruling."""

from corpus.decks import deck_text
from kb.decks.checking import check_deck
from kb.decks.report import DeckRuling
from kb.decks.request import DeckRequest

__all__ = ["DeckRequest", "DeckRuling", "check_deck", "deck_text"]
