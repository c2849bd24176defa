"""Permanents flip (710), phase out for a while (610.4) and are solved (719.3)."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Delayed, Event
from kb.oracle.events import LEAVES, Kind
from kb.oracle.instructions.faces import Flip, PhaseOutUntilItLeaves, Solve
from kb.oracle.programs import Later, Step
from kb.oracle.terms import Ref
from kb.play.events import happen
from kb.play.following import note_results, verb
from kb.play.frames import Frame, take
from kb.play.play import Play
from kb.play.settling import settle
from kb.play.turns.beginning import HELD_OUT
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from ontology.messages import say
from ontology.values import replace


@verb(Flip, "710.2", "710.1b", "710.4")
def permanent_flips(play: Play, frame: Frame, step: Flip) -> None:
    for name in take(play, frame, step, "battlefield"):
        found = play.game.objects[name]
        card = play.board[name].object.match.card
        if card is None or card.layout != "flip" or found.match.face:
            continue
        if not card.complete:
            play.lacks(unknown_card(card.name))
        if card is not found.match.card:
            play.lacks(say("permanents-copy-flips", card=found.label))
        play.update(name, match=CardMatch(card, 1))
        play.tell(say("permanents-flips", card=found.label, face=play.label(name)), name, weight=Weight.BASIC)
    settle(play)


@verb(Solve, "719.3a", "719.3b")
def case_is_solved(play: Play, frame: Frame, _: Solve) -> list[Event]:
    if (found := play.game.objects.get(frame.source or "")) is None:
        return []
    mark(play, found.id, "solved")
    play.tell(say("permanents-solved", card=found.label), found.id, weight=Weight.BASIC)
    return [frame.event(Kind.ACTION, what=found.id, detail="solve")]


class _PhaseIn(Step):
    names: tuple[str, ...]
    tapped: bool


@verb(PhaseOutUntilItLeaves, "610.4", "610.4b", "610.4c")
def it_phases_out_until_the_source_leaves(play: Play, frame: Frame, step: PhaseOutUntilItLeaves) -> None:
    if frame.source not in play.game.objects:
        told = say("play-too-late-to-move", card=play.label(frame.source))
        play.tell(told, frame.source, rule="610.4c", weight=Weight.EXCEPTION)
        return
    names = take(play, frame, step, "battlefield")
    proposed = [frame.event(Kind.PHASE_OUT, what=name) for name in names]
    note_results(frame, step, proposed, happen(play, proposed))
    out = play.game.phased_out
    held = {name: out[name].but(marks=out[name].marks | {HELD_OUT}) for name in names if name in out}
    back = Later((replace(LEAVES, what=Ref.SELF),), (_PhaseIn(tuple(held), step.comes_back_tapped),), key="until")
    delayed = Delayed.of(later=back, controller=frame.controller, source=frame.source, at_once=True)
    play.change(phased_out={**out, **held}, delayed=(*play.game.delayed, delayed))


@verb(_PhaseIn)
def _phase_in(play: Play, frame: Frame, step: _PhaseIn) -> None:
    out = play.game.phased_out
    freed = {name: out[name].but(marks=out[name].marks - {HELD_OUT}) for name in step.names if name in out}
    play.change(phased_out={**out, **freed})
    tapping = [frame.event(Kind.TAP, what=name) for name in freed if step.tapped]
    happen(play, [frame.event(Kind.PHASE_IN, what=name) for name, each in freed.items() if each.source is None])
    happen(play, tapping)
