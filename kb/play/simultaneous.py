"""What a replacement effect's own instructions must heed of the events that happen together with its event."""

from collections import Counter
from collections.abc import Sequence

from kb.game.happenings import Event, Lasting
from kb.game.records import FrozenMap
from kb.oracle.events import Kind
from kb.oracle.programs import If, Pick, Step, Steps
from kb.oracle.replacements import Afterwards, Cancel, Prevent, Replacement
from kb.oracle.steps import Discard, GainLife, Look, Move, PutCounters, RemoveCounters
from kb.oracle.terms import Not, Ref, These, all_of
from kb.oracle.walking import rewritten, walk
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.shields import affected_player
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import Struct, field, replace


class Batch(Struct):
    """Events that are proposed together, and the effects for one time only that they have used up."""

    events: Sequence[Event]
    used_up: list[Lasting] = field(default_factory=list)
    # The counters that each permanent was to enter with before any copy effect added to them.
    uncopied: dict[str | None, Counter[str]] = field(default_factory=dict)


def steps_within(play: Play, batch: Batch, frame: Frame, steps: Steps) -> Steps:
    assert frame.replacing is not None
    event = frame.replacing.proposed
    if event.kind is Kind.MOVE and event.to == "battlefield":
        return entering_cards_cant_be_chosen(batch, steps) or steps
    if event.kind is Kind.DAMAGE and any(isinstance(each, Prevent) for each in steps) and is_life_loss_watched(play):
        return life_is_gained_with_the_damage(steps) or steps
    if event.kind is Kind.DAMAGE and [*map(type, steps)] == [Cancel, PutCounters]:
        # One effect applies once to damage that several sources deal at once, so the counters come together.
        return Afterwards(steps[1:], key=steps[1].key), steps[0]
    if event.what != frame.source:
        return controller_picks_where_it_goes(play, batch, frame, steps) or steps
    return steps


def in_the_order_of_entering(play: Play, events: list[Event]) -> list[Event]:
    """Of permanents that take counters from others as they enter together, the first leaves none for the rest."""
    entering = (each for each in events if each.kind is Kind.MOVE and each.to == "battlefield")
    rivals = [each for each in entering if _takes_counters_as_it_enters(play, each)]
    if not rivals[1:]:
        return events
    first = play.choose(affected_player(play, rivals[0]), "objects", [each.what for each in rivals])
    return sorted(events, key=lambda each: each.what != first)


def _takes_counters_as_it_enters(play: Play, event: Event) -> bool:
    effects = (clause.effect for held in play.board[event.what or ""].abilities for clause in held.ability.statics)
    own = (each for each in effects if isinstance(each, Replacement) and each.of[0].what is Ref.SELF)
    return any(isinstance(step, RemoveCounters) for each in own if each.of[0].to for step in walk(each.steps))


def is_life_loss_watched(play: Play) -> bool:
    """Only then does it matter that life gained in a damage event is counted before what is lost in it (120.4d)."""
    return any(each.kind is Kind.LOSE_LIFE for force in play.board.in_force(Replacement) for each in force.effect.of)


@procedure("614.13a")
def entering_cards_cant_be_chosen(batch: Batch, steps: Steps) -> Steps | None:
    entering = frozenset(
        each.what or "" for each in batch.events if each.to == "battlefield" and each.origin != "stack"
    )

    def among_the_others(step: object) -> Step | None:
        if isinstance(step, Move | Discard | Look) and isinstance(pick := step.what, Pick):
            return replace(step, what=replace(pick, among=all_of(pick.among, Not(These(entering)))))
        return None

    return rewritten(steps, among_the_others) if entering else None


@procedure("707.9e")
def later_copy_effect_voids_added_counters(batch: Batch, before: Event, after: Event) -> Event:
    had = Counter(before.entry.counters)
    counters = batch.uncopied.setdefault(before.what, had) + (Counter(after.entry.counters) - had)
    return after.but(entry=after.entry.but(counters=FrozenMap(counters)))


@procedure("120.4d")
def life_is_gained_with_the_damage(steps: Steps) -> Steps:
    def at_once(step: Step) -> Steps:
        later = step.steps if isinstance(step, Afterwards) else ()
        only_gains = all(isinstance(each, If | GainLife) for each in walk(later) if isinstance(each, Step))
        return later if later and only_gains else (step,)

    return tuple(each for step in steps for each in at_once(step))


@procedure("400.6")
def controller_picks_where_it_goes(play: Play, batch: Batch, frame: Frame, steps: Steps) -> Steps | None:
    """The effect moves its own source, which another of the events is moving elsewhere."""
    rival = next(
        (each for each in batch.events if each.what == frame.source and (each.to or each.kind is Kind.DESTROY)), None
    )
    if rival is None:
        return None
    move = next((each for each in walk(steps) if isinstance(each, Move) and each.what is Ref.SELF), None)
    if move is None or move.to == (other := rival.to or "graveyard"):
        return None
    asks = say("simultaneous-which-zone", card=play.label(frame.source))
    zone = play.choose(
        frame.controller,
        "zone",
        (move.to, other),
        about=frame.source,
        asks=asks,
        label=lambda each: say("simultaneous-zone", zone=each),
    )
    stays = replace(move, what=These(frozenset()))
    return None if zone == move.to else rewritten(steps, lambda part: stays if part is move else None)
