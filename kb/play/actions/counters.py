"""Proliferate, monstrosity, adapt, bolster, blight, endure and time travel; moving and doubling counters."""

from collections.abc import Iterator
from itertools import chain

from kb.game.happenings import Event
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.actions.counters import (
    Adapt,
    Blight,
    Bolster,
    DoubleCounters,
    Endure,
    Monstrosity,
    MoveCounters,
    Proliferate,
    TimeTravel,
)
from kb.oracle.actions.tokens import token_called
from kb.oracle.events import Kind
from kb.oracle.steps import Create
from kb.oracle.terms import ALWAYS, CREATURE, Fits, HasKeyword, InZone, Marked, Ref, Related, Variable, all_of
from kb.play.actions.taking import (
    as_an_action,
    carry_out,
    just,
    on_the_battlefield,
    one_at_a_time,
    permanents_of,
    pick_one,
    put_on,
)
from kb.play.events import happen
from kb.play.following import possible_if, verb
from kb.play.frames import Frame, amount_of, fitting, holds, named_by, take
from kb.play.likeness import choose_among, selections
from kb.play.performing.permanents import counters_of
from kb.play.performing.players import sharers
from kb.play.play import Play
from kb.play.verbs.permanents import mark, putting, removals
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

_HARMFUL = frozenset({"-1/-1", "poison", "rad", "stun", "age", "finality"})


def _kinds_on(play: Play, name: str) -> list[str]:
    """Speed is kept with a player's counters, but is none."""
    return [kind for kind, count in counters_of(play, name).items() if count and kind != "speed"]


def _helps(play: Play, player: str, name: str) -> bool:
    holder = name if name in play.game.players else play.game.objects[name].controller
    return play.game.table.same_team(player, holder) == _HARMFUL.isdisjoint(_kinds_on(play, name))


@verb(Proliferate, "701.34a", "701.34b")
def each_chosen_gets_one_more_of_each_kind(play: Play, frame: Frame, _: Proliferate) -> None:
    def process() -> None:
        everything = (*on_the_battlefield(play), *play.game.table.playing)
        holders = [name for name in everything if play.board.reaches(frame.view, name) and _kinds_on(play, name)]
        helpful = {name for name in holders if _helps(play, frame.actor, name)}
        others = (each for each in selections(play.game, holders, 0, None) if set(each) != helpful)
        options = chain([tuple(filter(helpful.__contains__, holders))], others)
        chosen = choose_among(play, frame.actor, "objects", options, ordinary=0) or ()
        play.tell(say("action-proliferates", player=frame.actor), frame.actor, *chosen, weight=Weight.BASIC)
        events = [putting(frame, name, kind, 1) for name in chosen for kind in _kinds_on(play, name)]
        happen(play, _once_for_a_team(play, events))

    as_an_action(play, frame.event(Kind.ACTION, detail="proliferate"), process)


def _once_for_a_team(play: Play, events: list[Event]) -> Iterator[Event]:
    poisoned: set[str] = set()
    for event in events:
        name = event.what or ""
        if event.detail != "poison" or name not in play.game.players:
            yield event
        elif name in poisoned:
            play.tell(say("action-team-is-poisoned-once", player=name), name, rule="701.34b", weight=Weight.EXCEPTION)
        else:
            poisoned.update(sharers(play, name, of_poison=True))
            yield event


@verb(Monstrosity, "701.37a", "701.37b", "701.37c")
def it_becomes_monstrous_once(play: Play, frame: Frame, step: Monstrosity) -> None:
    if (name := frame.source or "") not in on_the_battlefield(play):
        return
    if holds(play, frame, Fits(Ref.SELF, Marked("monstrous"))):
        play.tell(
            say("action-is-monstrous-already", card=play.label(name)), name, rule="701.37b", weight=Weight.EXCEPTION
        )
        return
    size = amount_of(play, frame, step.size)
    play.tell(say("action-becomes-monstrous", card=play.label(name)), name, weight=Weight.BASIC)
    put_on(play, frame, name, size)
    mark(play, name, "monstrous")
    if step.size is Variable.X:
        play.update(name, x=size)
        play.explain(say("play-x-is", card=play.label(name), x=size), name, rule="701.37c")
    happen(play, [frame.event(Kind.ACTION, what=name, detail="become monstrous")])


@verb(Adapt, "701.46a")
def it_adapts_if_it_has_no_counters(play: Play, frame: Frame, step: Adapt) -> None:
    if (name := frame.source or "") not in on_the_battlefield(play):
        return
    if counters_of(play, name).get("+1/+1"):
        play.tell(say("action-does-not-adapt", card=play.label(name)), name, weight=Weight.EXCEPTION)
        return
    play.tell(say("action-adapts", card=play.label(name)), name, weight=Weight.BASIC)
    put_on(play, frame, name, amount_of(play, frame, step.size))


@verb(Bolster, "701.39a")
def the_least_tough_is_bolstered(play: Play, frame: Frame, step: Bolster) -> None:
    sizes = {name: play.known(play.board[name].toughness) for name in permanents_of(play, frame, CREATURE)}
    if name := pick_one(play, frame, (name for name in sizes if sizes[name] == min(sizes.values()))):
        play.tell(say("action-bolsters", player=frame.actor, card=play.label(name)), name, weight=Weight.BASIC)
        put_on(play, frame, name, amount_of(play, frame, step.size))


