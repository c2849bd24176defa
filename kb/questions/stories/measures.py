"""From what is asked to the queries of a story, and from their answers back to the question as it was worded."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kb.play.stories.queries import ANY_TOKEN
from kb.questions.choices import UnclearError
from kb.questions.stories.cards import usual_counter
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Scene, Thing

# A tuple is a set of zones, for "what happens?". None: the answers don't settle the question as it was worded.
Value = bool | int | str | tuple[Any, ...] | None


class Measure(NamedTuple):
    queries: list[Json]
    read: Callable[[Sequence[Any]], Value]


def _subject(thing: Thing, ids: dict[Thing, str]) -> Json:
    if not thing.facts.get("is_made"):
        return {"object": ids[thing]}
    quality = next(iter(thing.words - {"token", "creature"}), None)
    return (
        {"name": ANY_TOKEN}
        | ({"quality": quality} if quality else {})
        | ({"player": thing.controller} if thing.controller else {})
    )


def amount_of(value: str) -> int:
    """Of a size or a cost, for comparing two of them."""
    parts = value.strip("{}").split("}{") if value.startswith("{") else value.split("/")
    return sum(int(each) if each.lstrip("-").isdecimal() else 1 for each in parts)


def _events(event: str, **about: object) -> Json:
    return {"ask": "events", "event": event, **{key: value for key, value in about.items() if value}}


def _only(answers: Sequence[Any]) -> Value:
    return None if isinstance(answers[0], list) else answers[0]


def _fate(what: str, zone: str | None, died: int, left: int, entered: int) -> bool | None:
    """Players say "dies" and "survives" loosely of what is exiled or comes back, so those cases are left undecided."""
    if what == "returns":
        return bool(entered) and zone in ("battlefield", "hand") if left else None
    if zone is None:
        # It is phased out.
        return what == "survives"
    if died or (zone == "graveyard" and not left):
        return None if what == "survives" and zone == "battlefield" else what != "survives"
    if zone == "battlefield":
        return what == "survives"
    if zone in ("hand", "library"):
        return None if what == "survives" else False
    return False if what == "survives" else None


def _of_a_thing(asked: Asked, thing: Thing, ids: dict[Thing, str]) -> Measure:
    subject, what = _subject(thing, ids), asked.what
    is_made = "object" not in subject
    if is_made and (what not in ("size", "has", "tapped", "counters") or (what == "has" and "quality" in subject)):
        if what == "has":
            del subject["quality"]
        else:
            raise UnclearError(thing.span)
    zone = {"ask": "zone", **subject}
    if what in ("dies", "survives", "killed", "returns"):
        queries = [zone, *(_events(each, **subject) for each in ("dies", "leaves", "enters"))]
        is_away = thing.zone in ("graveyard", "exile")
        if what == "returns":
            # Its first coming, by being cast, is no return.
            first = thing.zone in ("hand", "command")
            wanted = (asked.detail,) if asked.detail else ("battlefield", "hand")
            is_away = is_away or (first and asked.detail == "hand")
            return Measure(
                queries,
                lambda found: (
                    found[0] in wanted and (found[0] == "hand" or found[3] > first) if found[2] or is_away else None
                ),
            )
        is_spared = what == "survives" and asked.detail == "hand"
        return Measure(
            queries,
            lambda found: (
                None if is_away else (is_spared and found[0] == "hand" and not found[1]) or _fate(what, *found)
            ),
        )
    if what == "removed":
        hit = [_events("affected", **subject, source=ids[asked.source])] if asked.source else []
        return Measure([zone, _events("leaves", **subject), *hit], _is_removed)
    if what == "method":
        return Measure([{"ask": "paid", **subject, "method": asked.detail}], lambda found: bool(found[0]))
    if what == "paid":
        return Measure(
            [{"ask": "paid", **subject, **({"method": asked.detail} if asked.detail else {})}],
            lambda found: bool(found[0]) if asked.detail and not asked.equals else found[0],
        )
    if what == "x":
        return Measure([{"ask": "x", **subject}], _only)
    if what == "zone":
        return Measure(
            [zone],
            lambda found: (
                None if found[0] in ("gone", None) and asked.detail != "battlefield" else found[0] == asked.detail
            ),
        )
    if what == "taken":
        return Measure([zone], lambda found: found[0] in ("battlefield", "hand"))
    if what == "size":
        place = {"power": 0, "toughness": 1}.get(asked.detail)
        return Measure([{"ask": "size", **subject}, *([] if is_made else [zone])], lambda found: _size(found, place))
    if what == "boost":
        face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
        printed = f"{face.power}/{face.toughness}" if face else thing.size
        if not printed.replace("/", "").isdecimal() or any(thing.counters.values()):
            raise UnclearError(thing.span)
        grown = "/".join(
            str(int(one) + int(more)) for one, more in zip(printed.split("/"), asked.detail.split("/"), strict=True)
        )
        return Measure(
            [{"ask": "size", **subject}, zone], lambda found: {grown: True, printed: False}.get(str(_size(found, None)))
        )
    if what == "has":
        queries = [{"ask": "has", **subject, "quality": each} for each in asked.qualities]
        is_there = [] if is_made else [zone]
        return Measure(
            [*queries, *is_there],
            lambda found: _all(found[: len(queries)]) if found[len(queries) :] in ([], ["battlefield"]) else None,
        )
    if what == "tapped":
        return Measure(
            [{"ask": "tapped", **subject}, *([] if is_made else [zone])],
            lambda found: _only(found) if _is_there(found) else None,
        )
    if what in ("counters", "counters got"):
        kind = (
            asked.detail
            or next(iter(filter(None, thing.counters)), "")
            or usual_counter(thing)
            or ("loyalty" if "planeswalker" in thing.kinds else "+1/+1")
        )
        before = thing.counters.get(kind, 0) if what == "counters got" else 0
        is_guessed = not asked.detail and kind not in thing.counters
        queries = [{"ask": "counters", **subject, "kind": kind}, *([] if is_made else [zone])]
        return Measure(
            queries,
            lambda found: (
                found[0] - before
                if isinstance(found[0], int) and _is_there(found) and found[0] >= before + is_guessed
                else None
            ),
        )
    if what == "mana_value":
        return Measure([{"ask": "mana_value", **subject}], _only)
    if what == "cost":
        return Measure(
            [{"ask": "cost", **subject, "player": asked.player, **({"method": asked.detail} if asked.detail else {})}],
            _only,
        )
    resolved = [_events("resolves", **subject), _events("countered", **subject)]
    if what == "resolves":
        return Measure(resolved, lambda found: bool(found[0]))
    if what == "fizzles":
        return Measure(resolved, lambda found: None if found[1] else not found[0])
    assert what == "works"
    assert asked.source is not None
    return Measure([_events("affected", **subject, source=ids[asked.source])], lambda found: bool(found[0]))


def _is_removed(found: Sequence[Any]) -> bool | None:
    """What comes back, phases out, or is only wounded by what was to work on it, leaves it open."""
    zone, left, *hit = found
    return None if zone is None else True if zone != "battlefield" else None if left or any(hit) else False


def _is_there(found: Sequence[Any]) -> bool:
    return list(found[1:]) in ([], ["battlefield"])


def _all(found: Sequence[Any]) -> bool | None:
    return all(found) if all(isinstance(each, bool) for each in found) else None


def _any(found: Sequence[Any]) -> bool | None:
    return True if True in found else _all(found)


def _size(found: Sequence[Any], place: int | None) -> Value:
    if not isinstance(found[0], str) or not _is_there(found):
        return None
    return found[0] if place is None else int(found[0].split("/")[place])


def together(measures: list[Measure], join: Callable[[list[Value]], Value]) -> Measure:
    def read(found: Sequence[Any]) -> Value:
        rest, values = list(found), []
        for each in measures:
            values.append(each.read(rest[: len(each.queries)]))
            del rest[: len(each.queries)]
        return join(values)

    return Measure([query for each in measures for query in each.queries], read)


def _alike(values: list[Value]) -> Value:
    return values[0] if len(set(values)) == 1 else None


def _with_a_player(asked: Asked, thing: Thing, ids: dict[Thing, str]) -> Measure:
    """On the battlefield a card is with its controller, and elsewhere with its owner."""
    where = Measure(
        [{"ask": ask, **_subject(thing, ids)} for ask in ("zone", "controller")],
        lambda found: (
            (found[1] if found[0] == "battlefield" else thing.facts.get("owner", thing.controller)) == asked.player
        ),
    )
    return together([_of_a_thing(asked, thing, ids), where], lambda values: values[0] and values[1])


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


def _plain(asked: Asked, scene: Scene, ids: dict[Thing, str]) -> Measure:
    what, player = asked.what, asked.player
    if what == "happens":
        things = [each for each in scene.things if not each.prop and not each.facts.get("is_made")]
        first = [*asked.things, *(each for each in things if each not in asked.things)]
        tokens = [{"ask": "count", "name": ANY_TOKEN, "player": each} for each in scene.players]
        states = [{"ask": "status", "player": each} for each in scene.players]
        told = [each for each in first if each in things]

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

        return Measure([*({"ask": "zone", "object": ids[each]} for each in told), *tokens, *states], read)
    if what == "status":
        return Measure(
            [{"ask": "status", "player": player}],
            lambda found: None if found[0] == "drew" and asked.detail in ("won", "lost") else found[0] == asked.detail,
        )
    if what in ("life", "poison"):
        before = scene.players[player or ""].get(what, 0) if asked.detail == "got" else 0
        return Measure([{"ask": what, "player": player}], lambda found: int(found[0]) - before)
    if what == "paid" and not asked.things:
        return Measure([{"ask": "paid", "player": player}], _only)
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
            _only,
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
            _only,
        )
    if what == "triggers":
        text = {"ability": asked.detail} if asked.detail else {}
        return Measure([{"ask": "triggers", "object": ids[each], **text} for each in asked.things], sum)
    if what == "events":
        event = "copied" if asked.detail == "copies" else asked.detail
        about = {"player": player, "source": asked.source and ids[asked.source], "quality": asked.quality}
        if event == "counters_removed":
            # What leaves and comes back has lost them all, though none was removed.
            subject = _subject(asked.things[0], ids)
            is_cast = bool(scene.deeds_of(asked.things[0], "cast"))
            return Measure(
                [_events(event, **subject), _events("enters", **subject)],
                lambda found: None if found[1] > is_cast else found[0],
            )
        if not asked.things:
            return Measure([_events(event, **about)], _only)
        return together(
            [Measure([_events(event, **(about | _subject(each, ids)))], _only) for each in asked.things], _alike
        )
    if what in ("zone", "returns") and player:
        return together([_with_a_player(asked, each, ids) for each in asked.things], _alike)
    return together(
        [_of_a_thing(asked, each, ids) for each in asked.things],
        _any if asked.is_of_any else _all if asked.is_a_possibility or asked.is_of_all else _alike,
    )


def measure_of(asked: Asked, scene: Scene, ids: dict[Thing, str]) -> Measure:
    if any(
        each.facts.get("is_made")
        for each in (*(asked.things if asked.what in ("triggers", "happens") else ()), *filter(None, [asked.source]))
    ):
        raise UnclearError(asked.span)
    plain = _plain(asked, scene, ids)

    def read(found: Sequence[Any]) -> Value:
        value = plain.read(found)
        if value is None or isinstance(value, tuple):
            return value
        if asked.what == "cost" and isinstance(asked.equals, int):
            value = amount_of(str(value)) == asked.equals
        elif asked.equals is not None:
            value = value == asked.equals
        elif not asked.is_counted and isinstance(value, int) and asked.what != "size":
            value = bool(value)
        return not value if asked.is_negated else value

    return Measure(plain.queries, read)
