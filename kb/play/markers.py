"""Grand Melee: where the turn markers are, and which of them a departure takes out of the game."""

from collections.abc import Iterable, Sequence

from kb.game.state import Game
from kb.game.table.seats import Seats
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.play.course import Course
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words


def markers_due(players: int) -> int:
    """With fewer than four players left, somebody must still take turns."""
    return max(1, players // PLAYERS_PER_MARKER)


def marker_nearby(game: Game, player: str, *, to_the_left: bool, seats: Seats | None = None) -> str | None:
    """The holder of another marker within three seats; by default, as the table will stand when a turn begins."""
    markers = game.table.markers
    seats = seats or Seats(name for name, each in game.players.items() if not each.left or name in markers)
    near = (seats.left_of(player, away if to_the_left else -away) for away in range(1, PLAYERS_PER_MARKER))
    return next((name for name in near if name in markers and name != player), None)


def take_marker_away(course: Course, holder: str) -> None:
    course.change_players([holder], turn_marker=None, waiting=False, marker_removals=0)


def fill_in_markers(course: Course, taking_a_turn: str | None) -> Findings:
    """What a request may leave unsaid about its markers: who is waiting, and which are designated for removal."""
    game = course.game
    for holder in game.table.markers:
        unsaid = not game.players[holder].states("waiting") and holder not in (taking_a_turn, game.stated.active)
        if not unsaid or game.table.has_left(holder) or game.players[holder].marker_removals:
            continue
        if marker_nearby(game, holder, to_the_left=True, seats=game.table.seats):
            course.change_players([holder], waiting=True)
            yield assumed(
                Words(
                    f"{holder} hasn't begun a turn, since another marker is within three seats to the left.",
                    f"Ход игрока {holder} ещё не начался: в пределах трёх мест слева есть другой маркер.",
                )
            )
    gone = [name for name, each in game.players.items() if each.left]
    if gone and not any(each.states("marker_removals") for each in game.players.values()):
        recent = [name for name in gone if game.players[name].left == "this_turn"]
        yield from departure_designates_a_marker(course, recent or gone, len(game.table.playing), at_once=False)


def markers_after_leaving(course: Course, players: Sequence[str]) -> Findings:
    if not course.game.table.markers:
        return
    remaining = len(course.game.table.playing) - len(players)
    yield from departure_designates_a_marker(course, players, remaining, at_once=True)
    yield from remove_idle_markers(course)
    for player in players:
        yield from marker_of_a_departed_player(course, player, players)


def remove_idle_markers(course: Course) -> Findings:
    while idle := [name for name, each in course.game.players.items() if each.waiting and each.marker_removals]:
        if not (removal := designated_marker_is_removed(course, idle[0])):
            return
        yield from removal


@predicate("807.4e", "807.4f")
def departure_designates_a_marker(course: Course, players: Sequence[str], remaining: int, at_once: bool) -> Findings:
    game, markers = course.game, course.game.table.markers
    designated = sum(each.marker_removals for each in game.players.values())
    surplus = len(markers) - designated - markers_due(remaining)
    due_before = markers_due(len(game.table.playing))
    if at_once and markers_due(remaining) < due_before > len(markers):
        yield undecided(
            Words(
                f"Where all {due_before} turn markers are: one of them is to be removed.",
                f"Где находятся все маркеры хода (их {due_before}): один из них предстоит убрать.",
            )
        )
        return
    if designated and at_once:
        yield holds(
            Words(
                "Markers already designated for removal aren't counted.",
                "Маркеры, уже назначенные к удалению, не учитываются.",
            ),
            rule="807.4f",
        )
    if surplus <= 0:
        if at_once:
            yield holds(Words("The number of turn markers doesn't fall.", "Число маркеров хода не уменьшается."))
        return
    candidates = {holder for name in players if (holder := _marker_to_the_right(game, name))}
    if len(candidates) > 1 and not at_once:
        yield undecided(
            Words(
                "Which turn marker is designated for removal: state `marker_removals` on its holder.",
                "Какой маркер хода назначен к удалению: укажите `marker_removals` у его обладателя.",
            )
        )
    elif candidates:
        holder = min(candidates, key=markers.__getitem__)
        course.change_players([holder], marker_removals=game.players[holder].marker_removals + surplus)
        yield holds(
            Words(
                f"With {remaining} players there is a marker too many. Marker {markers[holder]}, held by {holder} "
                "to the right of the empty seat, is designated for removal.",
                f"Игроков осталось {remaining}, и маркеров слишком много. К удалению назначается маркер "
                f"{markers[holder]} игрока {holder}, ближайший справа от опустевшего места.",
            )
        )


@predicate("807.4g")
def designated_marker_is_removed(course: Course, holder: str) -> Findings:
    player = course.game.players[holder]
    take_marker_away(course, holder)
    course.planar_controllers[:] = [name for name in course.planar_controllers if name != holder]
    yield holds(
        Words(
            f"Marker {player.turn_marker} is designated for removal and {holder} is taking no turn now, so it goes.",
            f"Маркер {player.turn_marker} назначен к удалению, а ход игрока {holder} сейчас не идёт: маркер убирается.",
        )
    )
    if player.marker_removals > 1 and (heir := _marker_to_the_right(course.game, holder)):
        removals = course.game.players[heir].marker_removals + player.marker_removals - 1
        course.change_players([heir], marker_removals=removals)
        yield holds(
            Words(
                f"It was designated more than once, so the marker of {heir}, to its right, is designated now.",
                f"Он был назначен к удалению не один раз, поэтому теперь назначается маркер справа, у игрока {heir}.",
            )
        )


@predicate("807.4c")
def marker_of_a_departed_player(course: Course, player: str, leaving: Iterable[str]) -> Findings:
    holder = course.game.players[player]
    if holder.turn_marker and holder.waiting:
        yield from marker_passes_left(course, player, leaving)
    elif holder.turn_marker:
        yield holds(
            Words(
                f"The marker of {player} stays where it is until that turn ends.",
                f"Маркер игрока {player} остаётся на месте до конца этого хода.",
            )
        )


@predicate("807.4c")
def marker_passes_left(course: Course, holder: str, leaving: Iterable[str] = ()) -> Findings:
    """Its new holder is waiting, until something begins their turn."""
    game, passed = course.game, course.game.players[holder]
    heir = next(name for name in game.table.turn_order(holder) if name != holder and name not in leaving)
    if heir in game.table.markers:
        yield undecided(
            Words(
                f"What becomes of a marker passed to {heir}, who already holds one: the rules don't say.",
                f"Что будет с маркером у игрока {heir}, у которого уже есть свой: правила об этом молчат.",
            )
        )
        return
    take_marker_away(course, holder)
    course.change_players([heir], turn_marker=passed.turn_marker, waiting=True)
    if game.active == holder:
        course.change(active=heir)
    yield holds(
        Words(
            f"Marker {passed.turn_marker} passes from {holder} to {heir}, on the left.",
            f"Маркер {passed.turn_marker} переходит от игрока {holder} к игроку {heir}, сидящему слева.",
        )
    )


def _marker_to_the_right(game: Game, player: str) -> str | None:
    rightward = reversed(game.table.starting_seats.round_from(player))
    return next((name for name in rightward if name in game.table.markers), None)
