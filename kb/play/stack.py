"""Triggered abilities go on the stack (603.3), and the top of the stack resolves (608)."""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from kb.game.happenings import Entry, Event
from kb.game.layers import View, board_of
from kb.game.objects import Aimed, GameObject, successor
from kb.game.state import Game
from kb.game.usage import times_used, with_use
from kb.legality.casting.proposals import UPGRADES
from kb.oracle.abilities import Triggered
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.stack import LEGAL_TARGETS, StillResolves
from kb.oracle.programs import Modes, Program, UnreadStep
from kb.oracle.terms import Unstated
from kb.oracle.walking import walk
from kb.oracle.watching.causes import FINAL_CHAPTER
from kb.oracle.watching.this_turn import TIMES_ACTIVATED, TIMES_RESOLVED
from kb.play.chronicle import note_a_resolution
from kb.play.events import happen
from kb.play.following import as_quoted, follow, verb
from kb.play.frames import Frame
from kb.play.fresh_modes import modes_are_used_up, was_chosen
from kb.play.likeness import as_a_trigger
from kb.play.memories import keys_used, nothing_yet
from kb.play.performing.making import onto_the_stack
from kb.play.play import Play
from kb.play.settling import settle
from kb.play.state_based.permanents import final_chapter
from kb.play.targeting import (
    aimed_at,
    becomes_the_target,
    can_be_aimed,
    choose_targets,
    division_is_announced,
    slots_of,
    targets_are_checked_again,
)
from kb.play.triggers import intervening_if_fails
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import listed, say

# With ordinary choices, more abilities than this that triggered together aren't tried in every order.
_MOST_IN_ANY_ORDER = 6
_MOST_ALIKE_IN_ANY_ORDER = 2
# A note: the batch and the text of the ability that last resolved out of so many.
_RESOLVING_IN_A_ROW = "resolving in a row"


def is_upgraded(item: GameObject) -> bool:
    return item.cast is not None and not set(item.cast.paid).isdisjoint(UPGRADES)


def must_be_read(play: Play, item: GameObject, *programs: Program) -> None:
    for program in programs:
        if program.targeting.unread:
            play.cant_read(item.label, program.targeting.unread)
        if text := unread_in(program):
            play.cant_read(item.label, as_quoted(item, text))


@lru_cache(maxsize=1024)
def unread_in(program: Program) -> str:
    """A later sentence may change an earlier one (608.2c), so none is followed unless all are read."""
    for step in program.steps:
        for part in walk(step):
            if isinstance(part, UnreadStep | Unstated):
                return part.text if isinstance(part, UnreadStep) else getattr(step, "text", part.text)
    return ""


@procedure("603.3b", "603.3", "603.3c", "603.3d", "800.4d", "115.1d", "405.3", "700.2b")
def next_trigger_goes_on_the_stack(play: Play) -> None:
    """In APNAP order. The order of one player's own is left open until one of them is to resolve."""
    game = play.game
    order = game.table.turn_order(game.active or game.table.playing[0])
    item = min(game.waiting, key=lambda each: order.index(each.controller) if each.controller in order else -1)
    if not any(each.batch for each in game.waiting):
        if len({each.controller for each in game.waiting}) > 1:
            play.tell(say("play-apnap"), *(each.source for each in game.waiting), weight=Weight.IN_DOUBT)
        stamp = play.new_timestamp()
        sides = {name: order.index(game.table.side(name)[0]) + 1 for name in order}
        play.change(
            waiting=tuple(each.but(batch=stamp * 1000 + sides.get(each.controller, 0)) for each in game.waiting)
        )
        item = play.game.waiting[game.waiting.index(item)]
    elif not item.batch:
        item = next(each for each in sorted(game.waiting, key=lambda each: each.batch) if each.batch)
    play.change(waiting=tuple(each for each in play.game.waiting if each is not item))
    if game.table.has_left(item.controller):
        play.tell(say("play-no-ability-for-the-departed", player=item.controller), item.source, rule="800.4d")
        return
    assert item.program is not None
    if item.program.targeting.unread:
        must_be_read(play, item, item.program)
    modes = choose_modes(play, play.game, item, item.program)
    aims = (
        None
        if modes is None
        else choose_targets(
            play, play.game, item, slots_of(item.program, modes, upgraded=_source_was_upgraded(play, item))
        )
    )
    aims = None if aims is None else division_is_announced(play, play.game, item, aims) if aims else aims
    if aims is None:
        play.tell(
            say("play-trigger-has-no-target", card=item.label),
            item.source,
            rule="603.3c" if modes is None else "603.3d",
            weight=Weight.EXCEPTION,
        )
        return
    placed = onto_the_stack(play, item.but(modes=modes, **aimed_at(aims)))
    modes_are_used_up(play, placed)
    if placed.targets:
        play.tell(
            say("play-trigger-targets", card=item.label, targets=listed(map(play.label, placed.targets))),
            item.source,
            *placed.targets,
            rule="603.3d",
        )
    becomes_the_target(play, placed.id)


