"""The turn-based actions of the beginning phase and the first main phase (502-505)."""

from collections.abc import Sequence
from itertools import takewhile

from kb.game.happenings import Event
from kb.game.requests.base import Action
from kb.game.state import Game
from kb.game.table.turns import taking_this_turn
from kb.oracle.events import Kind, tagged
from kb.play.events import happen
from kb.play.performing.players import draw_one
from kb.play.play import Play
from kb.play.state_based.permanents import final_chapter
from kb.play.turns.steps import turn_based
from kb.rulings.findings import Weight
from ontology.messages import say

# The mark of a permanent that has phased out "until" an event.
HELD_OUT = "held out"


def _passed_over(game: Game) -> list[str]:
    """Players who have left, and whose turns would have begun just before this one."""
    seats = list(game.players)
    place = seats.index(game.active) if game.active and game.phased_out else 0
    return list(takewhile(game.table.has_left, reversed([*seats[place:], *seats[:place]]))) if game.phased_out else []


@turn_based("untap", "502.1", "702.26a", "702.26m", "702.26n", "702.26p", "610.4a", "703.4a")
def permanents_phase(play: Play, _: Sequence[Action]) -> None:
    game, board, side = play.game, play.board, taking_this_turn(play.game)
    out = [
        name
        for name in game.objects
        if name in board.with_keyword("phasing") and game.objects[name].zone == "battlefield"
    ]
    events = [
        Event.of(kind=Kind.PHASE_OUT, what=name)
        for name in out
        if game.objects[name].controller in side and play.sure(board.has(name, "phasing"))
    ]
    due = (*side, *_passed_over(game))
    waiting = [each for each in game.phased_out.values() if each.source is None and HELD_OUT not in each.marks]
    back = [each for each in waiting if each.controller in due]
    if theirs := [each for each in game.phased_out.values() if each.controller in side]:
        play.change(phased_out={**game.phased_out, **{each.id: each.but(summoning_sick=False) for each in theirs}})
    happen(play, [*events, *(Event.of(kind=Kind.PHASE_IN, what=each.id) for each in back)])


@turn_based("draw", "504.1", "805.4b", "703.4d")
def active_player_draws(play: Play, _: Sequence[Action]) -> None:
    for player in taking_this_turn(play.game):
        play.explain(
            say("play-draws-for-the-turn", player=player),
            player,
            rule="805.4b" if play.game.table.shared_team_turns else "504.1",
        )
        draw_one(play, player)


@turn_based("main", "505.4", "714.3c")
def sagas_get_a_lore_counter(play: Play, _: Sequence[Action]) -> None:
    side = taking_this_turn(play.game)
    sagas = [
        each.object
        for each in play.board.objects.values()
        if "saga" in each.subtypes.sure and each.object.zone == "battlefield" and final_chapter(each)
    ]
    for saga in (sagas := [each for each in sagas if each.controller in side]):
        play.tell(say("play-saga-goes-on", card=saga.label), saga.id, weight=Weight.BASIC)
    happen(
        play,
        (
            Event.of(kind=Kind.PUT_COUNTERS, what=each.id, who=each.controller, detail="lore", tags=tagged("no effect"))
            for each in sagas
        ),
    )
