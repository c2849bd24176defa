"""How a card may be used from the hand before the game begins (103.5b, 103.6)."""

import re
from typing import NamedTuple

from corpus.cards.records import Face
from kb.oracle.text import normalise, own_names, paragraphs

_PERMISSIONS = {
    "begin_on_battlefield": r"if ~ is in your opening hand( and you're not the starting player)?, you may begin",
    "reveal": r"you may reveal ~ from your opening hand()",
    "act_at_mulligan": r"any time you could mulligan and ~ is in your hand, you may()",
}
_BEFORE_THE_GAME = re.compile(r"opening hand|mulligan|begin the game|before the game|game begins")


class EarlyUses(NamedTuple):
    allowed: set[str]
    not_for_the_starting_player: set[str]
    # Other paragraphs that speak of the time before the game.
    unread: list[str]


def early_uses_of(face: Face) -> EarlyUses:
    uses, names = EarlyUses(set(), set(), []), own_names(face.name, "Legendary" in face.type_line)
    for line in paragraphs(face.text):
        body = normalise(line, names)
        found = {use: permission for use, form in _PERMISSIONS.items() if (permission := re.match(form, body))}
        uses.allowed.update(found)
        uses.not_for_the_starting_player.update(use for use, permission in found.items() if permission[1])
        if not found and _BEFORE_THE_GAME.search(body):
            uses.unread.append(line)
    return uses
