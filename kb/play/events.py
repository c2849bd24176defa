"""The loop's heart: events are proposed, replaced, performed and logged, and then abilities trigger on them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TYPE_CHECKING, TypeAlias

import kb.play
from kb.game.happenings import Event
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind
from kb.play.play import Play
from kb.rulings.registry import procedure

if TYPE_CHECKING:
    # They import this module, and `load_rules_of_play` imports them.
    import kb.play.replacing
    import kb.play.settling
    import kb.play.triggers

Performer: TypeAlias = Callable[[Play, list[Event]], list[Event] | None]
Sequel: TypeAlias = Callable[[Play, list[Event]], None]

_TOPICS: dict[Kind, tuple[Topic, ...]] = {
    Kind.MOVE: (Topic.ZONE_CHANGE,),
    Kind.DESTROY: (Topic.ZONE_CHANGE, Topic.STATE_BASED),
    Kind.DAMAGE: (Topic.DAMAGE,),
    Kind.GAIN_LIFE: (Topic.LIFE,),
    Kind.LOSE_LIFE: (Topic.LIFE,),
    Kind.DRAW: (Topic.HAND,),
    Kind.CREATE: (Topic.TOKENS,),
    Kind.PUT_COUNTERS: (Topic.COUNTERS,),
    Kind.REMOVE_COUNTERS: (Topic.COUNTERS,),
    Kind.TAP: (Topic.TAPPING,),
    Kind.UNTAP: (Topic.TAPPING,),
    Kind.COUNTER: (Topic.STACK,),
    Kind.COPY: (Topic.STACK,),
    Kind.ADD_MANA: (Topic.MANA,),
    Kind.TURN_BEGINS: (Topic.TURNS,),
    Kind.STEP_BEGINS: (Topic.TURNS,),
    Kind.LOSE_GAME: (Topic.WIN_LOSE,),
    **dict.fromkeys(
        (Kind.ACTION, Kind.ATTACH, Kind.TRANSFORM, Kind.TURN_FACE_UP, Kind.PHASE_IN, Kind.PHASE_OUT), (Topic.ACTIONS,)
    ),
}
_PERFORMERS: dict[Kind, Performer] = {}
_SEQUELS: dict[Kind, list[Sequel]] = {}


def performs(kind: Kind, *rules: str) -> Callable[[Performer], Performer]:
    """Declares what simultaneous events of a kind do. It gives back those that really happened, with their results."""

    def declare(performer: Performer) -> Performer:
        _PERFORMERS[kind] = procedure(*rules)(performer)
        return performer

    return declare


def after(kind: Kind, *rules: str) -> Callable[[Sequel], Sequel]:
    """Declares what a rule does once events of a kind have happened, as setting off an ability that has no source."""

    def declare(sequel: Sequel) -> Sequel:
        _SEQUELS.setdefault(kind, []).append(procedure(*rules)(sequel))
        return sequel

    return declare


@cache
def load_rules_of_play() -> None:
    """Imports every performer, verb and state-based action, so that a new file of them needs no mention elsewhere."""
    for module in walk_packages(import_module("kb.play").__path__, "kb.play."):
        import_module(module.name)


def happen(play: Play, proposed: Iterable[Event]) -> list[Event]:
    """All at once. Gives the events that took place in the end."""
    if not (proposed := list(proposed)) or play.game.over:
        return []
    play.allowance.spend(2 * len(proposed))
    _heed_unread_text(play, proposed)
    outer, play.afterwards = play.afterwards, []
    events = kb.play.replacing.replaced(play, proposed)
    later, play.afterwards = play.afterwards, outer
    done = take_place(play, events) if events else []
    for follow in later:
        follow()
    return done


def take_place(play: Play, events: Sequence[Event]) -> list[Event]:
    """As they are. Only what no card can stop or change, as a concession, comes here without `happen`."""
    done: list[Event] = []
    before = play.board
    for kind, alike in _by_kind(events).items():
        done += (_PERFORMERS[kind](play, alike) or ()) if kind in _PERFORMERS else alike
    seen = [*done, *_attachments_of_those_entering(play, done)]
    play.change(log=(*play.game.log, *seen))
    kb.play.settling.end_effects(play, done)
    kb.play.triggers.abilities_trigger(play, before, seen)
    for kind, alike in _by_kind(done).items():
        for sequel in _SEQUELS.get(kind, ()) if not play.game.over else ():
            sequel(play, alike)
    kb.play.settling.settle(play)
    return done


def _attachments_of_those_entering(play: Play, done: Sequence[Event]) -> list[Event]:
    """What enters attached to something has become attached to it."""
    entered = (play.game.objects.get(each.new or "") for each in done if each.to == "battlefield")
    return [
        Event.of(kind=Kind.ATTACH, what=each.id, who=each.controller, by=each.attached_to)
        for each in entered
        if each and each.attached_to
    ]


def _by_kind(events: Sequence[Event]) -> dict[Kind, list[Event]]:
    groups: dict[Kind, list[Event]] = {}
    for event in events:
        groups.setdefault(event.kind, []).append(event)
    return groups


def _heed_unread_text(play: Play, events: Sequence[Event]) -> None:
    if not play.board.is_all_read:
        topics = {topic for event in events for topic in _TOPICS.get(event.kind, ())}
        entering = [Topic.ENTERING] if any(event.to == "battlefield" for event in events) else []
        play.heed(*topics, *entering, about=[event.what for event in events if event.what and event.to != "hand"])
