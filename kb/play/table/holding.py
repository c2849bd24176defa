"""A request doesn't say what a permanent's ability has taken, which it would give back as it leaves."""

from kb.game.happenings import Event
from kb.oracle.effects.variants import holding_words
from kb.oracle.events import Kind
from kb.play.events import after
from kb.play.play import Play
from kb.play.wardens import exiling_for_a_while


@after(Kind.MOVE, "610.3")
def what_it_held_must_be_known(play: Play, moves: list[Event]) -> None:
    game = play.game
    for move in (each for each in moves if each.origin == "battlefield" and each.what in game.stated.objects):
        gone = game.known(move.what or "")
        if gone is None or gone.face is None:
            continue
        stated = [game.objects[name] for name in game.stated.objects if name in game.objects]
        taken = (each for each in game.lasting if each.implied and each.controller == gone.controller)
        held = {name for each in taken if each.source is None for name in getattr(each.clause.subject, "names", ())}
        is_followed = any(exiling_for_a_while(play.board[gone.id]))
        for how, may_be_held in (
            ("exile", not is_followed and any(each.zone == "exile" for each in stated)),
            ("control", any(each.id in held and each.controller != each.default_controller for each in stated)),
        ):
            if may_be_held and (words := holding_words(gone.face.text, how)):
                play.cant_read(gone.label, words)
