"""The tables that fit a scene, and the seats at each that its players may have."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import Any, cast

from kb.game.requests.game import Options, Player, Variant
from kb.game.table.table import Table
from kb.game.table.teams import TEAM_VARIANTS
from kb.questions.choices import TOO_OPEN, MisfitError, UnclearError
from kb.questions.meaning.scene import Person, Scene, Tie
from ontology.messages import say
from ontology.values import Value

_MOST_STEPS = 4000
_MOST_PERSONS = 7
_SEAT_TIES = ("left", "right", "next", "away", "across", "between", "inside", "middle")
_NO_TABLE = say("ask-no-such-table")


class Layout(Value):
    """A variant, and each seat's team and role."""

    variant: str
    teams: tuple[int | None, ...]
    roles: tuple[str, ...]


class Seating(Value):
    layout: Layout
    seats: dict[Person, int]
    # Those who have left, and when.
    left: dict[int, str]


def layouts(scene: Scene, *, as_asked: bool = False) -> Iterator[Layout]:
    """Ordinary tables first. `as_asked` has those too that the variant doesn't allow."""
    ties = [tie for person in scene.persons for tie in person.ties]
    has_teams = scene.has_teams or any(tie.kind == "teammate" for tie in ties)
    if "archenemy" in scene.casual and not scene.variant:
        for players in [scene.players] if scene.players else [4]:
            yield Layout("team_vs_team", (1, *[2] * (players - 1)), ("archenemy", *[""] * (players - 1)))
        return
    variants = (
        [scene.variant]
        if scene.variant
        else ["two_headed_giant", "team_vs_team", "alternating_teams"]
        if has_teams
        else [""]
    )
    for variant in variants:
        if variant in TEAM_VARIANTS:
            yield from (team_layout(variant, sizes) for sizes in _team_sizes(scene, variant, as_asked=as_asked))
        elif not has_teams:
            for players in _table_sizes(scene, variant, ties):
                yield Layout(
                    variant or ("two_player" if players == 2 else "free_for_all"), (None,) * players, ("",) * players
                )


def _table_sizes(scene: Scene, variant: str, ties: list[Tie]) -> list[int]:
    if scene.players or variant == "two_player":
        return [scene.players or 2]
    reach = max([scene.options.get("range") or 0, *(tie.seats for tie in ties if tie.kind in _SEAT_TIES)])
    gone = sum(bool(person.left) for person in scene.persons)
    if variant == "grand_melee":
        return [max(12, 2 * reach + 2 + gone)]
    if not (variant or scene.is_multiplayer):
        return [2, 3, 4, 5]
    # With "two seats away", so that it isn't nearer the other way round.
    least = max(3, 2 * reach) + gone
    return sorted({max(4, least), least, 2 * reach + 2 + gone, 2 * reach + 4} - {2})


