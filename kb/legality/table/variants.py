"""Set-up: how many play, and in what teams."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.table import Table
from kb.game.table.wording import VARIANT_NAMES, players_counted
from kb.rulings.findings import Finding, Findings, Weight, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, listed, say

_ONE_SIZE = say("setup-larger-teams")


@predicate("800.1", "100.1a", on=Setup)
def variant_fits_the_number_of_players(game: Game, _: Setup) -> Findings:
    table, players = game.table, players_counted(len(game.players))
    if game.variant == "two_player" and table.is_multiplayer:
        yield violated(
            say("setup-needs-a-multiplayer-variant", players=players),
            firm=True,
        )
    elif game.variant == "two_player":
        yield holds(say("setup-two-players"), rule="100.1a")
    elif not table.is_multiplayer and not table.archenemies:
        name = VARIANT_NAMES[game.variant]
        yield violated(
            say("setup-needs-more-players", name=name),
            firm=True,
        )


@predicate("806.1", "807.1", "102.2", on=Setup)
def individuals_have_no_teams(game: Game, _: Setup) -> Findings:
    if game.table.has_teams:
        return
    rule = {"free_for_all": "806.1", "grand_melee": "807.1"}.get(game.variant, "102.2")
    labels = [player.team for player in game.players.values() if player.team is not None]
    if len(set(labels)) < len(labels):
        because = say("setup-teams-not-allowed")
        yield violated(because, rule=rule, firm=True)
    elif game.variant != "two_player":
        yield holds(say("setup-each-alone"), rule=rule)


@predicate("808.1", on=Setup)
def team_game_has_two_or_more_teams(game: Game, _: Setup) -> Findings:
    if game.variant == "team_vs_team":
        wanted = say("setup-teams-of-any-size")
        yield _judge_teams(game.table, wanted, "808.1", fits=len(game.table.teams) > 1)


@predicate("809.1", "809.6", on=Setup)
def emperor_teams_are_equal(game: Game, _: Setup) -> Findings:
    if game.variant != "emperor":
        return
    sizes = _sizes(game.table)
    fits = len(game.table.teams) > 1 and len(sizes) == 1 and min(sizes) >= 3
    if not fits or sizes == {3}:
        wanted = say("setup-teams-of-three")
        yield _judge_teams(game.table, wanted, "809.1", fits=fits)
    if max(sizes) > 3:
        wanted = _ONE_SIZE
        yield _judge_teams(game.table, wanted, "809.6", fits=fits)


@predicate("810.1", "810.11", on=Setup)
def two_giants_have_as_many_heads(game: Game, _: Setup) -> Findings:
    if game.variant != "two_headed_giant":
        return
    sizes = _sizes(game.table)
    fits = len(game.table.teams) == 2 and len(sizes) == 1 and min(sizes) >= 2
    if not fits or sizes == {2}:
        yield _judge_teams(game.table, say("setup-teams-of-two"), "810.1", fits=fits)
    if max(sizes) > 2 and (fits or len(sizes) > 1):
        wanted = _ONE_SIZE
        yield _judge_teams(game.table, wanted, "810.11", fits=fits)


@predicate("811.1", on=Setup)
def alternating_teams_are_equal(game: Game, _: Setup) -> Findings:
    if game.variant == "alternating_teams":
        wanted = say("setup-teams-of-one-size")
        yield _judge_teams(game.table, wanted, "811.1", fits=len(game.table.teams) > 1 and len(_sizes(game.table)) == 1)


def _sizes(table: Table) -> set[int]:
    return {len(team.members) for team in table.teams}


def _judge_teams(table: Table, wanted: Sayable, rule: str, *, fits: bool) -> Finding:
    name, sizes = VARIANT_NAMES[table.variant], listed(str(len(team.members)) for team in table.teams)
    because = say("setup-team-sizes", name=name, wanted=wanted, sizes=sizes)
    return holds(because, weight=Weight.BASIC, rule=rule) if fits else violated(because, rule=rule, firm=True)
