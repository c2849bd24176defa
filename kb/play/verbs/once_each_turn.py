""" "Do this only once each turn" (603.2h)."""

from kb.game.usage import USED, with_use
from kb.oracle.instructions.variations import OnceEachTurn
from kb.play.following import follow, verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.triggers import it_was_done_this_turn


@verb(OnceEachTurn)
def _once_each_turn(play: Play, frame: Frame, step: OnceEachTurn) -> None:
    source, text = frame.source or "", (frame.item and frame.item.text) or ""
    if it_was_done_this_turn(play, source, text):
        frame.keep("done", 0)
        return
    # What it does may set the ability off again, so it counts as done from the start.
    before, play.game = play.game.notes.get(USED), with_use(play.game, (source, text, "done"))
    follow(play, frame, step.steps)
    if not frame.memory.get("done"):
        play.note(USED, before)
