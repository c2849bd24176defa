"""Which cards a commander's colour identity admits."""

from collections import Counter

from kb.game.layers.grounds import color_words
from kb.legality.decks.deck import Deck
from kb.legality.decks.formats import Brawl, WithCommander
from kb.legality.decks.identity import (
    allowed_colors,
    card_color_identity,
    commanders_color_identity,
    reminder_text_gives_no_color,
)
from kb.oracle.mana_costs import COLORS
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.needs import need
from kb.rulings.registry import predicate
from ontology.messages import say, term


@predicate("903.5c", on=WithCommander, stage=1)
def cards_are_within_the_color_identity(deck: Deck, form: WithCommander) -> Findings:
    allowed = allowed_colors(deck)
    if allowed is None:
        if deck.commanders:
            yield undecided(need("missing_card_data", say("identity-needs-commander")))
        return
    grounds = commanders_color_identity(deck, allowed)
    all_fit = True
    reminders = []
    for entry, card in deck.cards:
        if outside := card.identity - allowed.colors:
            all_fit = False
            yield violated(
                say("identity-outside", card=entry.label, colors=color_words(outside)),
                subject=entry.name,
                given=[*grounds, *card_color_identity(card, outside)],
            )
        elif (not card.identity_is_whole and allowed.colors != COLORS) or (
            card.text.circles_colors and allowed.most < 2
        ):
            all_fit = False
            yield undecided(need("missing_card_data", say("identity-needs-card", card=entry.label), card=entry.name))
        elif card.reminded_colors - allowed.colors:
            reminders += reminder_text_gives_no_color(card)
    if all_fit:
        yield holds(
            say("identity-all-within"),
            given=[*grounds, *reminders],
        )


@predicate("903.5d", on=WithCommander, stage=1)
def basic_land_types_are_within_the_color_identity(deck: Deck, form: WithCommander) -> Findings:
    allowed = allowed_colors(deck)
    lands = [(entry, card) for entry, card in deck.cards if card.land_colors]
    if allowed is None or not lands:
        return
    outside = [(entry, colors) for entry, card in lands if (colors := card.land_colors - allowed.colors)]
    for entry, colors in outside:
        yield violated(
            say("identity-land-outside", card=entry.label, colors=color_words(colors)),
            subject=entry.name,
            given=commanders_color_identity(deck, allowed),
        )
    if not outside:
        yield holds(say("identity-lands-within"))


@predicate("903.12e", on=Brawl, overrides=basic_land_types_are_within_the_color_identity)
def colorless_brawl_deck_has_one_basic_land_type(deck: Deck, form: Brawl) -> Findings:
    allowed = allowed_colors(deck)
    if allowed is None or allowed.most:
        return
    basics = [(entry, card) for entry, card in deck.cards if card.is_basic_land and card.land_colors]
    counts: Counter[str] = Counter()
    for entry, card in basics:
        counts[min(card.types.subtypes & BASIC_LAND_TYPES.keys())] += entry.count
    for land_type, _ in counts.most_common(1):
        because = say("identity-one-land-type", type=term(land_type.title()))
        for entry, card in basics:
            if land_type in card.types.subtypes:
                yield holds(because, subject=entry.name)
            else:
                yield violated(
                    say("identity-second-land-type", card=entry.label, because=because),
                    subject=entry.name,
                )
