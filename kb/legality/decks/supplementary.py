"""Planar, scheme and Attraction decks, and sticker sheets."""

from kb.legality.decks.copy_limits import too_many
from kb.legality.decks.deck import Deck, Known, cards, count_of, known
from kb.legality.decks.formats import (
    CommanderDraft,
    CommanderScheme,
    CommunalPlanar,
    Limited,
    Planar,
    Scheme,
    Traditional,
)
from kb.legality.decks.sizes import size_finding
from kb.rulings.findings import Finding, Findings, holds, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import say

_PLANAR_TYPES = frozenset({"plane", "phenomenon"})
_NOT_PLANAR = "deck-not-planar"
_NOT_SCHEME = "deck-not-scheme"
_FEWEST_PLAYERS = 2
_FEWEST_STICKER_SHEETS = 10
_MOST_LIMITED_STICKER_SHEETS = 3


def _only_of(types: frozenset[str], deck: Deck, otherwise: str) -> Findings:
    for entry, card in deck.cards:
        if types.isdisjoint(card.types.types):
            because = say(otherwise, card=entry.label)
            yield violated(because, subject=entry.name)


def _at_most(limit: int, of: Known) -> Findings:
    over = [entry for entry, _ in of if entry.count > limit]
    for entry in over:
        yield violated(too_many(entry, limit), subject=entry.name)
    if not over and limit == 1:
        yield holds(say("deck-different-names"))
    elif not over:
        yield holds(say("deck-twice-at-most"))


def _phenomena(deck: Deck) -> int:
    return sum(entry.count for entry, card in deck.cards if "phenomenon" in card.types.types)


def _phenomena_finding(deck: Deck, limit: int) -> Finding:
    count = _phenomena(deck)
    because = say("deck-phenomena", count=count, limit=limit)
    if count <= limit:
        return holds(because)
    return violated(
        because, subject=tuple(entry.name for entry, card in deck.cards if "phenomenon" in card.types.types)
    )


@predicate("901.3", on=Planar)
def planar_deck_is_well_built(deck: Deck, form: Planar) -> Findings:
    yield size_finding(deck, 10)
    yield from _only_of(_PLANAR_TYPES, deck, _NOT_PLANAR)
    yield _phenomena_finding(deck, 2)
    yield from _at_most(1, deck.cards)


@predicate("901.15a", on=CommunalPlanar)
def communal_planar_deck_is_well_built(deck: Deck, form: CommunalPlanar) -> Findings:
    if deck.players:
        yield size_finding(deck, min(40, 10 * deck.players))
        yield _phenomena_finding(deck, 2 * deck.players)
    elif deck.size_is_within(10 * _FEWEST_PLAYERS) is False:
        yield size_finding(deck, 10 * _FEWEST_PLAYERS)
    elif deck.size_is_within(40) and _phenomena(deck) <= 2 * _FEWEST_PLAYERS:
        yield holds(say("deck-any-players"))
    else:
        yield undecided(missing_fact(say("deck-needs-players"), field="players"))
    yield from _only_of(_PLANAR_TYPES, deck, _NOT_PLANAR)
    yield from _at_most(1, deck.cards)


@predicate("904.3", on=Scheme)
def scheme_deck_is_well_built(deck: Deck, form: Scheme) -> Findings:
    yield size_finding(deck, 20)
    yield from _only_of(frozenset({"scheme"}), deck, _NOT_SCHEME)
    yield from _at_most(2, deck.cards)


@predicate("904.13d", on=CommanderScheme)
def commander_scheme_deck_is_well_built(deck: Deck, form: CommanderScheme) -> Findings:
    yield size_finding(deck, 10)
    yield from _only_of(frozenset({"scheme"}), deck, _NOT_SCHEME)
    yield from _at_most(1, deck.cards)


@predicate("717.2a", "717.2b", on=Traditional, stage=5)
def attraction_deck_is_well_built(deck: Deck, form: Traditional) -> Findings:
    if not deck.attractions:
        return
    is_limited = isinstance(form, Limited | CommanderDraft)
    rule, least = ("717.2b", 3) if is_limited else ("717.2a", 10)
    size = count_of(deck.attractions)
    because = say("deck-attractions", has=cards(size), least=least)
    yield holds(because, rule=rule) if size >= least else violated(because, rule=rule)
    for entry, card in known(deck.attractions):
        if "attraction" not in card.types.subtypes:
            because = say("deck-not-attraction", card=entry.label)
            yield violated(because, rule=rule, subject=entry.name)
        elif entry.count > 1 and not is_limited:
            yield violated(too_many(entry, 1), subject=entry.name)


@predicate("123.2a", "123.2b", on=Traditional, stage=5)
def sticker_sheets_are_well_chosen(deck: Deck, form: Traditional) -> Findings:
    count = count_of(deck.sticker_sheets)
    if not count:
        return
    if isinstance(form, Limited | CommanderDraft):
        # The list may hold all that were opened: the choice is made as the game begins.
        yield holds(say("deck-stickers-limited", most=_MOST_LIMITED_STICKER_SHEETS), rule="123.2b")
        return
    because = say("deck-stickers", count=count, least=_FEWEST_STICKER_SHEETS)
    yield holds(because) if count >= _FEWEST_STICKER_SHEETS else violated(because)
    for entry in deck.sticker_sheets:
        if entry.count > 1:
            yield violated(too_many(entry, 1), subject=entry.name)
