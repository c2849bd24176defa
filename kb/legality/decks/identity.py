"""Colour identity: a card's, and that of a deck's commanders."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kb.legality.decks.deck import Deck, known
from kb.legality.decks.profile import DOUBLE_FACED_LAYOUTS, SPLIT_LAYOUTS, Profile
from kb.oracle.mana_costs import COLOR_NAMES
from kb.rulings.findings import Findings, supports
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_RUSSIAN_COLORS = {"W": "белый", "U": "синий", "B": "чёрный", "R": "красный", "G": "зелёный"}
_PLACES = {
    "cost": Words("{symbol} in the mana cost", "{symbol} в мана-стоимости"),
    "text": Words("{symbol} in the rules text", "{symbol} в тексте правил"),
    "indicator": Words("the colour indicator", "индикатор цвета"),
    "ability": Words("an ability that defines the colour", "способность, задающая цвет"),
    "data": Words("the card data, which lacks part of the card", "данные о картах, где эта карта есть не целиком"),
}


class Allowed(NamedTuple):
    """The colours that a deck may have."""

    colors: frozenset[str]
    # Those that a commander such as The Prismatic Piper has to choose for this deck.
    chosen: frozenset[str]
    # The most colours that the commanders' identity may have, with every choice made.
    most: int


def allowed_colors(deck: Deck) -> Allowed | None:
    """None while a commander, or part of its identity, is unknown."""
    commanders = [card for _, card in known(deck.commanders) if card.identity_is_whole]
    if not commanders or len(commanders) < len(deck.commanders):
        return None
    colors = frozenset[str]().union(*(card.identity for card in commanders))
    choices = sum(card.text.chooses_color for card in commanders)
    if not choices:
        return Allowed(colors, frozenset(), len(colors))
    wanted: Counter[str] = Counter()
    for entry, card in deck.cards + known([deck.companion] if deck.companion else []):
        wanted.update(dict.fromkeys(sorted((card.identity | card.land_colors) - colors), entry.count))
    chosen = frozenset(sorted(wanted, key=lambda color: (-wanted[color], color))[:choices])
    return Allowed(colors | chosen, chosen, len(colors) + choices)


def in_order(colors: Iterable[str]) -> list[str]:
    return sorted(colors, key="WUBRG".index)


@lru_cache(maxsize=32)
def color_words(colors: frozenset[str]) -> Words:
    if not colors:
        return Words("colourless", "без цвета")
    letters = in_order(colors)
    return Words(listed(COLOR_NAMES[c] for c in letters).en, listed(_RUSSIAN_COLORS[c] for c in letters).ru)


@predicate("903.4", "903.4b", "702.124c")
def commanders_color_identity(deck: Deck, allowed: Allowed) -> Findings:
    for entry, card in known(deck.commanders):
        colors = color_words(card.identity)
        yield supports(
            Words(
                f"The colour identity of {entry.name} is {colors.en}.",
                f"Цветовая принадлежность карты «{entry.name}»: {colors.ru}.",
            )
        )
    if allowed.chosen:
        colors = color_words(allowed.chosen)
        yield supports(
            Words(
                "A colour chosen for a commander before the game is part of its identity.",
                "Цвет, выбранный для командира до начала партии, входит в его цветовую принадлежность.",
            ),
            rule="903.4b",
            assuming=[Words(f"The player chooses {colors.en}.", f"Игрок выбирает: {colors.ru}.")],
        )
    if len(deck.commanders) == 2:
        colors = color_words(allowed.colors)
        because = Words(f"Together the commanders are {colors.en}.", f"Вместе у командиров: {colors.ru}.")
        yield supports(because, rule="702.124c")


@predicate("903.4", "903.4d", "903.4e")
def card_color_identity(card: Profile, colors: frozenset[str]) -> Findings:
    """Where the card gets each of these colours."""
    for color in in_order(colors):
        place, face, symbol = card.evidence[color]
        en, ru = (words.format(symbol=symbol) for words in _PLACES[place])
        rule = "903.4"
        if face:
            name = card.card.faces[face].name
            is_back = card.card.layout in DOUBLE_FACED_LAYOUTS
            rule = "903.4d" if is_back else "903.4" if card.card.layout in SPLIT_LAYOUTS else "903.4e"
            en += f" of its back face, {name}" if is_back else f" of {name}"
            ru += f" (обратная сторона, «{name}»)" if is_back else f" («{name}»)"
        word = color_words(frozenset(color))
        yield supports(
            Words(
                f"{card.name} has {word.en} in its colour identity, by {en}.",
                f"В цветовую принадлежность карты «{card.name}» входит {word.ru}: {ru}.",
            ),
            rule=rule,
        )


@predicate("903.4c")
def reminder_text_gives_no_color(card: Profile) -> Findings:
    yield supports(
        Words(
            f"The mana symbols in the reminder text of {card.name} don't count.",
            f"Символы маны в поясняющем тексте карты «{card.name}» не учитываются.",
        )
    )
