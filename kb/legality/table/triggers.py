"""Whether an ability triggers, where range of influence or shared turns have a say."""

from corpus.errors import BadInputError
from kb.game.happenings import Event
from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.layers.watching import occurrences
from kb.game.requests.claims import Trigger
from kb.game.state import Game
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.game.table.turns import natural_turn, turns_are_shared
from kb.legality.table.card_text import sentences_on, unreadable
from kb.legality.table.judging import judged
from kb.oracle.abilities import Triggered
from kb.oracle.events import EventPattern, Kind
from kb.oracle.terms import Who
from kb.oracle.watching.triggers import is_for_each_player
from kb.rulings.findings import Findings, missing_card, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import say


@predicate("603.2", "801.7", "801.7a", "805.4d", on=Trigger)
def event_sets_off_the_ability(game: Game, claim: Trigger) -> Findings:
    source = board_of(game)[claim.source]
    if source.other_abilities is not None:
        yield from map(missing_card, source.other_abilities.needs)
        return
    held = [each for each in source.abilities if isinstance(each.ability, Triggered)][claim.ability - 1 : claim.ability]
    if not held and any(isinstance(each.ability, Triggered) for each in source.lost):
        because = say("claim-ability-lost", card=source.label)
        yield violated(because, given=grounds_of(game, claim.source, "abilities"))
        yield from closed_world(game)
        return
    if not held or not isinstance(ability := held[0].ability, Triggered):
        raise BadInputError(
            say("request-no-such-trigger", card=source.label, place=claim.ability), field="action.ability"
        )
    trigger = ability.trigger
    is_plain = trigger.when and trigger.condition is None and not trigger.most_each_turn
    if (
        not is_plain
        or any(each.unread for each in trigger.when)
        or source.object.zone not in ("battlefield", "command")
    ):
        yield unreadable(source.label, ability.text)
        return
    board = board_of(game)
    found = [
        (
            truth,
            tuple(
                name
                for each in events
                for name in (each.what or each.who, pattern.by and each.by)
                if isinstance(name, str)
            ),
        )
        for pattern in trigger.when
        for events, truth in occurrences(board, pattern, _events(game, claim, pattern), board.view(claim.source))
    ]
    for truth in (held[0].sure, *(truth for truth, _ in found)):
        yield from needs(truth) if isinstance(truth, Unknown) else ()
    yield from _counted(game, claim, [parts for _, parts in found], ability)
    yield from sentences_on(game, "triggering", "skipped steps" if claim.event == "step_begins" else "triggering")
    yield from closed_world(game)


def _counted(game: Game, claim: Trigger, events: list[tuple[str, ...]], ability: Triggered) -> Findings:
    you, grounds = game.objects[claim.source].controller, exempts_from_range(game, claim.source)
    rule = "603.2"
    if events and not grounds and game.table.range_of(you) is not None:
        grounds = [ground for parts in events for part in parts for ground in range_grounds(game, you, part)]
        if claim.event in ("enters", "leaves", "dies"):
            when = say("claim-after") if claim.event == "enters" else say("claim-before")
            moved = say("claim-where-it-is", when=when)
            grounds.append(supports(moved, rule="801.7a"))
        events, rule = [parts for parts in events if all(in_range(game, you, part) for part in parts)], "801.7"
    times = len(events)
    if claim.event == "step_begins" and times > 1:
        times = times if is_for_each_player(ability.trigger.when[0], ability.does.value) else 1
        if ability.trigger.when[0].who in (Who.ANY, Who.OPPONENT):
            each = say("claim-for-each-teammate")
            grounds.append(supports(each, rule="805.4d", given=turns_are_shared(game)))

    yield judged(
        say("claim-events-in-range", times=times, player=you) if rule == "801.7" else say("claim-events", times=times),
        fits=times > 0 if claim.times is None else times == claim.times,
        firm=False,
        rule=rule,
        given=grounds,
        assuming=natural_turn(game) if claim.event == "step_begins" else (),
    )


def _events(game: Game, claim: Trigger, pattern: EventPattern) -> list[Event]:
    """Those that the request speaks of."""
    if claim.event == "step_begins":
        side = game.table.side(game.active) if game.active else ()
        return [Event.of(kind=Kind.STEP_BEGINS, who=name, detail=game.stated.step or pattern.detail) for name in side]
    if claim.object is None:
        raise BadInputError(say("request-needs-event-object"), field="action.object")
    found = game.objects[claim.object]
    event = Event.of(kind=Kind.MOVE, what=found.id, who=found.controller)
    if claim.event == "enters":
        return [event.but(new=found.id, to="battlefield", origin="" if pattern.to == {"battlefield"} else "elsewhere")]
    if claim.event in ("leaves", "dies"):
        return [event.but(origin="battlefield", to="graveyard" if claim.event == "dies" else "elsewhere")]
    if claim.event == "attacks":
        return [event.but(kind=Kind.ATTACK, by=found.attacking)]
    kind = Kind.BLOCK if claim.event == "blocks" else Kind.BLOCKED
    others = found.blocking if kind is Kind.BLOCK else board_of(game).blockers_of(found.id)
    if pattern.kind is kind and pattern.by is not None and not others:
        raise BadInputError(say("request-needs-blocking"), field="action.object")
    return [event.but(kind=kind, by=other) for other in others] or [event.but(kind=kind)]
