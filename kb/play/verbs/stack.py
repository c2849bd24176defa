"""Countering, copying and redirecting spells, and casting or playing a card by an effect."""

from collections.abc import Iterator

from kb.game.happenings import Entry, Event
from kb.game.records import FrozenMap
from kb.legality.casting.permissions import method_allowed
from kb.legality.casting.spell_forms import FACE_RULES
from kb.oracle.casting.steps import CAST_THIS_WAY, CastCard, CounterInto, manner_of
from kb.oracle.events import Kind, tagged
from kb.oracle.programs import Pick
from kb.oracle.steps import CastNow, ChangeTargets, Copy, Counter
from kb.oracle.terms import Ref
from kb.play.acts.casting import spell_is_cast
from kb.play.acts.lands import can_be_played, land_is_played, with_it_face_up
from kb.play.acts.proposing import Offer, can_be_cast
from kb.play.events import happen
from kb.play.following import note_results, possible_if, verb
from kb.play.frames import Frame, amount_of, can_take, named_by, take
from kb.play.libraries import one_by_one
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.targeting import becomes_the_target, choose_new_targets
from kb.rulings.needs import unknown_card
from ontology.messages import say
from ontology.values import replace

_WHERE_CARDS_WAIT = ("hand", "graveyard", "exile", "library", "command")


@verb(Counter)
def _counter(play: Play, frame: Frame, step: Counter) -> None:
    events = [_countering(play, frame, step, name) for name in take(play, frame, step, "stack")]
    since = len(play.game.log)
    note_results(frame, step, events, happen(play, events))
    frame.saw(each for each in play.game.log[since:] if "countered" in each.tags)


verb(CounterInto)(_counter)


def _countering(play: Play, frame: Frame, step: Counter, name: str) -> Event:
    to, entry = step.to, Entry.of(position=step.position, exiled_by=frame.source)
    if isinstance(step, CounterInto):
        entry = entry.but(counters=FrozenMap(dict(step.counters)))
        if play.game.objects[name].kind != "spell" or not play.sure(play.board.matches(step.only, name, frame.view)):
            to, entry = "graveyard", Entry.of()
        elif to == "battlefield":
            entry = entry.but(controller=frame.actor)
    return frame.event(Kind.COUNTER, what=name, by=frame.item and frame.item.id, to=to, entry=entry)


@verb(Copy)
def _copy(play: Play, frame: Frame, step: Copy) -> list[Event]:
    names = [frame.source or ""] if step.original is Ref.SELF else named_by(play, frame, step.original, kind="original")
    # A spell that has left the stack is copied as it last was; a card, where it now is.
    names = [name if play.board[name].object.zone == "stack" else frame.followed(name) for name in names]
    tags, count = tagged("new targets") if step.new_targets else tagged(), amount_of(play, frame, step.amount)
    return [
        frame.event(Kind.COPY, what=name, amount=count, tags=tags)
        for name in names
        if count and play.board.is_object(name)
    ]


@verb(ChangeTargets)
def _change_targets(play: Play, frame: Frame, step: ChangeTargets) -> None:
    to = None if step.to is None else next(iter(named_by(play, frame, step.to)), "")
    for name in take(play, frame, step, "stack"):
        old = play.game.objects[name].targets
        choose_new_targets(play, name, frame.actor, may_keep=step.may_keep, to=to, every_time=step.every_time)
        becomes_the_target(play, name, but_for=old)


def _offer(play: Play, frame: Frame, step: CastNow) -> Offer:
    method = method_allowed(say("play-as-it-resolves", card=play.label(frame.source)), manner_of(step))
    transformed = isinstance(step, CastCard) and step.transformed
    return Offer(replace(method, rule="601.3", opens=True, flash=True), frame.view, transformed)


def _is_a_land(play: Play, name: str) -> bool:
    return play.sure(play.board_of(with_it_face_up(play.game, name))[name].is_a("land"))


def _is_played_as_a_land(play: Play, frame: Frame, step: CastNow, name: str) -> bool:
    return step.plays and _is_a_land(play, name) and can_be_played(play, frame.actor, name)


def _can_be_used(play: Play, frame: Frame, step: CastNow, name: str) -> bool:
    """A land card may have another face that can be cast."""
    card = play.game.objects[name].match.card
    if card and not card.complete and card.layout in FACE_RULES:
        play.lacks(unknown_card(card.name))
    if card and len(card.faces) == 1 and _is_a_land(play, name):
        return _is_played_as_a_land(play, frame, step, name)
    return _is_played_as_a_land(play, frame, step, name) or can_be_cast(
        play, frame.actor, name, _offer(play, frame, step)
    )


@possible_if(CastNow, CastCard)
def _can_cast_now(play: Play, frame: Frame, step: CastNow) -> bool:
    what = Pick(step.what.among) if isinstance(step.what, Pick) else Pick(step.what)
    return can_take(play, frame, what, *_WHERE_CARDS_WAIT, allowed=lambda name: _can_be_used(play, frame, step, name))


def _in_the_order_chosen(play: Play, frame: Frame, names: list[str]) -> Iterator[str]:
    left = list(names)
    while left and not play.game.over:
        asks = say("cast-which-is-next", card=play.label(frame.source))
        name = play.choose(frame.actor, "cast-order", one_of_each(play.game, left), ordinary=0, asks=asks)
        left.remove(name)
        yield name


@verb(CastNow, "608.2g", "601.1a", "707.12a", "709.3c")
def card_is_cast_during_resolution(play: Play, frame: Frame, step: CastNow) -> None:
    def can_be_used(name: str) -> bool:
        return name in play.game.objects and _can_be_used(play, frame, step, name)

    names = one_by_one(play, take(play, frame, step, *_WHERE_CARDS_WAIT, allowed=can_be_used, kind="cast"))
    is_settled = len(names) == 1 or isinstance(step.what, Pick) or (isinstance(step, CastCard) and step.if_able)
    used, spells = list[str](), list[str]()
    for name in _in_the_order_chosen(play, frame, names):
        if used and not can_be_used(name):
            continue
        if not is_settled and not play.choose(frame.actor, "may", [True, False], ordinary=0, about=name):
            continue
        told = say("play-cast-during-resolution", card=play.label(name), source=play.label(frame.source))
        play.explain(told, name, frame.source)
        if _is_played_as_a_land(play, frame, step, name):
            land_is_played(play, frame.actor, name, by_an_effect=True)
        elif spell := spell_is_cast(play, frame.actor, name, by=_offer(play, frame, step)):
            spells.append(spell)
        used.append(name)
    for key in ("moved", "picked", CAST_THIS_WAY):
        frame.keep(key, (*frame.recall(key), *used))
    results: dict[str, tuple[str, ...] | int] = {f"{step.key}.done": tuple(spells), f"{step.key}.amount": len(spells)}
    frame.memory = frame.memory.updated({**results, "done": int(bool(used))})
    if spells:
        frame.keep(step.key, spells)


verb(CastCard)(card_is_cast_during_resolution)
