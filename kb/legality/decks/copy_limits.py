"""How many cards of one name a deck may have."""

from math import isinf

from kb.legality.decks.deck import Deck, Entry, Known
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, Constructed, Limited, Traditional
from kb.rulings.findings import Findings, holds, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import Reason, say

MOST_COPIES = 4


def too_many(entry: Entry, limit: int) -> Reason:
    return say("deck-too-many", card=entry.label, count=entry.count, limit=limit)


def _over(limit: int, cards: Known) -> list[Entry]:
    """Basic lands have no limit. A card past a limit of its own is reported for that alone."""
    return [
        entry
        for entry, card in cards
        if entry.count > limit
        and not card.is_basic_land
        and (card.text.own_limit is None or entry.count <= card.text.own_limit)
    ]


@predicate("100.2a", "100.4a", on=Constructed)
def no_more_than_four_of_a_card(deck: Deck, form: Constructed) -> Findings:
    over = _over(MOST_COPIES, deck.with_sideboard)
    in_sideboard = {entry.name for entry in deck.sideboard}
    in_deck = {entry.name: entry.count for entry in deck.starting} if over else {}
    for entry in over:
        if entry.name not in in_sideboard:
            yield violated(too_many(entry, MOST_COPIES), subject=entry.name)
            continue
        because = say("deck-too-many-with-sideboard", card=entry.label, count=entry.count, limit=MOST_COPIES)
        rule = "100.2a" if in_deck.get(entry.name, 0) > MOST_COPIES else "100.4a"
        yield violated(because, subject=entry.name, rule=rule)
    if not over:
        yield holds(say("deck-four-at-most"))


@predicate("903.5b", on=(Commander, Brawl), stage=1)
def each_card_has_a_different_name(deck: Deck, form: Traditional) -> Findings:
    over = _over(1, deck.cards)
    for entry in over:
        yield violated(too_many(entry, 1), subject=entry.name)
    if not over:
        yield holds(say("deck-singleton"))


@predicate("100.2b", "903.13f", on=(Limited, CommanderDraft), stage=1)
def any_copies_from_the_card_pool(deck: Deck, form: Traditional) -> Findings:
    from_pool = say("deck-from-the-pool")
    yield holds(
        say("deck-any-copies"),
        rule="100.2b" if isinstance(form, Limited) else "903.13f",
        assuming=[from_pool],
    )


@predicate("113.6n", on=Traditional, overrides=(no_more_than_four_of_a_card, each_card_has_a_different_name))
def card_sets_its_own_limit(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.with_sideboard if isinstance(form, Constructed) else deck.cards:
        if (limit := card.text.own_limit) is None:
            continue
        if entry.count > limit:
            because = too_many(entry, int(limit))
            yield violated(
                say("deck-past-own-limit", because=because),
                subject=entry.name,
            )
        else:
            most = 0 if isinf(limit) else int(limit)
            because = say("deck-within-own-limit", card=entry.label, count=entry.count, limit=most)
            yield holds(
                because,
                subject=entry.name,
                given=card_text_beats_the_limit(),
            )


@predicate("101.1")
def card_text_beats_the_limit() -> Findings:
    yield supports(say("deck-card-beats-rule"))
