"""A deck as the predicates see it: the cards are found, and each is in its part."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from kb.oracle.construction.profile import Profile
from ontology.messages import Name, Reason, card_name, say
from ontology.values import Value, replace

_LINES_SHOWN = 6


class Entry(Value):
    """The copies of one card in one part of a deck."""

    # The card's English name, or the words of the list where no card is known.
    name: str
    count: int
    profile: Profile | None
    lines: tuple[int, ...] = ()

    @property
    def card(self) -> Name:
        return self.profile.label if self.profile else card_name(self.name)

    @property
    def label(self) -> Reason:
        """The card with its lines. In Russian it is in the nominative, and feminine."""
        return say("deck-card-on-lines", card=self.card, lines=line_numbers(self.lines), count=len(self.lines))


class Day(NamedTuple):
    """The day whose ban lists are asked about."""

    date: date
    is_past: bool = False
    # True only to find the likely verdict.
    trusts_any_file: bool = False


Known = list[tuple[Entry, Profile]]


class Deck(Value, dict=True):
    edition: str
    day: Day
    main: tuple[Entry, ...]
    sideboard: tuple[Entry, ...] = ()
    # One entry for each, and none of them in `main`.
    commanders: tuple[Entry, ...] = ()
    companion: Entry | None = None
    # Cards that the list marks as companions after the first.
    further_companions: tuple[Entry, ...] = ()
    attractions: tuple[Entry, ...] = ()
    sticker_sheets: tuple[Entry, ...] = ()
    players: int | None = None
    checks_card_pool: bool = True
    commander_masters: bool | None = None
    # The list or the request marks the commander, so a sideboard isn't just an editor's spare zone.
    is_made_for_commander: bool = False
    # How many cards the deck may hold beyond those listed, or short of them, where the list is unclear.
    may_have_more: float = 0
    may_have_fewer: int = 0

    @cached_property
    def starting(self) -> tuple[Entry, ...]:
        """The deck with its commanders, without its sideboard."""
        return together((*self.commanders, *self.main))

    @cached_property
    def size(self) -> int:
        return count_of(self.starting)

    @cached_property
    def cards(self) -> Known:
        return known(self.starting)

    @cached_property
    def with_sideboard(self) -> Known:
        return known(together((*self.starting, *self.sideboard))) if self.sideboard else self.cards

    def trusting_any_file(self) -> "Deck":
        deck = replace(self, day=self.day._replace(trusts_any_file=True))
        # None of these depends on the day.
        vars(deck).update(starting=self.starting, size=self.size, cards=self.cards)
        return deck

    def size_is_within(self, minimum: int, maximum: int | None = None) -> bool | None:
        least, most = self.size - self.may_have_fewer, self.size + self.may_have_more
        if most < minimum or (maximum is not None and least > maximum):
            return False
        return True if least >= minimum and (maximum is None or most <= maximum) else None


def together(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """One entry for each name."""
    merged: dict[str, Entry] = {}
    for entry in entries:
        if earlier := merged.get(entry.name):
            lines = tuple(sorted({*earlier.lines, *entry.lines}))
            entry = Entry(entry.name, earlier.count + entry.count, entry.profile, lines)
        merged[entry.name] = entry
    return tuple(merged.values())


def known(entries: Iterable[Entry]) -> Known:
    return [(entry, entry.profile) for entry in entries if entry.profile]


def count_of(entries: Iterable[Entry]) -> int:
    return sum(entry.count for entry in entries)


def line_numbers(lines: Sequence[int]) -> str:
    return ", ".join(map(str, lines[:_LINES_SHOWN])) + ("…" if len(lines) > _LINES_SHOWN else "")


def cards(count: int) -> Reason:
    return say("deck-cards", count=count)
