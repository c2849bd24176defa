"""Creatures are paired and unpaired (702.95), and cards haunt them (702.55)."""

from kb.game.happenings import Entry
from kb.oracle.events import Kind
from kb.oracle.meanings.links import HAUNTING, PAIRED, Haunt, Pair
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame, named_by, take
from kb.play.play import Play
from kb.play.settling import at_any_time, settle
from kb.rulings.findings import Weight
from ontology.messages import say

# Each pair, with the player who controls it.
_PAIRS = "pairs"


def _link(play: Play, name: str, key: str, *others: str) -> None:
    if name in play.game.objects:
        play.update(name, memory=play.game.objects[name].memory.updated({key: others}))
    elif found := play.game.phased_out.get(name):
        play.change(phased_out={**play.game.phased_out, name: found.but(memory=found.memory.updated({key: others}))})


def _can_be_paired(play: Play, player: str, *names: str) -> bool:
    creatures = [play.board.objects.get(name) for name in names]
    return all(each and each.controller == player and play.sure(each.is_a("creature")) for each in creatures)


@verb(Pair, "702.95c")
def creatures_are_paired(play: Play, frame: Frame, step: Pair) -> None:
    source = frame.source or ""
    for other in take(play, frame, step, "battlefield"):
        if _can_be_paired(play, frame.controller, source, other):
            _link(play, source, PAIRED, other)
            _link(play, other, PAIRED, source)
            play.note(_PAIRS, (*play.game.notes.get(_PAIRS, ()), (frame.controller, source, other)))
            told = say("permanents-paired", card=play.label(source), other=play.label(other))
            play.tell(told, source, other, rule="702.95b", weight=Weight.BASIC)
    settle(play)


@at_any_time("702.95e")
def creatures_become_unpaired(play: Play) -> None:
    for pair in play.game.notes.get(_PAIRS, ()):
        player, one, other = pair
        if not _can_be_paired(play, player, one, other):
            play.note(_PAIRS, tuple(each for each in play.game.notes[_PAIRS] if each != pair) or None)
            _link(play, one, PAIRED)
            _link(play, other, PAIRED)
            told = say("permanents-unpaired", card=play.label(one), other=play.label(other))
            play.tell(told, one, other, weight=Weight.BASIC)


@verb(Haunt, "702.55b", "702.55c")
def card_is_exiled_haunting_it(play: Play, frame: Frame, step: Haunt) -> None:
    if not (cards := take(play, frame, step, "graveyard")):
        return
    card, haunted = play.game.objects[cards[0]], named_by(play, frame, step.haunted)
    move = frame.event(Kind.MOVE, what=card.id, origin="graveyard", to="exile", entry=Entry.of(exiled_by=frame.source))
    for name in (each.new for each in happen(play, [move]) if each.to == "exile" and each.new):
        _link(play, name, HAUNTING, *haunted)
        for other in haunted:
            play.tell(
                say("permanents-haunts", card=card.label, other=play.label(other)), name, other, weight=Weight.BASIC
            )
