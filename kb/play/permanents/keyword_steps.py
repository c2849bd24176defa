"""The steps that only a keyword has, and what keywords add to an event."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry, Event
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.abilities import Clause, Keyword
from kb.oracle.casting.costs import in_your
from kb.oracle.changes import GainAbilities
from kb.oracle.events import THIS_TURN, Kind, tagged
from kb.oracle.meanings.activated import CRAFTED, KeepMaterials, SwapAuras
from kb.oracle.meanings.coming_and_going import Exploit, LendPrintedAbilities
from kb.oracle.meanings.from_the_graveyard import CreateWithNoManaCost, MayDredge
from kb.oracle.programs import Pick
from kb.oracle.reading import read_face
from kb.oracle.replacements import Cancel
from kb.oracle.steps import Affect, Mill, Move
from kb.oracle.terms import Has, Ref, These
from kb.oracle.watching.keyword_events import ActOn
from kb.play.attachments import can_be_attached
from kb.play.events import after, happen
from kb.play.following import follow, is_possible, verb
from kb.play.frames import Frame, named_by, take
from kb.play.play import Play
from kb.play.settling import settle
from kb.play.verbs.moving import sacrifice_of
from kb.play.verbs.tokens import token_has_the_stated_values
from kb.rulings.findings import Weight
from ontology.messages import say
from ontology.values import replace


@verb(ActOn)
def _act_on(play: Play, frame: Frame, step: ActOn) -> list[Event]:
    pairs = ((doer, other) for doer in named_by(play, frame, step.doer) for other in named_by(play, frame, step.others))
    return [frame.event(Kind.ACTION, what=doer, by=other, detail=step.verb) for doer, other in pairs]


@verb(KeepMaterials, "702.167c")
def permanent_knows_what_it_was_crafted_with(play: Play, frame: Frame, _: KeepMaterials) -> None:
    if (found := play.game.objects.get(frame.source or "")) is not None:
        materials = tuple(map(frame.followed, frame.recall("cost.exile")))
        play.update(found.id, memory=found.memory.updated({CRAFTED: materials}))
        settle(play)


@verb(Exploit)
def _exploit(play: Play, frame: Frame, step: Exploit) -> list[Event]:
    """A creature that has left exploits nothing, though the sacrifice is still made."""

    def can_go(name: str) -> bool:
        return not play.sure(is_forbidden(play.board, sacrifice_of(frame, name)))

    sacrifices = [sacrifice_of(frame, name) for name in take(play, frame, step, allowed=can_go, kind="sacrifice")]
    if frame.source not in play.game.objects:
        return sacrifices
    return [each.but(by=frame.source, tags=each.tags | tagged("exploited")) for each in sacrifices]


@verb(LendPrintedAbilities)
def _lend(play: Play, frame: Frame, step: LendPrintedAbilities) -> None:
    face = play.board[frame.source or ""].object.face
    printed = read_face(face).abilities if face else ()
    are_backup = [isinstance(each, Keyword) and each.name == "backup" for each in printed]
    if True not in are_backup:
        play.cant_read(play.label(frame.source), "backup")
    below = tuple(each for place, each in enumerate(printed) if not are_backup[place] and True in are_backup[:place])
    if others := frozenset(take(play, frame, step, "battlefield")) - {frame.source}:
        follow(play, frame, (Affect((Clause(GainAbilities(below), These(others)),), THIS_TURN),))


@verb(CreateWithNoManaCost)
def _create_with_no_mana_cost(play: Play, frame: Frame, step: CreateWithNoManaCost) -> list[Event]:
    def costless(event: Event) -> Event:
        assert event.token is not None
        if (card := event.token.match.card) is None:
            return event
        faces = tuple(replace(face, mana_cost="") for face in card.faces)
        return event.but(token=event.token.but(match=CardMatch(replace(card, faces=faces), event.token.match.face)))

    return list(map(costless, token_has_the_stated_values(play, frame, step) or ()))


@verb(MayDredge, "702.52b")
def player_may_dredge(play: Play, frame: Frame, step: MayDredge) -> None:
    steps, card = (Mill(step.amount), Move(Ref.SELF, "hand"), Cancel()), play.label(frame.source)
    if not is_possible(play, frame, steps):
        play.explain(say("permanents-too-few-to-dredge", card=card), frame.source, weight=Weight.EXCEPTION)
    elif play.choose(frame.actor, "may", [False, True], ordinary=0):
        follow(play, frame, steps)


@verb(SwapAuras, "702.65b")
def auras_are_exchanged(play: Play, frame: Frame, _: SwapAuras) -> list[Event]:
    aura = play.game.objects.get(frame.source or "")
    if aura is None or (host := aura.attached_to) is None or aura.owner != frame.actor:
        return []
    auras = Pick(in_your("hand", Has("subtypes", "aura")), 0, 1)
    entry = Entry.of(controller=frame.actor, attached_to=host)
    picked = named_by(play, frame, auras, lambda name: can_be_attached(play, play.board, name, host))
    comes = [frame.event(Kind.MOVE, what=name, origin="hand", to="battlefield", entry=entry) for name in picked]
    return comes and [frame.event(Kind.MOVE, what=aura.id, origin="battlefield", to="hand"), *comes]


@after(Kind.ACTIVATE, "702.122b", "702.122c", "702.171c")
def tapped_creatures_crew_or_saddle_it(play: Play, events: list[Event]) -> None:
    for event in (each for each in events if each.detail in ("crew", "saddle", "station")):
        tapped = play.board[event.by or ""].object.memory.get("cost.tap")
        details = {"kind": Kind.ACTION, "who": event.who, "by": event.what, "detail": event.detail}
        happen(play, (Event.of(what=name, **details) for name in (tapped if isinstance(tapped, tuple) else ())))
