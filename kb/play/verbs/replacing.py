"""The steps by which a replacement or prevention effect alters its event."""

from collections.abc import Callable

from kb.game.happenings import Entry, Event, Lasting
from kb.game.layers.locking import as_it_is_now
from kb.game.objects import successor
from kb.game.records import FrozenMap
from kb.oracle.abilities import Clause
from kb.oracle.changes import BecomeCopy
from kb.oracle.events import Kind
from kb.oracle.instructions.copies import with_other_abilities
from kb.oracle.programs import Pick
from kb.oracle.reading import read_face
from kb.oracle.replacements import (
    AMOUNT,
    Afterwards,
    Cancel,
    ChangeAmount,
    Enter,
    EnterAs,
    EnterBeing,
    GoElsewhere,
    OneMoreCopy,
    Prevent,
    Redirect,
)
from kb.oracle.steps import Arrival
from kb.oracle.terms import Filter, Remembered, These
from kb.oracle.walking import rewritten, walk
from kb.play.following import follow, possible_if, verb
from kb.play.frames import Frame, amount_of, can_take, named_by, players_of
from kb.play.performing.damage import can_be_damaged, prevented
from kb.play.play import Play
from kb.play.verbs.moving import counters_for
from kb.play.verbs.tokens import fixed, with_excepted_counters
from kb.rulings.findings import Weight
from ontology.messages import say
from ontology.values import Struct, replace


def _event(play: Play, frame: Frame) -> Event | None:
    if frame.replacing is None:
        play.cant_read(play.label(frame.source), play.source[2] if play.source else "")
    return frame.replacing.event


def _becomes(frame: Frame, event: Event | None) -> None:
    assert frame.replacing is not None
    frame.replacing.event = event


@verb(Cancel)
def _cancel(play: Play, frame: Frame, _: Cancel) -> None:
    _event(play, frame)
    _becomes(frame, None)


class _Sequel(Struct):
    run: Callable[[], None]
    batch: object
    frame: Frame

    def __call__(self) -> None:
        self.run()


@verb(Afterwards)
def _afterwards(play: Play, frame: Frame, step: Afterwards) -> None:
    event, source, spent = _event(play, frame), play.source, play.spent
    if frame.replacing and frame.replacing.proposed.kind is Kind.DAMAGE:
        # It is no part of the damage event, so what changed that may change this too (615.5).
        spent = frame.replacing.within
    later = replace(frame, replacing=None)
    if event and event.kind is Kind.MOVE and event.what:
        later.keep("moved", (*later.recall("moved"), event.what))
        later.source = (
            successor(event.what) if event.what == later.source and event.to == "battlefield" else later.source
        )

    def run() -> None:
        outer, play.source, play.spent = (play.source, play.spent), source, spent
        follow(play, later, step.steps)
        play.source, play.spent = outer

    # For damage that is dealt at once it follows once, with the amounts added up, unless it tells the sources apart.
    keys = {part.key for part in walk(step.steps) if isinstance(part, Remembered)}
    named = {key: value for key, value in later.memory.items() if key in keys and isinstance(value, tuple)}
    batch = (frame.source, step.key, event.what, named) if event and event.kind is Kind.DAMAGE else None
    if frame.replacing and frame.replacing.is_for_each_source:
        batch = None
    earlier = next((each for each in play.afterwards if isinstance(each, _Sequel) and each.batch == batch), None)
    if batch is None or earlier is None:
        play.afterwards.append(_Sequel(run, batch, later))
        return
    for key, more in later.memory.items():
        if (
            key in keys
            and key != "done"
            and isinstance(more, int)
            and isinstance(had := earlier.frame.memory.get(key), int)
        ):
            earlier.frame.keep(key, had + more)


@verb(ChangeAmount)
def _change_amount(play: Play, frame: Frame, step: ChangeAmount) -> None:
    if event := _event(play, frame):
        _becomes(frame, event.but(amount=amount_of(play, frame, step.amount)))


def _within_the_shield(frame: Frame, amount: int) -> int:
    assert frame.replacing is not None
    if (shield := frame.replacing.shield) is None:
        return amount
    share = frame.replacing.proposed.shielded
    return min(amount, shield, amount if share is None else share)


def _wear_the_shield(frame: Frame, amount: int) -> None:
    if frame.replacing and frame.replacing.shield is not None:
        frame.replacing.shield -= amount


@verb(Prevent)
def _prevent(play: Play, frame: Frame, step: Prevent) -> None:
    if event := _event(play, frame):
        most = event.amount if step.amount is None else amount_of(play, frame, step.amount)
        left = prevented(play, event, _within_the_shield(frame, most))
        _wear_the_shield(frame, event.amount - left.amount)
        amount = event.amount - left.amount
        frame.memory = frame.memory.updated({f"{step.key}.amount": amount, "done": int(bool(amount))})
        _becomes(frame, left)


