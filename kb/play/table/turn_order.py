"""Whose turn is next (500.7)."""

from kb.oracle.steps import TakeExtraTurns
from kb.play.following import verb
from kb.play.frames import Frame, amount_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say

# The players who are owed extra turns, the next one last; and whose ordinary turn came last.
_OWED, _LAST = "extra turns", "last ordinary turn"


@verb(TakeExtraTurns, "500.7")
def extra_turn_comes_next(play: Play, frame: Frame, step: TakeExtraTurns) -> None:
    count = min(amount_of(play, frame, step.amount), 100)
    play.note(_OWED, (*play.game.notes.get(_OWED, ()), *[frame.actor] * count))
    play.tell(say("play-extra-turns", player=frame.actor, amount=count), frame.actor, weight=Weight.BASIC)


def next_to_take_a_turn(play: Play) -> str:
    game = play.game
    last = game.notes.get(_LAST) or game.active or game.table.playing[0]
    if owed := game.notes.get(_OWED):
        play.note(_OWED, owed[:-1] or None)
        play.note(_LAST, last)
        return str(owed[-1])
    play.note(_LAST, None)
    return game.table.next_after(last) or last


def skips_the_first_draw(play: Play) -> bool:
    """103.8."""
    game = play.game
    return (
        game.stated.first_turn
        and game.turn == 1
        and (not game.table.is_multiplayer or game.variant == "two_headed_giant")
    )