def _source_was_upgraded(play: Play, item: GameObject) -> bool:
    source = play.game.known(item.source or "")
    return source is not None and is_upgraded(source)


def choose_modes(
    play: Play, game: Game, item: GameObject, program: Program, *, entwined: bool = False
) -> tuple[int, ...] | None:
    """None where too few can be chosen (700.2a)."""
    choice = program.choice
    if choice is None:
        return ()
    for mode in choice.modes:
        if mode.program.targeting.unread:
            must_be_read(play, item, mode.program)
    view = View(item.controller, item.source or item.id, x=item.x, memory=item.memory)
    counts, upgraded = choice.counts, is_upgraded(item) or _source_was_upgraded(play, item)
    if choice.instead and (
        upgraded if choice.condition is None else play.sure(board_of(game).holds(choice.condition, view))
    ):
        counts = choice.instead
    able = [
        place
        for place, mode in enumerate(choice.modes, 1)
        if can_be_aimed(play, game, item, slots_of(mode.program, (), upgraded=upgraded))
    ]
    if choice.fresh:
        able = [place for place in able if not was_chosen(game, item, place)]
    pick = combinations_with_replacement if choice.repeats else combinations
    sizes = range(counts.stop) if choice.by_worth else [*counts, *([len(choice.modes)] if entwined else [])]
    options = [modes for size in dict.fromkeys(sizes) for modes in pick(able, size)]
    if choice.by_worth:
        options = [
            modes for modes in options if sum(choice.modes[each - 1].cost.count("{p}") for each in modes) in counts
        ]
    return (
        play.choose(None if choice.at_random else item.controller, "modes", options, about=item.source or item.id)
        if options
        else None
    )


def top_of_the_stack(play: Play) -> GameObject:
    *_, top = stack = list(play.game.in_zone("stack"))
    batch = [each for each in stack if each.batch and each.batch == top.batch]
    options = list({as_a_trigger(play.game, each): each for each in batch}.values()) if len(batch) > 1 else []
    if len(options) < 2:
        return top
    begun, text = play.game.notes.get(_RESOLVING_IN_A_ROW, (0, ""))
    most = _MOST_IN_ANY_ORDER if len({each.text for each in batch}) > 1 else _MOST_ALIKE_IN_ANY_ORDER
    is_in_rows = play.chooser.takes_the_ordinary and (len(batch) > most or begun == top.batch)
    if is_in_rows:
        play.assume(say("play-alike-triggers-in-a-row", player=top.controller))
        row = [each for each in options if (each.batch, each.text) == (begun, text)] or options
        options = list({each.text: each for each in reversed(row)}.values())
    first = play.choose(top.controller, "trigger-order", options, label=lambda each: each.label, about=top.source)
    if is_in_rows:
        play.note(_RESOLVING_IN_A_ROW, (first.batch, first.text))
    play.tell(
        say("play-orders-triggers", player=top.controller, card=first.label),
        *(each.source for each in batch),
        rule="603.3b",
        weight=Weight.IN_DOUBT,
    )
    return first