def _team_sizes(scene: Scene, variant: str, *, as_asked: bool) -> list[tuple[int, ...]]:
    sizes, players, teams = scene.team_sizes, scene.players, scene.teams
    if len(sizes) > 1:
        return [sizes] if players in (None, sum(sizes)) and teams in (None, len(sizes)) else []
    usual = {"emperor": [3], "two_headed_giant": [2]}.get(variant, [2, 3])
    if players is None:
        counts = [teams] if teams else [2, 3] if variant == "alternating_teams" else [2]
        return [(size,) * count for size in sizes or usual for count in counts]
    even = [(size,) * (players // size) for size in sizes or range(2, players // 2 + 1) if players % size == 0]
    even = [each for each in even if teams in (None, len(each)) and len(each) > 1]
    ordinary = [each for each in even if each[0] in usual]
    if as_asked:
        return even or ([] if sizes or teams else [(players // 2, players - players // 2)])
    return ordinary or [each for each in even if variant != "emperor" or each[0] > 2]


def team_layout(variant: str, sizes: tuple[int, ...], *, alternate: bool | None = None) -> Layout:
    places = [(team + 1, place, size) for team, size in enumerate(sizes) for place in range(size)]
    if variant == "alternating_teams" if alternate is None else alternate:
        places.sort(key=lambda each: each[1])
    roles = (
        ("emperor" if place == size // 2 else "general") if variant == "emperor" else "" for _, place, size in places
    )
    return Layout(variant, tuple(team for team, _, _ in places), tuple(roles))


def seatings(scene: Scene, first: Person) -> list[Seating]:
    """One of each kind: seats that differ in nothing that a rule looks at are one kind."""
    persons = sorted(scene.persons, key=lambda person: (person is not first, not person.left))
    if len(persons) > _MOST_PERSONS:
        raise UnclearError(need=TOO_OPEN)
    found: dict[Hashable, Seating] = {}
    gone = [person for person in persons if person.left]
    if gone and scene.all_alive:
        raise MisfitError(need=_NO_TABLE)
    for layout in layouts(scene):
        if found and not (scene.variant or scene.is_multiplayer or layout.variant in TEAM_VARIANTS):
            # Nothing asks for more players than the scene needs.
            break
        search = _Search(scene, layout, persons)
        for seats, times in product(list(search.assignments({})), product(*(person.left for person in gone))):
            left = {seats[person]: when for person, when in zip(gone, times, strict=True)}
            found.setdefault(search.kind_of(seats, left), Seating(layout, seats, left))
    if not found:
        raise MisfitError(need=_NO_TABLE)
    return list(found.values())


@lru_cache(64)
def _ranges(layout: Layout, stated: int | None) -> tuple[int | None, ...]:
    players = {
        str(seat): Player.model_validate({"name": str(seat), "team": team, "role": role or None})
        for seat, (team, role) in enumerate(zip(layout.teams, layout.roles, strict=True))
    }
    table = Table(cast("Variant", layout.variant), frozenset(), Options(range=stated), players, "")
    return tuple(map(table.range_of, players))


class _Search:
    def __init__(self, scene: Scene, layout: Layout, persons: list[Person]) -> None:
        self.scene, self.layout, self.persons, self.size = scene, layout, persons, len(layout.teams)
        self.ranges = _ranges(layout, scene.options.get("range"))
        self.steps = 0

    def assignments(self, seats: dict[Person, int]) -> Iterator[dict[Person, int]]:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise UnclearError(need=TOO_OPEN)
        if len(seats) == len(self.persons):
            if all(self._holds(person, tie, seats) for person in seats for tie in person.ties):
                yield seats
            return
        person = self.persons[len(seats)]
        for seat in self._open_seats(person, seats):
            placed = {**seats, person: seat}
            early = (
                (each, tie) for each in placed for tie in each.ties if person in (each, tie.to) and tie.to in placed
            )
            if all(
                self._holds(each, tie, placed)
                for each, tie in early
                if tie.kind not in _SEAT_TIES or self._gone_are_placed(placed, tie)
            ):
                yield from self.assignments(placed)

    def _gone_are_placed(self, seats: dict[Person, int], tie: Tie) -> bool:
        return all(person in seats for person in self.persons if person.left or person is tie.and_)

    def _open_seats(self, person: Person, seats: dict[Person, int]) -> Iterator[int]:
        teams, me = self.layout.teams, self.scene.me
        barred = {
            seat
            for other, seat in seats.items()
            if bool(other.left) != bool(person.left)
            or (other.name and person.name)
            or ((other.name or person.name) and me in (other, person) and me.span)
        }
        fitting = (
            seat for seat in range(self.size) if seat not in barred and person.role in ("", self.layout.roles[seat])
        )
        if seats:
            return fitting
        # A table looks the same from each team's side.
        if teams[0] is None:
            return islice(fitting, 1)
        is_even = all(teams.count(team) == teams.count(1) for team in set(teams))
        return (seat for seat in fitting if teams[seat] == 1 or not is_even)

    def _leftward(self, origin: int, seat: int, skipped: set[int]) -> int:
        return sum((origin + step) % self.size not in skipped for step in range(1, (seat - origin) % self.size + 1))

    def _holds(self, person: Person, tie: Tie, seats: dict[Person, int]) -> bool:
        seat, other, teams = seats[person], seats[tie.to], self.layout.teams
        together = seat == other or (teams[seat] is not None and teams[seat] == teams[other])
        plain = {
            "same": seat == other,
            "other": seat != other,
            "team": together,
            "teammate": together and seat != other,
            "opponent": not together,
        }
        if tie.kind in plain:
            return plain[tie.kind] == tie.holds
        if tie.kind == "middle":
            members = [each for each, team in enumerate(teams) if team == teams[seat]]
            return (seat not in (members[0], members[-1])) == tie.holds
        if seat == other:
            return False
        # Those who have left sat where they sat; those who remain have closed ranks.
        gone = set() if person.left else {seats[each] for each in seats if each.left} - {other}
        left, right = self._leftward(other, seat, gone), self._leftward(seat, other, gone)
        if tie.kind == "between":
            assert tie.and_ is not None
            beyond = seats[tie.and_]
            return (
                beyond != other and 1 in (left, right) and (beyond - seat) % self.size in (1, self.size - 1)
            ) == tie.holds
        reach = tie.to.facts.get("range", self.ranges[other])
        facts = {
            "left": left == tie.seats,
            "right": right == tie.seats,
            "next": 1 in (left, right),
            "away": min(left, right) == tie.seats,
            "across": abs(left - right) <= 1 and min(left, right) > 1,
            "inside": reach is None or min(left, right) <= reach,
        }
        return facts[tie.kind] == tie.holds

    def kind_of(self, seats: dict[Person, int], left: dict[int, str]) -> Hashable:
        layout, size = self.layout, self.size
        reaches: list[Any] = [*self.ranges, *(person.facts.get("range") for person in seats)]
        horizon = max((each for each in reaches if each is not None), default=0) + 1 + len(left)
        is_sided = (
            layout.variant == "grand_melee" or self.scene.options.get("attack") in ("left", "right") or bool(left)
        )
        horizon = max(horizon, 2) if is_sided or layout.variant == "alternating_teams" else horizon

        horizon = size if any("turn_marker" in person.facts for person in seats) else horizon

        def relation(one: int, other: int) -> Hashable:
            ways = min((other - one) % size, horizon), min((one - other) % size, horizon)
            return layout.teams[one] == layout.teams[other], ways if is_sided else min(ways)

        places = list(seats.values())
        pairs = tuple(relation(one, other) for index, one in enumerate(places) for other in places[:index])
        return layout.variant, pairs, tuple((layout.roles[seat], left.get(seat)) for seat in places)
