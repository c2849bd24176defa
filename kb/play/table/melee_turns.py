"""Grand Melee: a turn ends, and its marker moves on (807.4).

A story follows one marker. The turns of the others stand where they are, until a step ends one of them.
"""

from kb.game.happenings import Event
from kb.oracle.events import Kind
from kb.play.events import happen
from kb.play.play import Play, UnknowableError
from kb.play.table.departed_turns import pass_over_the_departed
from kb.play.table.extra_turns import IS_EXTRA
from kb.play.table.markers import designated_marker_is_removed, marker_nearby, marker_passes_left, remove_idle_markers
from kb.play.table.planar_control import hand_over, planar_controllers
from kb.rulings.findings import Weight, undecided
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import person, say


class NoNextTurnError(UnknowableError):
    """The marker that the story follows is gone, or must wait for another."""

    def __init__(self) -> None:
        super().__init__(undecided(missing_fact(say("melee-which-turn-ends-next"), field="steps")))


def marker_moves_on(play: Play) -> str:
    """Gives the player who takes the next turn with it."""
    player = play.game.active
    if player is None or play.game.players[player].waiting:
        raise NoNextTurnError
    holder, heir = play.game.players[player], None
    if holder.marker_removals:
        designated_marker_is_removed(play, player)
        extra_turn_is_put_off(play, player)
        remove_idle_markers(play)
    elif holder.extra_turns and not holder.left and marker_stays_for_an_extra_turn(play, player):
        heir = player
    else:
        heir = marker_passes_left(play, player)
        pass_over_the_departed(play, player, heir or player)
    play.change(active=heir, priority=heir)
    waiting_players_begin(play, previous=player)
    if heir is None or play.game.players[heir].waiting:
        play.change(priority=None)
        raise NoNextTurnError
    if controllers := planar_controllers(play.game):
        hand_over(play, player if player in controllers else heir, heir)
    return heir


@procedure("807.4i")
def marker_stays_for_an_extra_turn(play: Play, player: str) -> bool:
    if near := marker_nearby(play.game, player, to_the_left=False):
        play.tell(say("melee-gives-way", near=person(near), player=player), player, weight=Weight.EXCEPTION)
        return False
    play.update_players([player], waiting=True, extra_turns=play.game.players[player].extra_turns - 1)
    play.note(IS_EXTRA, True)
    play.tell(say("melee-keeps-the-marker", player=player), player, weight=Weight.IN_DOUBT)
    return True


@procedure("807.4j")
def extra_turn_is_put_off(play: Play, player: str) -> None:
    """The one that was put off is taken first, so it is the ordinary turn that is then still owed."""
    holder = play.game.players[player]
    if not holder.extra_turns or holder.left:
        return
    if holder.turn_marker and player == play.game.active:
        play.note(IS_EXTRA, True)
    code = "melee-takes-the-turn-put-off" if holder.turn_marker else "melee-turn-is-put-off"
    play.tell(say(code, player=player), player, weight=Weight.IN_DOUBT)


@procedure("807.4d")
def waiting_players_begin(play: Play, previous: str | None = None) -> None:
    """`previous`: whose turn has just ended. The turn that the story follows is begun by the caller."""
    for holder in [name for name in play.game.table.markers if play.game.players[name].waiting]:
        if near := marker_nearby(play.game, holder, to_the_left=True):
            play.tell(say("melee-must-wait", player=holder, near=person(near)), holder, weight=Weight.IN_DOUBT)
            continue
        play.update_players([holder], waiting=False)
        play.tell(say("melee-may-begin", player=holder), holder, weight=Weight.BASIC)
        if holder != previous:
            extra_turn_is_put_off(play, holder)
        if holder != play.game.active or previous is None:
            happen(play, [Event.of(kind=Kind.TURN_BEGINS, who=holder)])
