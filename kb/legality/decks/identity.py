"""Colour identity: a card's, and that of a deck's commanders."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kb.game.layers.grounds import color_words
from kb.legality.decks.deck import Deck, known
from kb.oracle.construction.profile import DOUBLE_FACED_LAYOUTS, SPLIT_LAYOUTS, Profile
from kb.rulings.findings import Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import card_name, say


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


@predicate("903.4", "903.4b", "702.124c")
def commanders_color_identity(deck: Deck, allowed: Allowed) -> Findings:
    for entry, card in known(deck.commanders):
        yield supports(say("identity-of-commander", card=entry.card, colors=color_words(card.identity)))
    if allowed.chosen:
        choice = say("identity-choice", colors=color_words(allowed.chosen))
        yield supports(say("identity-chosen-color"), rule="903.4b", assuming=[choice])
    if len(deck.commanders) == 2:
        yield supports(say("identity-together", colors=color_words(allowed.colors)), rule="702.124c")


@predicate("903.4", "903.4d", "903.4e")
def card_color_identity(card: Profile, colors: frozenset[str]) -> Findings:
    """Where the card gets each of these colours."""
    evidence = card.evidence
    for color in in_order(colors):
        face, shown = evidence[color]
        rule, place = "903.4", say(f"identity-by-{shown.place}", symbol=shown.symbol)
        if face:
            is_back = card.card.layout in DOUBLE_FACED_LAYOUTS
            rule = "903.4d" if is_back else "903.4" if card.card.layout in SPLIT_LAYOUTS else "903.4e"
            other = card.card.faces[face]
            name = card_name(other.name, next(iter(other.russian_names), None))
            place = say("identity-on-back" if is_back else "identity-on-part", place=place, face=name)
        yield supports(say("identity-has", card=card.label, color=color_words(color), place=place), rule=rule)


@predicate("903.4c")
def reminder_text_gives_no_color(card: Profile) -> Findings:
    yield supports(say("identity-reminder", card=card.label))
