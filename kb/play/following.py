"""Following a program's steps in the order written (608.2c), with the words that join them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.oracle.casting.costs import asks_for_x
from kb.oracle.casting.steps import CastCard
from kb.oracle.events import Kind
from kb.oracle.programs import (
    AllOrNothing,
    AtOnce,
    By,
    Either,
    ForEach,
    If,
    Let,
    May,
    Pick,
    Repeat,
    Sentence,
    Step,
    Steps,
    TopCards,
    Unless,
    UnreadStep,
)
from kb.oracle.replacements import Cancel
from kb.oracle.steps import (
    CastNow,
    Create,
    DealDamage,
    Destroy,
    Discard,
    LoseLife,
    Mill,
    Move,
    Pay,
    RevealUntil,
    Sacrifice,
    Search,
)
from kb.oracle.terms import DONE, Not, Ref, Remembered
from kb.oracle.walking import walk
from kb.play.events import happen
from kb.play.frames import (
    Frame,
    amount_of,
    can_take,
    holds,
    is_in_a_hand,
    keeps_its_past,
    named_by,
    players_of,
    show_what_is_counted,
)
from kb.play.libraries import one_by_one, settle_hands_together
from kb.play.likeness import one_of_each
from kb.play.loops import Passes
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


def _in_step(play: Play, frames: Sequence[Frame], steps: Steps, *, at_once: bool = False) -> None:
    """For several players or objects, each step happens for all of them at once (608.2e-f)."""
    proposed: list[tuple[Frame, Step, list[Event]]] = []
    for step in steps:
        if play.game.over:
            return
        if frames[1:] and type(step) is By and all(isinstance(each, Create) for each in step.steps):
            _all_create_at_once(play, frames, step)
            continue
        taken: dict[str, frozenset[str]] = {}
        for frame in frames:
            if not hasattr(step, "steps"):
                frame.memory = frame.memory.updated(
                    {step.key: (), f"{step.key}.done": (), f"{step.key}.amount": 0, "done": 1}
                )
            frame.taken = taken.get(frame.actor, frozenset())
            if (events := _VERBS[type(step)](play, frame, step)) is not None:
                proposed.append((frame, step, list(events)))
            if len(frames) > 1 and isinstance(step, Move | Sacrifice | Discard | Destroy):
                taken[frame.actor], frame.taken = frame.taken.union(frame.recall(step.key)), frozenset()
        if proposed and (step is steps[-1] or not getattr(step, "with_the_next", at_once)):
            done = happen(play, [event.but(part=place) for place, each in enumerate(proposed) for event in each[2]])
            for place, each in enumerate(proposed):
                note_results(*each, [event for event in done if event.part == place])
            proposed = []


def _all_create_at_once(play: Play, frames: Sequence[Frame], step: By) -> None:
    loops = [Passes(play, frame, step, players_of(play, frame, step.players)) for frame in frames]
    _in_step(play, [each for loop in loops for each in loop.frames], step.steps)
    for loop in loops:
        loop.end()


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


def _keeping_done(play: Play, frame: Frame, steps: Steps) -> None:
    """ "If you do, ... If you don't, ..." both ask about the same step."""
    done = frame.memory.get("done")
    follow(play, frame, steps)
    if done is not None and not any(isinstance(step, May | Unless) for step in walk(steps)):
        frame.keep("done", done)


def as_quoted(item: GameObject | None, sentence: str) -> str:
    """The sentences of a keyword or of a granted ability are in our words, so the whole ability is quoted."""
    if item is None or item.kind != "ability" or not item.text or sentence in item.text:
        return sentence
    return (
        sentence if item.rule in ("603.7", "603.12") and sentence[:1].isupper() and "~" not in sentence else item.text
    )


@verb(AtOnce)
def _at_once(play: Play, frame: Frame, step: AtOnce) -> None:
    _in_step(play, [frame], step.steps, at_once=True)


@verb(Sentence)
def _sentence(play: Play, frame: Frame, step: Sentence) -> None:
    outer = play.source
    play.source = (
        frame.source or "",
        play.label(frame.source),
        as_quoted(frame.item, step.text) if outer is None or not frame.replacing else outer[2],
    )
    follow(play, frame, step.steps)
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
        _in_step(play, together, step.steps)
    loop.end()


@verb(By, "608.2e", "101.4")
def players_act_in_apnap_order(play: Play, frame: Frame, step: By) -> None:
    players, first = players_of(play, frame, step.players), step.steps[0] if step.steps else None
    if len(players) > 1 and isinstance(first, Discard) and not isinstance(first.what, Pick | Remembered | Ref):
        settle_hands_together(play, players)
    for_each_of(play, frame, step, players)


@verb(ForEach, "608.2f")
def each_is_acted_on(play: Play, frame: Frame, step: ForEach) -> None:
    for_each_of(play, frame, step, one_by_one_where_piled(play, named_by(play, frame, step.each)))


def one_by_one_where_piled(play: Play, names: list[str]) -> list[str]:
    return [each for name in names for each in (one_by_one(play, [name]) if name in play.game.objects else [name])]


@verb(May, "603.5", "608.2d", "118.12")
def player_may(play: Play, frame: Frame, step: May) -> None:
    is_costly, topic = isinstance(step.steps[0], _COSTLY), "pay" if isinstance(step.steps[0], Pay) else ""
    ordinary = None if is_costly else 0
    if not is_costly and _offers_to_play_an_unlisted_card(play, frame, step.steps[0]):
        frame.keeps_to_the_listed = True
        if is_possible(play, frame, step.steps):
            play.assume(say("play-chooses-a-listed-card", player=frame.actor, card=play.label(frame.source)))
        else:
            frame.keeps_to_the_listed, ordinary = False, 1
    if ordinary != 1 and not is_possible(play, frame, step.steps):
        frame.keep("done", 0)
    elif play.choose(frame.actor, "may", [True, False], ordinary=ordinary, topic=topic):
        follow(play, frame, step.steps)
        frame.keep("done", 1)
    else:
        play.tell(say("play-declines", player=frame.actor, card=play.label(frame.source)), frame.source, rule="608.2d")
        frame.keep("done", 0)
    frame.keeps_to_the_listed = False


def _offers_to_play_an_unlisted_card(play: Play, frame: Frame, step: Step) -> bool:
    """With ordinary choices, a player takes up such an offer with a listed card, or not at all."""
    what = getattr(step, "what", None)
    if not (play.chooser.takes_the_ordinary and isinstance(what, Pick) and is_in_a_hand(what.among)):
        return False
    if (isinstance(step, Move) and step.to != "battlefield") or not isinstance(step, Move | CastCard | CastNow):
        return False
    hand = (each for each in play.game.in_zone("hand") if each.owner == frame.actor)
    return play.game.players[frame.actor].cards_in_hand is None or any(each.unlisted for each in hand)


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
        show_what_is_counted(play, frame.view, step.condition)
        told = say("play-condition-met" if is_met else "play-condition-not-met", card=play.label(frame.source))
        play.explain(told, frame.source, rule="614.15" if is_met and step.order[0] == "otherwise" else "608.2c")
    _keeping_done(play, frame, step.steps if is_met else step.otherwise)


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
