"""Questions that are settled by playing a story twice: with a card, and without it."""

from collections.abc import Callable
from typing import Any

from kb.oracle.steps import Copy
from kb.play.stories.queries import ANY_TOKEN
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.gauges import Measure, Value, all_of_them, amount_of
from kb.questions.stories.measures import together
from kb.questions.stories.objects import label_of
from kb.questions.stories.referring import is_creature
from kb.questions.stories.rehearsing import Found, Rehearsal
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.steps import Move
from ontology.messages import say
from ontology.values import replace

_AMPLE_LIFE = 999
_COPYING = ("storm", "replicate", "gravestorm", "casualty")
_NO_OCCASION = say("ask-no-occasion")


def is_changed(story: Rehearsal, found: Found, asked: Asked) -> Found:
    """Whether a size is greater, or a cost greater or less, for a card's being there."""
    assert asked.without is not None
    values = [*found.values, *story.lacking(asked.without).play(story.measure(asked)).values]
    if len(values) != 2 or None in values:
        raise UnclearError(need=_NO_OCCASION)
    now, otherwise = (amount_of(str(each)) for each in values)
    found.ends[0].value = (now - otherwise) * (asked.change or 1) > 0
    if asked.is_counted and not (now or otherwise):
        raise UnclearError(need=_NO_OCCASION)
    if asked.margin:
        margin = otherwise if asked.margin == "double" else int(asked.margin)
        found.ends[0].value = (now - otherwise) * asked.change == margin
    if not asked.change and asked.what == "cost":
        found.ends[0].value = now != otherwise
    elif not asked.change and now < otherwise:
        raise UnclearError(asked.span)
    return found


def must_be_its_doing(story: Rehearsal, stopper: Thing, asked: Asked) -> None:
    """That something doesn't happen is no answer if it wouldn't have happened anyway."""
    if story.lacking(stopper).play(story.measure(asked)).values != [False]:
        raise UnclearError(need=_NO_OCCASION)


def must_be_owed_to(story: Rehearsal, card: Thing, asked: Asked) -> None:
    if story.lacking(card).play(story.measure(asked)).values != [False]:
        raise UnclearError(card.span)


def _stopped(now: Any, otherwise: Any) -> Value:
    """Each holds whether it resolves, how much it does, and whether it does what it is for."""
    resolves, done, succeeds = now
    if succeeds:
        return False
    if otherwise is None:
        return None
    would_resolve, would_do, would_succeed = otherwise
    if (would_resolve and not resolves) or (would_succeed and succeeds is False) or (would_do and not done):
        return True
    return False if resolves and done >= would_do and not would_succeed else None


def is_stopped(story: Rehearsal, asked: Asked) -> Found:
    name, is_a_spell = story.staged.ids[asked.things[0]], asked.occasion is not None and asked.occasion.kind == "cast"
    resolves = {"ask": "events", "event": "resolves", "object": name}
    if asked.detail == "trigger":
        resolves, is_a_spell = {"ask": "triggers", "object": name}, True
    measure = together(
        [
            Measure([resolves], lambda found: bool(found[0]) or not is_a_spell),
            Measure([{"ask": "events", "event": "affected", "source": name}], lambda found: int(found[0])),
            story.measure(asked.parts[0]) if asked.parts else Measure([], lambda _: None),
        ],
        tuple,
    )
    found = story.play(measure)
    if not found.ends:
        return found
    otherwise: Any = (True, 1, None)
    if asked.stopper:
        without = story.lacking(asked.stopper).play(measure)
        # What it would do may rest on hidden cards, but it would get that far.
        is_known = len(without.values) == 1
        otherwise = (
            without.values[0] if is_known else None if without.ruling["verdict"] == "illegal" else (True, 0, True)
        )
    for end in found.ends:
        is_so = _stopped(end.value, otherwise) if asked.stopper or not _is_partly_done(end.value) else None
        end.value = is_so if is_so is None else is_so != asked.is_negated
    return found


def _is_partly_done(value: Any) -> bool:
    _, done, succeeds = value
    return bool(done) and not succeeds


def _how_it_ends(story: Rehearsal, asked: Asked, left_out: list[Thing]) -> Measure:
    """Where the other cards end, how big they are, the tokens, the draws, the triggers and the players' totals."""
    ids, players = story.staged.ids, story.scene.players
    things = [each for each in story.scene.things if each not in left_out and not each.facts.get("is_made")]
    queries: list[dict[str, Any]] = [
        *(
            {"ask": ask, "object": ids[each]}
            for each in things
            for ask in ("zone", "size", "damage", "tapped", "triggers")
        ),
        *({"ask": "has", "object": ids[asked.source], "quality": each} for each in asked.qualities if asked.source),
        *({"ask": ask, "player": each} for each in players for ask in ("life", "poison", "status")),
        *({"ask": "count", "name": ANY_TOKEN, "player": each} for each in players),
        *({"ask": "events", "event": each} for each in ("draws", "milled", "counters_put", "mana", "dies", "damage")),
        *([{"ask": "paid", "player": asked.player}] if asked.player else []),
    ]
    return Measure(queries, repr)


def _differs(value: Value, found: Found, otherwise: list[Value]) -> bool | None:
    if not otherwise:
        return None
    if value not in otherwise:
        return True
    return False if set(found.values) == set(otherwise) else None


