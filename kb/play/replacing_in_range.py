"""Whether a replacement or prevention effect watches for an event, with range of influence weighed (801.13)."""

from kb.game.happenings import Event
from kb.game.layers import Board, InForce
from kb.game.layers.forbidding import watches
from kb.oracle.events import EventPattern, Kind
from kb.oracle.replacements import Prevent, Redirect, Replacement
from kb.oracle.walking import walk
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import need
from kb.rulings.registry import procedure
from ontology.messages import say


def pattern_for(play: Play, board: Board, force: InForce[Replacement], event: Event) -> EventPattern | None:
    if board.limits_range and any(isinstance(each, Prevent) for each in walk(force.effect.steps)):
        return prevention_needs_range(play, board, force, event)
    if board.limits_range and event.kind is Kind.DAMAGE:
        _must_reach_both_ends_or_neither(play, board, force, event)
    return next((each for each in force.effect.of if play.sure(watches(board, force, each, event))), None)


def _must_reach_both_ends_or_neither(play: Play, board: Board, force: InForce[Replacement], event: Event) -> None:
    """The rules say which end of the damage a prevention effect must reach, but not which a doubler must."""
    if board.reaches(force.view, event.by or "") == board.reaches(force.view, event.what or ""):
        return
    if not any(isinstance(each, Redirect) for each in walk(force.effect.steps)):
        everywhere = _without_ranges(board)
        if any(watches(everywhere, force, each, event) is not False for each in force.effect.of):
            play.lacks(need("no_rule", say("range-only-one-end", card=force.label)))


def _without_ranges(board: Board) -> Board:
    everywhere = board.moved_to(board.game)
    everywhere.limits_range = False
    return everywhere


@procedure("801.13b")
def prevention_needs_range(play: Play, board: Board, force: InForce[Replacement], event: Event) -> EventPattern | None:
    """It must reach each end of the damage that it specifies or, where it specifies neither, both."""
    everywhere = _without_ranges(board)
    pattern = next((each for each in force.effect.of if play.sure(watches(everywhere, force, each, event))), None)
    if pattern is None:
        return None
    specified = (event.by, pattern.by), (event.what, pattern.what or force.subject)
    for name in [name for name, term in specified if term is not None] or (event.by, event.what):
        if not board.reaches(force.view, name or ""):
            told = say("play-out-of-range", whom=play.label(name), card=force.label)
            play.tell(told, event.what, event.by, weight=Weight.EXCEPTION)
            return None
        play.explain(say("play-is-in-range", whom=play.label(name), card=force.label), event.what, event.by)
    return pattern
