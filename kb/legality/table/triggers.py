"""Whether an ability triggers, where range of influence or shared turns have a say."""

import re

from corpus.errors import BadInputError
from kb.game.layers import Truth, Unknown, board_of, both, closed_world, grounds_of, needs
from kb.game.requests.claims import Trigger
from kb.game.state import Game
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.game.table.turns import natural_turn, turns_are_shared
from kb.legality.table.card_text import as_controlled, sentences_on, unreadable
from kb.legality.table.judging import judged
from kb.oracle.abilities import Triggered
from kb.oracle.phrases import OBJECTS
from kb.oracle.triggers import read_trigger
from kb.rulings.findings import Findings, missing_card, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import say

_EVENTS = {
    "enters": ("enters",),
    "leaves the battlefield": ("leaves", "dies"),
    "dies": ("dies",),
    "attacks": ("attacks",),
    "blocks": ("blocks",),
    "becomes blocked": ("becomes_blocked",),
}
_ON_AN_OBJECT = re.compile(
    r"when(?:ever)? (.+?) (enters|leaves the battlefield|dies|attacks|blocks|becomes blocked)"
    r"(?:(?<=blocks) (.+)|(?<=blocked) by (.+))?"
)
_AT_A_STEP = re.compile(
    r"at the beginning of (your|each player's|each opponent's|each|the) (upkeep|draw|end)(?: step)?"
)
_NAMES_THE_PLAYER = re.compile(r"\b(?:that player|that opponent|they|their)\b")

# Each way in which the condition is met: whether it surely is, and the players and objects that are part of it.
Occurrence = tuple[Truth, tuple[str, ...]]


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
    effect = read_trigger(ability.body).effect
    condition = ability.body.removesuffix(effect).removesuffix(", ")
    found = _at_a_step(game, claim, condition) if condition.startswith("at ") else _on_an_object(game, claim, condition)
    if (
        found is None
        or re.search(r"^if |triggers only", effect)
        or source.object.zone not in ("battlefield", "command")
    ):
        yield unreadable(source.label, ability.text)
        return
    for truth in (held[0].sure, *(truth for truth, _ in found)):
        yield from needs(truth) if isinstance(truth, Unknown) else ()
    yield from _counted(
        as_controlled(game), claim, [parts for truth, parts in found if truth is not False], condition, effect
    )
    yield from sentences_on(game, r"\btriggers?\b|\bskips?\b" if claim.event == "step_begins" else r"\btriggers?\b")
    yield from closed_world(game)


def _counted(game: Game, claim: Trigger, events: list[tuple[str, ...]], condition: str, effect: str) -> Findings:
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
        times = times if "'s " in condition and _NAMES_THE_PLAYER.search(effect) else 1
        if "'s " in condition:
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


def _at_a_step(game: Game, claim: Trigger, condition: str) -> list[Occurrence] | None:
    if not (read := _AT_A_STEP.fullmatch(condition)):
        return None
    if claim.event != "step_begins" or game.stated.step not in (None, read[2]) or game.active is None:
        return []
    you, active = as_controlled(game).objects[claim.source].controller, game.table.side(game.active)
    if read[1] == "your":
        return [(True, (you,))] if you in active else []
    return [(True, (name,)) for name in active if read[1] != "each opponent's" or not game.table.same_team(you, name)]


def _on_an_object(game: Game, claim: Trigger, condition: str) -> list[Occurrence] | None:
    read = _ON_AN_OBJECT.fullmatch(condition)
    subject = OBJECTS.read(read[1]) if read and not read[1].startswith("one or more") else None
    if read is None or subject is None:
        return None
    if claim.event not in _EVENTS[read[2]]:
        return []
    if claim.object is None:
        raise BadInputError(say("request-needs-event-object"), field="action.object")
    board = board_of(game)
    view = board.view(claim.source)
    fits = board.matches(subject, claim.object, view)
    if not (phrase := read[3] or read[4]):
        return [(fits, (claim.object,))]
    others = game.objects[claim.object].blocking if read[3] else board.blockers_of(claim.object)
    if (wanted := OBJECTS.read(phrase)) is None or not re.match("an? ", phrase):
        return None
    if not others:
        raise BadInputError(say("request-needs-blocking"), field="action.object")
    return [(both(fits, board.matches(wanted, other, view)), (claim.object, other)) for other in others]
