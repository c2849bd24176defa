"""Abilities trigger on events and states (603.2, 603.8), and wait to be put on the stack."""

from collections.abc import Sequence

from kb.game.happenings import Delayed, Event
from kb.game.layers import Board, View
from kb.game.layers.board import Watcher
from kb.game.layers.frequency import changes_of_frequency
from kb.game.layers.truth import both
from kb.game.layers.watching import looks_back, occurrences, remembered
from kb.game.objects import OURS, GameObject
from kb.game.records import EMPTY, Memory
from kb.game.usage import is_used, times_used, with_use
from kb.oracle.abilities import Topic
from kb.oracle.events import EventPattern, Kind
from kb.oracle.programs import Program, Steps
from kb.oracle.replacements import TriggersMore
from kb.oracle.terms import Condition, Ref
from kb.oracle.watching.triggers import TRIGGER_KEY, is_for_each_player
from kb.play.following import follow
from kb.play.frames import Frame
from kb.play.memories import kept_for
from kb.play.play import STOPS_SHORT, Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace


@procedure(
    "603.2", "714.2b", "603.2c", "603.6a", "603.6c", "603.10a", "603.2b", "113.6k", "400.7e", "603.10", "603.10b",
    "603.10d", "603.10f", "603.3a", "603.9", "700.1", "120.9",
)  # fmt: skip
def abilities_trigger(play: Play, before: Board, events: Sequence[Event]) -> None:
    if play.game.delayed or Kind.UNATTACH in before.watching or Kind.CONTROL in before.watching:
        events = (*events, *(leaving_ends_attachment_and_control(before, events) or ()))
    kinds = dict.fromkeys([Kind.ANY, *[event.kind for event in events]])
    after = play.board
    for board in (before, after) if events else ():
        for kind in kinds:
            for watcher, pattern in board.watching.get(kind, ()):
                if before is after or looks_back(pattern) == (board is before):
                    _on_events(play, board, watcher, pattern, events)
        if before is after:
            break
    returns: list[Delayed] = []
    for delayed in play.game.delayed:
        if any(pattern.kind in kinds for pattern in delayed.later.when):
            returns += delayed_ability_triggers(play, before, delayed, events) or ()
    for each in returns and (returns_are_simultaneous(returns) or returns):
        follow(play, Frame(each.controller, each.source, each.controller, each.x, each.memory), each.later.steps)


@procedure("603.10c", "603.10d")
def leaving_ends_attachment_and_control(before: Board, events: Sequence[Event]) -> list[Event]:
    """What leaves the battlefield becomes unattached (701.3d), and its controller loses control of it."""
    left = [
        before[each.what].object
        for each in events
        if each.kind is Kind.MOVE and each.origin == "battlefield" and each.what
    ]
    return [
        *(
            Event.of(kind=Kind.UNATTACH, what=each.id, who=each.controller, by=each.attached_to)
            for each in left
            if each.attached_to
        ),
        *(Event.of(kind=Kind.CONTROL, what=each.id, by=each.controller) for each in left),
    ]


@procedure("610.3d")
def returns_are_simultaneous(returns: list[Delayed]) -> list[Delayed]:
    """Those with the same steps become one, which remembers the objects of them all."""
    joined: dict[Steps, Delayed] = {}
    for each in returns:
        first = joined.setdefault(each.later.steps, each)
        together: dict[str, tuple[str, ...] | int] = {
            key: tuple(dict.fromkeys((*names, *more)))
            for key, names in first.memory.items()
            if isinstance(names, tuple) and isinstance(more := each.memory.get(key), tuple)
        }
        joined[each.later.steps] = first.but(memory=first.memory.updated(together))
    return list(joined.values())


