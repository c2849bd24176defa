"""When two objects, or two states of a game, are as good as the same, so that only one need be tried."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from kb.game.happenings import Delayed, Event, Lasting
from kb.game.layers.characteristics import Characteristics
from kb.game.objects import OURS, GameObject
from kb.game.records import FrozenMap
from kb.game.requests.game import Player
from kb.game.state import Game
from kb.oracle.abilities import static_clauses
from kb.oracle.changes import Change, ModifySize
from kb.oracle.events import Kind
from kb.oracle.programs import Program
from kb.oracle.terms import AS_IT_WAS, Condition, ExiledWith, Ref, Remembered, These
from kb.oracle.walking import walk
from kb.oracle.watching.triggers import TRIGGER_KEY
from kb.play.play import Play

# The ids that a request's later steps or its queries name. Such an object is like no other.
NAMED = "named"
MOST_OPTIONS = 400
_NOT_ITS_STATE = frozenset({"id", "timestamp", "incarnation", "match", "own", "card", "batch", "count", "shuffled"})
_PARTIES = (
    *(f"{TRIGGER_KEY}.{role}" for role in ("subject", "other", "who", "by", "cause", "amount", f"subject{AS_IT_WAS}")),
    "moved",
)
_OF_NO_MOMENT = (Kind.STEP_BEGINS, Kind.STEP_ENDS, Kind.TURN_BEGINS, Kind.CLEANUP)


@lru_cache(maxsize=512)
def state_of(found: GameObject) -> Hashable:
    fields = frozenset(item for item in vars(found).items() if item[1] and item[0] not in _NOT_ITS_STATE)
    return found.face and (found.face.name, found.face.type_line), found.own and id(found.own.card), fields


@lru_cache(maxsize=512)
def _what_it_speaks_of(program: Program | None, condition: Condition | None) -> tuple[bool, frozenset[str]]:
    """Whether of its source, and which of the things that it remembers."""
    parts = list(walk((program, condition)))
    keys = frozenset(part.key for part in parts if isinstance(part, Remembered))
    speaks_of_its_source = any(isinstance(part, Ref | ExiledWith) for part in parts)
    follows_a_card = speaks_of_its_source or not keys.isdisjoint(_PARTIES[:2])
    return speaks_of_its_source, keys | {"moved"} if follows_a_card else keys


def as_a_trigger(game: Game, item: GameObject) -> Hashable:
    """Of sources in the same state, it doesn't matter whose ability resolves first, unless it speaks of its source.

    Nor does it matter what set it off, unless it speaks of that.
    """
    source = game.known(item.source or "")
    speaks_of_its_source, spoken_of = _what_it_speaks_of(item.program, item.condition)
    if unused := [key for key in item.memory if key in _PARTIES and key not in spoken_of]:
        item = item.but(memory=FrozenMap({key: kept for key, kept in item.memory.items() if key not in unused}))
    if source is None or source.origin in game.notes.get(NAMED, ()) or speaks_of_its_source:
        return state_of(item)
    return state_of(item.but(source=None)), state_of(source)


def _references(game: Game) -> dict[str, list[Hashable]]:
    """For each object, all that points at it."""
    found: dict[str, list[Hashable]] = {}
    for each in (*game.objects.values(), *game.waiting):
        kept = (name for names in each.memory.values() if isinstance(names, tuple) for name in names)
        for name in (
            each.attached_to,
            each.attacking,
            each.source,
            each.exiled_by,
            *each.blocking,
            *each.targets,
            *kept,
        ):
            if name:
                found.setdefault(name, []).append(each.id)
    holders: tuple[Lasting | Delayed, ...] = (*game.lasting, *game.delayed)
    for place, holder in enumerate(holders):
        subject = holder.clause.subject if isinstance(holder, Lasting) else None
        kept = (name for names in holder.memory.values() if isinstance(names, tuple) for name in names)
        for name in {*(subject.names if isinstance(subject, These) else ()), *kept, holder.source}:
            found.setdefault(name or "", []).append(place)
    for event in game.log:
        for role, name in (("what", event.new or event.what), ("by", event.by)):
            if name and event.kind is not Kind.DRAW and event.to in ("", "battlefield"):
                found.setdefault(name, []).append((event.kind, role, event.amount, event.detail))
    for key, turn in game.notes.get("used", ()):
        found.setdefault(key[0], []).append((key[1:], turn))
    return found


def alike(game: Game, names: Iterable[str]) -> list[list[str]]:
    """The names in groups that nothing tells apart."""
    names = list(names)
    if len(names) < 2:
        return [names] if names else []
    groups: dict[Hashable, list[str]] = {}
    references, named = game.derived(_references), game.notes.get(NAMED, ())
    for name in names:
        found = game.objects.get(name)
        key = name if found is None or found.origin in named else (state_of(found), tuple(references.get(name, ())))
        groups.setdefault(key, []).append(name)
    return list(groups.values())


def one_of_each(game: Game, names: Iterable[str]) -> list[str]:
    return [group[0] for group in alike(game, names)]


def selections(game: Game, names: Iterable[str], least: int, most: int | None) -> Iterator[tuple[str, ...]]:
    """Each way to take so many, the largest first. A pile of cards may be in one several times."""
    groups = [
        [name for name in group for _ in range(min(game.objects[name].count, most or 8) if name in game.objects else 1)]
        for group in alike(game, names)
    ]
    available = sum(map(len, groups))
    for count in range(min(available, available if most is None else most), min(least, available) - 1, -1):
        yield from _taking(groups, count)


def _taking(groups: Sequence[list[str]], count: int, before: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not count:
        yield before
        return
    later = sum(map(len, groups))
    for place, group in enumerate(groups, 1):
        later -= len(group)
        for taken in range(min(count, len(group)), max(0, count - later - 1), -1):
            yield from _taking(groups[place:], count - taken, (*before, *group[:taken]))


def choose_among(
    play: Play,
    player: str | None,
    kind: str,
    options: Iterable[tuple[str, ...]],
    *,
    ordinary: int | None = None,
    about: str | None = None,
) -> tuple[str, ...] | None:
    """None where there is no option."""
    some = list(islice(options, MOST_OPTIONS + 1))
    play.allowance.spend(len(some))
    if ordinary is not None and some:
        ordinary %= len(some)
    return (
        play.choose(player, kind, some, open_ended=len(some) > MOST_OPTIONS, ordinary=ordinary, about=about)
        if some
        else None
    )


def signature(game: Game) -> Hashable:
    """Two games with the same one have the same future."""
    board = game.memo.get("board")
    pointed_at = {name for each in game.objects.values() for name in each.targets}
    pointed_at |= {
        name
        for each in game.objects.values()
        if each.kind == "ability"
        for names in each.memory.values()
        if isinstance(names, tuple)
        for name in names
    }
    loose, ordered = [], []
    batches: dict[int, list[Hashable]] = {}
    for each in game.objects.values():
        is_anonymous = not each.origin and each.id not in pointed_at
        state = (None if is_anonymous else each.id, each.count, bool(each.shuffled), state_of(each))
        if each.batch:
            if each.batch not in batches:
                ordered.append(batches.setdefault(each.batch, []))
            batches[each.batch].append(state)
        elif each.zone in ("stack", "library") or (each.zone == "battlefield" and _has_a_say_in_layers(board, each)):
            ordered.append([state])
        else:
            loose.append(state)
    return (
        frozenset(loose),
        tuple(frozenset(Counter(group).items()) for group in ordered),
        tuple(map(_of_player, game.players.values())),
        frozenset(
            Counter(_of_effect(each) for each in game.lasting if isinstance(each.clause.effect, ModifySize)).items()
        ),
        tuple(_of_effect(each) for each in game.lasting if not isinstance(each.clause.effect, ModifySize)),
        frozenset(Counter(map(_of_effect, game.delayed)).items()),
        frozenset(Counter(map(state_of, game.waiting)).items()),
        frozenset(Counter(_of_event(each) for each in game.log if each.kind not in _OF_NO_MOMENT).items()),
        game.last_turn and frozenset(Counter(map(_of_event, game.last_turn)).items()),
        frozenset((name, _of_the_past(each)) for name, each in game.past.items() if name[0] != OURS),
        frozenset(Counter(game.triggered).items()),
        frozenset(game.phased_out),
        (game.turn, game.step, game.agenda, game.active, game.marks, game.outcomes, game.notes, game.over),
    )


def _of_player(player: Player) -> Hashable:
    return tuple([frozenset(value.items()) if isinstance(value, dict) else value for value in vars(player).values()])


def _has_a_say_in_layers(board: object, found: GameObject) -> bool:
    """Whether its timestamp may matter."""
    known = getattr(board, "objects", {}).get(found.id)
    effects = (clause.effect for held in (known.abilities if known else ()) for clause in static_clauses(held.ability))
    return any(isinstance(effect, Change) and not isinstance(effect, ModifySize) for effect in effects)


def _of_effect(effect: Lasting | Delayed) -> Hashable:
    return frozenset(item for item in vars(effect).items() if item[0] != "timestamp")


def _of_event(event: Event) -> Hashable:
    parties = [name and name[0] != OURS and name for name in (event.what, event.who, event.by)]
    return event.kind, *parties, event.amount, event.detail, event.tags, event.to


def _of_the_past(found: Characteristics) -> Hashable:
    return found.power, found.toughness, found.controller, found.object.counters, len(found.abilities), found.types.sure
