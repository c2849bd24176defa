"""Following a program's steps in the order written (608.2c), with the words that join them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.oracle.casting.costs import asks_for_x
from kb.oracle.events import Kind
from kb.oracle.programs import (
    AllOrNothing,
    AtOnce,
    By,
    Either,
    ForEach,
    Let,
    Pick,
    Repeat,
    Sentence,
    Step,
    Steps,
    TopCards,
    UnreadStep,
)
from kb.oracle.replacements import Cancel
from kb.oracle.steps import (
    DealDamage,
    Destroy,
    Discard,
    Mill,
    Move,
    RevealUntil,
    Sacrifice,
    Search,
)
from kb.oracle.terms import Ref, Remembered, Who
from kb.oracle.walking import walk
from kb.play.events import happen
from kb.play.frames import (
    Frame,
    amount_of,
    can_take,
    keeps_its_past,
    named_by,
    players_of,
)
from kb.play.libraries import one_by_one, settle_hands_together
from kb.play.likeness import one_of_each
from kb.play.loops import Passes
from kb.play.play import Play
from kb.rulings.registry import procedure
from ontology.messages import say

S = TypeVar("S", bound=Step)
# It gives the events that it proposes, which then happen at once; or None, once it has done all itself.
Verb: TypeAlias = Callable[[Play, Frame, S], Iterable[Event] | None]
# A step that holds others. It is given all the frames that follow it together, and keeps them together.
Joint: TypeAlias = Callable[[Play, Sequence[Frame], S], None]
Possibility: TypeAlias = Callable[[Play, Frame, S], bool]

_VERBS: dict[type, Verb[Any]] = {}
_JOINTS: dict[type, Joint[Any]] = {}
_POSSIBLE: dict[type, Possibility[Any]] = {}


def verb(kind: type[S], *rules: str) -> Callable[[Verb[S]], Verb[S]]:
    """Declares how a kind of step is carried out, and by which rules."""

    def declare(function: Verb[S]) -> Verb[S]:
        _VERBS[kind] = declared = procedure(*rules)(function) if rules else function
        return declared

    return declare


def joint(kind: type[S], *rules: str) -> Callable[[Joint[S]], Joint[S]]:
    def declare(function: Joint[S]) -> Joint[S]:
        _JOINTS[kind] = declared = procedure(*rules)(function) if rules else function
        return declared

    return declare


def possible_if(*kinds: type[Step]) -> Callable[[Possibility[Any]], Possibility[Any]]:
    """Declares when a player may choose to follow such a step (608.2d). By default, if it has its objects."""

    def declare(function: Possibility[Any]) -> Possibility[Any]:
        _POSSIBLE.update(dict.fromkeys(kinds, function))
        return function

    return declare


def follow(play: Play, frame: Frame, steps: Steps) -> None:
    follow_together(play, [frame], steps)


def follow_together(play: Play, frames: Sequence[Frame], steps: Steps, *, at_once: bool = False) -> None:
    """For several players or objects, each step happens for all of them at once (608.2e-f)."""
    proposed: list[tuple[Frame, Step, list[Event]]] = []
    for step in steps if frames else ():
        if play.game.over:
            return
        if is_a_joint := type(step) in _JOINTS:
            _JOINTS[type(step)](play, frames, step)
        taken: dict[str, frozenset[str]] = {}
        for frame in () if is_a_joint else frames:
            if not hasattr(step, "steps"):
                frame.memory = frame.memory.updated(
                    {step.key: (), f"{step.key}.done": (), f"{step.key}.amount": 0, "done": 1}
                )
            frame.taken = taken.get(frame.actor, frozenset())
            if (events := _VERBS[type(step)](play, frame, step)) is not None:
                proposed.append((frame, step, list(events)))
            if len(frames) > 1 and isinstance(step, Move | Sacrifice | Discard | Destroy | Search):
                taken[frame.actor], frame.taken = frame.taken.union(frame.recall(step.key)), frozenset()
        if proposed and (step is steps[-1] or not getattr(step, "with_the_next", at_once)):
            done = happen(play, [event.but(part=place) for place, each in enumerate(proposed) for event in each[2]])
            for place, each in enumerate(proposed):
                note_results(*each, [event for event in done if event.part == place])
            proposed = []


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
    if isinstance(step, Destroy | Mill):
        memory[f"{step.key}.buried"] = tuple(_result_of(each)[0] or "" for each in meant if each.to == "graveyard")
    if isinstance(step, DealDamage):
        memory[f"{step.key}.excess"] = sum({each.what: each.total for each in meant}.values())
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


def as_quoted(item: GameObject | None, sentence: str) -> str:
    """The sentences of a keyword or of a granted ability are in our words, so the whole ability is quoted."""
    if item is None or item.kind != "ability" or not item.text or sentence in item.text:
        return sentence
    return (
        sentence if item.rule in ("603.7", "603.12") and sentence[:1].isupper() and "~" not in sentence else item.text
    )


@verb(AtOnce)
def _at_once(play: Play, frame: Frame, step: AtOnce) -> None:
    follow_together(play, [frame], step.steps, at_once=True)


@joint(Sentence)
def _sentence(play: Play, frames: Sequence[Frame], step: Sentence) -> None:
    outer, frame = play.source, frames[0]
    play.source = (
        frame.source or "",
        play.label(frame.source),
        as_quoted(frame.item, step.text) if outer is None or not frame.replacing else outer[2],
    )
    follow_together(play, frames, step.steps)
    play.source = outer


@verb(UnreadStep)
def _unread(play: Play, frame: Frame, step: UnreadStep) -> None:
    play.cant_read(play.label(frame.source), as_quoted(frame.item, step.text))


def _in_batches(play: Play, frame: Frame, step: By | ForEach, frames: list[Frame]) -> Iterator[list[Frame]]:
    """One library's top card can't be taken for several at once, so they have turns, in a chosen order (608.2f)."""

    def is_about_each(text: object) -> bool:
        return any(isinstance(part, Remembered) and part.key == step.key for part in walk(text))

    tops = (each for each in walk(step.steps) if isinstance(each, TopCards | RevealUntil)) if frames[1:] else ()
    if isinstance(step, By) or all(map(is_about_each, tops)):
        yield frames
        return
    left = {each.recall(step.key)[0]: each for each in frames}
    while left:
        options = one_of_each(play.game, left) if is_about_each(step.steps) else list(left)[:1]
        yield [left.pop(play.choose(frame.actor, "objects", options, ordinary=0))]


def for_each_of(play: Play, frame: Frame, step: By | ForEach, names: Sequence[str]) -> None:
    loop = Passes(play, frame, step, names)
    for together in _in_batches(play, frame, step, loop.frames):
        follow_together(play, together, step.steps)
    loop.end()


@joint(By, "608.2e", "101.4")
def players_act_in_apnap_order(play: Play, frames: Sequence[Frame], step: By) -> None:
    """Within a loop, as in "for each land, its controller sacrifices it", the passes of all go together."""
    first, loops = step.steps[0] if step.steps else None, []
    if frames[1:] and any(isinstance(each, TopCards | RevealUntil) for each in walk(step.steps)):
        order = players_of(play, frames[0], Who.ANY)

        def place(frame: Frame) -> int:
            return min(map(order.index, players_of(play, frame, step.players)), default=0)

        for frame in (
            frames if any(isinstance(each, Pick) for each in walk(step.players)) else sorted(frames, key=place)
        ):
            players_act_in_apnap_order(play, [frame], step)
        return
    for frame in frames:
        players = players_of(play, frame, step.players)
        if len(players) > 1 and isinstance(first, Discard) and not isinstance(first.what, Pick | Remembered | Ref):
            settle_hands_together(play, players)
        loops.append(Passes(play, frame, step, players))
    follow_together(play, [each for loop in loops for each in loop.frames], step.steps)
    for loop in loops:
        loop.end()


@verb(ForEach, "608.2f")
def each_is_acted_on(play: Play, frame: Frame, step: ForEach) -> None:
    for_each_of(play, frame, step, one_by_one_where_piled(play, named_by(play, frame, step.each)))


def one_by_one_where_piled(play: Play, names: list[str]) -> list[str]:
    return [each for name in names for each in (one_by_one(play, [name]) if name in play.game.objects else [name])]


@verb(AllOrNothing, "118.12")
def cost_is_paid_in_full_or_not_at_all(play: Play, frame: Frame, step: AllOrNothing) -> None:
    if is_possible(play, frame, step.steps, wholly=True):
        follow(play, frame, step.steps)
    else:
        frame.keep("done", 0)


@verb(Let, "608.2h", "107.3c")
def x_is_worked_out_once(play: Play, frame: Frame, step: Let) -> None:
    first = next((place for place, each in enumerate(step.steps) if asks_for_x(each)), len(step.steps))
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
