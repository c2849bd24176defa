"""Whether an event fits a pattern, and what a pattern's pronouns then stand for."""

from collections.abc import Iterator, Sequence

from kb.game.happenings import Event
from kb.game.layers.evaluation import AMOUNTS, Situation, View, compared, evaluates
from kb.game.layers.truth import Number, Truth, Unknown, both
from kb.game.records import FrozenMap, Memory
from kb.game.table.defenders import defender_of
from kb.oracle.events import ON_BATTLEFIELD, EventPattern, Happened, Kind
from kb.oracle.terms import AS_IT_WAS, CREATURE, AllOf, Ref
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

_LOOK_BACK = (Kind.UNATTACH, Kind.COUNTER, Kind.PHASE_OUT, Kind.LOSE_GAME)
# One event for each pair of parties. A pattern that names only one of them sees those events as one.
_IN_PAIRS = (Kind.DAMAGE, Kind.BLOCK, Kind.BLOCKED)
_NOTHING_EARLIER = say("layers-nothing-earlier")


def looks_back(pattern: EventPattern) -> bool:
    """603.10."""
    if pattern.kind is Kind.MOVE:
        return pattern.origin == ON_BATTLEFIELD or (bool(pattern.origin) and not pattern.to)
    return pattern.kind in _LOOK_BACK or (pattern.kind is Kind.CONTROL and pattern.subject == "by")


def party(pattern: EventPattern, event: Event, role: str) -> str | None:
    if role == "what" and event.new and not looks_back(pattern):
        return event.new
    name: str | None = getattr(event, role)
    return name


def fits(situation: Situation, pattern: EventPattern, event: Event, view: View) -> Truth:
    if pattern.kind is not event.kind and pattern.kind is not Kind.ANY:
        return False
    if (
        (pattern.detail and pattern.detail != event.detail)
        or (pattern.to and event.to not in pattern.to)
        or (pattern.origin and event.origin and event.origin not in pattern.origin)
        or not pattern.tags <= event.tags
        or not pattern.lacks.isdisjoint(event.tags)
        or (pattern.reaches and not event.total - event.amount < pattern.reaches <= event.total)
    ):
        return False
    truth: Truth = not pattern.is_self_caused or event.cause == event.who
    what = party(pattern, event, "what")
    if pattern.kind is Kind.ACTIVATE and pattern.what is Ref.HOST and what not in situation.objects:
        # It was given up as the cost, before the ability became activated (602.2b).
        return False
    for term, name in (
        (pattern.what, what),
        (pattern.who, event.who),
        (pattern.by, event.by),
        (pattern.cause, event.cause),
    ):
        if (
            term is not None
            and (truth := both(truth, name is not None and situation.matches(term, name, view))) is False
        ):
            return False
    if pattern.hits_its_target and what not in situation[event.by or ""].object.targets:
        return False
    if pattern.origin and not event.origin:
        truth = both(truth, Unknown((say("layers-where-it-came-from", card=situation.label(what)),)))
    if pattern.condition is not None:
        truth = both(truth, situation.holds(pattern.condition, replace(view, it=what, that_player=event.who)))
    if pattern.nth and truth is not False:
        truth = both(truth, compared(_place_in_the_turn(situation, pattern, event, view), "==", pattern.nth))
    return truth


def _place_in_the_turn(situation: Situation, pattern: EventPattern, event: Event, view: View) -> Number:
    game, plain = situation.game, replace(pattern, nth=0, condition=None)
    if not game.history_known:
        return _what_came_earlier(situation, view)
    place = 1
    for earlier in game.log:
        if earlier is event:
            break
        same_subject = pattern.together or party(pattern, earlier, pattern.subject) == party(
            pattern, event, pattern.subject
        )
        if same_subject and (truth := fits(situation, plain, earlier, view)) is not False:
            if isinstance(truth, Unknown):
                return truth
            place += 1
    return place


def occurrences(
    situation: Situation, pattern: EventPattern, events: Sequence[Event], view: View
) -> Iterator[tuple[list[Event], Truth]]:
    """Simultaneous events as the times that they set off one ability (603.2c)."""
    groups: dict[object, tuple[list[Event], list[Truth]]] = {}
    is_each_ones = pattern.kind is Kind.LOSE_LIFE
    for place, event in enumerate(events):
        if is_each_ones and pattern.amount and not compared(event.amount, *pattern.amount):
            continue
        if (truth := fits(situation, pattern, event, view)) is not False:
            members, truths = groups.setdefault(_group(pattern, event, place), ([], []))
            members.append(event)
            truths.append(truth)
    for members, truths in groups.values():
        needed = max(pattern.together, 1)
        if len(members) < needed:
            continue
        truth = truths.count(True) >= needed or next(each for each in truths if each is not True)
        total = sum(each.amount for each in members)
        if not pattern.amount or is_each_ones or compared(total, pattern.amount[0], pattern.amount[1]):
            yield from [(members, truth)] * (min(total, 1000) if pattern.each_unit else 1)


