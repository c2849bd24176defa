"""Unread sentences that are heeded although, by their place, they wouldn't be at work (113.6).

What we know of where a form of sentence works comes from printed cards. Text that a request supplies may say otherwise
in the very part that we can't read.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kb.game.layers.board import board_of
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.in_force import works_in_its_zone
from kb.game.state import Game
from kb.oracle.abilities import SpellText, Unread, static_clauses
from kb.oracle.reading import read_gained


class Stray(NamedTuple):
    source: str
    label: str
    text: str
    effect: Unread


def stray_sentences(game: Game) -> list[Stray]:
    return [
        Stray(name, found.label, text, effect)
        for name, found in board_of(game).objects.items()
        if not found.object.face_down
        for text, effect in _of_object(found)
    ]


def _of_object(found: Characteristics) -> Iterator[tuple[str, Unread]]:
    stated = found.object
    for held in found.abilities:
        if isinstance(held.ability, SpellText):
            yield from ((text, Unread(topics)) for text, topics in held.ability.rules)
    if stated.zone == "battlefield":
        return
    supplied = [held.ability for held in found.abilities] if stated.text else []
    for ability in (*supplied, *(ability for text in stated.gains for ability in read_gained(text))):
        for clause in static_clauses(ability):
            if isinstance(clause.effect, Unread) and not works_in_its_zone(clause, found):
                yield ability.text, clause.effect
