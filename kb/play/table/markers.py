"""Grand Melee: where the turn markers are, and which of them a departure takes out of the game (807.4)."""

from collections.abc import Iterable, Sequence

from kb.game.state import Game
from kb.game.table.seats import Seats
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import procedure
from ontology.messages import person, say

# Those who control a plane. Only a Grand Melee has several, and needs them noted.
PLANAR_CONTROLLERS = "planar controllers"


def markers_due(players: int) -> int:
    """With fewer than four players left, somebody must still take turns."""
    return max(1, players // PLAYERS_PER_MARKER)


def marker_nearby(game: Game, player: str, *, to_the_left: bool, seats: Seats | None = None) -> str | None:
    """The holder of another marker within three seats; by default, as the table will stand when a turn begins."""
    markers = game.table.markers
    seats = seats or Seats(name for name, each in game.players.items() if not each.left or name in markers)
    near = (seats.left_of(player, away if to_the_left else -away) for away in range(1, PLAYERS_PER_MARKER))
    return next((name for name in near if name in markers and name != player), None)


def _marker_to_the_right(game: Game, player: str) -> str | None:
    rightward = reversed(game.table.starting_seats.round_from(player))
    return next((name for name in rightward if name in game.table.markers), None)


def _take_away(play: Play, holder: str) -> None:
    play.update_players([holder], turn_marker=None, waiting=False, marker_removals=0)


def fill_in_markers(play: Play, taking_a_turn: str | None) -> None:
    """What a request may leave unsaid: who is waiting, and which markers are designated for removal."""
    game = play.game
    for holder in game.table.markers:
        stated = game.players[holder]
        if stated.states("waiting") or stated.left or stated.marker_removals:
            continue
        is_close = marker_nearby(game, holder, to_the_left=True, seats=game.table.seats)
        if is_close and holder not in (taking_a_turn, game.stated.active):
            play.update_players([holder], waiting=True)
            play.assume(say("melee-assumed-waiting", player=holder))
    gone = [name for name, each in game.players.items() if each.left]
    if gone and not any(each.states("marker_removals") for each in game.players.values()):
        recent = [name for name in gone if game.players[name].left == "this_turn"]
        departure_designates_a_marker(play, recent or gone, len(game.table.playing), is_now=False)


def markers_after_leaving(play: Play, players: Sequence[str]) -> None:
    if play.game.table.markers:
        departure_designates_a_marker(play, players, len(play.game.table.playing) - len(players), is_now=True)
        remove_idle_markers(play)
        for player in players:
            marker_of_a_departed_player_moves_on(play, player, players)


def remove_idle_markers(play: Play) -> None:
    for _ in play.game.table.markers:
        if idle := [name for name, each in play.game.players.items() if each.waiting and each.marker_removals]:
            designated_marker_is_removed(play, idle[0])


@procedure("807.4e", "807.4f")
def departure_designates_a_marker(play: Play, players: Sequence[str], remaining: int, *, is_now: bool) -> None:
    game, markers = play.game, play.game.table.markers
    designated = sum(each.marker_removals for each in game.players.values())
    surplus = len(markers) - designated - markers_due(remaining)
    due_before = markers_due(len(game.table.playing))
    if is_now and markers_due(remaining) < due_before > len(markers):
        play.lacks(missing_fact(say("melee-where-are-the-markers", count=due_before), field="turn_marker"))
    if designated and is_now:
        play.explain(say("melee-designated-not-counted"), *players, rule="807.4f")
    if surplus <= 0:
        if is_now:
            play.explain(say("melee-as-many-markers"), *players)
        return
    candidates = {holder for name in players if (holder := _marker_to_the_right(game, name))}
    if len(candidates) > 1 and not is_now:
        play.lacks(missing_fact(say("melee-which-is-designated"), field="marker_removals"))
    holder = min(candidates, key=markers.__getitem__)
    play.update_players([holder], marker_removals=game.players[holder].marker_removals + surplus)
    told = say("melee-designated", count=remaining, number=markers[holder], player=holder)
    play.tell(told, holder, weight=Weight.IN_DOUBT)


@procedure("807.4g")
def designated_marker_is_removed(play: Play, holder: str) -> None:
    player = play.game.players[holder]
    _take_away(play, holder)
    if planar := play.game.notes.get(PLANAR_CONTROLLERS):
        play.note(PLANAR_CONTROLLERS, tuple(name for name in planar if name != holder))
    play.tell(say("melee-removed", number=player.turn_marker or 0, player=holder), holder, weight=Weight.IN_DOUBT)
    if player.marker_removals > 1 and (heir := _marker_to_the_right(play.game, holder)):
        removals = play.game.players[heir].marker_removals + player.marker_removals - 1
        play.update_players([heir], marker_removals=removals)
        play.tell(say("melee-designation-passes", player=heir), heir, weight=Weight.BASIC)


@procedure("807.4c")
def marker_of_a_departed_player_moves_on(play: Play, player: str, leaving: Iterable[str]) -> None:
    holder = play.game.players[player]
    if holder.turn_marker and holder.waiting:
        marker_passes_left(play, player, leaving)
    elif holder.turn_marker:
        play.explain(say("melee-marker-stays", player=player), player)


@procedure("807.4c")
def marker_passes_left(play: Play, holder: str, leaving: Iterable[str] = ()) -> str:
    """Gives its new holder, who is waiting until something begins their turn."""
    game, number = play.game, play.game.players[holder].turn_marker
    heir = next(name for name in game.table.turn_order(holder) if name != holder and name not in leaving)
    if heir in game.table.markers:
        play.lacks(need("no_rule", say("melee-two-markers", player=heir)))
    _take_away(play, holder)
    play.update_players([heir], turn_marker=number, waiting=True)
    if game.active == holder:
        play.change(active=heir)
    play.tell(say("melee-passes", number=number or 0, giver=person(holder), player=heir), heir, weight=Weight.BASIC)
    return heir
