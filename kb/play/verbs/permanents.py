"""Counters, tapping, attaching, transforming, phasing and designations."""

from collections.abc import Iterator

from kb.game.happenings import Event
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.counters import PutItsCounters
from kb.oracle.programs import Pick
from kb.oracle.steps import (
    Attach,
    Mark,
    PhaseOut,
    PutCounters,
    RemoveCounters,
    RemoveFromCombat,
    SetLevel,
    Tap,
    Transform,
    Untap,
)
from kb.oracle.terms import Ref
from kb.play.attachments import obstacle
from kb.play.following import possible_if, verb
from kb.play.frames import Frame, Test, amount_of, can_take, named_by, take
from kb.play.performing.permanents import counters_of
from kb.play.play import Play
from kb.play.settling import remove_from_combat
from kb.rulings.findings import Weight
from ontology.messages import say

# The designations that end at cleanup, as (id or player, word).
MARKED_THIS_TURN = "marked this turn"


def _holders(play: Play, frame: Frame, step: PutCounters | RemoveCounters) -> list[str]:
    """What has left the battlefield isn't found again to take counters, unless this ability moved it."""
    return [frame.actor] if step.what is None else take(play, frame, step, allowed=_takes_counters(play, frame, step))


def _takes_counters(play: Play, frame: Frame, step: PutCounters | RemoveCounters) -> Test:
    def test(name: str) -> bool:
        if isinstance(step, RemoveCounters) and isinstance(step.what, Pick):
            return any(count for kind, count in counters_of(play, name).items() if step.kind in ("", kind))
        return play.game.objects[name].zone in ("battlefield", "exile", "command", "stack")

    return test


def putting(frame: Frame, name: str, kind: str, amount: int) -> Event:
    return frame.event(
        Kind.PUT_COUNTERS,
        what=name,
        detail=kind,
        amount=amount,
        tags=tagged() if frame.is_effect else tagged("no effect"),
    )


@possible_if(PutCounters)
def _can_put_counters(play: Play, frame: Frame, step: PutCounters) -> bool:
    def can(name: str) -> bool:
        return _takes_counters(play, frame, step)(name) and not play.sure(
            is_forbidden(play.board, putting(frame, name, step.kind, 1))
        )

    return step.what is None or can_take(play, frame, step.what, allowed=can)


@verb(PutCounters)
def _put_counters(play: Play, frame: Frame, step: PutCounters) -> Iterator[Event]:
    for name in _holders(play, frame, step):
        amount = frame.memory.get(f"share of {name}", 0) if step.divided else amount_of(play, frame, step.amount)
        event = putting(frame, name, step.kind, amount if isinstance(amount, int) else 0)
        # A player who "gets" counters doesn't put them there: the effect's controller does.
        yield event.but(who=frame.controller) if step.what is None else event


@verb(PutItsCounters, "122.8")
def the_same_counters_are_put(play: Play, frame: Frame, step: PutItsCounters) -> list[Event]:
    counters = [
        each for name in named_by(play, frame, step.source) for each in play.board[name].object.counters.items()
    ]
    return [
        putting(frame, name, kind, count) for name in take(play, frame, step, "battlefield") for kind, count in counters
    ]


@possible_if(RemoveCounters)
def _has_counters(play: Play, frame: Frame, step: RemoveCounters) -> bool:
    def has_enough(name: str) -> bool:
        wanted = 0 if step.amount is None or step.up_to else amount_of(play, frame, step.amount)
        return sum(count for kind, count in counters_of(play, name).items() if step.kind in ("", kind)) >= wanted

    return has_enough(frame.actor) if step.what is None else can_take(play, frame, step.what, allowed=has_enough)


def removals(play: Play, frame: Frame, name: str, kind: str, count: int) -> Iterator[Event]:
    """Of no stated kind, the player picks each."""
    left = {each: number for each, number in counters_of(play, name).items() if number and kind in ("", each)}
    taken = dict(left) if count >= sum(left.values()) else dict.fromkeys(left, count if len(left) == 1 else 0)
    for _ in range(count - sum(taken.values()) if count < sum(left.values()) else 0):
        taken[play.choose(frame.actor, "counter", [each for each in left if taken[each] < left[each]], about=name)] += 1
    yield from (
        frame.event(Kind.REMOVE_COUNTERS, what=name, detail=each, amount=number)
        for each, number in taken.items()
        if number
    )


@verb(RemoveCounters)
def _remove_counters(play: Play, frame: Frame, step: RemoveCounters) -> Iterator[Event]:
    for name in _holders(play, frame, step):
        there = sum(count for kind, count in counters_of(play, name).items() if step.kind in ("", kind))
        count = there if step.amount is None else min(there, amount_of(play, frame, step.amount))
        if step.up_to:
            count = play.choose(frame.actor, "how-many", range(count, -1, -1))
        yield from removals(play, frame, name, step.kind, count)