def _group(pattern: EventPattern, event: Event, place: int) -> object:
    if pattern.is_one_for_all_recipients:
        return None if pattern.together else event.by
    if pattern.together:
        # "One or more creatures deal damage to a player" happens once for each player.
        if pattern.kind in _IN_PAIRS or (pattern.kind is Kind.ATTACK and pattern.by is not None):
            recipient_is_one = pattern.kind is Kind.DAMAGE and pattern.what is not None and pattern.subject == "by"
            return (
                event.what
                if recipient_is_one and pattern.by is not Ref.SELF
                else event.by
                if pattern.kind is Kind.ATTACK
                else None
            )
        return event.who if pattern.subject == "who" and pattern.kind is not Kind.LOSE_LIFE else None
    if pattern.kind in _IN_PAIRS:
        return (
            event.what if pattern.what is not None or pattern.by is None else None,
            event.by if pattern.by is not None else None,
        )
    return place


def remembered(situation: Situation, pattern: EventPattern, events: Sequence[Event], key: str) -> Memory:
    """The parties to an occurrence, for the words that point back at them."""

    def names(role: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for event in events if (name := party(pattern, event, role)) is not None))

    memory: dict[str, tuple[str, ...] | int] = {
        f"{key}.subject": names(pattern.subject),
        f"{key}.other": names(pattern.other),
        f"{key}.who": names("who"),
        f"{key}.by": names("by"),
        f"{key}.cause": names("cause"),
        f"{key}.amount": 1 if pattern.each_unit else sum(event.amount for event in events),
    }
    if moved := tuple(event.what for event in events if event.kind is Kind.MOVE and event.what and looks_back(pattern)):
        # It can find what each became (400.7e).
        memory["moved"] = memory[f"{key}.subject{AS_IT_WAS}"] = moved
    fighters = (situation.game.known(name) for name in (*names("what"), *names("by")))
    attacked = next((each.attacking for each in fighters if each and each.attacking), None)
    if attacked and (attacked in situation.game.players or attacked in situation.game.objects):
        memory["defending"] = (defender_of(situation.game, attacked),)
    return FrozenMap(memory)


def _what_came_earlier(situation: Situation, view: View) -> Unknown:
    return Unknown((say("layers-what-came-earlier", card=situation.label(view.source)),))


@procedure("608.2i")
def fighter_was_a_creature_then(pattern: EventPattern) -> EventPattern | None:
    """What attacked or blocked did so as a creature, whatever it is now."""
    if pattern.kind not in (Kind.ATTACK, Kind.BLOCK) or not isinstance(pattern.what, AllOf):
        return None
    return replace(pattern, what=AllOf(tuple(part for part in pattern.what.parts if part != CREATURE)))


def at_least(situation: Situation, term: Happened, view: View) -> tuple[int, Unknown | None]:
    """How much has surely happened, and why it may be more."""
    game = situation.game
    log = game.last_turn if term.last_turn else game.log
    doubt = None if log is not None and (term.last_turn or game.history_known) else _what_came_earlier(situation, view)
    if doubt is None and game.turn == 1 and game.stated.step != "untap" and not term.last_turn:
        situation.assumptions[_NOTHING_EARLIER] = None
    sure, pattern = [], fighter_was_a_creature_then(term.pattern) or term.pattern
    for event in log or ():
        if event.kind is pattern.kind and (truth := fits(situation, pattern, event, view)) is not False:
            if isinstance(truth, Unknown):
                doubt = doubt if doubt is not None else truth
            else:
                sure.append(event)
    if term.measure == "subjects":
        return len({party(term.pattern, event, term.pattern.subject) for event in sure}), doubt
    return (len(sure) if term.measure == "times" else sum(event.amount for event in sure)), doubt


@evaluates(AMOUNTS, Happened)
def _happened(situation: Situation, term: Happened, view: View) -> Number:
    least, doubt = at_least(situation, term, view)
    return least if doubt is None else doubt
