"""Who plays with whom, and in which role."""

from collections.abc import Mapping

from kb.game.requests.game import Player, Variant
from kb.game.table.seats import Seats
from ontology.values import Value

TEAM_VARIANTS: frozenset[Variant] = frozenset({"team_vs_team", "emperor", "two_headed_giant", "alternating_teams"})


class Team(Value, eq=False):
    """A player who competes alone is a team of one."""

    name: str
    # From the team's right to its left, those who have left included.
    members: tuple[str, ...]


def form_teams(players: Mapping[str, Player], seats: Seats, variant: Variant) -> tuple[Team, ...]:
    if variant not in TEAM_VARIANTS:
        return tuple(Team(name, (name,)) for name in players)
    groups: dict[tuple[str | None, str | None], list[str]] = {}
    for name, player in players.items():
        # Archenemy needs no team names: the role tells the sides apart.
        loner = name if player.team is None and player.role == "archenemy" else None
        groups.setdefault((player.team, loner), []).append(name)
    return tuple(
        Team(team or loner or " + ".join(members), _from_the_right(members, seats))
        for (team, loner), members in groups.items()
    )


def find_emperors(team: Team, players: Mapping[str, Player]) -> tuple[str, ...]:
    """Those stated, or else the middle seat. A sound team has exactly one."""
    if stated := tuple(name for name in team.members if players[name].role == "emperor"):
        return stated
    middle = team.members[len(team.members) // 2]
    return (middle,) if len(team.members) % 2 and players[middle].role is None else ()


def find_archenemies(teams: tuple[Team, ...], players: Mapping[str, Player], variant: Variant) -> tuple[str, ...]:
    """Everyone in a Supervillain Rumble; otherwise those stated, or else the only player without teammates."""
    if variant == "free_for_all":
        return tuple(players)
    if stated := tuple(name for name, player in players.items() if player.role == "archenemy"):
        return stated
    alone = tuple(team.members[0] for team in teams if len(team.members) == 1)
    return alone if len(alone) == 1 else ()


def _from_the_right(members: list[str], seats: Seats) -> tuple[str, ...]:
    starts = seats.rightmost(members)
    first = members.index(starts[0]) if len(starts) == 1 else 0
    return (*members[first:], *members[:first])
