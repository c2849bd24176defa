"""What becomes of a player's objects, effects, turn and priority as they leave a multiplayer game (800.4)."""

from collections.abc import Iterable, Sequence

from kb.game.happenings import Event
from kb.game.layers import Unknown
from kb.game.layers.borrowed import BROUGHT_IN
from kb.game.objects import OURS, GameObject
from kb.oracle.changes import GainControl
from kb.oracle.events import Kind, tagged
from kb.play.performing.moving import objects_change_zones
from kb.play.play import Play
from kb.play.replacing import stops
from kb.play.settling import control_follows_the_effects, remove_from_combat
from kb.play.table.markers import markers_after_leaving
from kb.play.table.planar_control import planar_control_passes_on, planar_objects_outlast_their_owner
from kb.play.table.planeswalking import face_up_planar_cards, planar_cards_have_left, walks_away_from
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import procedure
from ontology.messages import listed, people, say

_STAYS_PUT_SINCE = "2016-09-30"
_MOST_NAMED = 8


def leave_the_game(play: Play, players: Sequence[str]) -> list[Event]:
    """Gives the moves of the objects that left or were exiled."""
    table = play.game.table
    staying = [name for name in table.playing if name not in players]
    goes_on = any(not table.same_team(name, staying[0]) for name in staying)
    planes: list[GameObject] = []
    if goes_on:
        planar_control_passes_on(play, players)
        markers_after_leaving(play, players)
        planar_objects_outlast_their_owner(play, players)
        planes = [each for each in face_up_planar_cards(play.game) if each.owner in players]
        walks_away_from(play, planes)
    _settle_what_was_brought_in(play, players)
    moves = their_objects_leave(play, players) or []
    play.update_players(players, left="this_turn")
    moves += what_they_still_control_is_given_up(play, players) or []
    if goes_on:
        planar_cards_have_left(play, planes)
        turn_goes_on_without_them(play, players)
        priority_passes_on(play, players)
    return moves


def _settle_what_was_brought_in(play: Play, players: Sequence[str]) -> None:
    """A stated effect put one of these onto the battlefield for its controller, and the request doesn't say which."""
    objects = play.game.objects
    for player, *names in play.game.notes.get(BROUGHT_IN, ()):
        if any(objects[name].controller in players for name in names if name in objects):
            which = say("leaving-which-was-brought-in", cards=listed(map(play.label, filter(None, names))))
            if (name := play.suppose(Unknown((missing_fact(which, field="default_controller"),)), names)) in objects:
                play.update(name, default_controller=player)


def _moved(play: Play, objects: Iterable[GameObject], to: str) -> list[Event]:
    """No effect replaces this."""
    moves = [
        Event.of(kind=Kind.MOVE, what=each.id, who=each.controller, origin=each.zone, to=to, tags=tagged("untold"))
        for each in objects
    ]
    players = play.game.players
    for move in (each for each in moves if each.origin == "battlefield" and play.board.in_combat):
        remove_from_combat(play, move.what or "")
    done = objects_change_zones(play, moves) or [] if moves else []
    # An effect still finds the size of their hand as it last was (800.4i).
    play.change(players=players)
    return done


@procedure("800.4a", "800.4n", "702.26k")
def their_objects_leave(play: Play, players: Sequence[str]) -> list[Event]:
    game = play.game
    theirs = [each for each in game.objects.values() if each.owner in players and each.kind != "ability"]
    for stake in (each for each in theirs if each.zone == "ante"):
        play.tell(say("leaving-ante-stays", card=stake.label), stake.id, rule="800.4n", weight=Weight.EXCEPTION)
    for absent in (each for each in game.phased_out.values() if each.owner in players):
        play.tell(say("leaving-phased-out", card=absent.label), absent.id, rule="702.26k")
    # Unlisted cards and vanguards go without a move of their own.
    unseen = {each.id for each in theirs if each.unlisted or each.id.startswith(OURS)}
    owned = [each for each in theirs if each.zone != "ante" and each.id not in unseen]
    names = people(players)
    if 0 < len(owned) <= _MOST_NAMED:
        told = say("leaving-these-objects", names=names, cards=listed(each.label for each in owned))
    else:
        told = say("leaving-objects", names=names)
    play.tell(told, *players, *(each.id for each in owned), weight=Weight.IN_DOUBT if owned else Weight.ROUTINE)
    moves = _moved(play, owned, "gone")
    play.change(
        objects={name: each for name, each in play.game.objects.items() if name not in unseen},
        phased_out={name: each for name, each in game.phased_out.items() if each.owner not in players},
        lasting=tuple(
            each
            for each in play.game.lasting
            if not (isinstance(each.clause.effect, GainControl) and each.controller in players)
        ),
    )
    return moves


@procedure("800.4a")
def what_they_still_control_is_given_up(play: Play, players: Sequence[str]) -> list[Event]:
    moves: list[Event] = []
    # An Aura of theirs that is exiled may let go of something in its turn.
    while held := [
        each
        for each in play.game.objects.values()
        if each.zone in ("battlefield", "stack") and each.default_controller in players
        if play.board[each.id].controller in players
    ]:
        no_cards = [each for each in held if each.zone == "stack" and each.kind != "spell"]
        cards = [each for each in held if each not in no_cards]
        for each in held:
            code = "leaving-ceases-to-exist" if each in no_cards else "leaving-is-exiled"
            play.tell(say(code, card=each.label), each.id, weight=Weight.EXCEPTION)
        moves += [*_moved(play, no_cards, "gone"), *_moved(play, cards, "exile")]
    for each in play.game.objects.values():
        if each.zone in ("battlefield", "stack") and each.controller in players:
            play.tell(say("leaving-control-ends", player=each.controller, card=each.label), each.id)
    control_follows_the_effects(play)
    return moves


@procedure("800.4j")
def turn_goes_on_without_them(play: Play, players: Sequence[str]) -> None:
    game = play.game
    if game.active and game.active in players and not game.table.side(game.active):
        play.tell(say("leaving-turn-runs-on", player=game.active), game.active, weight=Weight.BASIC)


@procedure("800.4a")
def priority_passes_on(play: Play, players: Sequence[str]) -> None:
    table, holder = play.game.table, play.game.priority
    if holder and holder in players and not table.side(holder) and (heir := table.next_after(holder)):
        play.change(priority=heir)
        play.tell(say("leaving-priority-passes", player=heir), heir)


@stops(Kind.MOVE, "800.4b")
def nothing_enters_for_a_departed_player(play: Play, event: Event) -> bool:
    player = event.entry.controller
    if player is None or event.to not in ("battlefield", "stack") or not play.game.table.has_left(player):
        return False
    if play.game.edition < _STAYS_PUT_SINCE:
        play.lacks(need("no_rule", say("leaving-only-tokens-in-2014", card=play.label(event.what))))
    told = say("leaving-stays-where-it-is", player=player, card=play.label(event.what))
    play.tell(told, event.what, weight=Weight.EXCEPTION)
    return True