def _on_events(play: Play, board: Board, watcher: Watcher, pattern: EventPattern, events: Sequence[Event]) -> None:
    found, held, ability = watcher
    source = found.object.id
    view = View(found.controller, source, x=found.object.x or 0, memory=found.object.memory)
    if pattern.kind is Kind.CONTROL and looks_back(pattern):
        # Control has changed by now, but the ability is that of the player who had it (603.10d).
        lost = (each.by for each in events if each.kind is Kind.CONTROL and each.what == source and each.by)
        view = replace(view, controller=next(lost, view.controller))
    # Looking back, it sees the objects as they were, but knows all that has happened (603.10).
    seen = board.moved_to(board.game.but(log=play.game.log, past=play.game.past)) if board is not play.board else board
    times = [
        each for each in occurrences(seen, pattern, events, view) if _is_in_range(play, seen, view, pattern, each[0])
    ]
    if pattern.kind is Kind.STEP_BEGINS and len(times) > 1 and not is_for_each_player(pattern, ability.does.value):
        times = times[:1]
    for members, truth in times:
        if pattern.unread and STOPS_SHORT in play.game.notes:
            play.assume(say("play-may-be-waiting", card=found.label, sentence=ability.text))
            continue
        if pattern.unread:
            play.cant_read(found.label, ability.text)
        if not play.sure(both(held.sure, truth)):
            continue
        memory = view.memory.updated(remembered(seen, pattern, members, TRIGGER_KEY))
        if _is_held_back(play, watcher, replace(view, memory=memory)):
            continue
        # What enters is seen as it is on the battlefield, even by an ability that looks back.
        cause = play.board if all(each.to == "battlefield" for each in members) else seen
        # A card's own "from anywhere" ability sees it in the graveyard, and not as a creature that dies.
        is_of_the_card = pattern.what is Ref.SELF and "graveyard" in pattern.to and not looks_back(pattern)
        is_changed = cause.any_of(TriggersMore) and not is_of_the_card
        # What waits for a sacrifice is set off by that, and not by the death that follows.
        causes = members if pattern.tags.isdisjoint(("sacrificed", "destroyed")) else []
        often = effects_change_how_often(play, cause, watcher, causes) if is_changed else None
        for _ in range(1 if often is None else often):
            _tell_of(play, watcher, pattern, members)
            _wait(
                play,
                found.object,
                view,
                memory,
                ability.does.value,
                ability.trigger.condition,
                ability.text,
                ability.rule,
            )


def _is_in_range(play: Play, board: Board, view: View, pattern: EventPattern, events: list[Event]) -> bool:
    return not board.limits_range or event_is_in_range(play, board, view, pattern, events) is not False


@procedure("801.7")
def event_is_in_range(play: Play, board: Board, view: View, pattern: EventPattern, events: list[Event]) -> bool:
    parties = [name for each in events for name in (each.what or each.who, each.by if pattern.by else None) if name]
    if all(board.reaches(view, name) for name in parties if board.is_object(name) or name in board.game.players):
        return True
    play.tell(say("play-trigger-out-of-range", card=play.label(view.source)), view.source, weight=Weight.EXCEPTION)
    return False


def _is_held_back(play: Play, watcher: Watcher, view: View) -> bool:
    trigger, source = watcher.ability.trigger, watcher.found.object.id
    if STOPS_SHORT not in play.game.notes:
        play.heed(Topic.TRIGGERS)
    if trigger.when and trigger.condition is not None and intervening_if_fails(play, trigger.condition, view):
        return True
    if it_was_done_this_turn(play, source, watcher.ability.text):
        return True
    if trigger.most_each_turn:
        if times_used(play.game, (source, watcher.ability.text)) >= trigger.most_each_turn:
            return True
        play.game = with_use(play.game, (source, watcher.ability.text))
    return False


@procedure("603.2h")
def it_was_done_this_turn(play: Play, source: str, text: str) -> bool:
    """Of an ability that says "Do this only once each turn"."""
    if not is_used(play.game, (source, text, "done")):
        return False
    play.explain(say("repeat-was-done", card=play.label(source)), source, weight=Weight.EXCEPTION)
    return True


@procedure("603.4", "608.2a")
def intervening_if_fails(play: Play, condition: Condition, view: View, *, on_resolution: bool = False) -> bool:
    if play.sure(play.board.holds(condition, view)):
        if not on_resolution:
            play.explain(say("play-intervening-if-holds", card=play.label(view.source)), view.source)
        return False
    code = "play-intervening-if-fails-later" if on_resolution else "play-intervening-if-fails"
    play.tell(say(code, card=play.label(view.source)), view.source, weight=Weight.EXCEPTION)
    return True


@procedure("603.2d", "603.2g")
def effects_change_how_often(play: Play, board: Board, watcher: Watcher, events: list[Event]) -> int:
    source, times = watcher.found.object.id, 1
    for force, applies in changes_of_frequency(board, source, events):
        never = force.effect.never
        if force.effect.keyword not in ("", getattr(watcher.held.ability, "name", "")):
            continue
        if (watcher.ability.trigger.most_each_turn == 1 and not never) or not play.sure(applies):
            continue
        code = "play-does-not-trigger" if never else "play-triggers-again"
        told = say(code, card=force.label, sentence=force.text, source=watcher.found.label)
        play.tell(told, source, force.view.source, rule="603.2g" if never else "603.2d", weight=Weight.EXCEPTION)
        if never:
            return 0
        times += 1
    return times


