"""Refusing a table that no game could have. A `setup` question gets a ruling on bad seating instead."""

from corpus.errors import BadInputError
from kb.game.requests.base import Question
from kb.game.requests.game import StatedGame
from kb.game.requests.table import Setup
from kb.game.table.table import Table
from kb.game.table.teams import TEAM_VARIANTS, find_emperors


def check_table(table: Table, stated: StatedGame, question: Question) -> None:
    _check_fields_fit_the_variant(table)
    _check_everyone_has_a_team(table)
    _check_shared_totals(table)
    _check_turns(table, stated)
    if not isinstance(question, Setup):
        _check_sides(table)
        _check_roles(table)


def _refuse(table: Table, player: str, field: str, cause: str) -> BadInputError:
    return BadInputError(cause, field=f"game.players.{table.starting_seats.names.index(player)}.{field}")


def _check_fields_fit_the_variant(table: Table) -> None:
    for name, player in table.players.items():
        if player.vanguard and "vanguard" not in table.casual:
            raise _refuse(table, name, "vanguard", f"{name} has a vanguard, but `casual` doesn't list vanguard")
        if player.role == "archenemy" and "archenemy" not in table.casual:
            raise _refuse(table, name, "role", f"{name} is an archenemy, but `casual` doesn't list archenemy")
        if player.role in ("emperor", "general") and table.variant != "emperor":
            raise _refuse(table, name, "role", f"{name} has the role {player.role}, but the variant is {table.variant}")
        if player.turn_marker and table.variant != "grand_melee":
            raise _refuse(table, name, "turn_marker", f"{name} has a turn marker, but the variant is {table.variant}")
        for field in ("waiting", "marker_removals"):
            if getattr(player, field) and not player.turn_marker:
                raise _refuse(table, name, field, f"{name} holds no turn marker, so `{field}` can't apply")


def _check_everyone_has_a_team(table: Table) -> None:
    teamless = [name for name, player in table.players.items() if player.team is None and player.role != "archenemy"]
    if not table.has_teams or not teamless:
        return
    if "archenemy" not in table.casual:
        raise _refuse(table, teamless[0], "team", f"{table.variant} is played in teams, and {teamless[0]} has none")
    if not table.archenemies:
        raise _refuse(table, teamless[0], "role", "say who the archenemy is, with `role: archenemy`")
    if any(player.team and name not in table.archenemies for name, player in table.players.items()):
        raise _refuse(table, teamless[0], "team", f"{teamless[0]} has no team, though other players do")


def _check_shared_totals(table: Table) -> None:
    for field, shared in (("life", table.shares_life), ("poison", table.shares_poison)):
        for team in table.teams if shared else ():
            totals = {
                name: total for name in team.members if (total := getattr(table.players[name], field)) is not None
            }
            if len(set(totals.values())) > 1:
                given = " and ".join(f"{total} on {name}" for name, total in totals.items())
                cause = f"team {team.name} shares one {field} total, but it is stated as {given}"
                raise _refuse(table, list(totals)[-1], field, cause)


def _check_turns(table: Table, stated: StatedGame) -> None:
    if not table.playing:
        raise BadInputError("every player has left the game", field="game.players")
    if stated.active and stated.active not in table.seats and not table.side(stated.active):
        raise BadInputError(f"{stated.active} left the game before this turn and can't be active", field="game.active")
    holders: dict[int, str] = {}
    for name, number in table.markers.items():
        if number in holders:
            raise _refuse(table, name, "turn_marker", f"{holders[number]} and {name} both hold turn marker {number}")
        if name not in table.seats:
            raise _refuse(table, name, "turn_marker", f"{name} left the game before this turn and can't hold a marker")
        holders[number] = name
    for name, found in stated.objects.items():
        if found.stack and found.stack not in holders:
            raise BadInputError(f"no player holds turn marker {found.stack}", field=f"game.objects.{name}.stack")
    if table.markers and stated.active and stated.active not in table.markers:
        raise BadInputError(f"{stated.active} holds no turn marker and can't be active", field="game.active")


def _check_sides(table: Table) -> None:
    if table.variant == "two_player" and table.is_multiplayer:
        raise BadInputError(f"a two_player game can't have {len(table.players)} players", field="game.variant")
    if table.has_teams and len(table.teams) == 1:
        raise BadInputError("all the players are on one team, so nobody has an opponent", field="game.players")
    labels = [player.team for player in table.players.values() if player.team is not None]
    if not table.has_teams and len(set(labels)) < len(labels):
        cause = f"players share a team, but {table.variant} has no teams: name a team variant"
        raise BadInputError(cause, field="game.variant", suggestions=sorted(TEAM_VARIANTS))
    if table.variant == "two_headed_giant":
        for team in table.teams:
            gone = [name for name in team.members if table.has_left(name)]
            if gone and len(gone) < len(team.members):
                raise _refuse(
                    table, gone[0], "left", f"{gone[0]} can't have left alone: a giant's heads leave together"
                )


def _check_roles(table: Table) -> None:
    if "archenemy" in table.casual and not table.archenemies:
        raise BadInputError("say who the archenemy is, with `role: archenemy`", field="game.players")
    for team in table.teams if table.variant == "emperor" else ():
        emperors = find_emperors(team, table.players)
        if not emperors:
            cause = f"team {team.name} has no emperor in a middle seat: name one with `role: emperor`"
            raise _refuse(table, team.members[0], "role", cause)
        if len(emperors) > 1:
            raise _refuse(table, emperors[1], "role", f"team {team.name} has more than one emperor")
