"""Players get the city's blessing (702.131), an enduring story (702.195) and speed (702.179)."""

from functools import partial

from kb.game.happenings import Delayed, Event
from kb.game.layers import View
from kb.game.table.turns import taking_this_turn
from kb.game.usage import is_used, with_use
from kb.oracle.events import Kind
from kb.oracle.meanings.designations import BLESSING, EARNS, HAS_TEN, MAX_SPEED, STORY, Ascend
from kb.oracle.programs import Later, Step
from kb.oracle.terms import Condition
from kb.play.events import after
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.settling import at_any_time, settle
from kb.play.state_based.checking import Check, state_based
from kb.play.triggers import trigger_now
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from ontology.messages import say, term

_ENGINES = "start your engines!"
_SPEEDS_UP = "An opponent has lost life in your turn, so your speed goes up by 1, to at most 4."


class SpeedUp(Step):
    pass


def _gets_it_if(play: Play, player: str, designation: str, condition: Condition) -> None:
    if (player, designation) not in play.game.marks and play.sure(
        play.board.holds(condition, View(player, that_player=player))
    ):
        mark(play, player, designation)
        told = say("permanents-gets-a-designation", player=player, word=term(designation))
        play.tell(told, player, weight=Weight.IN_DOUBT)


def _is_earned(play: Play, keyword: str, designation: str) -> None:
    if not (names := play.board.with_keyword(keyword)):
        return
    holders = (play.board[name] for name in names)
    for player in sorted({each.object.controller for each in holders if each.has(keyword) is True}):
        _gets_it_if(play, player, designation, EARNS[designation])


@verb(Ascend, "702.131a")
def spell_with_ascend_gives_the_citys_blessing(play: Play, frame: Frame, _: Ascend) -> None:
    _gets_it_if(play, frame.controller, BLESSING, HAS_TEN)


@at_any_time("702.131b", "702.131c", "702.131d")
def ten_permanents_earn_the_citys_blessing(play: Play) -> None:
    _is_earned(play, "ascend", BLESSING)


@at_any_time("702.195a", "702.195b", "702.195c")
def three_historic_permanents_earn_an_enduring_story(play: Play) -> None:
    _is_earned(play, "storied", STORY)


def _speed_of(play: Play, player: str) -> int:
    return play.game.players[player].counters.get("speed", 0)


def _set_speed(play: Play, player: str, speed: int) -> None:
    play.update_players([player], counters={**play.game.players[player].counters, "speed": speed})


@state_based("704.5aa", "702.179a", "702.179b")
def engines_start(play: Play, check: Check) -> None:
    if not check.board.with_keyword(_ENGINES):
        return
    for player in dict.fromkeys(each.object.controller for each in check.permanents if each.has(_ENGINES) is True):
        if not _speed_of(play, player):
            play.tell(say("permanents-speed-is", player=player, speed=1), player, weight=Weight.BASIC)
            check.changes.append(partial(_set_speed, play, player, 1))


@after(Kind.LOSE_LIFE, "702.179d")
def speed_increases_once_a_turn(play: Play, events: list[Event]) -> None:
    for player in taking_this_turn(play.game):
        if not 0 < _speed_of(play, player) < MAX_SPEED or is_used(play.game, (player, "speed")):
            continue
        if any(each.who in play.game.table.opponents(player) for each in events):
            play.game = with_use(play.game, (player, "speed"))
            trigger_now(
                play, Delayed.of(later=Later((), (SpeedUp(),)), controller=player, text=_SPEEDS_UP, rule="702.179d")
            )


@verb(SpeedUp, "702.179d", "702.179e")
def speed_goes_up(play: Play, frame: Frame, _: SpeedUp) -> None:
    if (speed := _speed_of(play, frame.actor) + 1) <= MAX_SPEED:
        _set_speed(play, frame.actor, speed)
        play.tell(say("permanents-speed-is", player=frame.actor, speed=speed), frame.actor, weight=Weight.BASIC)
        settle(play)
