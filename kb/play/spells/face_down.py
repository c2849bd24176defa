"""Face-down permanents (708): manifesting and cloaking, and turning a permanent face up or down."""

from kb.game.happenings import Entry, Event
from kb.game.records import FrozenMap
from kb.oracle.abilities import Topic
from kb.oracle.casting.steps import FACE_DOWN_AS, Manifest, ManifestDread, TurnOver
from kb.oracle.events import Kind
from kb.oracle.replacements import Replacement
from kb.oracle.terms import Ref
from kb.oracle.type_lines import read_type_line
from kb.play.events import happen, performs
from kb.play.following import follow, verb
from kb.play.frames import Frame, take
from kb.play.libraries import one_by_one, top_cards
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.replacing import stops
from kb.play.settling import settle
from kb.play.verbs.permanents import putting
from kb.rulings.findings import Weight
from ontology.messages import say, term

_TWO_FACED = ("transform", "modal_dfc", "battle", "meld")


def _put_face_down(play: Play, frame: Frame, names: list[str], word: str) -> list[str]:
    """One at a time (701.40e)."""
    entry = Entry.of(controller=frame.actor, face_down=True, memory=FrozenMap({FACE_DOWN_AS: (word,)}))
    made = []
    for name in names:
        origin = play.game.objects[name].zone
        done = happen(play, [frame.event(Kind.MOVE, what=name, origin=origin, to="battlefield", entry=entry)])
        frame.saw(done)
        made += [each.new for each in done if each.new and each.to == "battlefield"]
    for name in made:
        rule = "701.58a" if word == "cloaked" else "701.40a"
        play.explain(say("spell-is-face-down", card=play.label(name)), name, rule=rule, weight=Weight.IN_DOUBT)
    return made


def _note(frame: Frame, key: str, made: list[str]) -> None:
    results: dict[str, tuple[str, ...] | int] = {
        key: tuple(made),
        f"{key}.done": tuple(made),
        f"{key}.amount": len(made),
    }
    frame.memory = frame.memory.updated({**results, "done": int(bool(made))})


@verb(Manifest, "701.40a", "701.40e", "701.58a", "701.58e", "708.3")
def cards_are_manifested(play: Play, frame: Frame, step: Manifest) -> None:
    names = one_by_one(play, take(play, frame, step, "library", "hand", "graveyard", "exile"))
    _note(frame, step.key, _put_face_down(play, frame, names, "cloaked" if step.cloaks else "manifested"))


@verb(ManifestDread, "701.62a", "701.62b")
def dread_is_manifested(play: Play, frame: Frame, step: ManifestDread) -> None:
    seen = top_cards(play, frame.actor, 2)
    chosen = [play.choose(frame.actor, "objects", one_of_each(play.game, seen))] if seen else []
    made = _put_face_down(play, frame, chosen, "manifested")
    rest = (name for name in seen if name in play.game.objects)
    happen(play, [frame.event(Kind.MOVE, what=name, origin="library", to="graveyard") for name in rest])
    _note(frame, step.key, made)
    happen(play, [frame.event(Kind.ACTION, detail="manifest dread")])


@stops(Kind.TURN_FACE_UP, "701.40g", "701.58g")
def instant_or_sorcery_stays_face_down(play: Play, event: Event) -> bool:
    found = play.game.objects[event.what or ""]
    if found.face is None:
        play.lacks(say("layers-unlisted-card", player=found.owner))
    card = (found.own or found.match).card
    if card is None or not read_type_line(card.faces[0].type_line).is_spell:
        return False
    play.tell(say("spell-stays-face-down", card=found.label), found.id, weight=Weight.EXCEPTION)
    return True


@performs(Kind.TURN_FACE_UP, "708.8", "708.11", "702.37b", "702.37f", "702.168e", "613.7f", "614.1e")
def permanent_is_turned_face_up(play: Play, events: list[Event]) -> list[Event]:
    """`amount` is the X of the cost that was paid for it."""
    for event in events:
        found = play.game.objects[event.what or ""]
        memory = FrozenMap({key: value for key, value in found.memory.items() if key != FACE_DOWN_AS})
        x = event.amount if "x" in event.tags else None
        play.update(found.id, face_down=False, memory=memory, x=x, timestamp=play.new_timestamp())
        play.tell(say("spell-turned-face-up", card=found.label), found.id, weight=Weight.BASIC)
        play.heed(Topic.ENTERING, Topic.ACTIONS, about=[found.id])
        frame = Frame(found.controller, found.id, found.controller, x)
        if event.detail == "megamorph":
            play.explain(
                say("play-keyword-at-work", card=found.label, keyword=term("megamorph")), found.id, rule="702.37b"
            )
            happen(play, [putting(frame, found.id, "+1/+1", 1)])
        for force in (each for each in play.board.in_force(Replacement) if each.view.source == found.id):
            if any(each.kind is Kind.TURN_FACE_UP and each.what is Ref.SELF for each in force.effect.of):
                play.explain(say("play-effect-applies", card=force.label, sentence=force.text), found.id, rule="708.11")
                follow(play, frame, force.effect.steps)
    return [each.but(amount=1) for each in events]


@verb(TurnOver, "708.2a", "708.2b", "712.16")
def permanents_are_turned_over(play: Play, frame: Frame, step: TurnOver) -> list[Event] | None:
    zones = ("battlefield", "exile") if step.up else ("battlefield",)
    found = [play.game.objects[name] for name in take(play, frame, step, *zones)]
    if step.up:
        for exiled in (each for each in found if each.zone == "exile"):
            play.update(exiled.id, face_down=False)
        down = (each for each in found if each.face_down and each.zone == "battlefield")
        return [frame.event(Kind.TURN_FACE_UP, what=each.id, who=each.controller) for each in down]
    for each in (each for each in found if not each.face_down):
        card = (each.own or each.match).card
        if card is not None and card.layout in _TWO_FACED:
            play.tell(say("spell-has-two-faces", card=each.label), each.id, rule="712.16", weight=Weight.EXCEPTION)
        else:
            play.update(each.id, face_down=True, timestamp=play.new_timestamp())
            play.tell(say("spell-is-face-down", card=each.label), each.id, weight=Weight.BASIC)
    settle(play)
    return None
