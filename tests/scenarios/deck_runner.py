"""Runs a scenario's `deck`, which is a request to check one."""

from datetime import date

from corpus.cards.records import CardSource, Legalities
from kb.decks import DeckRequest, check_deck
from ontology.values import replace

SOURCE = CardSource("invented.json", "MTGJSON", "2026-08-01", True, frozenset({"commander", "modern", "vintage"}))


class DatedCards:
    """Invented cards, with their `legalities` credited to an invented file."""

    sources = (SOURCE,)

    def __init__(self, cards):
        self.cards = cards

    def find(self, name, *, suggest=True):
        match = self.cards.find(name)
        if match.card is None or match.card.legalities is None:
            return match
        return replace(match, card=_dated(match.card))

    def card_a_slip_from(self, name):
        return None


def _dated(card):
    return replace(card, legalities_by_source=(Legalities(SOURCE, card.legalities),))


def run(deck, rulebook, cards):
    return check_deck(
        DeckRequest.model_validate({"card_pool": "any"} | deck), rulebook, DatedCards(cards), date(2026, 8, 7)
    )
