"""Effects that win, lose or draw the game, and those that forbid it."""

from collections.abc import Iterable, Sequence

from kb.game.happenings import Event
from kb.game.table.ranges import range_is_limited
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import CantLose, CantWin, SurvivesWithoutLife
from kb.oracle.events import Kind
from kb.oracle.steps import EndGame
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.performing.players import sharers
from kb.play.play import Play
from kb.play.replacing import stops
from kb.play.table.outcomes import depart, game_ends_once_decided, tell_by
from kb.rulings.findings import Weight
from kb.rulings.needs import need
from kb.rulings.registry import procedure
from ontology.messages import people, say

OUTRIGHT_WINS_SINCE = "2017-07-08"
Ban = type[CantLose | CantWin | SurvivesWithoutLife]


def is_under(play: Play, player: str, kind: Ban, *, with_their_team: bool = False) -> bool:
    team = sharers(play, player) if with_their_team else (player,)
    return any(play.sure(truth) for member in team for _, truth in play.board.affecting(kind, member))


@procedure("101.2", "810.8a")
def effect_forbids_the_outcome(play: Play, player: str, kind: Ban) -> bool:
    table = play.game.table
    team = (player, *(table.teammates(player) if table.shares_life else ()))
    for force, truth in (each for member in team for each in play.board.affecting(kind, member)):
        if play.sure(truth):
            told = say("outcome-forbidden", card=force.label, sentence=force.text, player=player)
            play.tell(told, player, force.view.source, weight=Weight.EXCEPTION)
            if len(team) > 1:
                play.explain(say("outcome-forbidden-for-the-team"), player, rule="810.8a")
            return True
    return False


@stops(Kind.LOSE_GAME, "101.2")
def effect_bars_losing(play: Play, event: Event) -> bool:
    table, player = play.game.table, event.who or ""
    if effect_forbids_the_outcome(play, player, CantLose):
        return True
    for general in table.teammates(player) if player in table.emperors else ():
        if is_under(play, general, CantLose):
            play.lacks(need("no_rule", say("outcome-general-cant-lose", player=general)))
    return False


@procedure("104.3e")
def effect_makes_them_lose(play: Play, players: Iterable[str]) -> list[Event]:
    losses = [Event.of(kind=Kind.LOSE_GAME, who=name) for name in players]
    for loss in losses:
        play.tell(say("outcome-effect-loses", player=loss.who or ""), loss.who, weight=Weight.IN_DOUBT)
    return losses


def win(play: Play, player: str, losers: Sequence[str] = ()) -> None:
    """`losers` lose by the same effect."""
    table = play.game.table
    play.heed(Topic.WIN_LOSE)
    if table.is_multiplayer and table.limits_range:
        win_reaches_only_the_range(play, player, losers)
    elif table.is_multiplayer and play.game.edition < OUTRIGHT_WINS_SINCE:
        win_made_the_opponents_lose(play, player, losers)
    else:
        if not losing_beats_winning(play, player, losers):
            effect_wins_the_game(play, player)
        if not play.game.over:
            happen(play, effect_makes_them_lose(play, losers) or ())


@procedure("104.3f")
def losing_beats_winning(play: Play, player: str, losers: Sequence[str]) -> bool:
    table = play.game.table
    team = (player, *(table.teammates(player) if table.shares_life else ()))
    if set(team).isdisjoint(losers) or any(is_under(play, name, CantLose) for name in team):
        return False
    play.tell(say("outcome-wins-and-loses", player=player), player, weight=Weight.EXCEPTION)
    return True


@procedure("104.2b", "104.2c", "810.8a")
def effect_wins_the_game(play: Play, player: str) -> None:
    table, everyone = play.game.table, play.game.players
    play.tell(say("outcome-effect-wins", player=player), *everyone, weight=Weight.IN_DOUBT)
    if effect_forbids_the_outcome(play, player, CantWin):
        return
    team = table.team_of(player)
    play.change(outcomes=play.game.outcomes.updated(dict.fromkeys(team.members, "won")))
    if len(team.members) > 1:
        tell_by(play, say("outcome-team-won", team=team.name), everyone, "810.8a" if table.shares_life else "104.2c")
    game_ends_once_decided(play)


@procedure("801.14", "104.3h")
def win_reaches_only_the_range(play: Play, player: str, losers: Sequence[str]) -> None:
    table = play.game.table
    opponents = [name for name in table.opponents(player) if table.reaches(player, name)]
    told = say("outcome-win-in-range", player=player, names=people(opponents) if opponents else say("outcome-nobody"))
    play.tell(told, player, *opponents, weight=Weight.EXCEPTION, given=range_is_limited(play.game, player))
    play.explain(told, player, *opponents, rule="104.3h")
    _lose_instead(play, player, opponents, losers)


@procedure("2014-02-01/800.7", "2014-02-01/104.3h", before=OUTRIGHT_WINS_SINCE)
def win_made_the_opponents_lose(play: Play, player: str, losers: Sequence[str]) -> None:
    told, rules = say("outcome-win-in-2014", player=player), ("2014-02-01/800.7", "2014-02-01/104.3h")
    tell_by(play, told, play.game.players, *rules, weight=Weight.EXCEPTION)
    _lose_instead(play, player, play.game.table.opponents(player), losers)


def _lose_instead(play: Play, player: str, opponents: Sequence[str], losers: Sequence[str]) -> None:
    can_lose = not all(is_under(play, name, CantLose) for name in opponents)
    if can_lose and effect_forbids_the_outcome(play, player, CantWin):
        play.lacks(need("no_rule", say("outcome-forbidden-win", player=player)))
    happen(play, (Event.of(kind=Kind.LOSE_GAME, who=name) for name in dict.fromkeys((*opponents, *losers))))


@procedure("104.4c", "104.4e", "801.15")
def effect_draws_the_game(play: Play, player: str) -> None:
    table = play.game.table
    play.heed(Topic.WIN_LOSE)
    reached = table.in_range(player) if table.is_multiplayer else table.playing
    play.tell(say("outcome-effect-draws"), *reached, weight=Weight.IN_DOUBT)
    if table.is_multiplayer and table.limits_range:
        told = say("outcome-draw-in-range", player=player, names=people(reached))
        play.tell(told, *reached, rule="801.15", weight=Weight.EXCEPTION, given=range_is_limited(play.game, player))
        play.explain(told, *reached, rule="104.4e")
    depart(play, reached, "draw")


@verb(EndGame)
def _end_game(play: Play, frame: Frame, step: EndGame) -> list[Event] | None:
    if step.result == "lose":
        return effect_makes_them_lose(play, [frame.actor])
    if not play.game.over:
        (win if step.result == "win" else effect_draws_the_game)(play, frame.actor)
    return None
