"""Triggered abilities that the stated game shows to have triggered, and the effects that they leave."""

from collections.abc import Iterator
from itertools import product

from kb.game.happenings import Event, Lasting
from kb.game.layers.board import Board, Watcher, board_of
from kb.game.layers.frequency import changes_of_frequency
from kb.game.layers.hindsight import as_it_resolved, where_no_counters_are_stated
from kb.game.layers.locking import locked_in
from kb.game.layers.truth import Truth, Unknown, both, every, negated, some, unknown
from kb.game.layers.unstated_copies import originals_that_matter
from kb.game.layers.watching import occurrences, remembered
from kb.game.records import EMPTY
from kb.game.state import Game
from kb.game.stated_copies import is_only_a_copy, reaches_others
from kb.oracle.abilities import Activated, Clause, Topic, Triggered, Unread, parts_of, static_clauses
from kb.oracle.aftermath import counters_put, left_by_entering, program_of, remnants
from kb.oracle.changes import Change, GainControl, LoseAbilities
from kb.oracle.events import THIS_COMBAT, THIS_TURN, EventPattern, Kind
from kb.oracle.playability import is_playable
from kb.oracle.reading import read_face
from kb.oracle.replacements import Replacement
from kb.oracle.terms import COMBAT_STEPS, Ref
from kb.oracle.watching.triggers import TRIGGER_KEY
from kb.rulings.needs import unread_sentence
from ontology.messages import say
from ontology.values import replace

# The stated game shows exactly how often these happened, and that what they set off has had time to resolve.
_PLAIN = (Kind.ATTACK, Kind.BLOCK, Kind.BLOCKED, Kind.UNBLOCKED)


def with_implied_effects(game: Game) -> Game:
    if not game.objects and "vanguard" not in game.casual:
        return game
    game = _under_their_controllers(game)
    board = board_of(game)
    left = (
        *_left_by_entering(board),
        *_left_by_copying(board),
        *_left_by_loyalty(board),
        *_left_by_attaching(board),
        *(each for watcher in (*board.watchers, *_silenced_since(board)) for each in _left_by(board, watcher)),
    )
    effects = [locked for each in left for locked in locked_in(board, each)]
    effects += [each for watcher in board.watchers for each in _counters_left_by(board, watcher)]
    if not effects:
        return game
    facts = dict.fromkeys(
        say("layers-has-resolved", card=each.label, sentence=each.text) for each in effects if each.sure is True
    )
    return game.but(lasting=(*game.lasting, *effects), assumed=(*game.assumed, *facts), clock=game.clock + 1)


def _under_their_controllers(game: Game) -> Game:
    """From here on, each permanent's `controller` is who really has it."""
    board = board_of(game)
    if not board.any_of(GainControl):
        return game
    taken = []
    for each in game.in_zone("battlefield"):
        player = board[each.id].controller
        if isinstance(player, str) and player != each.controller and not game.table.has_left(player):
            this_turn = any(
                force.lasting and force.lasting.duration == THIS_TURN
                for force, _ in board.affecting(GainControl, each.id)
            )
            is_new = {"summoning_sick": True} if this_turn and not each.states("summoning_sick") else {}
            taken.append(each.but(controller=player, **is_new))
    return game.with_objects(*taken) if taken else game


def _silenced_since(board: Board) -> Iterator[Watcher]:
    """An ability that a stated effect has removed may have triggered before that."""
    for effect in board.game.lasting:
        if effect.place is None or not isinstance(effect.clause.effect, LoseAbilities):
            continue
        for found in (
            board[name] for name in sorted(getattr(effect.clause.subject, "names", ())) if name in board.objects
        ):
            for held in found.lost:
                doubt = Unknown((say("layers-what-came-of-it", card=found.label, sentence=held.ability.text),))
                parts = (each for each in parts_of(held.ability) if isinstance(each, Triggered))
                yield from (Watcher(found, replace(held, sure=doubt), each) for each in parts)


def _left_by_entering(board: Board) -> Iterator[Lasting]:
    for force in board.in_force(Replacement):
        found = board.objects.get(force.view.source or "")
        for remnant in left_by_entering(force.effect) if found and found.object.zone == "battlefield" else ():
            doubt = Unknown((say("layers-what-came-of-it", card=force.label, sentence=force.text),))
            details = {"controller": found and found.object.controller, "source": force.view.source, "implied": True}
            yield Lasting.of(
                clause=remnant.clause,
                label=force.label,
                text=force.text,
                timestamp=force.timestamp,
                sure=remnant.is_certain or doubt,
                **details,
            )


