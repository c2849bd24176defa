"""What keywords do as their permanent enters."""

from kb.game.happenings import Event
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.abilities import Clause
from kb.oracle.casting.costs import in_your
from kb.oracle.changes import ChangeTypes, GainAbilities
from kb.oracle.events import FOR_GOOD, Kind
from kb.oracle.keywords import keyword
from kb.oracle.meanings.entering import GainHaste, IfPrintedCreature, KeepAsItEnters, MayAddCounters, RevealKin
from kb.oracle.programs import Pick
from kb.oracle.reading import read_face
from kb.oracle.replacements import Enter
from kb.oracle.steps import Affect, Arrival, Look
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import AnyOf, Has, Not, Ref, State, all_of
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of, named_by
from kb.play.play import Play
from kb.play.replacing import Candidate, as_it_would_enter, replaces
from kb.rulings.findings import Weight
from ontology.messages import say, term


@verb(KeepAsItEnters)
def _keep(play: Play, frame: Frame, step: KeepAsItEnters) -> None:
    if frame.replacing and (event := frame.replacing.event):
        earlier = event.entry.memory.get(step.name, ())
        names = (*(earlier if isinstance(earlier, tuple) else ()), *named_by(play, frame, step.kept))
        frame.replacing.event = event.but(entry=event.entry.but(memory=event.entry.memory.updated({step.name: names})))


@verb(MayAddCounters)
def _may_add_counters(play: Play, frame: Frame, step: MayAddCounters) -> None:
    if not (frame.replacing and (event := frame.replacing.event)):
        return
    board, seen = as_it_would_enter(play, event)
    putting = frame.event(Kind.PUT_COUNTERS, what=seen.new, detail="+1/+1", amount=amount_of(play, frame, step.amount))
    asks = say("permanents-whether-with-counters", card=play.label(event.what))
    if not play.sure(is_forbidden(board, putting)) and play.choose(frame.actor, "may", [True, False], asks=asks):
        follow(play, frame, (Enter(Arrival(counters=(("+1/+1", putting.amount),))), *step.steps))
    else:
        follow(play, frame, step.otherwise)


@verb(RevealKin)
def _reveal_kin(play: Play, frame: Frame, step: RevealKin) -> None:
    if frame.replacing and (event := frame.replacing.event):
        board, seen = as_it_would_enter(play, event)
        kinds = sorted(board[seen.new or ""].subtypes.sure & CREATURE_TYPES)
        kin = all_of(State.CARD, Not(Ref.SELF), AnyOf(tuple(Has("subtypes", each) for each in kinds)))
        follow(play, frame, (Look(Pick(in_your("hand", kin), 0, None), reveals=True, key=step.key),))


@verb(IfPrintedCreature)
def _if_printed_creature(play: Play, frame: Frame, step: IfPrintedCreature) -> None:
    if frame.replacing and (event := frame.replacing.event):
        board, seen = as_it_would_enter(play, event)
        found = board[seen.new or ""].object
        types = read_face(found.face).type_line.types if found.face else frozenset()
        added = (each.types for each in found.exceptions if isinstance(each, ChangeTypes))
        follow(play, frame, step.steps if "creature" in types.union(*added) else step.otherwise)


@verb(GainHaste)
def _gain_haste(play: Play, frame: Frame, _: GainHaste) -> None:
    follow(play, frame, (Affect((Clause(GainAbilities((keyword("haste"),)), Ref.SELF),), FOR_GOOD),))


@replaces(Kind.PUT_COUNTERS, "702.150a")
def compleated_planeswalker_has_less_loyalty(play: Play, event: Event) -> list[Candidate]:
    found = play.board.objects.get(event.what or "") if "entering" in event.tags and event.detail == "loyalty" else None
    casting = found and found.object.cast
    if not (found and casting and casting.zone and found.has("compleated") is True):
        return []
    less = 2 * casting.paid.count("life for phyrexian")

    def apply(putting: Event) -> list[Event]:
        told = say("permanents-compleated", card=play.label(putting.what), amount=less)
        play.tell(told, putting.what, rule="702.150a", weight=Weight.EXCEPTION)
        return [putting.but(amount=putting.amount - less)]

    return [Candidate(("702.150a", event.what), term("compleated"), apply)] if less else []
