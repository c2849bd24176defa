"""Which permanents untap in the untap step (502.3)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.layers.forbidding import is_forbidden
from kb.game.requests.base import Action
from kb.game.table.turns import taking_this_turn
from kb.oracle.abilities import Topic
from kb.oracle.effects.untapping import MayStayTapped, UntapLimit, UntapsInOtherTurns
from kb.oracle.events import Kind, tagged
from kb.play.events import happen
from kb.play.likeness import choose_among, selections
from kb.play.play import Play
from kb.play.turns.steps import turn_based
from kb.rulings.findings import Weight
from ontology.messages import say


def _untapping(play: Play, name: str, *tags: str) -> Event:
    return Event.of(kind=Kind.UNTAP, what=name, who=play.game.objects[name].controller, tags=tagged("untold", *tags))


@turn_based("untap", "502.3", "703.4c")
def active_player_untaps(play: Play, _: Sequence[Action]) -> None:
    side, tapped = taking_this_turn(play.game), [each for each in play.game.in_zone("battlefield") if each.tapped]
    if tapped:
        play.heed(Topic.TAPPING)
    events = []
    for player in side:
        theirs = [each.id for each in tapped if each.controller == player and not _is_left_tapped(play, each.id)]
        events += [_untapping(play, name, "untap step") for name in _within_the_limits(play, player, theirs)]
    events += [
        _untapping(play, each.id) for each in tapped if each.controller not in side and _untaps_too(play, each.id)
    ]
    for event in happen(play, events):
        if event.kind is Kind.UNTAP:
            play.tell(say("play-untaps", card=play.label(event.what)), event.what)


def _is_left_tapped(play: Play, name: str) -> bool:
    if not any(play.sure(truth) for _, truth in play.board.affecting(MayStayTapped, name)):
        return False
    asks = say("turns-whether-to-untap", card=play.label(name))
    return not play.choose(play.game.objects[name].controller, "may", [True, False], about=name, asks=asks)


def _untaps_too(play: Play, name: str) -> bool:
    side, forces = taking_this_turn(play.game), play.board.affecting(UntapsInOtherTurns, name)
    return any(force.view.controller not in side and play.sure(truth) for force, truth in forces)


def _within_the_limits(play: Play, player: str, names: list[str]) -> list[str]:
    """The player picks so many that no more could be added."""
    board = play.board
    forces = [force for force, truth in board.affecting(UntapLimit, player) if play.sure(truth)]
    able = [
        name for name in names if forces and not play.sure(is_forbidden(board, _untapping(play, name, "untap step")))
    ]
    limits = [
        (force, fitting)
        for force in forces
        if len(fitting := {name for name in able if play.sure(board.matches(force.effect.fits, name, force.view))})
        > force.effect.most
    ]
    if not limits:
        return names
    limited = [name for name in able if any(name in fitting for _, fitting in limits)]

    def is_allowed(picked: set[str]) -> bool:
        return all(len(picked & fitting) <= force.effect.most for force, fitting in limits)

    def is_full(picked: set[str]) -> bool:
        play.allowance.spend(1)
        return is_allowed(picked) and not any(is_allowed(picked | {name}) for name in limited if name not in picked)

    ways = selections(play.game, limited, 0, sum(force.effect.most for force, _ in limits))
    source = limits[0][0].view.source
    picked = choose_among(play, player, "objects", (way for way in ways if is_full(set(way))), about=source) or ()
    for force, _ in limits:
        told = say("turns-untaps-only-some", player=player, card=force.label, sentence=force.text)
        play.explain(told, *limited, weight=Weight.EXCEPTION)
    return [name for name in names if name in picked or name not in limited]