def _left_by_copying(board: Board) -> Iterator[Lasting]:
    """A story tries each original in turn instead."""
    for found in board.game.in_zone("battlefield") if not board.game.history_known else ():
        if is_only_a_copy(found) and any(
            static_clauses(ability) and reaches_others(ability)
            for original in originals_that_matter(board, found)
            for face in (original.card.faces if original.card else ())
            for ability in read_face(face).abilities
        ):
            whose = {"controller": found.controller, "source": found.id, "implied": True}
            yield Lasting.of(clause=Clause(Unread()), label=found.label, text="", **whose)


def _left_by_attaching(board: Board) -> Iterator[Lasting]:
    """What is attached, though nothing that we read lets it be, may be so by an ability that we can't read."""
    for found in (each for each in board.objects.values() if each.object.attached_to):
        if found.subtypes.sure.isdisjoint(("aura", "equipment", "fortification")):
            for held in (each for each in found.abilities if not is_playable(each.ability)):
                details = {"controller": found.object.controller, "source": found.object.id, "implied": True}
                yield Lasting.of(clause=Clause(Unread()), label=found.label, text=held.ability.text, **details)


def _left_by_loyalty(board: Board) -> Iterator[Lasting]:
    """The loyalty ability that was used may have changed its planeswalker, unless the request says which it was."""
    for found in (each for each in board.objects.values() if each.object.loyalty_used):
        stated = found.object
        if any(effect.card in (None, stated.card) for effect in board.game.stated.effects):
            continue
        for held, program in ((held, program_of(held.ability)) for held in found.abilities):
            for remnant in remnants(program, strict=False) if program and isinstance(held.ability, Activated) else ():
                if remnant.clause.subject is Ref.SELF and isinstance(remnant.clause.effect, Change):
                    doubt = Unknown((say("layers-what-came-of-it", card=found.label, sentence=held.ability.text),))
                    details = {"controller": stated.controller, "source": stated.id, "timestamp": board.game.clock}
                    yield Lasting.of(
                        clause=remnant.clause,
                        duration=remnant.duration,
                        label=found.label,
                        text=held.ability.text,
                        sure=doubt,
                        implied=True,
                        **details,
                    )


def _left_by(board: Board, watcher: Watcher) -> Iterator[Lasting]:
    game, (found, held, ability) = board.game, watcher
    trigger, view = ability.trigger, board.view(found.object.id)
    for pattern in trigger.when:
        for events, truth in occurrences(board, pattern, _events_for(game, watcher, pattern), view):
            program = ability.does.value
            options = [program, *(mode.program for mode in (program.choice.modes if program.choice else ()))]
            left = [(each, remnant) for each in options for remnant in remnants(each, strict=False)]
            memory = remembered(board, pattern, events, TRIGGER_KEY) if left and not pattern.unread else EMPTY
            if (
                not left
                or (truth := both(truth, board.holds(trigger.condition, replace(view, memory=memory)))) is False
            ):
                continue
            doubt = Unknown((say("layers-what-came-of-it", card=found.label, sentence=ability.text),))
            is_plain = _is_plain(game, watcher, pattern, events) and len(options) == 1
            for happened, (option, remnant) in product(_times(board, watcher, events, is_plain=is_plain), left):
                if _has_ended(game, events[0], remnant.duration):
                    continue
                sure = every((held.sure, truth, happened, (is_plain and remnant.is_certain) or doubt))
                yield Lasting.of(
                    clause=as_it_resolved(remnant, option, memory, found.label, in_combat=pattern.kind in _PLAIN),
                    duration=remnant.duration,
                    controller=found.object.controller,
                    source=found.object.id,
                    memory=memory,
                    label=found.label,
                    text=ability.text,
                    timestamp=game.clock,
                    sure=sure,
                    implied=True,
                )


def _counters_left_by(board: Board, watcher: Watcher) -> Iterator[Lasting]:
    """By an ability that the stated combat has set off."""
    found, _, ability = watcher
    view = board.view(found.object.id)
    for pattern in (each for each in ability.trigger.when if each.kind in _PLAIN):
        for events, _ in occurrences(board, pattern, _events_for(board.game, watcher, pattern), view):
            memory, program = remembered(board, pattern, events, TRIGGER_KEY), ability.does.value
            if board.holds(ability.trigger.condition, replace(view, memory=memory)) is False:
                continue
            whose = {"controller": found.object.controller, "source": found.object.id, "memory": memory}
            for remnant in counters_put(program):
                clause = as_it_resolved(remnant, program, memory, found.label)
                effect = Lasting.of(clause=clause, timestamp=board.game.clock, implied=True, **whose)
                yield from where_no_counters_are_stated(board, effect)


