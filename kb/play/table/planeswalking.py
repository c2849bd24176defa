"""Planechase: the starting plane, planeswalking, and phenomena (901.5, 901.11)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind, tagged
from kb.oracle.steps import Planeswalk
from kb.oracle.watching.variants import WALKS_AWAY, WALKS_TO
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.table.command_zone import PLANAR, cards_of, printed_types, put_on_the_bottom, top_of, turn_face_up
from kb.play.table.markers import PLANAR_CONTROLLERS
from kb.play.table.planar_control import name_the_planar_controller, planar_controllers
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import people, say

PLANESWALKING_ABILITY = "901.8"
_SMALLEST_DECK = 10


def face_up_planar_cards(game: Game) -> list[GameObject]:
    return cards_of(game, PLANAR, face_down=False) if "planechase" in game.casual else []


def planes_of(game: Game, player: str) -> list[GameObject]:
    return [each for each in face_up_planar_cards(game) if each.controller == player or not game.table.markers]


def _top_card(game: Game, player: str) -> GameObject | None:
    cards = cards_of(game, PLANAR, face_down=True)
    return top_of([each for each in cards if game.table.single_planar_deck or each.owner == player], _SMALLEST_DECK)


@procedure("901.5", "103.7", "901.14", "901.14a")
def starting_planes_are_found(play: Play) -> None:
    """No ability triggers."""
    if "planechase" not in play.game.casual:
        return
    if holders := tuple(play.game.table.markers):
        play.note(PLANAR_CONTROLLERS, holders)
        for rule in ("901.14", "901.14a"):
            play.explain(say("planechase-a-plane-for-each-marker", names=people(holders)), rule=rule)
    name_the_planar_controller(play)
    for player in planar_controllers(play.game):
        while (
            (card := _top_card(play.game, player)) and not card.incarnation and "plane" not in printed_types(card).types
        ):
            put_on_the_bottom(play, [card])
        told = say("planechase-some-starting-plane", player=player)
        if card and not card.incarnation:
            told = say("planechase-starting-plane", player=player, card=turn_face_up(play, card, player).label)
        play.tell(told, player, weight=Weight.BASIC)
        play.explain(told, player, rule="103.7")


def walks_away_from(play: Play, cards: Sequence[GameObject]) -> None:
    """While they are still face up, since their abilities look back in time (603.10g)."""
    happen(play, (Event.of(kind=Kind.ACTION, who=each.controller, what=each.id, detail=WALKS_AWAY) for each in cards))


@procedure("701.31b", "901.7a", "901.11c", "701.31a")
def player_planeswalks(play: Play, player: str) -> None:
    game = play.game
    if set(game.table.side(player)).isdisjoint(planar_controllers(game)):
        play.tell(say("planechase-cant-planeswalk", player=player), player, rule="701.31a", weight=Weight.EXCEPTION)
        return
    play.heed(Topic.ACTIONS, Topic.TURNS)
    left_behind = planes_of(game, player)
    play.tell(say("planechase-planeswalks", player=player), player, weight=Weight.BASIC)
    if sum("plane" in printed_types(each).types for each in left_behind) > 1:
        play.explain(say("planechase-all-planes-are-left"), *(each.id for each in left_behind), rule="901.11c")
    walks_away_from(play, left_behind)
    put_on_the_bottom(play, left_behind)
    for each in left_behind:
        play.tell(say("planechase-to-the-bottom", card=each.label), each.id, rule="901.7a", weight=Weight.BASIC)
    top_planar_card_is_turned_up(play, player)


@verb(Planeswalk)
def _planeswalk(play: Play, frame: Frame, _: Planeswalk) -> None:
    player_planeswalks(play, frame.actor)


@procedure("901.11", "901.11b", "901.15c")
def top_planar_card_is_turned_up(play: Play, player: str) -> None:
    game = play.game
    if game.table.single_planar_deck:
        play.explain(say("planechase-communal-deck"), player, rule="901.15c")
    if card := _top_card(game, player):
        turn_face_up(play, card, player if game.table.markers else planar_controllers(game)[0])
        play.tell(
            say("planechase-walks-to", player=player, card=card.label), card.id, rule="901.11b", weight=Weight.BASIC
        )
    else:
        play.assume(say("planechase-unlisted-plane"))
    play.explain(say("planechase-has-planeswalked", player=player), player)
    tags = tagged("encounter") if card and "phenomenon" in printed_types(card).types else tagged()
    happen(play, [Event.of(kind=Kind.ACTION, who=player, what=card and card.id, detail=WALKS_TO, tags=tags)])


@procedure("901.10", "901.10a", "901.11a")
def planar_cards_have_left(play: Play, gone: Sequence[GameObject]) -> None:
    game = play.game
    walks = [each.id for each in game.in_zone("stack") if each.rule == PLANESWALKING_ABILITY]
    if walks and any("plane" in printed_types(each).types for each in gone):
        play.change(objects={name: each for name, each in game.objects.items() if name not in walks})
        play.tell(say("planechase-walk-ceases"), *walks, rule="901.10a", weight=Weight.EXCEPTION)
    controllers = planar_controllers(game)
    walkers = {
        each.controller if each.controller in controllers else controllers[0]: each for each in gone if controllers
    }
    for player, card in walkers.items():
        told = say("planechase-left-with-its-owner", card=card.label, player=player)
        play.tell(told, card.id, player, weight=Weight.IN_DOUBT)
        play.explain(told, card.id, player, rule="901.11a")
        top_planar_card_is_turned_up(play, player)
