"""Who goes down with whom, and when the game is over (104)."""

from collections.abc import Iterable

from kb.game.happenings import Event
from kb.oracle.events import Kind, tagged
from kb.play.events import performs, take_place
from kb.play.play import Play
from kb.play.table.leaving import leave_the_game
from kb.rulings.findings import Weight
from kb.rulings.needs import need
from kb.rulings.registry import procedure
from ontology.messages import Sayable, people, say

# Those who leave together, each with "lost" or "drew".
Leaving = dict[str, str]


def tell_by(play: Play, what: Sayable, about: Iterable[str], *rules: str, weight: Weight = Weight.BASIC) -> None:
    """One thing happens, by the first rule; the others say the same."""
    play.tell(what, *about, rule=rules[0], weight=weight)
    for rule in rules[1:]:
        play.explain(what, *about, rule=rule)


def depart(play: Play, players: Iterable[str], *tags: str) -> None:
    """They lose in a way that no card stops or, with the tag "draw", the game is a draw for them."""
    take_place(play, [Event.of(kind=Kind.LOSE_GAME, who=name, tags=tagged(*tags)) for name in players])


@performs(Kind.LOSE_GAME, "104.5")
def who_loses_or_draws_leaves(play: Play, events: list[Event]) -> list[Event]:
    table = play.game.table
    leaving = {each.who: "drew" if "draw" in each.tags else "lost" for each in events if each.who in table.playing}
    if not leaving:
        return []
    giant_falls_as_one(play, leaving, conceded=any("conceded" in each.tags for each in events))
    team_follows_its_emperor(play, leaving)
    losing_together_is_a_draw(play, leaving)
    team_is_out_with_its_last_player(play, leaving)
    play.change(outcomes=play.game.outcomes.updated(leaving))
    play.tell(say("outcome-out", names=people(leaving)), *leaving, weight=Weight.BASIC)
    moves = leave_the_game(play, tuple(leaving)) if table.is_multiplayer else []
    end_if_decided(play)
    return [*(Event.of(kind=Kind.LOSE_GAME, who=name) for name in leaving if leaving[name] == "lost"), *moves]


@procedure("810.8a", "810.8b", "904.13b")
def giant_falls_as_one(play: Play, leaving: Leaving, *, conceded: bool) -> None:
    table = play.game.table
    for player in tuple(leaving) if table.shares_life else ():
        if not (mates := [name for name in table.teammates(player) if name not in leaving]):
            continue
        if leaving[player] == "drew":
            play.lacks(need("no_rule", say("outcome-draw-for-one-head", names=people(mates), player=player)))
        leaving.update(dict.fromkeys(mates, "lost"))
        rules = ["810.8b" if conceded else "810.8a"]
        if table.is_archenemy_commander:
            rules.append("904.13b")
            play.assume(say("outcome-archenemys-opponents-are-one"))
        told = say("outcome-whole-team-out", player=player, names=people(mates))
        tell_by(play, told, mates, *rules, weight=Weight.EXCEPTION)


@procedure("809.5b", "104.3i", "809.5c", "104.4h")
def team_follows_its_emperor(play: Play, leaving: Leaving) -> None:
    table = play.game.table
    for emperor in (name for name in table.emperors if name in leaving):
        outcome, team = leaving[emperor], table.team_of(emperor)
        leaving.update(dict.fromkeys(table.teammates(emperor), outcome))
        rules = ("809.5b", "104.3i") if outcome == "lost" else ("809.5c", "104.4h")
        told = say(f"outcome-emperor-{outcome}", team=team.name, player=emperor)
        tell_by(play, told, team.members, *rules, weight=Weight.EXCEPTION)


@procedure("104.4a", "104.4d")
def losing_together_is_a_draw(play: Play, leaving: Leaving) -> None:
    table = play.game.table
    if all(leaving.get(name) == "lost" for name in table.playing):
        leaving.update(dict.fromkeys(leaving, "drew"))
        rules = ("104.4a", "104.4d") if table.has_teams and table.is_multiplayer else ("104.4a",)
        tell_by(play, say("outcome-all-lose-at-once"), leaving, *rules, weight=Weight.EXCEPTION)


@procedure("104.3g", "104.4g")
def team_is_out_with_its_last_player(play: Play, leaving: Leaving) -> None:
    table = play.game.table
    for team in (each for each in table.teams if len(each.members) > 1):
        remaining = [name for name in team.members if not table.has_left(name)]
        if remaining and all(name in leaving for name in remaining):
            outcome = leaving[remaining[0]]
            told = say(f"outcome-team-{outcome}", team=team.name)
            tell_by(play, told, team.members, "104.3g" if outcome == "lost" else "104.4g")


def _still_in(play: Play) -> list[str]:
    return [name for name in play.game.table.playing if name not in play.game.outcomes]


def end_if_decided(play: Play) -> None:
    last_side_standing_wins(play)
    game_ends_once_decided(play)


@procedure("104.2a", "104.2c", "104.2d", "809.5a")
def last_side_standing_wins(play: Play) -> None:
    table, left = play.game.table, _still_in(play)
    if not left or not all(table.same_team(name, left[0]) for name in left):
        return
    team = table.team_of(left[0])
    play.change(outcomes=play.game.outcomes.updated(dict.fromkeys(team.members, "won")))
    play.tell(say("outcome-last-standing", names=people(left)), *play.game.players, weight=Weight.IN_DOUBT)
    if emperor := table.emperor_of(left[0]):
        tell_by(play, say("outcome-emperor-won", team=team.name, player=emperor), team.members, "809.5a", "104.2d")
    if len(team.members) > 1:
        tell_by(play, say("outcome-team-won", team=team.name), team.members, "104.2c")


@procedure("104.1", "800.4")
def game_ends_once_decided(play: Play) -> None:
    left, outcomes = _still_in(play), play.game.outcomes
    if left and "won" not in outcomes.values():
        play.tell(say("outcome-goes-on", names=people(left)), *left, rule="800.4")
        return
    play.change(outcomes=outcomes.updated(dict.fromkeys(left, "lost")), over=True, active=None, priority=None)
    play.tell(say("outcome-over"), *play.game.players, weight=Weight.BASIC)