def _times(board: Board, watcher: Watcher, events: list[Event], *, is_plain: bool) -> list[Truth]:
    """For each time that it may have triggered, whether it did. What stops it may have come after an earlier event."""
    changes = list(changes_of_frequency(board, watcher.found.object.id, events))
    unread = [
        unknown(unread_sentence(force.label, force.text))
        for force in board.in_force(Unread)
        if Topic.TRIGGERS in force.effect.topics
    ]
    at_all = negated(some([*unread, *(applies for force, applies in changes if force.effect.never and is_plain)]))
    is_once = watcher.ability.trigger.most_each_turn == 1
    again = [both(at_all, applies) for force, applies in changes if not force.effect.never and not is_once]
    return [each for each in (at_all, *again, *unread) if each is not False]


def _events_by_object(game: Game) -> dict[tuple[Kind, str | None], list[Event]]:
    events: dict[tuple[Kind, str | None], list[Event]] = {}
    for each in game.log:
        events.setdefault((each.kind, each.what), []).append(each)
    return events


def _events_for(game: Game, watcher: Watcher, pattern: EventPattern) -> list[Event]:
    """Besides this turn's: its own entering, and the chapters that it has reached, where the effect outlasts a turn."""
    stated, trigger = watcher.found.object, watcher.ability.trigger
    if pattern.reaches:
        lore = stated.counters.get("lore", 0)
        in_main = any(each.detail == "main" and each.who == stated.controller for each in game.log)
        is_due = (
            lore >= pattern.reaches
            if trigger.outlasts_the_turn
            else lore == pattern.reaches and (in_main or _lasts_a_round(watcher))
        )
        return [Event.of(kind=Kind.PUT_COUNTERS, what=stated.id, detail="lore", total=pattern.reaches)] * is_due
    if pattern.kind is Kind.ANY:
        return []
    if pattern.kind in _PLAIN and pattern.what is Ref.SELF:
        return game.derived(_events_by_object).get((pattern.kind, stated.id), [])
    events = [
        each
        for each in game.log
        if each.kind is pattern.kind and (each.kind is not Kind.CAST or each.what != stated.id)
    ]
    may_still_apply = pattern.kind is Kind.MOVE and (
        trigger.outlasts_the_turn or (stated.summoning_sick and _lasts_a_round(watcher))
    )
    if may_still_apply and all(each.new != stated.id for each in events):
        events.append(Event.of(kind=Kind.MOVE, what=stated.id, new=stated.id, who=stated.controller, to="battlefield"))
    return events


def _lasts_a_round(watcher: Watcher) -> bool:
    return any(
        each.duration not in (THIS_TURN, THIS_COMBAT) for each in remnants(watcher.ability.does.value, strict=False)
    )


def _has_ended(game: Game, event: Event, duration: object) -> bool:
    is_of_an_earlier_turn = all(event is not each for each in game.log) and event.kind is Kind.MOVE
    return (duration == THIS_TURN and is_of_an_earlier_turn) or (
        duration == THIS_COMBAT and game.step not in COMBAT_STEPS
    )


def _is_plain(game: Game, watcher: Watcher, pattern: EventPattern, events: list[Event]) -> bool:
    """The request may already count the effect among its own, or have the ability still on the stack."""
    card = watcher.found.object.card
    may_be_stated = any(effect.card in (None, card) for effect in game.stated.effects)
    if may_be_stated or pattern.unread or any(each.kind == "ability" for each in game.in_zone("stack")):
        return False
    in_this_combat = pattern.detail == "beginning_of_combat" and game.step in COMBAT_STEPS
    stays = (
        bool(pattern.reaches)
        and len(watcher.ability.trigger.chapters) == 1
        and watcher.ability.trigger.outlasts_the_turn
    )
    spells = (game.past.get(each.what or "") for each in events)
    is_a_stated_spell = pattern.kind is Kind.CAST and all(each and not each.object.unlisted for each in spells)
    return pattern.kind in _PLAIN or in_this_combat or stays or is_a_stated_spell
