"""How many cards a deck and its sideboard may have."""

from collections.abc import Iterable
from typing import Unpack

from kb.legality.decks.deck import Deck, cards, count_of
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, Constructed, Format, Limited, WithCommander
from kb.rulings.findings import Details, Finding, Findings, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import say

LARGEST_SIDEBOARD = 15
_ABOUT_A_HUNDRED = range(90, 111)


def size_finding(deck: Deck, minimum: int, maximum: int | None = None, **details: Unpack[Details]) -> Finding:
    has = say("deck-cards-with-commanders", cards=cards(deck.size), commanders=len(deck.commanders))
    size = say("deck-exactly" if maximum else "deck-at-least", count=minimum)
    within = deck.size_is_within(minimum, maximum)
    if within is None:
        return undecided(
            missing_fact(say("deck-size-unclear", has=cards(deck.size), size=size), field="list"),
            **details,
        )
    because = say("deck-size-fits" if within else "deck-size-wrong", has=has, size=size)
    return holds(because, **details) if within else violated(because, **details)


@predicate("100.2a", on=Constructed)
def constructed_deck_has_sixty_cards(deck: Deck, form: Constructed) -> Findings:
    yield size_finding(deck, form.minimum)


@predicate("100.2b", on=Limited)
def limited_deck_has_forty_cards(deck: Deck, form: Limited) -> Findings:
    yield size_finding(deck, form.minimum)


@predicate("100.4a", on=Constructed)
def sideboard_has_at_most_fifteen_cards(deck: Deck, form: Constructed) -> Findings:
    if size := count_of(deck.sideboard):
        fits, has = size <= LARGEST_SIDEBOARD, cards(size)
        because = say("deck-sideboard-fits" if fits else "deck-sideboard-too-large", has=has, most=LARGEST_SIDEBOARD)
        yield holds(because) if fits else violated(because)


@predicate("100.4b", on=Limited)
def limited_sideboard_is_the_rest_of_the_pool(deck: Deck, form: Limited) -> Findings:
    if size := count_of(deck.sideboard):
        yield holds(say("deck-sideboard-limited", has=cards(size)))


@predicate("903.5a", on=Commander, stage=1)
def commander_deck_has_a_hundred_cards(deck: Deck, form: Commander) -> Findings:
    grounds: Iterable[Finding] = both_commanders_count(deck) if len(deck.commanders) == 2 else ()
    yield size_finding(deck, form.minimum, form.maximum, given=grounds)


@predicate("702.124b")
def both_commanders_count(deck: Deck) -> Findings:
    yield supports(say("deck-both-commanders-count"))


@predicate("903.12d", on=Brawl, stage=1)
def brawl_deck_has_sixty_cards(deck: Deck, form: Brawl) -> Findings:
    finding = size_finding(deck, form.minimum, form.maximum)
    if is_sized_for_arena(deck, form):
        finding.because = say("deck-two-sentences", first=finding.because, second=say("deck-arenas-brawl"))
    yield finding


def is_sized_for_arena(deck: Deck, form: Format) -> bool:
    """Arena calls its game of 100 cards Brawl, and the game of the rules Standard Brawl."""
    return isinstance(form, Brawl) and deck.size in _ABOUT_A_HUNDRED


@predicate("903.13f", on=CommanderDraft, stage=1)
def drafted_commander_deck_has_sixty_cards(deck: Deck, form: CommanderDraft) -> Findings:
    yield size_finding(deck, form.minimum)


# No edition that we know up to 2025-02-07 speaks of sideboards in Commander.
@predicate("903.5e", on=WithCommander, stage=2, since="2025-02-08")
def commander_games_use_no_sideboard(deck: Deck, form: WithCommander) -> Findings:
    if size := count_of(deck.sideboard):
        yield supports(
            say("deck-sideboard-unused", has=cards(size)),
        )
        if deck.is_made_for_commander:
            yield undecided(missing_fact(say("deck-sideboard-meant"), field="list"))
