"""Refusing a table that no game could have. A `setup` question gets a ruling on bad seating instead."""

from corpus.errors import BadInputError
from kb.game.requests.base import Question
from kb.game.requests.game import StatedGame
from kb.game.requests.table import Setup
from kb.game.table.table import Table
from kb.game.table.teams import TEAM_VARIANTS, find_emperors
from kb.game.table.wording import VARIANT_NAMES
from ontology.messages import Sayable, listed, people, say


def check_table(table: Table, stated: StatedGame, question: Question) -> None:
    _check_fields_fit_the_variant(table)
    _check_everyone_has_a_team(table)
    _check_shared_totals(table)
    _check_turns(table, stated)
    if not isinstance(question, Setup):
        _check_sides(table)
        _check_roles(table)


def _refuse(table: Table, player: str, field: str, cause: Sayable) -> BadInputError:
    return BadInputError(cause, field=f"game.players.{table.starting_seats.names.index(player)}.{field}")


def _check_fields_fit_the_variant(table: Table) -> None:
    for name, player in table.players.items():
        if player.vanguard and "vanguard" not in table.casual:
            raise _refuse(table, name, "vanguard", say("request-vanguard-unlisted", player=name))
        if player.role == "archenemy" and "archenemy" not in table.casual:
            raise _refuse(table, name, "role", say("request-archenemy-unlisted", player=name))
        if player.role in ("emperor", "general") and table.variant != "emperor":
            raise _refuse(
                table,
                name,
                "role",
                say(
                    "request-role-outside-emperor", player=name, role=player.role, variant=VARIANT_NAMES[table.variant]
                ),
            )
        if player.turn_marker and table.variant != "grand_melee":
            raise _refuse(
                table,
                name,
                "turn_marker",
                say("request-marker-outside-melee", player=name, variant=VARIANT_NAMES[table.variant]),
            )
        for field in ("waiting", "marker_removals"):
            if getattr(player, field) and not player.turn_marker:
                raise _refuse(table, name, field, say("request-needs-a-marker", player=name, field=field))


def _check_everyone_has_a_team(table: Table) -> None:
    teamless = [name for name, player in table.players.items() if player.team is None and player.role != "archenemy"]
    if not table.has_teams or not teamless:
        return
    if "archenemy" not in table.casual:
        raise _refuse(
            table,
            teamless[0],
            "team",
            say("request-needs-a-team", variant=VARIANT_NAMES[table.variant], player=teamless[0]),
        )
    if not table.archenemies:
        raise _refuse(table, teamless[0], "role", say("request-needs-an-archenemy"))
    if any(player.team and name not in table.archenemies for name, player in table.players.items()):
        raise _refuse(table, teamless[0], "team", say("request-only-one-teamless", player=teamless[0]))


def _check_shared_totals(table: Table) -> None:
    for field, shared in (("life", table.shares_life), ("poison", table.shares_poison)):
        for team in table.teams if shared else ():
            totals = {
                name: total for name in team.members if (total := getattr(table.players[name], field)) is not None
            }
            if len(set(totals.values())) > 1:
                given = listed(say("request-total-on", total=total, player=name) for name, total in totals.items())
                cause = say(f"request-two-{field}-totals", team=team.name, given=given)
                raise _refuse(table, list(totals)[-1], field, cause)


def _check_turns(table: Table, stated: StatedGame) -> None:
    if not table.playing:
        raise BadInputError(say("request-everyone-left"), field="game.players")
    if stated.active and stated.active not in table.seats and not table.side(stated.active):
        raise BadInputError(say("request-active-has-left", player=stated.active), field="game.active")
    holders: dict[int, str] = {}
    for name, number in table.markers.items():
        if number in holders:
            raise _refuse(
                table,
                name,
                "turn_marker",
                say("request-marker-twice", names=people((holders[number], name)), number=number),
            )
        if name not in table.seats:
            raise _refuse(table, name, "turn_marker", say("request-holder-has-left", player=name))
        holders[number] = name
    for name, found in stated.objects.items():
        if found.stack and found.stack not in holders:
            raise BadInputError(say("request-no-such-marker", number=found.stack), field=f"game.objects.{name}.stack")
    if table.markers and stated.active and stated.active not in table.markers:
        raise BadInputError(say("request-active-without-marker", player=stated.active), field="game.active")


def _check_sides(table: Table) -> None:
    if table.variant == "two_player" and table.is_multiplayer:
        raise BadInputError(say("request-too-many-for-two", count=len(table.players)), field="game.variant")
    if table.has_teams and len(table.teams) == 1:
        raise BadInputError(say("request-one-team"), field="game.players")
    labels = [player.team for player in table.players.values() if player.team is not None]
    if not table.has_teams and len(set(labels)) < len(labels):
        cause = say("request-variant-has-no-teams", variant=VARIANT_NAMES[table.variant])
        raise BadInputError(cause, field="game.variant", suggestions=sorted(TEAM_VARIANTS))
    if table.variant == "two_headed_giant":
        for team in table.teams:
            gone = [name for name in team.members if table.has_left(name)]
            if gone and len(gone) < len(team.members):
                raise _refuse(table, gone[0], "left", say("request-head-left-alone", player=gone[0]))


def _check_roles(table: Table) -> None:
    if "archenemy" in table.casual and not table.archenemies:
        raise BadInputError(say("request-needs-an-archenemy"), field="game.players")
    for team in table.teams if table.variant == "emperor" else ():
        emperors = find_emperors(team, table.players)
        if not emperors:
            cause = say("request-needs-an-emperor", team=team.name)
            raise _refuse(table, team.members[0], "role", cause)
        if len(emperors) > 1:
            raise _refuse(table, emperors[1], "role", say("request-several-emperors", team=team.name))
