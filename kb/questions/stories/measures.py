"""From what is asked to the queries of a story, and from their answers back to the question as it was worded."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from kb.play.stories.queries import ANY_TOKEN
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.bills import what_is_left_to_pay
from kb.questions.stories.gauges import (
    Measure,
    Value,
    all_of_them,
    all_so,
    amount_of,
    any_so,
    events_of,
    of_a_thing,
    subject_of,
    the_only,
)
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Scene, Thing, is_untouched
from ontology.values import replace

_REPLACED = ("draws", "tokens", "life_gained", "milled")


def together(measures: list[Measure], join: Callable[[list[Value]], Value]) -> Measure:
    def read(found: Sequence[Any]) -> Value:
        rest, values = list(found), []
        for each in measures:
            values.append(each.read(rest[: len(each.queries)]))
            del rest[: len(each.queries)]
        return join(values)

    return Measure([query for each in measures for query in each.queries], read)


def _alike(values: Sequence[Value]) -> Value:
    return values[0] if len(set(values)) == 1 else None


def _with_a_player(asked: Asked, thing: Thing, ids: dict[Thing, str]) -> Measure:
    """On the battlefield a card is with its controller, and elsewhere with its owner."""
    where = Measure(
        [{"ask": ask, **subject_of(thing, ids)} for ask in ("zone", "controller")],
        lambda found: (
            (found[1] if found[0] == "battlefield" else thing.facts.get("owner", thing.controller)) == asked.player
        ),
    )
    return together([of_a_thing(asked, thing, ids), where], lambda values: values[0] and values[1])


def _by_its_doer(asked: Asked, thing: Thing, ids: dict[Thing, str]) -> Measure:
    """What is sacrificed isn't destroyed, and a spell that did nothing to it didn't get rid of it."""
    measure, subject = of_a_thing(asked, thing, ids), subject_of(thing, ids)
    if "object" not in subject or not (asked.doer or asked.detail == "destroyed"):
        return measure
    queries = [events_of("sacrificed", **subject)]
    if asked.doer:
        queries += [
            events_of("affected", **subject, source=ids[asked.doer]),
            events_of("resolves", object=ids[asked.doer]),
        ]

    def read(values: list[Any]) -> Value:
        is_so, (sacrificed, *done) = values
        if is_so and done and not done[0] and (sacrificed or not done[1]):
            return False
        return None if is_so and sacrificed and asked.detail == "destroyed" else cast("Value", is_so)

    return together([measure, Measure(queries, tuple)], read)


def _moments(asked: Asked, ids: dict[Thing, str]) -> Json:
    if asked.detail == "step":
        return {"ask": "order", "step": asked.quality}
    about = {
        "event": asked.detail,
        "object": asked.things and ids[asked.things[0]],
        "ability": asked.quality,
        "player": asked.player,
        "source": asked.source and ids[asked.source],
    }
    return {"ask": "order", **{key: value for key, value in about.items() if value}}


def _is_earlier(found: Sequence[Any]) -> bool | None:
    """That the second never happens settles it only if the game is over by then."""
    one, two, *states = found
    if not (one and two):
        return False if two else True if one and "playing" not in states else None
    return True if max(one) < min(two) else False if min(one) > max(two) else None


def _resolves_earlier(found: Sequence[Any]) -> bool | None:
    """A trigger that never resolves may only lack the targets that the question doesn't bother to tell of."""
    return _is_earlier(found) if found[0] else None


def _life_lost_to(source: str, player: str | None) -> Measure:
    """Life that is lost to damage has no source, so it is known only where all the damage was lost as life."""
    queries = [
        events_of(event, player=player, source=each) for each in (source, None) for event in ("life_lost", "damage")
    ]

    def read(found: Sequence[Any]) -> Value:
        drained, dealt, lost, damage = found
        return drained + dealt if not dealt or lost == drained + damage else None

    return Measure(queries, read)