def _tell_of(play: Play, watcher: Watcher, pattern: EventPattern, events: list[Event]) -> None:
    found, ability = watcher.found, watcher.ability
    about = (found.object.id, *(each.what for each in events))
    told = say("play-triggers", card=found.label, sentence=ability.text)
    if pattern.kind is Kind.MOVE and looks_back(pattern):
        has_left = found.object.id not in play.game.objects
        play.tell(told, *about, rule="603.10a", weight=Weight.IN_DOUBT if has_left else Weight.BASIC)
    else:
        rule = "603.6a" if "battlefield" in pattern.to else "603.2b" if pattern.kind is Kind.STEP_BEGINS else "603.2"
        play.tell(told, *about, rule=rule, weight=Weight.BASIC)
    if ability.rule:
        play.explain(say("play-keyword-at-work", card=found.label, keyword=ability.text), *about, rule=ability.rule)
    if len(events) > 1 or any(
        each.source == found.object.id and each.text == ability.text for each in play.game.waiting
    ):
        play.explain(say("play-once-for-each-occurrence", card=found.label), *about, rule="603.2c")


def _wait(
    play: Play,
    source: GameObject | None,
    view: View,
    memory: Memory,
    program: Program,
    condition: Condition | None,
    text: str,
    rule: str,
) -> None:
    if not isinstance(view.controller, str):
        play.lacks(view.controller)
    item = ability_on_the_stack(source, view.controller, program, text, "triggered").but(
        x=view.x, memory=kept_for((program, condition), memory, view.source), condition=condition, rule=rule
    )
    play.change(waiting=(*play.game.waiting, item), triggered=(*play.game.triggered, (view.source or "", text)))


def ability_on_the_stack(
    source: GameObject | None, controller: str, program: Program, text: str, *marks: str
) -> GameObject:
    """It gets its id as it is put there."""
    named = {"source": source.id, "match": source.match, "card": source.card, "own": source.own} if source else {}
    holder = {"controller": controller, "owner": controller, "default_controller": controller}
    return GameObject.of(
        id=OURS, zone="stack", kind="ability", program=program, text=text, marks=frozenset(marks), **holder, **named
    )


@procedure("603.7", "603.7b", "603.7c", "610.3")
def delayed_ability_triggers(play: Play, before: Board, delayed: Delayed, events: Sequence[Event]) -> list[Delayed]:
    """Gives what happens at once instead, without the stack."""
    returns = []
    later, view = delayed.later, View(delayed.controller, delayed.source, x=delayed.x, memory=delayed.memory)
    found = [
        (board, pattern, members)
        for pattern in later.when
        for board in [before if looks_back(pattern) else play.board]
        for members, truth in occurrences(board, pattern, events, view)
        if play.sure(truth)
    ]
    if found and later.once:
        play.change(delayed=tuple(each for each in play.game.delayed if each is not delayed))
    for board, pattern, members in found[:1] if later.once else found:
        seen = remembered(board, pattern, members, later.key)
        moved = (*delayed.memory.get("moved", ()), *seen.get("moved", ()))  # type: ignore[misc]
        memory = delayed.memory.updated({**seen, "moved": moved})
        if delayed.at_once:
            play.tell(
                say("play-returns-at-once", card=play.label(delayed.source)),
                delayed.source,
                rule="610.3",
                weight=Weight.IN_DOUBT,
            )
            returns.append(delayed.but(memory=memory))
        elif later.condition is None or not intervening_if_fails(play, later.condition, replace(view, memory=memory)):
            told = say("play-delayed-triggers", card=play.label(delayed.source), sentence=delayed.text)
            play.tell(told, delayed.source, weight=Weight.BASIC)
            trigger_now(play, delayed.but(memory=memory))
    return returns


def trigger_now(play: Play, delayed: Delayed) -> None:
    view = View(delayed.controller, delayed.source, x=delayed.x)
    source = play.game.known(delayed.source or "")
    _wait(
        play, source, view, delayed.memory, delayed.later.program, delayed.later.condition, delayed.text, delayed.rule
    )


@procedure("603.8")
def states_set_off_abilities(play: Play) -> None:
    board = play.board
    for watcher, _ in board.watching.get(None, ()):
        source, ability = watcher.found.object, watcher.ability
        view = board.view(source.id)
        pending = (*play.game.waiting, *play.game.in_zone("stack"))
        if any(each.source == source.id and each.text == ability.text for each in pending):
            continue
        if play.sure(both(watcher.held.sure, board.holds(ability.trigger.condition, view))):
            play.tell(say("play-triggers", card=source.label, sentence=ability.text), source.id, weight=Weight.IN_DOUBT)
            _wait(play, source, view, EMPTY, ability.does.value, None, ability.text, ability.rule)