def _open_to_blight(play: Play, frame: Frame) -> list[str]:
    creatures = permanents_of(play, frame, CREATURE)
    return [name for name in creatures if not play.sure(is_forbidden(play.board, putting(frame, name, "-1/-1", 1)))]


@procedure("701.68b")
def blight_needs_a_creature(play: Play, frame: Frame) -> bool:
    """Whether the player is unable to."""
    return not _open_to_blight(play, frame)


@possible_if(Blight)
def _can_blight(play: Play, frame: Frame, _: Blight) -> bool:
    return not blight_needs_a_creature(play, frame)


@verb(Blight, "701.68a", "701.68c", "701.68d")
def own_creature_is_blighted(play: Play, frame: Frame, step: Blight) -> None:
    def process() -> None:
        name = pick_one(play, frame, _open_to_blight(play, frame))
        frame.keep("done", int(name is not None))
        if name:
            frame.keep(step.key, [name])
            play.tell(say("action-blights", player=frame.actor, card=play.label(name)), name, weight=Weight.BASIC)
            put_on(play, frame, name, amount_of(play, frame, step.size), "-1/-1")

    as_an_action(play, frame.event(Kind.ACTION, detail="blight"), process)


@verb(Endure, "701.63a", "701.63b")
def counters_or_else_a_spirit(play: Play, frame: Frame, step: Endure) -> None:
    for name, player in one_at_a_time(play, frame, step.what):
        theirs, card = frame.for_actor(player), play.label(name)
        if not (size := amount_of(play, frame, step.size)):
            play.explain(say("action-endures-nothing", card=card), name, rule="701.63b")
            continue
        play.tell(say("action-endures", card=card, amount=size), name, weight=Weight.BASIC)
        can = name in on_the_battlefield(play) and not play.sure(
            is_forbidden(play.board, putting(theirs, name, "+1/+1", 1))
        )
        if can and play.choose(
            player, "endure", [True, False], about=name, asks=say("action-whether-counters", card=card)
        ):
            put_on(play, theirs, name, size)
        else:
            carry_out(play, theirs, Create(1, token_called(f"{size}/{size} white spirit creature")))


@verb(TimeTravel, "701.56a")
def time_counters_are_added_or_removed(play: Play, frame: Frame, _: TimeTravel) -> None:
    suspended = all_of(InZone("exile"), Related("owned by", just(frame.actor)), HasKeyword("suspend"))
    events = []
    for name in (*permanents_of(play, frame, ALWAYS), *fitting(play, frame, suspended)):
        if counters_of(play, name).get("time"):
            asks = say("action-how-time-changes", card=play.label(name))
            change = play.choose(frame.actor, "time-travel", [-1, 1, 0], about=name, asks=asks)
            event = putting(frame, name, "time", abs(change))
            events.append(event if change >= 0 else event.but(kind=Kind.REMOVE_COUNTERS))
    play.tell(say("action-time-travels", player=frame.actor), *(each.what for each in events), weight=Weight.BASIC)
    happen(play, events)


@verb(MoveCounters, "122.5")
def counters_move_only_if_both_halves_can_happen(play: Play, frame: Frame, step: MoveCounters) -> None:
    givers = take(play, frame, step, "battlefield")
    takers = (frame.followed(name) for name in named_by(play, frame, step.to))
    taker = next((name for name in takers if name in on_the_battlefield(play)), None)
    moved: list[Event] = []
    for giver in givers if taker else ():
        count = sum(number for kind, number in counters_of(play, giver).items() if step.kind in ("", kind))
        count = 0 if giver == taker else count if step.count is None else min(count, amount_of(play, frame, step.count))
        if step.up_to:
            count = play.choose(frame.actor, "how-many", range(count, -1, -1), about=giver)
        for removal in removals(play, frame, giver, step.kind, count):
            if not play.sure(is_forbidden(play.board, putting(frame, taker or "", removal.detail, 1))):
                moved.append(removal)
    if moved:
        play.tell(say("action-counters-move", card=play.label(taker)), taker, *givers, weight=Weight.BASIC)
    else:
        play.explain(say("action-no-counter-moves"), taker, *givers, weight=Weight.EXCEPTION)
    totals = {each.detail: sum(other.amount for other in moved if other.detail == each.detail) for each in moved}
    happen(play, [*moved, *(putting(frame, taker or "", kind, total) for kind, total in totals.items())])
    frame.memory = frame.memory.updated({f"{step.key}.amount": sum(totals.values()), "done": int(bool(moved))})


@verb(DoubleCounters, "701.10e")
def as_many_again_are_given(play: Play, frame: Frame, step: DoubleCounters) -> list[Event]:
    names = [frame.actor] if step.what is None else take(play, frame, step, "battlefield")
    for name in names:
        play.explain(say("action-counters-double", whom=play.label(name)), name, weight=Weight.BASIC)
    return [
        putting(frame, name, kind, counters_of(play, name)[kind]) for name in names for kind in _kinds_on(play, name)
    ]
