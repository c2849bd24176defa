"""Moving objects between zones: put, return, exile, destroy, sacrifice and discard."""

from collections.abc import Iterator

from kb.game.happenings import Delayed, Entry, Event
from kb.game.layers import Unknown
from kb.game.layers.forbidding import is_forbidden
from kb.game.records import FrozenMap
from kb.game.table.defenders import attackable_players, defender_of
from kb.oracle.events import EventPattern, Kind, tagged
from kb.oracle.programs import Later, Pick
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Arrival, Destroy, Discard, Move, Sacrifice
from kb.oracle.terms import COMBAT_STEPS, AnyOf, Filter, Has, InZone, Ref, Related, Remembered, These, all_of
from kb.oracle.walking import walk
from kb.oracle.watching.triggers import TRIGGER_KEY
from kb.play.events import happen
from kb.play.following import note_results, possible_if, verb
from kb.play.frames import Frame, Test, amount_of, can_take, candidates, fitting, named_by, players_of, take
from kb.play.libraries import arrange, new_mixture, one_by_one
from kb.play.likeness import one_of_each
from kb.play.performing.permanents import other_face
from kb.play.play import Play
from kb.play.replacing import it_cant_happen
from kb.play.unlisted_lands import suppose_a_basic_land
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

_HELD = Remembered("held")


def entry_for(play: Play, frame: Frame, arrival: Arrival, owner: str) -> Entry | None:
    """None where what it is to be attached to is gone."""
    if arrival.controller is None or arrival.controller == "owner":
        controller = owner if arrival.controller else frame.actor
    else:
        controller = next(iter(players_of(play, frame, arrival.controller)), frame.actor)
    host = None
    if arrival.attached_to is not None:
        host = next((frame.followed(name) for name in named_by(play, frame, arrival.attached_to)), "")
    return (
        None
        if host == ""
        else Entry.of(
            controller=controller,
            tapped=arrival.tapped,
            face_down=arrival.face_down,
            attached_to=host,
            attacking=what_it_attacks(play, frame, controller) if arrival.attacking else None,
            counters=counters_for(play, frame, arrival),
        )
    )


def counters_for(play: Play, frame: Frame, arrival: Arrival) -> FrozenMap[str, int]:
    return FrozenMap({kind: amount_of(play, frame, count) for kind, count in arrival.counters})


def what_it_attacks(play: Play, frame: Frame, controller: str) -> str | None:
    """506.3b, 508.4."""
    game, board = play.game, play.board
    if game.step not in COMBAT_STEPS or game.active is None or controller not in game.table.side(game.active):
        return None
    players = attackable_players(game.table, controller)
    walkers = [
        name
        for name, each in board.objects.items()
        if each.object.zone == "battlefield" and each.types.sure & {"planeswalker", "battle"}
    ]
    options = [*players, *one_of_each(game, (name for name in walkers if defender_of(game, name) in players))]
    usual = next((place for place, name in enumerate(options) if name in frame.recall("defending")), None)
    return play.choose(controller, "attacked", options, ordinary=usual) if options else None


def _from_there(play: Play, frame: Frame, step: Move) -> Test | None:
    origin = step.origin
    return None if origin is None else lambda name: play.sure(play.board.matches(origin, name, frame.view))


@possible_if(Move)
def can_move(play: Play, frame: Frame, step: Move) -> bool:
    return can_take(play, frame, step.what, allowed=_from_there(play, frame, step))


@verb(Move, "400.6", "610.3", "610.3a", "712.14a", "610.3b", "610.3c")
def objects_are_moved(play: Play, frame: Frame, step: Move) -> list[Event] | None:
    until = step.until and step.until.until
    if until and until.what and not any(name in play.game.objects for name in fitting(play, frame, until.what)):
        play.tell(
            say("play-too-late-to-move", card=play.label(frame.source)),
            frame.source,
            rule="610.3b" if frame.item and TRIGGER_KEY + ".subject" in frame.item.memory else "610.3a",
            weight=Weight.EXCEPTION,
        )
        frame.keep("done", 0)
        return None
    names = one_by_one(play, take(play, frame, step, allowed=_from_there(play, frame, step)))
    if step.to == "battlefield" and isinstance(step.what, Pick) and Has("types", "land") in walk(step.what.among):
        for card in (play.game.objects[name] for name in names if play.game.objects[name].unlisted):
            doubt = Unknown((say("layers-unlisted-card", player=card.owner),))
            suppose_a_basic_land(play, card.id, step.what.among, frame.view, doubt)
    events = list(_moves(play, frame, step, names))
    if step.position == "shuffled" and not names:
        library_is_shuffled_all_the_same(play, frame, step)
    if not until:
        return events or (None if names else [])
    done = happen(play, events)
    note_results(frame, step, events, done)
    for zone in dict.fromkeys(each.origin for each in done if each.to == step.to and each.new):
        held = tuple(each.new for each in done if each.origin == zone and each.to == step.to and each.new)
        they_will_return(play, frame, held, zone, until)
    return None


def they_will_return(play: Play, frame: Frame, held: tuple[str, ...], zone: str, when: EventPattern) -> None:
    back = Later((when,), (Move(_HELD, zone, arrival=Arrival(controller="owner"), key="back"),), key="until")
    memory = frame.memory.updated({_HELD.key: held, "moved": ()})
    delayed = Delayed.of(later=back, controller=frame.controller, source=frame.source, memory=memory, at_once=True)
    play.change(delayed=(*play.game.delayed, delayed))


