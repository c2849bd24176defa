"""Keeping track of what a player has controlled since their last upkeep began, for echo (702.30a)."""

from kb.game.happenings import Event
from kb.game.layers.measures.keywords_of_permanents import held_at_last_upkeep
from kb.game.table.turns import taking_this_turn
from kb.oracle.events import Kind
from kb.play.events import after
from kb.play.play import Play
from kb.play.turns.steps import as_it_ends

_HELD_NOW = "held as this upkeep began"


@after(Kind.STEP_BEGINS, "702.30a")
def echo_notes_what_is_there(play: Play, events: list[Event]) -> None:
    if events[0].detail == "upkeep" and play.board.with_keyword("echo"):
        side = taking_this_turn(play.game)
        play.note(_HELD_NOW, frozenset(each.id for each in play.game.in_zone("battlefield") if each.controller in side))


@as_it_ends("upkeep", "702.30a")
def this_upkeep_becomes_the_last(play: Play) -> None:
    if (held := play.game.notes.get(_HELD_NOW)) is not None:
        play.note(_HELD_NOW, None)
        for player in taking_this_turn(play.game):
            play.note(held_at_last_upkeep(player), held)


@after(Kind.CONTROL, "702.30a")
def echo_starts_anew_with_a_new_controller(play: Play, events: list[Event]) -> None:
    for key in (_HELD_NOW, *map(held_at_last_upkeep, play.game.players)):
        if held := play.game.notes.get(key):
            play.note(key, held - {each.what for each in events})
