"""Set-up: who sits where."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.game.table.teams import find_emperors
from kb.game.table.wording import players_counted, seats_counted
from kb.rulings.findings import Findings, Weight, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import person, say

_SITTING_TOGETHER = {"team_vs_team": "808.2", "emperor": "809.2", "two_headed_giant": "810.3"}
_SEATED_AT_RANDOM = {"free_for_all": "806.3", "grand_melee": "807.3"}


@predicate("800.5", "806.3", "807.3", on=Setup)
def seats_are_drawn_or_agreed(game: Game, setup: Setup) -> Findings:
    if setup.seating is None or not game.table.is_multiplayer:
        return
    if game.variant not in _SEATED_AT_RANDOM:
        yield holds(say("setup-seats-agreed"))
    elif setup.seating == "random":
        because = say("setup-seats-drawn")
        yield holds(because, rule=_SEATED_AT_RANDOM[game.variant])
    else:
        because = say("setup-seats-must-be-drawn")
        yield violated(because, rule=_SEATED_AT_RANDOM[game.variant], firm=True)


@predicate("808.2", "809.2", "810.3", on=Setup)
def teams_sit_together(game: Game, _: Setup) -> Findings:
    table = game.table
    if not (rule := _SITTING_TOGETHER.get(game.variant)):
        return
    split = [team for team in table.teams if not table.starting_seats.are_together(team.members)]
    for team in split:
        because = say("setup-team-apart", team=team.name)
        yield violated(because, rule=rule, firm=True)
    if not split:
        yield holds(say("setup-teams-together"), weight=Weight.BASIC, rule=rule)


@predicate("809.2", on=Setup)
def emperor_sits_in_the_middle(game: Game, _: Setup) -> Findings:
    for team in game.table.teams if game.variant == "emperor" else ():
        emperors, size = find_emperors(team, game.players), len(team.members)
        middle = team.members[(size - 1) // 2 : size // 2 + 1]
        if len(emperors) > 1:
            because = say("setup-several-emperors", team=team.name)
            yield violated(because, firm=True)
        elif not game.table.starting_seats.are_together(team.members):
            continue
        elif not emperors and any(game.players[name].role is None for name in middle):
            yield undecided(missing_fact(say("setup-who-is-emperor", team=team.name), field="role"))
        elif emperors and emperors[0] in middle:
            yield holds(say("setup-emperor-in-the-middle", team=team.name, emperors=person(emperors[0])))
        else:
            because = say("setup-middle-without-emperor", team=team.name)
            yield violated(because, firm=True)


@predicate("809.6a", on=Setup)
def emperors_should_start_out_of_reach(game: Game, _: Setup) -> Findings:
    table = game.table
    if game.variant != "emperor" or all(len(team.members) <= 3 for team in table.teams):
        return
    for one in table.emperors:
        reach = table.range_of(one) or 0
        if near := [name for name in table.emperors if 0 < table.starting_seats.distance(one, name) <= reach]:
            yield supports(say("setup-emperors-too-near", near=person(near[0]), one=person(one)))


@predicate("811.3", on=Setup)
def teams_alternate(game: Game, _: Setup) -> Findings:
    if game.variant != "alternating_teams":
        return
    seats, faults = game.table.starting_seats, []
    for team in game.table.teams:
        gaps = {
            seats.to_the_left(one, other)
            for one, other in zip(team.members, (*team.members[1:], team.members[0]), strict=True)
        }
        if 1 in gaps:
            faults.append(say("setup-teammates-side-by-side", team=team.name))
        elif len(gaps) > 1:
            faults.append(say("setup-unevenly-spaced", team=team.name))
    yield from (violated(fault, firm=True) for fault in faults)
    if not faults:
        yield holds(say("setup-teams-alternate"), weight=Weight.BASIC)


@predicate("807.4a", "807.4b", on=Setup)
def markers_are_handed_out_in_order(game: Game, _: Setup) -> Findings:
    table = game.table
    if game.variant != "grand_melee" or len(table.playing) < len(table.players):
        return
    due, players = len(table.players) // PLAYERS_PER_MARKER, players_counted(len(table.players))
    because = say("setup-markers-due", players=players, due=due, markers=len(table.markers))
    if not due or (table.markers and len(table.markers) != due):
        none = say("setup-too-few-for-markers")
        yield violated(because if due else none, firm=True)
    elif table.markers:
        yield holds(because)
        first, apart = min(table.markers, key=table.markers.__getitem__), seats_counted(PLAYERS_PER_MARKER)
        if table.markers == {table.seats.left_of(first, PLAYERS_PER_MARKER * n): n + 1 for n in range(due)}:
            because = say("setup-markers-in-order", apart=apart)
            yield holds(because, rule="807.4b")
        else:
            because = say("setup-markers-out-of-order", apart=apart)
            yield violated(because, rule="807.4b", firm=True)
