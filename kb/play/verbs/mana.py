"""Adding mana (106), and triggered mana abilities (605.4)."""

from itertools import combinations_with_replacement

from kb.game.happenings import Event
from kb.game.layers import Unknown
from kb.game.layers.choices import choice_is_undefined, chosen_color
from kb.game.objects import GameObject
from kb.oracle.abilities import parts_of
from kb.oracle.aftermath import program_of
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.mana import AddManaLike, ProduceInstead
from kb.oracle.programs import NOTHING, UnreadStep
from kb.oracle.replacements import Replacement
from kb.oracle.steps import AddMana
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import Fits, Has, Ref
from kb.oracle.walking import walk
from kb.play.events import after
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of, fitting, holds
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say

_MOST_MIXED = 6
_TYPES = "WUBRGC"


def _options(play: Play, frame: Frame, options: tuple[str, ...]) -> list[str]:
    if "chosen" not in options:
        return list(options)
    if choice_is_undefined(play.board, frame.view):
        return [each for each in options if each != "chosen"] or [""]
    color = chosen_color(play.board, frame.view)
    chosen = play.suppose(color, "WUBRG") if isinstance(color, Unknown) else color
    return list(dict.fromkeys(chosen if each == "chosen" else each for each in options))


def _adding(play: Play, frame: Frame, mana: str) -> Event:
    """Tagged with its types, and with whether its source was tapped for it (106.12)."""
    is_activated = frame.item is not None and "activated" in frame.item.marks
    last = next(
        (
            each
            for each in reversed(play.game.log)
            if each.what == frame.source and each.kind in (Kind.TAP, Kind.ADD_MANA)
        ),
        None,
    )
    is_tapped_for_it = is_activated and last is not None and last.kind is Kind.TAP and "for mana" in last.tags
    return frame.event(
        Kind.ADD_MANA, what=frame.source, detail=mana, tags=_tags_of(mana) | tagged(*["for mana"] * is_tapped_for_it)
    )


def _tags_of(mana: str) -> frozenset[str]:
    return tagged(*mana, *["several"] * (len(mana) > 1))


MANA_IS_COUNTED = "mana is counted"


def _has_all_they_need(play: Play, frame: Frame) -> bool:
    """Then which mana it is can't matter, unless a query asks."""
    return play.game.players[frame.actor].mana is None and MANA_IS_COUNTED not in play.game.notes


@verb(AddMana)
def _add_mana(play: Play, frame: Frame, step: AddMana) -> list[Event]:
    count = min(amount_of(play, frame, step.amount), 1000)
    if _has_all_they_need(play, frame):
        return [_adding(play, frame, "")] if count else []
    if step.restricted:
        play.cant_read(play.label(frame.source), play.source[2] if play.source else "")
    options = _options(play, frame, step.options)
    if step.mixed:
        mixes = ["".join(each) for each in combinations_with_replacement(options, min(count, _MOST_MIXED))]
        runs = [mix + mix[-1:] * (count - _MOST_MIXED) for mix in mixes]
    else:
        runs = [option * count for option in options]
    is_open = step.mixed and count > _MOST_MIXED
    mana = play.choose(frame.actor, "mana", runs, ordinary=0 if is_open else None, open_ended=is_open)
    return [_adding(play, frame, mana)] if mana else []


def _could_produce(play: Play, name: str, asking: frozenset[str]) -> set[str]:
    """Whatever its abilities cost. Permanents that only copy each other produce nothing."""
    found, types = play.board[name], set[str]()
    own = Frame(found.object.controller, name, found.object.controller, memory=found.object.memory)
    types.update(
        letter for land, letter in BASIC_LAND_TYPES.items() if holds(play, own, Fits(Ref.SELF, Has("subtypes", land)))
    )
    programs = (program_of(part) for held in found.abilities if play.sure(held.sure) for part in parts_of(held.ability))
    for step in (step for program in programs if program for step in walk(program.steps)):
        if isinstance(step, AddMana):
            types.update(*_options(play, own, step.options))
        elif isinstance(step, AddManaLike):
            types |= _types_like(play, own, step, asking | {name})
        elif isinstance(step, UnreadStep) or "Mana" in type(step).__name__:
            play.cant_read(found.label, found.object.face.text if found.object.face else "")
    return types


def _types_like(play: Play, frame: Frame, step: AddManaLike, asking: frozenset[str] = frozenset()) -> set[str]:
    types: set[str] = set()
    for name in (each for each in fitting(play, frame, step.objects) if each not in asking):
        if step.by == "colors":
            types.update(
                color for color in "WUBRG" if play.sure(play.board.matches(Has("colors", color), name, frame.view))
            )
        elif step.by == "produced":
            made = (each.detail for each in reversed(play.game.log) if each.kind is Kind.ADD_MANA and each.what == name)
            types.update(next(made, ""))
        else:
            types |= _could_produce(play, name, asking)
    return types - {"C"} if step.colored_only else types


@verb(AddManaLike, "106.7", "106.5")
def mana_takes_its_type_from_objects(play: Play, frame: Frame, step: AddManaLike) -> list[Event]:
    if _has_all_they_need(play, frame):
        return [_adding(play, frame, "")]
    is_replaced = any(
        each.kind is Kind.ADD_MANA for force in play.board.in_force(Replacement) for each in force.effect.of
    )
    if step.by == "could produce" and is_replaced:
        play.cant_read(play.label(frame.source), play.source[2] if play.source else "")
    if not (types := sorted(_types_like(play, frame, step), key=_TYPES.index)):
        play.tell(
            say("action-adds-no-mana", card=play.label(frame.source)),
            frame.source,
            frame.actor,
            rule="106.5",
            weight=Weight.EXCEPTION,
        )
        return []
    mana = "".join(types) if step.of_each else play.choose(frame.actor, "mana", types)
    return [_adding(play, frame, mana * amount_of(play, frame, step.amount))]


@verb(ProduceInstead, "106.12b")
def other_mana_is_produced(play: Play, frame: Frame, step: ProduceInstead) -> None:
    if frame.replacing is None or (event := frame.replacing.event) is None or not event.detail:
        return
    mana = event.detail * step.times
    if step.options:
        mana = play.choose(frame.actor, "mana", _options(play, frame, step.options)) * (
            len(mana) if step.keeps_the_amount else 1
        )
    frame.replacing.event = event.but(detail=mana, tags=event.tags - _tags_of(_TYPES) | _tags_of(mana))


@after(Kind.ADD_MANA, "605.4a", "605.1b")
def triggered_mana_abilities_resolve_at_once(play: Play, _: list[Event]) -> None:
    while item := next((each for each in play.game.waiting if _is_a_mana_ability(play, each)), None):
        play.change(waiting=tuple(each for each in play.game.waiting if each is not item))
        play.tell(
            say("action-mana-trigger-resolves", card=play.label(item.source)),
            item.source,
            item.controller,
            weight=Weight.BASIC,
        )
        frame = Frame(item.controller, item.source, item.controller, item.x, item.memory, item)
        follow(play, frame, item.program.steps if item.program else ())


def _is_a_mana_ability(play: Play, item: GameObject) -> bool:
    watching = (each for kind in (Kind.TAP, Kind.ADD_MANA) for each in play.board.watching.get(kind, ()))
    if not any(
        ("for mana" in pattern.tags or pattern.kind is Kind.ADD_MANA) and watcher.ability.text == item.text
        for watcher, pattern in watching
    ):
        return False
    program = item.program or NOTHING
    return not program.slots() and any(isinstance(step, AddMana | AddManaLike) for step in walk(program.steps))