@verb(Redirect, "614.9")
def damage_is_redirected(play: Play, frame: Frame, step: Redirect) -> None:
    event = _event(play, frame)
    to = next((name for name in named_by(play, frame, step.to) if can_be_damaged(play, name)), None)
    if event is None or to is None or frame.replacing is None:
        return
    amount = _within_the_shield(frame, event.amount)
    _wear_the_shield(frame, amount)
    frame.keep(AMOUNT.key, amount)
    frame.replacing.besides.append(event.but(what=to, amount=amount))
    _becomes(frame, event.but(amount=event.amount - amount))
    play.tell(
        say("play-damage-is-redirected", amount=amount, whom=play.label(to)), to, event.what, weight=Weight.IN_DOUBT
    )


@verb(GoElsewhere)
def _go_elsewhere(play: Play, frame: Frame, step: GoElsewhere) -> None:
    if event := _event(play, frame):
        entry = Entry.of(
            position=step.position,
            exiled_by=frame.source,
            counters=counters_for(play, frame, Arrival(counters=step.counters)),
        )
        _becomes(frame, event.but(to=step.to, entry=entry))


@verb(Enter)
def _enter(play: Play, frame: Frame, step: Enter) -> None:
    if (event := _event(play, frame)) is None:
        return
    entry, arrival = event.entry, step.arrival
    counters = dict(entry.counters)
    for kind, count in counters_for(play, frame, arrival).items():
        counters[kind] = counters.get(kind, 0) + count
    entry = entry.but(tapped=(entry.tapped or arrival.tapped) and not step.untapped, counters=FrozenMap(counters))
    if arrival.controller == "owner":
        entry = entry.but(controller=play.game.objects[event.what or ""].owner)
    elif arrival.controller is not None and (players := players_of(play, frame, arrival.controller)):
        entry = entry.but(controller=players[0])
    _becomes(frame, event.but(entry=entry))


@possible_if(EnterAs)
def _has_an_original(play: Play, frame: Frame, step: EnterAs) -> bool:
    return step.copy_of is None or can_take(play, frame, step.copy_of)


@verb(EnterAs, "707.5", "707.2", "707.9")
def it_enters_as_a_copy(play: Play, frame: Frame, step: EnterAs) -> None:
    if (event := _event(play, frame)) is None:
        return
    entry, own = event.entry, play.game.objects[event.what or ""]
    match, exceptions = entry.match or own.match, entry.exceptions or own.exceptions
    if step.copy_of is not None:
        if not (originals := named_by(play, frame, step.copy_of, kind="original")):
            return
        match, exceptions = play.board[originals[0]].copiable
        frame.keep(step.key, originals)
        play.tell(
            say("play-enters-as-a-copy", card=own.label, original=play.label(originals[0])),
            own.id,
            weight=Weight.IN_DOUBT,
        )
        play.explain(say("play-copies-what-is-printed", card=play.label(originals[0])), own.id, rule="707.2")
    changes = with_other_abilities(step.changes, read_face(own.face).abilities if own.face else ())
    entry = entry.but(match=match, exceptions=(*exceptions, *fixed(play, frame, changes)), is_copy=True)
    _becomes(frame, with_excepted_counters(play, frame, event.but(entry=entry), step.changes))


@verb(EnterBeing, "614.1c", "614.12")
def it_enters_with_other_characteristics(play: Play, frame: Frame, step: EnterBeing) -> None:
    if (event := _event(play, frame)) is None:
        return
    subject, stamp = These(frozenset({successor(event.what or "")})), play.new_timestamp()
    label, text = play.label(frame.source), play.source[2] if play.source else ""
    details = {"controller": frame.controller, "source": frame.source, "label": label, "text": text}
    for change in step.changes:
        is_a_copy = isinstance(change, BecomeCopy) and change.of is not None
        chosen = rewritten(change, lambda part: _originals(play, frame, part)) if is_a_copy else change
        clause = Clause(as_it_is_now(play.board, chosen, frame.view), subject)
        effect = Lasting.of(clause=clause, duration=step.duration, timestamp=stamp, **details)
        play.change(lasting=(*play.game.lasting, effect))


def _originals(play: Play, frame: Frame, part: object) -> Filter | None:
    return These(frozenset(named_by(play, frame, part, kind="original"))) if isinstance(part, Pick) else None


@possible_if(EnterBeing)
def _has_what_it_copies(play: Play, frame: Frame, step: EnterBeing) -> bool:
    return all(can_take(play, frame, part) for part in walk(step.changes) if isinstance(part, Pick))


@verb(OneMoreCopy)
def _one_more_copy(play: Play, frame: Frame, step: OneMoreCopy) -> None:
    if event := _event(play, frame):
        _becomes(frame, event.but(amount=event.amount + 1, total=event.total + step.new_targets))
