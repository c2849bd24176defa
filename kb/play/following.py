"""Following a program's steps in the order written (608.2c), with the words that join them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from kb.game.happenings import Event
from kb.game.objects import successor
from kb.game.records import FrozenMap
from kb.oracle.events import Kind
from kb.oracle.programs import (
    AllOrNothing,
    By,
    Either,
    ForEach,
    If,
    Let,
    May,
    Repeat,
    Sentence,
    Step,
    Steps,
    TopCards,
    Unless,
    UnreadStep,
)
from kb.oracle.replacements import Cancel
from kb.oracle.steps import Destroy, Discard, LoseLife, Move, Pay, Sacrifice, Search
from kb.oracle.terms import DONE, Not, Remembered, Variable
from kb.oracle.walking import walk
from kb.play.events import happen
from kb.play.frames import Frame, amount_of, can_take, holds, keeps_its_past, named_by, players_of
from kb.play.libraries import one_by_one
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, say

S = TypeVar("S", bound=Step)
# It gives the events that it proposes, which then happen at once; or None, once it has done all itself.
Verb: TypeAlias = Callable[[Play, Frame, S], Iterable[Event] | None]
Possibility: TypeAlias = Callable[[Play, Frame, S], bool]

_VERBS: dict[type, Verb[Any]] = {}
_POSSIBLE: dict[type, Possibility[Any]] = {}
_COSTLY = (Pay, Sacrifice, Discard, LoseLife)


def verb(kind: type[S], *rules: str) -> Callable[[Verb[S]], Verb[S]]:
    """Declares how a kind of step is carried out, and by which rules."""

    def declare(function: Verb[S]) -> Verb[S]:
        _VERBS[kind] = declared = procedure(*rules)(function) if rules else function
        return declared

    return declare


def possible_if(*kinds: type[Step]) -> Callable[[Possibility[Any]], Possibility[Any]]:
    """Declares when a player may choose to follow such a step (608.2d). By default, if it has its objects."""

    def declare(function: Possibility[Any]) -> Possibility[Any]:
        _POSSIBLE.update(dict.fromkeys(kinds, function))
        return function

    return declare


def follow(play: Play, frame: Frame, steps: Steps) -> None:
    _in_step(play, [frame], steps)


def _in_step(play: Play, frames: Sequence[Frame], steps: Steps) -> None:
    """For several players or objects, each step happens for all of them at once (608.2e-f)."""
    for step in steps:
        if play.game.over:
            return
        proposed: list[list[Event] | None] = []
        taken: dict[str, frozenset[str]] = {}
        for frame in frames:
            if not hasattr(step, "steps"):
                frame.memory = frame.memory.updated(
                    {step.key: (), f"{step.key}.done": (), f"{step.key}.amount": 0, "done": 1}
                )
            frame.taken = taken.get(frame.actor, frozenset())
            events = _VERBS[type(step)](play, frame, step)
            proposed.append(None if events is None else list(events))
            if len(frames) > 1 and isinstance(step, Move | Sacrifice | Discard | Destroy):
                taken[frame.actor], frame.taken = frame.taken.union(frame.recall(step.key)), frozenset()
        if all(each is None for each in proposed):
            continue
        tagged = [event.but(part=place) for place, events in enumerate(proposed) for event in events or ()]
        done = happen(play, tagged)
        for place, (frame, events) in enumerate(zip(frames, proposed, strict=True)):
            if events is not None:
                note_results(frame, step, events, [each for each in done if each.part == place])


def note_results(frame: Frame, step: Step, proposed: list[Event], done: list[Event]) -> None:
    """It counts as done if it was begun, whatever replaced it (118.12); "this way" means what really happened."""
    frame.saw(done)
    aims = {(Kind.MOVE, "graveyard") if each.kind is Kind.DESTROY else (each.kind, each.to) for each in proposed}
    meant = [
        each
        for each in done
        if (each.kind, each.to) in aims or each.tags & {"sacrificed", "discarded", "milled", "destroyed"}
    ]
    results = tuple(dict.fromkeys(name for each in meant for name in _result_of(each) if name))
    memory: dict[str, tuple[str, ...] | int] = {
        f"{step.key}.done": results,
        f"{step.key}.amount": sum(each.amount for each in meant),
        "done": int(bool(proposed)),
    }
    if isinstance(step, Move):
        memory[f"{step.key}.cards"] = tuple(each.new for each in meant if each.new)
    if isinstance(step, Destroy):
        memory[f"{step.key}.buried"] = tuple(each.what or "" for each in meant if each.to == "graveyard")
    frame.memory = frame.memory.updated(memory | ({step.key: results} if step.makes else {}))


def _result_of(event: Event) -> tuple[str | None, ...]:
    if event.kind in (Kind.CREATE, Kind.COPY):
        return event.made
    return (event.what if not event.new or keeps_its_past(event) else event.new,)


def is_possible(play: Play, frame: Frame, steps: Steps, *, wholly: bool = False) -> bool:
    """Whether the first step can be followed or, for a cost, all of them."""
    steps = tuple(step for step in steps if not isinstance(step, Cancel))
    for step in steps if wholly else steps[:1]:
        if type(step) in _POSSIBLE:
            can = _POSSIBLE[type(step)](play, frame, step)
        elif isinstance(step, Either):
            can = any(is_possible(play, frame, option) for option in step.options)
        else:
            what = getattr(step, "what", None)
            can = what is None or isinstance(step, Search) or can_take(play, frame, what)
        if not can:
            return False
    return True


def _keeping_done(play: Play, frame: Frame, steps: Steps) -> None:
    """ "If you do, ... If you don't, ..." both ask about the same step."""
    done = frame.memory.get("done")
    follow(play, frame, steps)
    if done is not None and not any(isinstance(step, May | Unless) for step in walk(steps)):
        frame.keep("done", done)


@verb(Sentence)
def _sentence(play: Play, frame: Frame, step: Sentence) -> None:
    outer = play.source
    play.source = (
        frame.source or "",
        play.label(frame.source),
        step.text if outer is None or not frame.replacing else outer[2],
    )
    follow(play, frame, step.steps)
    play.source = outer


@verb(UnreadStep)
def _unread(play: Play, frame: Frame, step: UnreadStep) -> None:
    play.cant_read(play.label(frame.source), step.text)


def _in_batches(play: Play, frame: Frame, step: By | ForEach, frames: list[Frame]) -> Iterator[list[Frame]]:
    """One library's top card can't be taken for several at once, so they have turns, in a chosen order (608.2f)."""

    def is_about_each(text: object) -> bool:
        return any(isinstance(part, Remembered) and part.key == step.key for part in walk(text))

    tops = (each for each in walk(step.steps) if isinstance(each, TopCards)) if frames[1:] else ()
    if isinstance(step, By) or all(map(is_about_each, tops)):
        yield frames
        return
    left = {each.recall(step.key)[0]: each for each in frames}
    while left:
        options = one_of_each(play.game, left) if is_about_each(step.steps) else list(left)[:1]
        yield [left.pop(play.choose(frame.actor, "objects", options, ordinary=0))]


def for_each_of(play: Play, frame: Frame, step: By | ForEach, names: Sequence[str]) -> None:
    frames = [replace(frame, actor=name if isinstance(step, By) else frame.actor) for name in names]
    aims = frame.item.aims or () if frame.item and isinstance(step, ForEach) else ()
    # In "for each opponent, tap target creature that player controls", each pass has that player's target alone.
    one_each = [
        aimed.slot.key
        for aimed in aims
        if aimed.slot.for_each is not None and aimed.slot.for_each == getattr(step, "each", None)
    ]
    for each, name in zip(frames, names, strict=True):
        each.keep(step.key, (name,))
        for key in one_each:
            each.keep(key, (target for target in frame.recall(key) if _is_theirs(play, target, name)))
    for together in _in_batches(play, frame, step, frames):
        _in_step(play, together, step.steps)
    merged: dict[str, tuple[str, ...] | int] = {"done": 0} if not frames else {}
    for each in frames:
        for key, value in each.memory.items():
            old = merged.get(key)
            if key in frame.memory and key not in ("moved", "picked", "done", *one_each) and value == frame.memory[key]:
                continue
            if isinstance(value, int):
                merged[key] = value if not isinstance(old, int) else max(old, value) if key == "done" else old + value
            else:
                merged[key] = tuple(dict.fromkeys((*(old if isinstance(old, tuple) else ()), *value)))
        frame.x, frame.source = each.x, each.source
    for key, names_now in merged.items():
        # One frame knows a card by its new id, and the others still by its old.
        if isinstance(names_now, tuple) and key != "moved":
            merged[key] = tuple(name for name in names_now if successor(name) not in names_now)
    if isinstance(step, By):
        merged["did"] = did = tuple(each.actor for each in frames if each.memory.get("done"))
        merged["did not"] = tuple(name for name in names if name not in did)
    frame.memory = FrozenMap({**frame.memory, step.key: tuple(names), **merged})


def _is_theirs(play: Play, name: str, player: str) -> bool:
    found = play.game.known(name)
    return found is not None and player == (found.controller if found.zone == "battlefield" else found.owner)


@verb(By, "608.2e", "101.4")
def players_act_in_apnap_order(play: Play, frame: Frame, step: By) -> None:
    for_each_of(play, frame, step, players_of(play, frame, step.players))


@verb(ForEach, "608.2f")
def each_is_acted_on(play: Play, frame: Frame, step: ForEach) -> None:
    for_each_of(play, frame, step, one_by_one_where_piled(play, named_by(play, frame, step.each)))


def one_by_one_where_piled(play: Play, names: list[str]) -> list[str]:
    return [each for name in names for each in (one_by_one(play, [name]) if name in play.game.objects else [name])]


@verb(May, "603.5", "608.2d", "118.12")
def player_may(play: Play, frame: Frame, step: May) -> None:
    is_costly = isinstance(step.steps[0], _COSTLY)
    if not is_possible(play, frame, step.steps):
        frame.keep("done", 0)
    elif play.choose(frame.actor, "may", [True, False], ordinary=None if is_costly else 0):
        follow(play, frame, step.steps)
        frame.keep("done", 1)
    else:
        play.tell(say("play-declines", player=frame.actor, card=play.label(frame.source)), frame.source, rule="608.2d")
        frame.keep("done", 0)


@verb(Unless, "118.12a")
def it_happens_unless_they_pay(play: Play, frame: Frame, step: Unless) -> None:
    for player in players_of(play, frame, step.players):
        payer = frame.for_actor(player)
        payer.keep(step.key, (player,))
        if is_possible(play, payer, step.cost, wholly=True) and play.choose(player, "pay", [False, True]):
            play.tell(
                say("play-pays-to-stop-it", player=player, card=play.label(frame.source)),
                frame.source,
                weight=Weight.BASIC,
            )
            follow(play, payer, step.cost)
            frame.memory = payer.memory.updated({"done": 1})
            return
        play.tell(
            say("play-does-not-pay", player=player, card=play.label(frame.source)), frame.source, weight=Weight.BASIC
        )
    follow(play, frame, step.steps)
    frame.keep("done", 0)


@verb(AllOrNothing, "118.12")
def cost_is_paid_in_full_or_not_at_all(play: Play, frame: Frame, step: AllOrNothing) -> None:
    if is_possible(play, frame, step.steps, wholly=True):
        follow(play, frame, step.steps)
    else:
        frame.keep("done", 0)


@possible_if(If)
def _is_open(play: Play, frame: Frame, step: If) -> bool:
    """ "You may cast it if it's a spell" offers nothing for a land."""
    return bool(step.otherwise) or (holds(play, frame, step.condition) and is_possible(play, frame, step.steps))


@verb(Either)
def _either(play: Play, frame: Frame, step: Either) -> None:
    def label(place: int) -> Sayable:
        return say("choice-numbered", number=place + 1)

    places = [place for place, option in enumerate(step.options) if is_possible(play, frame, option)]
    follow(play, frame, step.options[play.choose(frame.actor, "option", places or [0], label=label)])


@verb(If, "608.2c", "614.15")
def condition_is_checked_on_resolution(play: Play, frame: Frame, step: If) -> None:
    is_met = holds(play, frame, step.condition)
    if step.condition not in (DONE, Not(DONE)):
        told = say("play-condition-met" if is_met else "play-condition-not-met", card=play.label(frame.source))
        play.explain(told, frame.source, rule="614.15" if is_met and step.order[0] == "otherwise" else "608.2c")
    _keeping_done(play, frame, step.steps if is_met else step.otherwise)


@verb(Let, "608.2h", "107.3c")
def x_is_worked_out_once(play: Play, frame: Frame, step: Let) -> None:
    first = next((place for place, each in enumerate(step.steps) if Variable.X in walk(each)), len(step.steps))
    follow(play, frame, step.steps[:first])
    frame.x = amount_of(play, frame, step.x)
    frame.keep("x is set", 1)
    play.explain(say("play-x-is", card=play.label(frame.source), x=frame.x), frame.source)
    follow(play, frame, step.steps[first:])


@verb(Repeat)
def _repeat(play: Play, frame: Frame, step: Repeat) -> None:
    """Later words mean what all the passes did."""
    own = tuple(each.key for each in walk(step.steps) if isinstance(each, Step) and each.key)
    totals: dict[str, tuple[str, ...] | int] = {}
    for _ in range(amount_of(play, frame, step.times)):
        play.allowance.spend(2)
        follow(play, frame, step.steps)
        for key, value in frame.memory.items():
            if key.partition(".")[0] in own:
                totals[key] = totals[key] + value if key in totals else value  # type: ignore[operator]
    frame.memory = frame.memory.updated(totals)
