"""The planar die is rolled, a player planeswalks, or a scheme is set in motion or abandoned."""

from kb.game.requests.events import Abandon, PlanarDie, Planeswalk, SetInMotion
from kb.game.requests.table import RollPlanarDie
from kb.oracle.abilities import Topic
from kb.oracle.casting.costs import read_cost
from kb.oracle.steps import Pay
from kb.play.following import follow
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.stories.deeds import takes
from kb.play.table.planar_die import planar_die_shows, roll_the_planar_die
from kb.play.table.planeswalking import player_planeswalks
from kb.play.table.refusing import ImpossibleError
from kb.play.table.schemes import archenemy_sets_a_scheme_in_motion, can_be_abandoned, scheme_is_abandoned
from ontology.messages import say


@takes(RollPlanarDie)
def _roll(play: Play, action: RollPlanarDie) -> None:
    player, rolls = action.player, play.game.players[action.player].planar_rolls
    if rolls:
        cost = read_cost(f"{{{rolls}}}")
        follow(play, Frame(player, None, player, is_effect=False), (Pay(cost),))
    play.update_players([player], planar_rolls=rolls + 1)
    roll_the_planar_die(play, player)


@takes(PlanarDie)
def _planar_die(play: Play, event: PlanarDie) -> None:
    play.heed(Topic.TURNS)
    play.change(priority=event.player)
    planar_die_shows(play, event.player, event.result)


@takes(Planeswalk)
def _planeswalk(play: Play, event: Planeswalk) -> None:
    player_planeswalks(play, event.player)


@takes(SetInMotion)
def _set_in_motion(play: Play, event: SetInMotion) -> None:
    if event.player not in play.game.table.archenemies:
        raise ImpossibleError(say("archenemy-is-not-one", player=event.player), rule="904.9", field="event.player")
    archenemy_sets_a_scheme_in_motion(play, ())


@takes(Abandon)
def _abandon(play: Play, event: Abandon) -> None:
    if not can_be_abandoned(scheme := play.game.objects[event.object]):
        raise ImpossibleError(say("archenemy-not-ongoing", card=scheme.label), rule="904.11", field="event.object")
    scheme_is_abandoned(play, scheme)