def _can_turn(play: Play, step: Tap | Untap) -> Test:
    return lambda name: play.game.objects[name].tapped == isinstance(step, Untap)


@possible_if(Tap, Untap)
def _is_the_other_way(play: Play, frame: Frame, step: Tap | Untap) -> bool:
    return can_take(play, frame, step.what, "battlefield", allowed=_can_turn(play, step))


def _tap_or_untap(play: Play, frame: Frame, step: Tap | Untap) -> list[Event]:
    names = filter(_can_turn(play, step), take(play, frame, step, "battlefield"))
    return [frame.event(Kind.TAP if isinstance(step, Tap) else Kind.UNTAP, what=name) for name in names]


verb(Tap)(_tap_or_untap)
verb(Untap)(_tap_or_untap)


@verb(Attach, "701.3b")
def it_is_attached_if_it_can_be(play: Play, frame: Frame, step: Attach) -> Iterator[Event]:
    events = []
    for name in take(play, frame, step, "battlefield"):
        found = play.game.objects[name]
        if step.to is None:
            events += [frame.event(Kind.UNATTACH, what=name, by=found.attached_to)] if found.attached_to else []
            continue

        def fits(host: str, name: str = name) -> bool:
            return (
                obstacle(play, play.board, name, frame.followed(host), as_to_a_creature=step.as_to_a_creature) is None
            )

        host = next(
            map(frame.followed, named_by(play, frame, step.to, fits if isinstance(step.to, Pick) else None)), None
        )
        if host is not None and not fits(host):
            play.tell(
                say("play-cant-be-attached", card=found.label, host=play.label(host)),
                name,
                host,
                weight=Weight.EXCEPTION,
            )
        elif host not in (None, found.attached_to):
            events.append(frame.event(Kind.ATTACH, what=name, by=host))
    return iter(events)


@verb(RemoveFromCombat, "506.4")
def effect_removes_it_from_combat(play: Play, frame: Frame, step: RemoveFromCombat) -> None:
    for name in take(play, frame, step, "battlefield"):
        remove_from_combat(play, name)
        play.tell(say("play-leaves-combat", card=play.label(name)), name, weight=Weight.BASIC)


@verb(Transform, "701.27f")
def it_transforms_once(play: Play, frame: Frame, step: Transform) -> list[Event]:
    names = take(play, frame, step, "battlefield")
    item = frame.item
    if (
        step.what is Ref.SELF
        and names
        and item
        and item.kind == "ability"
        and play.game.notes.get(f"transformed {names[0]}", 0) > item.timestamp
    ):
        play.tell(say("play-has-transformed", card=play.label(names[0])), names[0], weight=Weight.EXCEPTION)
        return []
    return [frame.event(Kind.TRANSFORM, what=name) for name in names]


@verb(PhaseOut)
def _phase_out(play: Play, frame: Frame, step: PhaseOut) -> list[Event]:
    return [frame.event(Kind.PHASE_OUT, what=name) for name in take(play, frame, step, "battlefield")]


def mark(play: Play, name: str, word: str, *, on: bool = True) -> None:
    """Gives an object or a player a designation, or takes it away."""
    if name in play.game.objects:
        marks = play.game.objects[name].marks
        play.update(name, marks=marks | {word} if on else marks - {word})
    else:
        play.change(marks=play.game.marks | {(name, word)} if on else play.game.marks - {(name, word)})


@verb(Mark)
def _mark(play: Play, frame: Frame, step: Mark) -> list[Event]:
    events = []
    for name in [frame.actor] if step.what is None else take(play, frame, step):
        mark(play, name, step.word, on=not step.removes)
        if step.this_turn_only:
            play.note(MARKED_THIS_TURN, play.game.notes.get(MARKED_THIS_TURN, frozenset()) | {(name, step.word)})
        if not step.removes:
            events.append(frame.event(Kind.ACTION, what=name if step.what else None, detail=f"become {step.word}"))
    return events


@verb(SetLevel, "716.2a")
def class_gains_a_level(play: Play, frame: Frame, step: SetLevel) -> list[Event]:
    if frame.source is None or frame.source not in play.game.objects:
        return []
    play.update(frame.source, level=step.level)
    play.tell(
        say("play-gains-a-level", card=play.label(frame.source), level=step.level), frame.source, weight=Weight.BASIC
    )
    return [frame.event(Kind.ACTION, what=frame.source, detail=f"become level {step.level}")]