@procedure("701.24c", "701.24d")
def library_is_shuffled_all_the_same(play: Play, frame: Frame, step: Move) -> None:
    """Though there is nothing to shuffle into it."""
    meant = fitting(play, frame, step.what) if isinstance(step.what, Ref | Remembered) else []
    owners = dict.fromkeys(play.board[name].object.owner for name in meant) or [frame.actor]
    happen(play, [frame.event(Kind.ACTION, who=owner, detail="shuffle") for owner in owners])


def _moves(play: Play, frame: Frame, step: Move, names: list[str]) -> Iterator[Event]:
    # The order of several that go into a library together is settled only when one of them is wanted.
    mixture = new_mixture(play) if step.to == "library" and len(names) > 1 else 0
    for name in names:
        found = play.game.objects[name]
        entry: Entry | None = Entry.of(
            position=step.position,
            shuffled=mixture,
            exiled_by=frame.source,
            face_down=step.arrival.face_down,
            counters=counters_for(play, frame, step.arrival),
        )
        if found.zone == step.to == "library":
            arrange(play, name, step.position, mixture)
            if step.position == "shuffled":
                happen(play, [frame.event(Kind.ACTION, who=found.owner, detail="shuffle")])
        if found.zone == step.to:
            continue
        if step.to == "battlefield":
            entry = entry_for(play, frame, step.arrival, found.owner)
            if entry is None and play.board[name].subtypes.has("aura") is False:
                # With nothing to be attached to, only an Aura stays where it is (301.5e).
                entry = entry_for(play, frame, replace(step.arrival, attached_to=None), found.owner)
        if entry and step.arrival.transformed:
            front = found.own or found.match
            back = other_face(type(front)(front.card))
            entry = entry.but(match=back) if back else None
            if back is None:
                play.tell(
                    say("play-cant-enter-transformed", card=found.label), name, rule="712.14a", weight=Weight.EXCEPTION
                )
        if entry is not None:
            yield frame.event(
                Kind.MOVE,
                what=name,
                origin=found.zone,
                to=step.to,
                entry=entry,
                tags=tagged(*["shuffled in"] * (step.position == "shuffled")),
            )


@verb(Destroy)
def _destroy(play: Play, frame: Frame, step: Destroy) -> list[Event]:
    tags = tagged() if step.allows_regeneration else tagged("no regeneration")
    return [frame.event(Kind.DESTROY, what=name, tags=tags) for name in take(play, frame, step, "battlefield")]


def sacrifice_of(frame: Frame, name: str) -> Event:
    return frame.event(Kind.MOVE, what=name, origin="battlefield", to="graveyard", tags=tagged("sacrificed"))


def _can_be_sacrificed(play: Play, frame: Frame) -> Test:
    """701.21a. What can't be sacrificed can't be chosen for it."""

    def test(name: str) -> bool:
        is_theirs = play.game.objects[name].controller == frame.actor
        return is_theirs and not play.sure(is_forbidden(play.board, sacrifice_of(frame, name)))

    return test


@possible_if(Sacrifice)
def _can_sacrifice(play: Play, frame: Frame, step: Sacrifice) -> bool:
    return can_take(play, frame, step.what, "battlefield", allowed=_can_be_sacrificed(play, frame))


@verb(Sacrifice)
def _sacrifice(play: Play, frame: Frame, step: Sacrifice) -> list[Event]:
    def is_theirs(name: str) -> bool:
        return play.game.objects[name].controller == frame.actor

    allowed = _can_be_sacrificed(play, frame) if isinstance(step.what, Pick) else is_theirs
    names = take(play, frame, step, "battlefield", allowed=allowed, kind="sacrifice")
    if not names and isinstance(step.what, Pick) and play.board.any_of(Forbidden):
        # The timeline tells what spared them.
        for name in candidates(
            play, frame, step.what.among, lambda each: each in play.game.objects and is_theirs(each)
        )[:1]:
            it_cant_happen(play, sacrifice_of(frame, name))
    return [sacrifice_of(frame, name) for name in names]


def in_their_hand(what: Filter, player: str) -> Filter:
    if isinstance(what, Pick):
        return Pick(in_their_hand(what.among, player), what.least, what.most, what.at_random)
    if isinstance(what, AnyOf) and any(isinstance(part, Pick) for part in what.parts):
        return AnyOf(tuple(in_their_hand(part, player) for part in what.parts))
    if isinstance(what, Remembered | Ref):
        return what
    return all_of(Related("owned by", These(frozenset({player}))), InZone("hand"), what)


def discard_of(frame: Frame, name: str) -> Event:
    return frame.event(Kind.MOVE, what=name, origin="hand", to="graveyard", tags=tagged("discarded"))


@possible_if(Discard)
def _can_discard(play: Play, frame: Frame, step: Discard) -> bool:
    return can_take(play, frame, in_their_hand(step.what, frame.actor), "hand")


@verb(Discard)
def _discard(play: Play, frame: Frame, step: Discard) -> list[Event] | None:
    names = one_by_one(
        play, take(play, frame, step, "hand", term=in_their_hand(step.what, frame.actor), kind="discard")
    )
    # An empty hand can be discarded.
    return [discard_of(frame, name) for name in names] or (
        [] if isinstance(step.what, Pick | Remembered | Ref) else None
    )