@procedure(
    "608.1", "608.2c", "608.2n", "117.4", "115.6", "117.7", "304.2", "307.2", "400.7f", "405.2", "405.5", "603.6e",
    "608.2m", "608.3b", "608.3e",
)  # fmt: skip
def top_of_the_stack_resolves(play: Play, item: GameObject | None = None) -> None:
    item = item or top_of_the_stack(play)
    # A long turn makes each look at its past dearer.
    play.allowance.spend(len(play.game.log) // 24)
    play.heed(about=[item.id])
    note_a_resolution(play, item)
    source = item.source or item.id if item.kind == "ability" else item.id
    frame = Frame(item.controller, source, item.controller, item.x, item.memory, item)
    frame.actor = next(iter(frame.recall("actor")), item.controller)
    outer, play.source = play.source, (source, item.label, item.text or "")
    fails = item.condition is not None and intervening_if_fails(play, item.condition, frame.view, on_resolution=True)
    aims = () if fails else targets_are_checked_again(play, item) or ()
    if item.targets and not fails and not any(each.targets for each in aims) and not _resolves_without_its_target(item):
        play.tell(
            say("play-does-not-resolve", card=item.label),
            item.id,
            source,
            *item.targets,
            rule="608.2b",
            weight=Weight.EXCEPTION,
        )
        if item.kind != "ability" and play.board[item.id].types.sure.isdisjoint(("instant", "sorcery")):
            play.explain(say("play-permanent-spell-checks-its-target", card=item.label), item.id, rule="608.3b")
        fails = True
    if not fails and item.kind != "ability" and play.board[item.id].types.sure.isdisjoint(("instant", "sorcery")):
        permanent_spell_enters(play, item, aims)
    elif not fails:
        _follow_its_text(play, frame, item.but(aims=aims))
    play.source = outer
    if item.id in play.game.objects and not play.game.over:
        _it_leaves_the_stack(play, play.game.objects[item.id], resolved=not fails)
    note_a_resolution(play)


def _resolves_without_its_target(item: GameObject) -> bool:
    """608.3b, or its own text."""
    if item.program and any(isinstance(step, StillResolves) for step in walk(item.program.steps)):
        return True
    return item.cast is not None and not {"bestow", "mutate"}.isdisjoint(item.cast.paid)


def _follow_its_text(play: Play, frame: Frame, item: GameObject) -> None:
    assert item.program is not None
    must_be_read(play, item, item.program, *item.program.chosen(item.modes))
    code = "play-ability-resolves" if item.kind == "ability" else "play-spell-resolves"
    play.tell(say(code, card=item.label), item.id, frame.source, *item.targets, rule="608.2c")
    if item.kind == "ability" and frame.source in play.game.past:
        play.explain(say("play-source-is-gone", card=item.label), frame.source, *item.targets, rule="113.7a")
        _aura_finds_itself(play, frame)
    frame.item = item
    frame.memory = nothing_yet(item.program, with_costs=item.states("marks")).updated(frame.memory)
    if TIMES_RESOLVED.key in keys_used(item.program):
        play.game = with_use(play.game, key := (frame.source, item.text, "resolved"))
        frame.keep(TIMES_RESOLVED.key, times_used(play.game, key))
    if TIMES_ACTIVATED.key in keys_used(item.program):
        uses = (each.by or "" for each in play.game.log if each.kind is Kind.ACTIVATE and each.what == frame.source)
        frame.keep(TIMES_ACTIVATED.key, sum(play.board[each].object.text == item.text for each in uses))
        play.assume(say("layers-nothing-earlier"))
    frame.keep(LEGAL_TARGETS.key, sum(len(each.targets) for each in item.aims or ()))
    _with_its_targets(frame, 0)
    follow(play, frame, item.program.steps)
    settle(play)
    if item.rule == "714.2b":
        _final_chapter_has_resolved(play, item)


def _final_chapter_has_resolved(play: Play, item: GameObject) -> None:
    saga = play.board[item.source or ""]
    chapters = (each.ability for each in saga.abilities if isinstance(each.ability, Triggered))
    if any(each.text == item.text and final_chapter(saga) in each.trigger.chapters for each in chapters):
        happen(play, [Event.of(kind=Kind.ACTION, what=saga.object.id, who=item.controller, detail=FINAL_CHAPTER)])


def _aura_finds_itself(play: Play, frame: Frame) -> None:
    """400.7f."""
    last = play.game.past[frame.source or ""].object
    now = play.game.objects.get(successor(last.id))
    if (
        last.attached_to in play.game.past
        and now
        and now.zone == "graveyard"
        and "triggered" in (frame.item or last).marks
    ):
        frame.keep("moved", (*frame.recall("moved"), last.id))


def _with_its_targets(frame: Frame, part: int) -> None:
    assert frame.item is not None
    assert frame.item.program is not None
    programs = [frame.item.program, *frame.item.program.chosen(frame.item.modes)]
    targeting = programs[part].targeting
    for slot in (*targeting.slots, *(targeting.upgraded or ())):
        frame.keep(slot.key, ())
    for aimed in (each for each in frame.item.aims or () if each.part == part):
        frame.keep(aimed.slot.key, aimed.targets)
        for target, share in zip(aimed.targets, aimed.shares, strict=False):
            frame.keep(f"share of {target}", share)
    if targeting.upgraded and len(targeting.slots) == len(targeting.upgraded) == 1:
        chosen = frame.recall(targeting.slots[0].key) or frame.recall(targeting.upgraded[0].key)
        frame.keep(targeting.slots[0].key, chosen)


verb(StillResolves)(lambda *_: None)


@verb(Modes, "700.2", "700.2c")
def chosen_modes_are_followed(play: Play, frame: Frame, _: Modes) -> None:
    assert frame.item is not None
    assert frame.item.program is not None
    for part, mode in enumerate(frame.item.program.chosen(frame.item.modes), 1):
        _with_its_targets(frame, part)
        follow(play, frame, mode.steps)


@procedure("608.3a", "608.3c", "608.3f", "113.7a", "301.2", "302.2", "303.2", "303.4", "306.2")
def permanent_spell_enters(play: Play, item: GameObject, aims: tuple[Aimed, ...]) -> None:
    host = next((each.targets[0] for each in aims if each.targets and each.slot.text.startswith("enchant")), None)
    rule = "608.3f" if item.kind == "copy" else "608.3c" if host else "608.3a"
    play.tell(say("play-spell-resolves", card=item.label), item.id, host, rule=rule)
    entry = Entry.of(controller=item.controller, attached_to=host, face_down=item.face_down)
    happen(
        play,
        [Event.of(kind=Kind.MOVE, what=item.id, who=item.controller, origin="stack", to="battlefield", entry=entry)],
    )


def _it_leaves_the_stack(play: Play, item: GameObject, *, resolved: bool) -> None:
    if item.kind == "ability":
        last = play.board[item.id]
        objects = {name: each for name, each in play.game.objects.items() if name != item.id}
        play.change(objects=objects, past={**play.game.past, item.id: last})
        settle(play)
        return
    move = Event.of(
        kind=Kind.MOVE,
        what=item.id,
        who=item.controller,
        origin="stack",
        to="graveyard",
        tags=tagged("untold", *(["resolved"] if resolved else [])),
    )
    if any(each.to == "graveyard" and each.what == item.id for each in happen(play, [move])) and item.kind == "spell":
        play.tell(say("play-goes-to-graveyard", card=item.label), item.id, rule="608.2n")
