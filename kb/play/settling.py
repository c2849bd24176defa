"""What follows from any change of the game at once: effects end, control changes, and creatures leave combat."""

from collections.abc import Callable, Sequence
from operator import is_
from typing import TypeVar

from kb.game.happenings import Delayed, Event, Lasting
from kb.game.layers import View, grounds_of
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.watching import fits
from kb.game.objects import GONE
from kb.game.records import EMPTY
from kb.oracle.changes import GainControl
from kb.oracle.events import Kind
from kb.play.events import happen
from kb.play.play import Play
from kb.play.triggers import states_set_off_abilities
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

H = TypeVar("H", Lasting, Delayed)
Watch = Callable[[Play], None]
_WATCHES: list[Watch] = []


def end_effects(play: Play, events: Sequence[Event]) -> None:
    game = play.game
    if game.lasting and (lasting := effects_last_as_stated(play, game.lasting, events)) not in (None, game.lasting):
        play.change(lasting=lasting)
    if game.delayed and (delayed := effects_last_as_stated(play, game.delayed, events)) not in (None, game.delayed):
        play.change(delayed=delayed)


@procedure("611.2a", "611.2b", "514.2", "614.3", "615.3")
def effects_last_as_stated(play: Play, effects: tuple[H, ...], events: Sequence[Event]) -> tuple[H, ...]:
    kinds, kept = {event.kind for event in events}, []
    for effect in effects:
        until, so_long = effect.duration.until, effect.duration.so_long
        if so_long is None and (until is None or until.kind not in kinds):
            kept.append(effect)
            continue
        view = View(effect.controller, effect.source, x=effect.x, memory=effect.memory)
        if so_long is not None:
            ends = not lasts(play, effect)
        else:
            ends = until is not None and any(play.sure(fits(play.board, until, event, view)) for event in events)
        if not ends:
            kept.append(effect)
        elif effect.duration.then is not None:
            kept.append(effect.but(duration=effect.duration.then))
        elif isinstance(effect, Lasting) and effect.text:
            rule = "611.2b" if so_long else "514.2" if Kind.CLEANUP in kinds else "611.2a"
            affected = getattr(effect.clause.subject, "names", ())
            play.tell(
                say("play-effect-ends", card=effect.label), *affected, effect.source, rule=rule, weight=Weight.BASIC
            )
    return tuple(kept)


def lasts(play: Play, effect: Lasting | Delayed) -> bool:
    """What a "for as long as" looks at must still be there: its last known information won't do."""
    view = View(effect.controller, effect.source, x=effect.x, memory=effect.memory)
    board = play.board
    present = board.moved_to(play.game.but(past={name: _nowhere(play, name) for name in play.game.past}))
    return play.sure(present.holds(effect.duration.so_long, view))


def _nowhere(play: Play, name: str) -> Characteristics:
    gone = play.game.past[name].copied()
    gone.object = gone.object.but(zone="nowhere", tapped=False, counters=EMPTY, attached_to=None, attacking=None)
    return gone


def at_any_time(*rules: str) -> Callable[[Watch], Watch]:
    """Declares a rule that acts as soon as a state comes about. It runs after each event that changes the
    objects, the players, the notes or the marks, and may look at nothing else."""

    def declare(watch: Watch) -> Watch:
        _WATCHES.append(procedure(*rules)(watch))
        return watch

    return declare


def settle(play: Play) -> None:
    if play.game.over:
        return
    board, game = play.board, play.game
    looked_at = (board.objects, game.objects, game.players, game.notes, game.marks)
    if not (play.settled and all(map(is_, play.settled, looked_at))):
        if board.any_of(GainControl) or board.borrowed:
            control_follows_the_effects(play)
        if board.in_combat:
            only_creatures_stay_in_combat(play)
        for watch in _WATCHES:
            watch(play)
        play.settled = looked_at if play.game is game else ()
    if None in play.board.watching:
        states_set_off_abilities(play)


@procedure("613.1b", "302.6", "506.4", "800.4c")
def control_follows_the_effects(play: Play) -> None:
    board, changes = play.board, []
    for found in (each for each in play.game.objects.values() if each.zone in ("battlefield", "stack")):
        player = board[found.id].controller
        if not isinstance(player, str):
            play.lacks(player)
        if player == found.controller:
            continue
        if play.game.table.has_left(player):
            play.tell(
                say("play-exiled-for-want-of-a-controller", card=found.label),
                found.id,
                rule="800.4c",
                weight=Weight.EXCEPTION,
            )
            changes.append(Event.of(kind=Kind.MOVE, what=found.id, who=found.controller, origin=found.zone, to="exile"))
            continue
        play.update(found.id, controller=player, summoning_sick=True)
        remove_from_combat(play, found.id)
        play.tell(say("play-gains-control", player=player, card=found.label), found.id, weight=Weight.BASIC)
        changes.append(Event.of(kind=Kind.CONTROL, what=found.id, who=player, by=found.controller))
    if changes:
        end_effects(play, ())
        happen(play, changes)


@procedure("506.4")
def only_creatures_stay_in_combat(play: Play) -> None:
    for name in play.board.in_combat:
        if name in play.game.objects and play.board[name].is_a("creature") is False:
            remove_from_combat(play, name)
            play.tell(
                say("play-leaves-combat", card=play.label(name)),
                name,
                weight=Weight.EXCEPTION,
                given=grounds_of(play.game, name, "creature"),
            )


def remove_from_combat(play: Play, name: str) -> None:
    """A creature that it blocked stays blocked (509.1h)."""
    objects = play.game.objects
    # Those that it was blocked or attacked by stay in combat, with nobody opposite (506.4c).
    changed = [
        each.but(blocking=tuple(GONE if other == name else other for other in each.blocking))
        for each in objects.values()
        if name in each.blocking
    ]
    changed += [each.but(attacking=GONE) for each in objects.values() if each.attacking == name]
    if name in objects and (objects[name].attacking or objects[name].blocking):
        changed.append(objects[name].but(attacking=None, blocking=(), blocked=False, tapped=objects[name].tapped))
    if changed:
        play.game = play.game.with_objects(*changed)
