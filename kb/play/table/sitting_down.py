"""What a stated table implies before play goes on: whose turns are under way, and who is out already."""

from kb.game.requests.base import Question
from kb.game.requests.events import Start
from kb.play.play import Play
from kb.play.table.markers import fill_in_markers
from kb.play.table.outcomes import depart, end_if_decided
from kb.play.table.planar_control import find_planar_controllers
from kb.play.table.planeswalking import face_up_planar_cards
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say


def sit_down(play: Play, first: Question | None) -> None:
    """`first` is what happens first."""
    game, actor = play.game, first.actor() if first else None
    if isinstance(first, Start):
        return
    if game.table.markers:
        fill_in_markers(play, actor)
    elif not (game.stated.active or actor) and (planes := face_up_planar_cards(game)):
        # Whoever has the plane is the planar controller, so it is their turn.
        play.change(active=planes[0].controller, priority=game.stated.priority or planes[0].controller)
    if "planechase" in game.casual:
        find_planar_controllers(play)


def those_already_out_decide(play: Play) -> None:
    """A request may state an emperor, or a player's last opponent, to have left."""
    table = play.game.table
    if len(table.playing) == len(table.players) or play.game.over:
        return
    generals_do_not_outlast_their_emperor(play)
    if not play.game.over and not play.game.table.opponents(play.game.table.playing[0]):
        end_if_decided(play)


@procedure("809.5b")
def generals_do_not_outlast_their_emperor(play: Play) -> None:
    table = play.game.table
    for emperor in (name for name in table.emperors if table.has_left(name) and name not in play.game.outcomes):
        if generals := [name for name in table.team_of(emperor).members if name in play.game.table.playing]:
            told = say("outcome-emperor-lost", team=table.team_of(emperor).name, player=emperor)
            play.tell(told, *generals, weight=Weight.EXCEPTION)
            depart(play, generals)
