"""The facts of a table, with each variant's defaults filled in. The rules behind them are in `grounds`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from kb.game.objects import GameObject
from kb.game.requests.game import Casual, Options, Player, Variant
from kb.game.table.seats import Seats
from kb.game.table.teams import TEAM_VARIANTS, Team, find_archenemies, find_emperors, form_teams

# 2023-11-17 has no Archenemy Commander. A later edition that still lacks it gives `unknown` by its pins.
ARCHENEMY_COMMANDER_SINCE = "2023-11-18"
# The first edition that we know to give all shared team turns one combat.
TEAM_COMBAT_SINCE = "2017-07-08"
PLAYERS_PER_MARKER = 4

_DEFAULT_RANGES: dict[Variant, int] = {"grand_melee": 1, "alternating_teams": 2}


class Table:
    def __init__(
        self, variant: Variant, casual: frozenset[Casual], options: Options, players: Mapping[str, Player], edition: str
    ) -> None:
        self.variant, self.casual, self.options, self.players = variant, casual, options, players
        self.starting_seats = Seats(players)
        # A seat emptied this turn still counts for distance.
        self.seats = Seats(name for name, player in players.items() if player.left != "earlier")
        self.playing = tuple(name for name, player in players.items() if not player.left)
        self.is_multiplayer = len(players) > 2
        self.has_teams = variant in TEAM_VARIANTS
        self.teams = form_teams(players, self.starting_seats, variant)
        self._teams = {name: team for team in self.teams for name in team.members}
        self._emperor_ranges: dict[str, int] = {}
        self.archenemies = find_archenemies(self.teams, players, variant) if "archenemy" in casual else ()

        against_archenemy = "archenemy" in casual and self.has_teams
        self.attack: Literal["multiple", "left", "right"] = options.attack or (
            "left" if variant == "grand_melee" else "multiple"
        )
        self.deploy_creatures = _stated_or(options.deploy_creatures, default=variant == "emperor")
        self.shared_team_turns = self.has_teams and _stated_or(
            options.shared_team_turns, default=variant == "two_headed_giant" or against_archenemy
        )
        self.single_planar_deck = bool(options.single_planar_deck)
        self.is_archenemy_commander = (
            against_archenemy and "commander" in casual and edition >= ARCHENEMY_COMMANDER_SINCE
        )
        self.shares_life = variant == "two_headed_giant" or self.is_archenemy_commander
        self.shares_poison = variant == "two_headed_giant"

    def has_left(self, player: str) -> bool:
        return self.players[player].left is not None

    def team_of(self, player: str) -> Team:
        return self._teams[player]

    def same_team(self, one: str, other: str) -> bool:
        """True of a player and themselves too."""
        return self._teams[one] is self._teams[other]

    def teammates(self, player: str) -> tuple[str, ...]:
        return tuple(name for name in self._teams[player].members if name != player and not self.has_left(name))

    def opponents(self, player: str) -> tuple[str, ...]:
        """All who are still in the game, in range or not."""
        return tuple(name for name in self.playing if not self.same_team(player, name))

    def primary_player(self, player: str) -> str:
        """The rightmost of this player's team who is still in the game."""
        members = self._teams[player].members
        return next((name for name in members if not self.has_left(name)), members[0])

    def side(self, player: str) -> tuple[str, ...]:
        """Those still in the game who take their turn, and hold priority, as one with this player."""
        members = self._teams[player].members if self.shared_team_turns else (player,)
        return tuple([name for name in members if not self.players[name].left])

    def emperor_of(self, player: str) -> str | None:
        emperors = find_emperors(self._teams[player], self.players) if self.variant == "emperor" else ()
        return emperors[0] if len(emperors) == 1 else None

    @cached_property
    def emperors(self) -> tuple[str, ...]:
        teams = self.teams if self.variant == "emperor" else ()
        return tuple(name for team in teams for name in find_emperors(team, self.players))

    @cached_property
    def markers(self) -> dict[str, int]:
        """The Grand Melee turn markers that the request states, by holder."""
        return {name: player.turn_marker for name, player in self.players.items() if player.turn_marker}

    def starting_player(self, drawn: str | None = None) -> str:
        """Who starts if the lot falls on this player's team; by default, on the first player's."""
        drawn = drawn or self.starting_seats.names[0]
        members = self._teams[drawn].members
        if self.archenemies and self.variant != "free_for_all":
            return self.archenemies[0]
        if self.shared_team_turns:
            return members[0]
        if self.variant == "team_vs_team":
            return members[len(members) // 2]
        return self.emperor_of(drawn) or drawn

    def turn_order(self, first: str) -> tuple[str, ...]:
        """Those still in the game, from `first` (with shared turns, from that team's primary player) leftward."""
        start = self._teams[first].members[0] if self.shared_team_turns else first
        return tuple(name for name in self.starting_seats.round_from(start) if not self.has_left(name))

    def first_still_in(self, player: str) -> str | None:
        """This player, or if they have left, the next in turn order who hasn't."""
        if not self.players[player].left:
            return player
        return next((name for name in self.starting_seats.round_from(player) if not self.has_left(name)), None)

    def next_after(self, player: str) -> str | None:
        """The next player in turn order who is still in the game; with shared turns, the next team's primary."""
        own = self._teams[player].members if self.shared_team_turns else (player,)
        return next((name for name in self.turn_order(player) if name not in own), None)

    def range_of(self, player: str) -> int | None:
        """None is unlimited."""
        stated = self.stated_range(player)
        if stated is not None:
            return stated
        if self.variant != "emperor":
            return _DEFAULT_RANGES.get(self.variant)
        if player not in self._emperor_ranges:
            self._emperor_ranges[player] = self._emperor_range(player)
        return self._emperor_ranges[player]

    def stated_range(self, player: str) -> int | None:
        own = self.players[player].range
        return self.options.range if own is None else own

    @cached_property
    def limits_range(self) -> bool:
        return set(map(self.range_of, self.players)) != {None}

    def in_range(self, player: str) -> tuple[str, ...]:
        """The players in this one's range, their own name included, in seating order."""
        seats = self.range_of(player)
        if seats is None:
            return self.playing
        near = self.seats.within(player, seats) if player in self.seats else ()
        return tuple(name for name in near if not self.has_left(name))

    def reaches(self, player: str, other: str) -> bool:
        if self.has_left(other):
            return False
        seats = self.range_of(player)
        return seats is None or (player in self.seats and self.seats.distance(player, other) <= seats)

    def reaches_object(self, player: str, found: GameObject) -> bool:
        protector = found.protector if found.zone == "battlefield" else None
        return self.reaches(player, found.controller) or (protector is not None and self.reaches(player, protector))

    def are_neighbours(self, one: str, other: str) -> bool:
        return one in self.seats and other in self.seats and self.seats.distance(one, other) == 1

    def _emperor_range(self, player: str) -> int:
        """Fixed by the starting seats: an emperor reaches two opposing generals, and a general one."""
        wanted = 2 if player in self.emperors else 1
        if all(len(team.members) <= 3 for team in self.teams):
            return wanted
        distances = sorted(
            self.starting_seats.distance(player, name)
            for name in self.players
            if not self.same_team(player, name) and name not in self.emperors
        )
        return distances[wanted - 1] if len(distances) >= wanted else wanted


def _stated_or(stated: bool | None, *, default: bool) -> bool:
    return default if stated is None else stated