def _with_what_replaces_it(event: str, about: Json, source: Thing, scene: Scene, ids: dict[Thing, str]) -> Measure:
    """What is done instead has the replacing card for its source, though players put it down to the first."""
    others = [each for each in scene.things if each is not source and not each.is_spell and each in ids]
    replacers = [each for each in others if cards.has_a_static_ability(each) and not scene.deeds_of(each, "activate")]
    is_alone = all(each.thing is source for each in scene.deeds) and not any(map(cards.triggers_of, others))

    def read(found: Sequence[Any]) -> Value:
        own, *more = found
        instead = sum(count for count, each in zip(more, replacers, strict=True) if not cards.triggers_of(each))
        return own + instead if is_alone else None if instead or (any(more) and not own) else own

    sources = (source, *replacers)
    return Measure([events_of(event, **(about | {"source": ids[each]})) for each in sources], read)


def _twins_of(source: Thing, scene: Scene) -> list[Thing]:
    """It and its namesakes, where the story doesn't tell them apart."""
    alike = [each for each in scene.things if each.named and (each.named, each.zone) == (source.named, "")]
    others = [each for each in alike if each is not source and each.controller == source.controller]
    return [source, *others] if others and all(is_untouched(scene, each) for each in (source, *others)) else []


def _total(values: Sequence[Any]) -> Value:
    return None if None in values else int(sum(values))


def _plain(asked: Asked, scene: Scene, ids: dict[Thing, str]) -> Measure:
    what, player = asked.what, asked.player
    if asked.allies:
        alone = [replace(asked, player=each, allies=[]) for each in (player, *asked.allies)]
        return together([_plain(each, scene, ids) for each in alone], _total)
    if what == "happens":
        things = [each for each in scene.things if not each.prop and not each.facts.get("is_made")]
        first = [*asked.things, *(each for each in things if each not in asked.things)]
        tokens = [{"ask": "count", "name": ANY_TOKEN, "player": each} for each in scene.players]
        states = [{"ask": "status", "player": each} for each in scene.players]
        told = [each for each in first if each in things]
        held = [{"ask": "controller", "object": ids[each]} for each in asked.things if asked.detail == "controller"]

        def read(found: Sequence[Any]) -> Value:
            """Which of two like cards ends where makes no difference."""
            ends = list(found)
            for kind in {(each.named, each.controller) for each in told if each.named}:
                places = [at for at, each in enumerate(told) if (each.named, each.controller) == kind]
                is_alike = len({repr((told[at].counters, told[at].facts.get("damage"))) for at in places}) == 1
                is_aimed = any(
                    told[at] in deed.targets or told[at] in (one.host for one in things)
                    for at in places
                    for deed in scene.deeds
                )
                for at, zone in (
                    zip(places, sorted((found[at] for at in places), key=str), strict=True)
                    if is_alike and not is_aimed
                    else ()
                ):
                    ends[at] = zone
            return tuple(ends)

        return Measure([*({"ask": "zone", "object": ids[each]} for each in told), *tokens, *states, *held], read)
    if what == "status":
        return Measure(
            [{"ask": "status", "player": player}],
            lambda found: None if found[0] == "drew" and asked.detail in ("won", "lost") else found[0] == asked.detail,
        )
    if what in ("life", "poison"):
        before = scene.players[player or ""].get(what, 0) if asked.detail == "got" else 0
        return Measure([{"ask": what, "player": player}], lambda found: int(found[0]) - before)
    if what == "paid" and not asked.things:
        return Measure([{"ask": "paid", "player": player}], the_only)
    if what == "counters" and not asked.things:
        return Measure([{"ask": "counters", "player": player, "kind": asked.detail}], the_only)
    if what == "stacked":
        return Measure([{"ask": "count", "zone": "stack"}], the_only)
    if what == "order":
        queries = [
            *(_moments(each, ids) for each in asked.parts),
            *({"ask": "status", "player": each} for each in scene.players),
        ]
        return Measure(queries, _is_earlier if asked.parts[0].detail else _resolves_earlier)
    if what == "count" and asked.detail == "tokens":
        return Measure(
            [
                {
                    "ask": "count",
                    "name": ANY_TOKEN,
                    "player": player,
                    **({"quality": asked.quality} if asked.quality else {}),
                }
            ],
            the_only,
        )
    if what == "count":
        return Measure(
            [
                {
                    "ask": "count",
                    "zone": asked.detail,
                    "player": player,
                    **({"quality": asked.quality} if asked.quality else {}),
                }
            ],
            the_only,
        )
    if what == "triggers":
        text = {"ability": asked.detail} if asked.detail else {}
        return Measure(
            [{"ask": "triggers", "object": ids[each], **text} for each in asked.things],
            _alike if asked.is_of_all else sum,
        )
    if what == "events":
        event = "copied" if asked.detail == "copies" else asked.detail
        about = {"player": player, "source": asked.source and ids[asked.source], "quality": asked.quality}
        if event == "counters_removed":
            # What leaves and comes back has lost them all, though none was removed.
            subject = subject_of(asked.things[0], ids)
            is_cast = bool(scene.deeds_of(asked.things[0], "cast"))
            return Measure(
                [events_of(event, **subject), events_of("enters", **subject)],
                lambda found: None if found[1] > is_cast else found[0],
            )
        if event == "life_lost" and asked.source:
            return _life_lost_to(ids[asked.source], player)
        if asked.source and asked.is_counted and asked.equals is None and (twins := _twins_of(asked.source, scene)):
            # "How much does Guttersnipe deal?", with two of them, may be asked of one or of both.
            each_one = [_plain(replace(asked, source=each, is_counted=False), scene, ids) for each in twins]
            return together(each_one, lambda values: None if any(values[1:]) else values[0])
        is_only_tapped = all((each.kind, each.thing) == ("activate", asked.source) for each in scene.deeds)
        if event == "mana" and asked.source and is_only_tapped:
            # What a trigger adds as it is tapped is put down to it.
            return Measure([events_of(event, player=player, quality=asked.quality)], the_only)
        if asked.source and not asked.things and event in _REPLACED:
            return _with_what_replaces_it(event, about, asked.source, scene, ids)
        if not asked.things:
            return Measure([events_of(event, **about)], the_only)
        return together(
            [Measure([events_of(event, **(about | subject_of(each, ids)))], the_only) for each in asked.things], _alike
        )
    if what == "survivors":
        fates = [of_a_thing(replace(asked, what="survives"), each, ids) for each in asked.things]
        return together(fates, lambda values: None if None in values else values.count(True))
    if what == "both":
        return together([measure_of(each, scene, ids) for each in asked.parts], all_of_them)
    if what in ("zone", "returns") and player:
        return together([_with_a_player(asked, each, ids) for each in asked.things], _alike)
    return together(
        [_by_its_doer(asked, each, ids) for each in asked.things],
        any_so if asked.is_of_any else all_so if asked.is_a_possibility or asked.is_of_all else _alike,
    )


