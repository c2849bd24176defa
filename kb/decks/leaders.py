"""Finds a deck's commanders and companion: named by the request, marked in the file, or beyond doubt."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from corpus.decks.records import Section
from kb.cards import name_key
from kb.decks.listing import Listing, Row, named
from kb.legality.decks.commanders import can_lead
from kb.legality.decks.formats import Traditional, WithCommander
from kb.legality.decks.partners import pairing_rule
from kb.oracle.construction.profile import Profile
from ontology.messages import Reason, listed, say

_BETWEEN_NAMES = re.compile(r" (?:[+&/]|//|and|и) ")
# More legends than this are a collection, and not worth pairing off.
_MOST_LEGENDS = 110
# Fewer lines may be in order by chance.
_FEWEST_SORTED = 5


def place_companion(listing: Listing, form: Traditional, name: str | None) -> None:
    marked = listing.part(Section.COMPANION)
    row = named(listing, name, Section.COMPANION) if name else marked[0] if marked else _hinted_companion(listing)
    if row is None:
        return
    if row not in marked:
        for other in marked:
            if not _same(other, row):
                other.section = Section.EXTRAS if _find(listing, other, Section.SIDEBOARD) else Section.SIDEBOARD
        if same := _find(listing, row, Section.COMPANION):
            row = same
        else:
            listing.rows.append(row)
    in_sideboard = _find(listing, row, Section.SIDEBOARD)
    row.line = row.line or (in_sideboard.line if in_sideboard else None)
    if isinstance(form, WithCommander):
        if in_sideboard:
            _drop_one(listing, in_sideboard)
    elif not in_sideboard:
        listing.rows.append(Row(row.line, 1, row.name, row.profile, Section.SIDEBOARD))
        listing.assume(say("list-companion-in-sideboard", card=row.card))


def take_companion_out_of_deck(listing: Listing, form: WithCommander) -> None:
    """A file with no place for a companion lists it as the one card too many."""
    for row in listing.part(Section.COMPANION)[:1]:
        in_deck = _find(listing, row, Section.DECK)
        if in_deck and not row.line and listing.size(Section.DECK, Section.COMMANDER) - 1 == form.maximum:
            row.line = in_deck.line
            _drop_one(listing, in_deck)
            listing.assume(say("list-companion-in-deck", card=row.card, line=row.line or 0))


def place_commanders(listing: Listing, form: WithCommander, names: Sequence[str]) -> None:
    if names:
        _place_named(listing, [named(listing, name, Section.COMMANDER) for name in names])
    elif not listing.part(Section.COMMANDER) and (hinted := _hinted_commanders(listing)):
        _place_named(listing, hinted)
        _note(listing, hinted, say("list-because-comment"))
    # Some files list a commander under its heading and again in the deck.
    repeats = [same for row in listing.part(Section.COMMANDER) if (same := _find(listing, row, Section.DECK))]
    if repeats and listing.size(Section.DECK, Section.COMMANDER) - len(repeats) == form.maximum:
        for row in repeats:
            _drop_one(listing, row)
            listing.assume(say("list-commander-repeated", card=row.card, line=row.line or 0))


def infer_commanders_by_place(listing: Listing, form: WithCommander, edition: str) -> None:
    """MTGO keeps commanders in the sideboard, and other exports part them from the deck by a blank line."""
    if listing.part(Section.COMMANDER):
        return
    blocks: list[list[Row]] = []
    rows = listing.part(Section.DECK, Section.SIDEBOARD)
    spacing = min((row.gap for row in rows[1:]), default=0) if len(rows) > 4 else 0
    for row in rows:
        if not blocks or row.gap > spacing or row.section is not blocks[-1][0].section:
            blocks.append([])
        blocks[-1].append(row)
    if len(blocks) < 2:
        return
    is_full = listing.size(Section.DECK) >= (form.maximum or float("inf"))
    ends = [block for block in (blocks[0], blocks[-1]) if not (is_full and block[0].section is Section.SIDEBOARD)]
    found = [leaders for block in ends if (leaders := _as_leaders(block, form, edition))]
    if len(found) == 1:
        commanders, companions = found[0]
        for row in commanders:
            row.section = Section.COMMANDER
        _note(listing, commanders, say("list-because-apart"))
        for row in companions:
            row.section = Section.EXTRAS if listing.part(Section.COMPANION) else Section.COMPANION
            listing.assume(say("list-companion", card=row.card))


def infer_commanders_by_cards(listing: Listing, form: WithCommander, edition: str) -> None:
    if listing.part(Section.COMMANDER):
        return
    rows = listing.part(Section.DECK)
    if listing.size(Section.DECK) < form.minimum:
        # The commanders may have been left out of the list.
        listing.may_have_more += 2
        return
    legends = [row for row in rows if row.profile and (row.profile.is_legendary or row.profile.text.can_be_commander)]
    if len(legends) > _MOST_LEGENDS:
        return
    choices = [[row] for row in legends if row.profile and can_lead(row.profile, form, edition)]
    choices += [
        [a, b] for a, b in combinations(legends, 2) if a.profile and b.profile and pairing_rule(a.profile, b.profile)
    ]
    title = f" {name_key(listing.title or '')} "
    titled = [choice for choice in choices if all(f" {_front_key(row)} " in title for row in choice)]
    titled = [choice for choice in titled if len(choice) == max(map(len, titled))]
    why = say("list-because-title")
    if len(titled) != 1:
        if listing.unread or not all(row.profile for row in rows):
            return
        titled, why = choices, say("list-because-only")
    if len(titled) > 1:
        colors = frozenset[str]().union(*(card.identity | card.land_colors for card in _profiles(rows)))
        titled = [choice for choice in choices if _covers(_profiles(choice), colors)]
        why = say("list-because-colors")
    if len(titled) > 1:
        titled, why = (
            [choice for choice in titled if _stands_before_the_alphabet(choice, rows)],
            say("list-because-first"),
        )
    if len(titled) == 1:
        for row in titled[0]:
            listing.take_one(row, Section.COMMANDER)
        _note(listing, titled[0], why)


def _stands_before_the_alphabet(choice: list[Row], rows: list[Row]) -> bool:
    """Some sites export the commanders first, unmarked, and then the deck by name."""
    if rows[: len(choice)] != choice:
        return False
    last, *rest = [name_key(row.name) for row in rows[len(choice) - 1 :]]
    # Sites differ a little on how to sort punctuation.
    slips = sum(earlier > later for earlier, later in pairwise(rest))
    return len(rest) >= _FEWEST_SORTED and last > rest[0] and rest[0] <= rest[1] and 10 * slips < len(rest)


def _as_leaders(block: list[Row], form: WithCommander, edition: str) -> tuple[list[Row], list[Row]] | None:
    """The commanders and the companion that a few cards set apart can only be."""
    cards = _profiles(block)
    if len(block) > 3 or len(cards) < len(block) or any(row.count != 1 for row in block):
        return None
    companions = [row for row, card in zip(block, cards, strict=True) if card.text.companion]
    if len(block) == 1 or len(companions) != 1:
        companions = []
    commanders = [row for row in block if row not in companions]
    cards = _profiles(commanders)
    if (len(cards) == 1 and can_lead(cards[0], form, edition)) or (len(cards) == 2 and pairing_rule(*cards)):
        return commanders, companions
    return None


def _place_named(listing: Listing, rows: list[Row]) -> None:
    marked = listing.part(Section.COMMANDER)
    for row in rows:
        if same := next((other for other in marked if _same(other, row)), None):
            marked.remove(same)
            if same.count > 1:
                listing.take_one(same, Section.COMMANDER)
                marked.append(same)
        elif same := _find(listing, row, Section.DECK) or _find(listing, row, Section.SIDEBOARD):
            listing.take_one(same, Section.COMMANDER)
        else:
            # Misspelt here or there, it may be in the list after all.
            listing.may_have_fewer += not (row.profile and all(other.profile for other in listing.part(Section.DECK)))
            listing.rows.append(row)
    for row in marked:
        row.section = Section.DECK
        listing.assume(say("list-commander-replaced", card=row.card, line=row.line or 0))


def _hinted_commanders(listing: Listing) -> list[Row]:
    hint = listing.hints.get(Section.COMMANDER)
    for names in ([hint], _BETWEEN_NAMES.split(hint)[:3]) if hint else ():
        rows = [named(listing, name, Section.COMMANDER) for name in names]
        if all(row.profile for row in rows):
            return rows
    return []


def _hinted_companion(listing: Listing) -> Row | None:
    hint = listing.hints.get(Section.COMPANION)
    row = named(listing, hint, Section.COMPANION) if hint else None
    if not (row and row.profile and row.profile.text.companion):
        return None
    listing.assume(say("list-companion-by-comment", card=row.card))
    return row


def _note(listing: Listing, rows: list[Row], why: Reason) -> None:
    listing.assume(say("list-commander", cards=listed(row.card for row in rows), count=len(rows), why=why))


def _covers(commanders: list[Profile], colors: frozenset[str]) -> bool:
    lacking = colors.difference(*(card.identity for card in commanders))
    return len(lacking) <= sum(card.text.chooses_color for card in commanders)


def _profiles(rows: list[Row]) -> list[Profile]:
    return [row.profile for row in rows if row.profile]


def _front_key(row: Row) -> str:
    return name_key(row.name.partition(" // ")[0])


def _same(one: Row, other: Row) -> bool:
    return one.name == other.name or (not one.profile and name_key(one.name) == name_key(other.name))


def _find(listing: Listing, row: Row, section: Section) -> Row | None:
    return next((other for other in listing.rows if other.section is section and _same(row, other)), None)


def _drop_one(listing: Listing, row: Row) -> None:
    row.count -= 1
    if row.count <= 0 and row in listing.rows:
        listing.rows.remove(row)
