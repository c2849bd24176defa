"""How many cards a deck and its sideboard may have."""

from collections.abc import Iterable
from typing import Unpack

from kb.legality.decks.deck import Deck, cards, count_of
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, Constructed, Limited, WithCommander
from kb.rulings.findings import Details, Finding, Findings, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

LARGEST_SIDEBOARD = 15


def size_finding(deck: Deck, minimum: int, maximum: int | None = None, **details: Unpack[Details]) -> Finding:
    has = cards(deck.size)
    en, ru = ("exactly", "ровно") if maximum else ("at least", "не меньше")
    counting = ("", "")
    if deck.commanders:
        several = len(deck.commanders) > 1
        counting = (
            (" with its commanders", " вместе с командирами")
            if several
            else (" with its commander", " вместе с командиром")
        )
    within = deck.size_is_within(minimum, maximum)
    if within is None:
        return undecided(
            Words(
                f"The deck's size: {has.en} were read, the list is unclear, and it must have {en} {minimum}.",
                f"Размер колоды: прочитано — {has.ru}, в списке есть неясности, а нужно {ru} {minimum}.",
            ),
            **details,
        )
    because = Words(
        f"The deck has {has.en}{counting[0]}, {'and' if within else 'but'} must have {en} {minimum}.",
        f"В колоде {has.ru}{counting[1]}, {'и' if within else 'а'} нужно {ru} {minimum}.",
    )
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
        because = Words(
            f"The sideboard has {has.en}, {'and' if fits else 'but'} may have no more than {LARGEST_SIDEBOARD}.",
            f"В дополнительной колоде {has.ru}, {'и' if fits else 'а'} можно не больше {LARGEST_SIDEBOARD}.",
        )
        yield holds(because) if fits else violated(because)


@predicate("100.4b", on=Limited)
def limited_sideboard_is_the_rest_of_the_pool(deck: Deck, form: Limited) -> Findings:
    if size := count_of(deck.sideboard):
        yield holds(
            Words(
                f"The sideboard ({cards(size).en}) is the rest of the card pool, whatever its size.",
                f"Дополнительная колода ({cards(size).ru}) — это весь остаток пула, каким бы он ни был.",
            )
        )


@predicate("903.5a", on=Commander, stage=1)
def commander_deck_has_a_hundred_cards(deck: Deck, form: Commander) -> Findings:
    grounds: Iterable[Finding] = both_commanders_count(deck) if len(deck.commanders) == 2 else ()
    yield size_finding(deck, form.minimum, form.maximum, given=grounds)


@predicate("702.124b")
def both_commanders_count(deck: Deck) -> Findings:
    yield supports(Words("Both commanders count among the hundred.", "Оба командира входят в число ста карт."))


@predicate("903.12d", on=Brawl, stage=1)
def brawl_deck_has_sixty_cards(deck: Deck, form: Brawl) -> Findings:
    yield size_finding(deck, form.minimum, form.maximum)


@predicate("903.13f", on=CommanderDraft, stage=1)
def drafted_commander_deck_has_sixty_cards(deck: Deck, form: CommanderDraft) -> Findings:
    yield size_finding(deck, form.minimum)


# No edition that we know up to 2025-02-07 speaks of sideboards in Commander.
@predicate("903.5e", on=WithCommander, stage=2, since="2025-02-08")
def commander_games_use_no_sideboard(deck: Deck, form: WithCommander) -> Findings:
    if size := count_of(deck.sideboard):
        yield supports(
            Words(
                f"Commander games use no sideboard, so the one listed ({cards(size).en}) can't be played with.",
                f"В «Командире» нет дополнительной колоды, поэтому указанная ({cards(size).ru}) в игре не участвует.",
            ),
        )
        if deck.is_made_for_commander:
            yield undecided(
                Words(
                    "Whether the sideboard is meant for play, which is illegal. If not, head it “Maybeboard”.",
                    "Собираются ли играть с дополнительной колодой: это запрещено. Если нет, назовите её «Maybeboard».",
                )
            )
