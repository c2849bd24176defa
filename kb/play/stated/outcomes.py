"""Players concede, win, lose or draw."""

from collections.abc import Iterable

from kb.game.requests.events import AgreedDraw, Draw, Leave, Loop, Lose, Win
from kb.game.requests.table import Concede
from kb.play.events import happen
from kb.play.play import Play
from kb.play.stories.deeds import takes
from kb.play.table.outcomes import depart, tell_by
from kb.play.table.reach import ranges_wait_for_the_next_turn
from kb.play.table.winning import effect_draws_the_game, effect_makes_them_lose, win
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import people, say


@procedure("104.3a")
def conceding_loses(play: Play, players: Iterable[str]) -> None:
    for player in players:
        play.tell(say("outcome-concedes", player=player), player, weight=Weight.BASIC)
    depart(play, players, "conceded")
    ranges_wait_for_the_next_turn(play)


@takes(Leave)
def _leave(play: Play, event: Leave) -> None:
    conceding_loses(play, dict.fromkeys(event.players))


@takes(Concede)
def _concede(play: Play, action: Concede) -> None:
    conceding_loses(play, [action.player])


@takes(Win)
def _win(play: Play, event: Win) -> None:
    win(play, event.player, event.losers)


@takes(Lose)
def _lose(play: Play, event: Lose) -> None:
    if event.penalty:
        penalty_loses(play, event.player)
    else:
        happen(play, effect_makes_them_lose(play, [event.player]) or ())


@procedure("104.3k")
def penalty_loses(play: Play, player: str) -> None:
    play.tell(say("outcome-penalty", player=player), player, weight=Weight.IN_DOUBT)
    depart(play, [player])


@takes(Draw)
def _draw(play: Play, event: Draw) -> None:
    effect_draws_the_game(play, event.player)


@takes(AgreedDraw)
@procedure("104.4i")
def everyone_may_agree_to_a_draw(play: Play, event: AgreedDraw) -> None:
    playing = play.game.table.playing
    if others := [name for name in playing if name not in event.players]:
        play.tell(say("outcome-not-agreed", names=people(others)), *playing, weight=Weight.EXCEPTION)
        return
    play.tell(say("outcome-agreed"), *playing, weight=Weight.IN_DOUBT)
    depart(play, playing, "draw")


@takes(Loop)
@procedure("104.4b", "104.4f", "801.16")
def mandatory_loop_is_a_draw(play: Play, event: Loop) -> None:
    game, table = play.game, play.game.table
    if event.optional:
        play.tell(say("outcome-optional-loop"), *table.playing, weight=Weight.EXCEPTION)
    elif table.is_multiplayer and table.limits_range:
        controllers = {game.objects[name].controller for name in event.objects}
        reached = [name for name in table.playing if any(table.reaches(each, name) for each in controllers)]
        told = say("outcome-loop-in-range", names=people(reached))
        tell_by(play, told, reached, "104.4f", "801.16", weight=Weight.EXCEPTION)
        depart(play, reached, "draw")
    else:
        play.tell(say("outcome-loop"), *table.playing, weight=Weight.IN_DOUBT)
        depart(play, table.playing, "draw")