def measure_of(asked: Asked, scene: Scene, ids: dict[Thing, str]) -> Measure:
    if any(
        each.facts.get("is_made")
        for each in (*(asked.things if asked.what in ("triggers", "happens") else ()), *filter(None, [asked.source]))
    ):
        raise UnclearError(asked.span)
    if asked.allies and asked.is_of_all:
        alone = [replace(asked, player=each, allies=[]) for each in (asked.player, *asked.allies)]
        is_a_number = asked.is_counted and asked.equals is None
        return together([measure_of(each, scene, ids) for each in alone], _alike if is_a_number else all_so)
    plain = _plain(asked, scene, ids)

    def read(found: Sequence[Any]) -> Value:
        value = plain.read(found)
        if value is None or isinstance(value, tuple):
            return value
        if asked.what == "paid" and isinstance(value, str) and (asked.helped or asked.quality == "amount"):
            return what_is_left_to_pay(value, asked)
        if asked.what == "cost" and isinstance(asked.equals, int):
            value = amount_of(str(value)) == asked.equals
        elif asked.bound and isinstance(value, int) and isinstance(asked.equals, int):
            value = (value - asked.equals) * asked.bound > 0
        elif asked.equals is not None:
            value = value == asked.equals
        elif not asked.is_counted and isinstance(value, int) and asked.what != "size":
            value = bool(value)
        return not value if asked.is_negated else value

    return Measure(plain.queries, read)