def makes_a_difference(story: Rehearsal, asked: Asked) -> Found:
    """With a `detail`, it is only that keyword of the card that is left out."""
    assert asked.without is not None
    measure = _how_it_ends(story, asked, [] if asked.detail else [asked.without])
    found = story.play(measure)
    without = story.lacking_a_keyword(asked.without) if asked.detail else story.lacking(asked.without)
    otherwise = without.play(measure).values if found.ends else []
    found.ends = [replace(end, value=_differs(end.value, found, otherwise)) for end in found.ends]
    if asked.detail and True in found.values:
        # It works if its player can make it count.
        found.ends = [end for end in found.ends if end.value]
    return found


def each_adds_to_the_other(story: Rehearsal, asked: Asked) -> Found:
    measure = _how_it_ends(story, asked, asked.things)
    # What an attack costs shows only as it is declared.
    until = {"halt": True} if asked.player else {}
    found = story.play(measure, None, any_will_do=False, **until)
    alone = (
        [story.lacking(each).play(measure, None, any_will_do=False, **until).values for each in asked.things]
        if found.ends
        else []
    )
    found.ends = [
        replace(end, value=all_of_them([_differs(end.value, found, each) for each in alone])) for end in found.ends
    ]
    return found


def has_grown(story: Rehearsal, asked: Asked) -> Found:
    measure = story.measure(replace(asked, what="size"))
    found, before = story.play(measure), story.play(measure, []).values
    for end in found.ends:
        is_known = len(before) == 1 and None not in (end.value, *before)
        end.value = amount_of(str(end.value)) > amount_of(str(before[0])) if is_known else None
    return found


def triggers_for_the_copy(story: Rehearsal, asked: Asked) -> Found:
    """What triggers once the last card has been cast or activated, or has entered, isn't for that card."""
    measure = story.measure(replace(asked, is_counted=True, equals=None))
    moves, last = list(story.staged.moves), story.staged.moves[-1].deed
    if asked.quality == "token" and last.kind == "cast" and last.thing and not last.thing.is_spell:
        moves.append(Move(last, [{"type": "resolve", "object": story.staged.ids[last.thing], "in_response": True}]))
    found, before = story.play(measure), story.play(measure, moves, halt=True).values
    if found.ruling["verdict"] == "illegal":
        raise story.impossible(found)
    for end in found.ends:
        if len(before) != 1 or not (isinstance(end.value, int) and isinstance(before[0], int)):
            raise UnclearError(asked.span)
        end.value = end.value - before[0] if asked.is_counted else end.value > before[0]
    return found


def triggers_for_itself(story: Rehearsal, asked: Asked) -> Found:
    """It is played with no other creature that it could trigger for."""
    alone = story
    for each in story.scene.things:
        alone = alone.lacking(each) if is_creature(each) and each not in asked.things else alone
    if (found := alone.play(story.measure(asked))).ruling["verdict"] == "illegal":
        raise story.impossible(found)
    return found


COMPARISONS: dict[str, Callable[[Rehearsal, Asked], Found]] = {
    "stopped": is_stopped,
    "differs": makes_a_difference,
    "grows": has_grown,
    "stacks": each_adds_to_the_other,
}


def must_not_hang_on_a_loss(story: Rehearsal, found: Found, asked: Asked) -> None:
    """A count stops where the game ends, so it mustn't end only for a life total that wasn't told."""
    after, game = found.ruling["after"], story.staged.game
    if not (asked.is_counted and asked.what in ("events", "triggers") and after and after["over"]):
        return
    players = [{"name": each} if isinstance(each, str) else each for each in game["players"]]
    lives = {name: each["life"] or 0 for name, each in after["players"].items()}
    if not (lost := [each for each in players if "life" not in each and lives[each["name"]] <= 0]):
        return
    healthy = [each | {"life": _AMPLE_LIFE} if each in lost else each for each in players]
    longer = story.unchecked(game=game | {"players": healthy})
    if longer.play(story.measure(asked)).values != found.values:
        raise UnclearError(need=say("ask-open", points=say("ask-open-life")))


def must_owe_nothing_to_its_source(story: Rehearsal, found: Found, asked: Asked) -> None:
    """Players put down to a card what it only sets off, grants, pays for or has copies do: "do I draw off the Opt?"."""
    source, scene = asked.source, story.scene
    if source is None or asked.what != "events" or asked.is_negated or asked.equals is not None:
        return
    is_copied = any(cards.has_keyword(source, each) for each in _COPYING)
    is_copied |= source.is_spell and any(Copy in map(type, cards.everything_of(each)) for each in scene.things)
    fights = any(source in pair for deed in scene.deeds for pair in deed.pairs)
    draws_itself = asked.detail == "draws" and cards.draws_cards(source) and source.controller == asked.player
    if fights or draws_itself or (any(found.values) and not (is_copied and asked.is_counted)):
        return
    whole = story.measure(replace(asked, source=None, is_counted=True))
    if (total := story.unchecked().play(whole).values) in ([0], found.values):
        return
    is_used = any(source in (*deed.targets, *deed.paid_with, *deed.chosen) for deed in scene.deeds)
    is_needed = is_used or any(source in (each.host, each.keeper) for each in scene.things)
    if is_copied or is_needed or story.lacking(source).play(whole).values != total:
        raise UnclearError(need=say("ask-whose-doing", card=label_of(source)))
