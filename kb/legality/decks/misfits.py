"""Cards that no deck may hold, and card text about decks that we can't read."""

from kb.legality.decks.card_pool import standings
from kb.legality.decks.deck import Deck
from kb.legality.decks.formats import Constructed, Traditional, WithCommander
from kb.rulings.findings import Findings, unread, violated
from kb.rulings.needs import need
from kb.rulings.registry import predicate
from ontology.messages import say

_NONTRADITIONAL = frozenset({"dungeon", "phenomenon", "plane", "scheme", "vanguard"})


@predicate("108.2a", "315.3", "712.4b", on=Traditional)
def deck_has_only_traditional_cards(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.cards:
        types = card.types.types
        if card.is_melded:
            rule, code = "712.4b", "deck-melded"
        elif "conspiracy" in types:
            rule, code = "315.3", "deck-conspiracy"
        elif not _NONTRADITIONAL.isdisjoint(types):
            rule, code = "108.2a", "deck-nontraditional"
        else:
            continue
        yield violated(say(code, card=entry.label), rule=rule, subject=entry.name)


@predicate("407.3", on=Traditional, stage=2)
def ante_cards_need_a_game_for_ante(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.with_sideboard if isinstance(form, Constructed) else deck.cards:
        if card.text.for_ante:
            yield violated(
                say("deck-for-ante", card=entry.label),
                subject=entry.name,
                assuming=[say("deck-no-ante")],
            )


@predicate("113.6n", on=Traditional, stage=6)
def text_about_deck_construction_is_read(deck: Deck, form: Traditional) -> Findings:
    commanders = {entry.name for entry in deck.commanders} if isinstance(form, WithCommander) else set()
    doubts = [
        (entry, sentence)
        for entry, card in (deck.with_sideboard if isinstance(form, Constructed) else deck.cards)
        for sentence in (
            card.text.unread + card.text.unread_as_commander if entry.name in commanders else card.text.unread
        )
    ]
    # No ability makes a card legal in a format, so a barred card settles the matter whatever these say.
    if not doubts or any(
        found and found.is_current and found.status in ("banned", "not_legal") for _, found in standings(deck, form)
    ):
        return
    for entry, sentence in doubts:
        yield unread(
            need("unread_sentence", say("deck-unread-sentence", card=entry.label, sentence=sentence), card=entry.name)
        )
