"""Whom a player may attack, by seats, teams and range alone."""

from kb.game.state import Game
from kb.game.table.table import Table

NEIGHBOURS_ONLY = ("emperor", "alternating_teams")


def defender_of(game: Game, target: str) -> str:
    """The player who is attacked, protects the battle, or controls the planeswalker."""
    found = game.objects.get(target)
    return (found.protector or found.controller) if found else target


def may_attack(table: Table, player: str, defender: str) -> bool:
    """Whether this player's creatures may attack that player, their planeswalkers and the battles they protect."""
    return (
        not table.has_left(player)
        and not table.same_team(player, defender)
        and table.reaches(player, defender)
        and (table.attack == "multiple" or defender == seat_to_attack(table, player))
        and (table.variant not in NEIGHBOURS_ONLY or table.are_neighbours(player, defender))
    )


def attackable_players(table: Table, player: str) -> tuple[str, ...]:
    return tuple(name for name in table.in_range(player) if may_attack(table, player, name))


def seat_to_attack(table: Table, player: str) -> str:
    """Who sits on the side that the attack left or attack right option names."""
    return table.seats.left_of(player) if table.attack == "left" else table.seats.right_of(player)
