"""What to tell someone whose name for a card finds none."""

from collections.abc import Sequence
from typing import Protocol

from corpus.cards.records import Card, CardMatch, CardSource
from ontology.messages import Name, Reason, card_name, listed, say


class Cards(Protocol):
    @property
    def sources(self) -> Sequence[CardSource]: ...
    def find(self, name: str, *, suggest: bool = True) -> CardMatch: ...


def label_of(card: Card) -> Name:
    return card_name(card.name, card.russian_name)


def why_unknown(name: str, match: CardMatch, cards: Cards, line: int | None = None) -> Reason:
    if not cards.sources:
        return say("card-no-data")
    name = name[:200]
    found = (cards.find(candidate, suggest=False).card for candidate in match.candidates)
    options = listed((label_of(card) for card in found if card), "or")
    where = say("card-name-on-line", name=name, line=line or 0)
    if match.ambiguous:
        # The Russian name is the very one that is ambiguous.
        return say("card-ambiguous", name=where, options=listed(map(card_name, match.candidates), "or"))
    return (
        say("card-unknown-with-options", name=where, options=options)
        if options.items
        else say("card-unknown", name=where)
    )
