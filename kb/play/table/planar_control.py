"""Planechase: who the planar controller is (901.6)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.oracle.events import Kind
from kb.play.events import after
from kb.play.play import Play
from kb.play.table.command_zone import PLANAR, cards_of, printed_types, put_on_the_bottom
from kb.play.table.markers import PLANAR_CONTROLLERS, markers_due
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import person, say


def planar_controllers(game: Game) -> tuple[str, ...]:
    if "planechase" not in game.casual or game.over:
        return ()
    if game.table.markers:
        return tuple(game.notes.get(PLANAR_CONTROLLERS, ()))
    return game.table.turn_order(game.active)[:1] if game.active else ()


def _rule(game: Game) -> str:
    return "901.12b" if game.variant == "two_headed_giant" else "901.6"


def find_planar_controllers(play: Play) -> None:
    """As the request stands."""
    game, markers = play.game, play.game.table.markers
    if any(game.players[name].waiting for name in markers):
        play.lacks(missing_fact(say("planechase-plane-of-a-waiting-turn")))
    if markers:
        holders = sorted(markers, key=markers.__getitem__)
        play.note(PLANAR_CONTROLLERS, tuple(game.table.turn_order(holder)[0] for holder in holders))
    for player in planar_controllers(game) if not markers else ():
        hand_over(play, None, player)


def hand_over(play: Play, old: str | None, new: str) -> None:
    """Outside a Grand Melee the one planar controller has every face-up card."""
    game, several = play.game, bool(play.game.table.markers)
    if several:
        play.note(PLANAR_CONTROLLERS, (*(name for name in planar_controllers(game) if name not in (old, new)), new))
    for each in cards_of(game, PLANAR, face_down=False):
        if each.controller == old or not several:
            play.update(each.id, controller=new, default_controller=new)


@after(Kind.TURN_BEGINS, "901.6", "901.12b")
def planar_control_follows_the_turn(play: Play, _: list[Event]) -> None:
    for player in planar_controllers(play.game) if not play.game.table.markers else ():
        hand_over(play, None, player)
        play.tell(say("planechase-controller", player=player), player, rule=_rule(play.game))


def name_the_planar_controller(play: Play) -> None:
    for player in planar_controllers(play.game) if not play.game.table.markers else ():
        play.explain(say("planechase-controller", player=player), player, rule=_rule(play.game))


@procedure("800.4p", "901.6", "901.12b", "901.14b")
def planar_control_passes_on(play: Play, leaving: Sequence[str]) -> None:
    game, table = play.game, play.game.table
    fewer_markers = markers_due(len(table.playing) - len(leaving)) < markers_due(len(table.playing))
    for old in (name for name in planar_controllers(game) if name in leaving):
        if table.markers and fewer_markers:
            play.note(PLANAR_CONTROLLERS, tuple(name for name in planar_controllers(play.game) if name != old))
            planes = cards_of(play.game, PLANAR, face_down=False)
            put_on_the_bottom(play, [each for each in planes if each.controller == old])
            play.tell(say("planechase-goes-with-a-marker", player=old), old, rule="901.14b", weight=Weight.IN_DOUBT)
            continue
        heir = next(name for name in table.turn_order(old) if name not in leaving)
        hand_over(play, old, heir)
        told = say("planechase-control-passes", leaver=person(old), player=heir)
        play.tell(told, heir, weight=Weight.IN_DOUBT)
        play.explain(told, heir, rule=_rule(game))


@procedure("901.15b", "901.10b")
def planar_objects_outlast_their_owner(play: Play, leaving: Sequence[str]) -> None:
    game = play.game
    if "planechase" not in game.casual or game.active is None:
        return
    heir = next(name for name in game.table.turn_order(game.active) if name not in leaving)

    def outlasts(found: GameObject) -> bool:
        source = game.known(found.source or "") or found
        return found.kind == "ability" and source.owner in leaving and "phenomenon" in printed_types(source).types

    holders = {"owner": heir, "controller": heir, "default_controller": heir}
    play.change(waiting=tuple(each.but(**holders) if outlasts(each) else each for each in game.waiting))
    for each in game.objects.values():
        if outlasts(each):
            play.update(each.id, **holders)
            told = say("planechase-ability-stays", card=game.label(each.source or each.id), player=heir)
            play.tell(told, each.id, rule="901.10b", weight=Weight.EXCEPTION)
        elif each.zone == "command" and game.table.single_planar_deck and printed_types(each).types & PLANAR:
            holder = heir if each.controller in leaving else each.controller
            if each.owner in leaving or each.controller in leaving:
                play.update(each.id, **dict.fromkeys(holders, holder))
                play.tell(say("planechase-communal-card-stays", card=each.label), each.id, weight=Weight.IN_DOUBT)
