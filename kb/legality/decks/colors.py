"""Which cards a commander's colour identity admits."""

from collections import Counter

from kb.legality.decks.deck import Deck
from kb.legality.decks.formats import Brawl, WithCommander
from kb.legality.decks.identity import (
    allowed_colors,
    card_color_identity,
    color_words,
    commanders_color_identity,
    reminder_text_gives_no_color,
)
from kb.oracle.mana_costs import COLORS
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("903.5c", on=WithCommander, stage=1)
def cards_are_within_the_color_identity(deck: Deck, form: WithCommander) -> Findings:
    allowed = allowed_colors(deck)
    if allowed is None:
        if deck.commanders:
            yield undecided(
                Words("The commander's whole colour identity.", "Полная цветовая принадлежность командира.")
            )
        return
    grounds = commanders_color_identity(deck, allowed)
    all_fit = True
    reminders = []
    for entry, card in deck.cards:
        if outside := card.identity - allowed.colors:
            all_fit, name, colors = False, entry.label, color_words(outside)
            yield violated(
                Words(
                    f"{name.en} is outside the commander's colour identity, which lacks {colors.en}.",
                    f"{name.ru} выходит за цветовую принадлежность командира: в неё не входит {colors.ru}.",
                ),
                subject=entry.name,
                given=[*grounds, *card_color_identity(card, outside)],
            )
        elif (not card.identity_is_whole and allowed.colors != COLORS) or (
            card.text.circles_colors and allowed.most < 2
        ):
            all_fit, name = False, entry.label
            yield undecided(
                Words(
                    f"The colour identity of {name.en}, which the card data doesn't settle.",
                    f"Цветовая принадлежность карты {name.ru}: данных о карте для неё недостаточно.",
                )
            )
        elif card.reminded_colors - allowed.colors:
            reminders += reminder_text_gives_no_color(card)
    if all_fit:
        yield holds(
            Words(
                "Every card is within the commander's colour identity.",
                "Все карты укладываются в цветовую принадлежность командира.",
            ),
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
        name, mana = entry.label, color_words(colors)
        yield violated(
            Words(
                f"{name.en} makes {mana.en} mana by its land type, outside the commander's colour identity.",
                f"{name.ru} по типу земли даёт ману вне цветовой принадлежности командира: {mana.ru} цвет.",
            ),
            subject=entry.name,
            given=commanders_color_identity(deck, allowed),
        )
    if not outside:
        yield holds(
            Words(
                "Every basic land type makes mana within the commander's colour identity.",
                "Все базовые типы земель дают ману цветов командира.",
            )
        )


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
        because = Words(
            f"A colourless commander allows basic lands of one type: here, {land_type.title()}.",
            f"Бесцветный командир допускает базовые земли одного типа: здесь это {land_type.title()}.",
        )
        for entry, card in basics:
            if land_type in card.types.subtypes:
                yield holds(because, subject=entry.name)
            else:
                name = entry.label
                yield violated(
                    Words(f"{name.en} is of a second type. {because.en}", f"{name.ru} — уже второй тип. {because.ru}"),
                    subject=entry.name,
                )
