"""What a game notes only because a query will ask for it: when things resolved, and what mana was paid."""

from typing import NamedTuple

from kb.game.objects import GameObject, origin_of
from kb.legality.casting.mana_means import Bill
from kb.oracle.mana_costs import ManaCost, read_mana_cost
from kb.play.play import Play

# Keys of the game's notes. Nothing is noted under one that isn't there from the start.
RESOLUTIONS = "resolutions"
PAYMENTS = "payments"


class Resolution(NamedTuple):
    """The start of one, or its end, after so many of the turn's events."""

    turn: int
    events: int
    source: str = ""
    # The text of an ability. A spell has none.
    ability: str | None = None


class Payment(NamedTuple):
    turn: int
    step: str
    player: str
    source: str
    cost: ManaCost


def _note(play: Play, key: str, entry: Resolution | Payment) -> None:
    play.note(key, (*play.game.notes[key], entry))


def note_a_resolution(play: Play, item: GameObject | None = None) -> None:
    """With no item, that one has ended."""
    game = play.game
    if RESOLUTIONS in game.notes:
        is_an_ability = item is not None and item.kind == "ability"
        source = origin_of((item.source or "") if is_an_ability else item.id) if item else ""
        text = (item.text or "") if item and is_an_ability else None
        _note(play, RESOLUTIONS, Resolution(game.turn, len(game.log), source, text))


def note_a_payment(play: Play, player: str, source: str | None, bill: Bill | ManaCost) -> None:
    if PAYMENTS in play.game.notes and (cost := read_mana_cost(str(bill))):
        _note(play, PAYMENTS, Payment(play.game.turn, play.game.step, player, source or "", cost))
