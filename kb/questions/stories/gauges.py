"""How one thing is measured: the queries for it, and what their answers say of it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kb.play.stories.queries import ANY_TOKEN
from kb.questions.choices import UnclearError
from kb.questions.stories.cards import usual_counter
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Thing

# A tuple is a set of zones, for "what happens?". None: the answers don't settle the question as it was worded.
Value = bool | int | str | tuple[Any, ...] | None


_FATES = ("dies", "survives", "killed", "removed")


class Measure(NamedTuple):
    queries: list[Json]
    read: Callable[[Sequence[Any]], Value]


def subject_of(thing: Thing, ids: dict[Thing, str]) -> Json:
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


def events_of(event: str, **about: object) -> Json:
    return {"ask": "events", "event": event, **{key: value for key, value in about.items() if value}}


def the_only(answers: Sequence[Any]) -> Value:
    return None if isinstance(answers[0], list) else answers[0]


def _fate(what: str, sense: str, zone: str | None, died: int, left: int, countered: int, discarded: int) -> bool | None:
    """Players say "dies" and "survives" loosely of what is exiled or comes back, so those cases are left undecided."""
    if countered and not left and zone != "battlefield":
        # It goes to the graveyard, but doesn't die.
        return False if what == "survives" or sense == "strict" else zone == "graveyard" if sense else None
    if discarded and not left and zone != "battlefield":
        return None if what != "dies" else sense == "loose" and zone == "graveyard"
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


def _of_the_tokens(what: str, thing: Thing, ids: dict[Thing, str]) -> Measure:
    """Tokens that the story makes have no ids, so it is settled only where they all fare alike."""
    if any("token" in each.kinds and not each.facts.get("is_made") for each in ids):
        raise UnclearError(thing.span)

    def read(found: Sequence[Any]) -> Value:
        made, died, there = found
        if what == "zone":
            # That they are gone doesn't show where to.
            return False if made and made == died + there else None
        return None if not made or made not in (died, there) else (made == there) == (what == "survives")

    return Measure([events_of("tokens"), events_of("dies", quality="token"), {"ask": "count", "name": ANY_TOKEN}], read)


def _return_of(asked: Asked, thing: Thing, subject: Json) -> Measure:
    """Its first coming, by being cast, is no return."""
    wanted = (asked.detail,) if asked.detail else ("battlefield", "hand")

    def read(found: Sequence[Any]) -> Value:
        zone, left, entered, discarded, resolved = found
        was_held = thing.zone in ("hand", "command")
        is_away = thing.zone in ("graveyard", "exile") or (was_held and (asked.detail == "hand" or zone == "graveyard"))
        # Events are counted in the last turn alone, and it may have left in an earlier one.
        is_away = is_away or (not was_held and thing.zone != "library" and bool(entered or zone != "battlefield"))
        if zone is None or not (left or discarded or is_away):
            # "Do I have to return it?" isn't so where it stays.
            return False if asked.duty_of and zone else None
        return zone in wanted and (zone == "hand" or entered > (was_held and bool(resolved or not discarded)))

    events = (events_of(each, **subject) for each in ("leaves", "enters", "discarded", "resolves"))
    return Measure([{"ask": "zone", **subject}, *events], read)


def of_a_thing(asked: Asked, thing: Thing, ids: dict[Thing, str]) -> Measure:
    subject, what = subject_of(thing, ids), asked.what
    is_made = "object" not in subject
    if is_made and (what in _FATES or (what, asked.detail) == ("zone", "exile")):
        return _of_the_tokens(what, thing, ids)
    if is_made and (what not in ("size", "has", "tapped", "counters") or (what == "has" and "quality" in subject)):
        if what == "has":
            del subject["quality"]
        else:
            raise UnclearError(thing.span)
    zone = {"ask": "zone", **subject}
    if what == "returns":
        return _return_of(asked, thing, subject)
    if what in ("dies", "survives", "killed"):
        is_away, is_spared = thing.zone in ("graveyard", "exile"), what == "survives" and asked.detail == "hand"
        return Measure(
            [zone, *(events_of(each, **subject) for each in ("dies", "leaves", "countered", "discarded"))],
            lambda found: (
                None
                if is_away
                else (is_spared and found[0] == "hand" and not found[1]) or _fate(what, asked.quality, *found)
            ),
        )
    if what == "attached":
        host = ids[asked.source] if asked.source else None
        return Measure(
            [zone, {"ask": "attached", **subject}],
            lambda found: None if found[0] is None else found[1] == host if host else found[1] is not None,
        )
    if what == "removed":
        hit = [events_of("affected", **subject, source=ids[asked.source])] if asked.source else []
        return Measure([zone, events_of("leaves", **subject), *hit], _is_removed)
    if what == "method":
        return Measure([{"ask": "paid", **subject, "method": asked.detail}], lambda found: bool(found[0]))
    if what == "paid":
        return Measure(
            [{"ask": "paid", **subject, **({"method": asked.detail} if asked.detail else {})}],
            lambda found: bool(found[0]) if asked.detail and not asked.equals else found[0],
        )
    if what == "x":
        return Measure([{"ask": "x", **subject}], the_only)
    if what == "zone":
        # A token does go there, but doesn't stay.
        unsettled = () if asked.quality == "stays" else ("gone",)
        return Measure(
            [zone],
            lambda found: None if found[0] in unsettled and asked.detail != "battlefield" else found[0] == asked.detail,
        )
    if what == "ability resolves":
        return _resolution_of(asked, ids[thing], ids[asked.source] if asked.source else asked.player)
    if what == "ceases":
        return Measure([zone], lambda found: found[0] == "gone")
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
        is_there, lying = [] if is_made else [zone], thing.zone if asked.detail == "where it lies" else ""
        return Measure(
            [*queries, *is_there],
            lambda found: (
                all_so(found[: len(queries)]) if found[len(queries) :] in ([], ["battlefield"], [lying]) else None
            ),
        )
    if what == "tapped":
        return Measure(
            [{"ask": "tapped", **subject}, *([] if is_made else [zone])],
            lambda found: the_only(found) if _is_there(found) else None,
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
        if asked.quality == "entering" and not is_made:
            return _counters_on_entering(queries, subject, is_guessed=is_guessed)
        return Measure(
            queries,
            lambda found: (
                found[0] - before
                if isinstance(found[0], int) and _is_there(found) and found[0] >= before + is_guessed
                else None
            ),
        )
    if what == "mana_value":
        return Measure([{"ask": "mana_value", **subject}], the_only)
    if what == "cost":
        ways = {"method": asked.detail, "modes": asked.modes}
        told = {key: value for key, value in ways.items() if value}
        return Measure([{"ask": "cost", **subject, "player": asked.player, **told}], the_only)
    resolved = [events_of("resolves", **subject), events_of("countered", **subject)]
    if what == "resolves":
        return Measure(resolved, lambda found: bool(found[0]))
    if what == "fizzles":
        return Measure(resolved, lambda found: None if found[1] else not found[0])
    assert what == "works"
    assert asked.source is not None
    return Measure([events_of("affected", **subject, source=ids[asked.source])], lambda found: bool(found[0]))


def _resolution_of(asked: Asked, name: str, target: str | None) -> Measure:
    """An ability that does nothing to its one target has failed to resolve only if that has left."""
    queries = [{"ask": "order", "object": name, **({"ability": asked.detail} if asked.detail else {})}]
    if target is None:
        return Measure(queries, lambda found: bool(found[0]) or None)
    queries += [events_of("affected", object=target, source=name), events_of("leaves", object=target)]
    return Measure(queries, lambda found: None if not found[0] else True if found[1] else False if found[2] else None)


def _counters_on_entering(queries: list[Json], subject: Json, *, is_guessed: bool) -> Measure:
    """What dies for want of counters entered with none."""

    def read(found: Sequence[Any]) -> Value:
        count, zone, put, entered = found
        if entered and not put:
            return 0
        return int(count) if zone == "battlefield" and count >= is_guessed else None

    return Measure([*queries, events_of("counters_put", **subject), events_of("enters", **subject)], read)


def _is_removed(found: Sequence[Any]) -> bool | None:
    """What comes back, phases out, or is only wounded by what was to work on it, leaves it open."""
    zone, left, *hit = found
    return None if zone is None else True if zone != "battlefield" else None if left or any(hit) else False


def _is_there(found: Sequence[Any]) -> bool:
    return list(found[1:]) in ([], ["battlefield"])


def all_so(found: Sequence[Any]) -> bool | None:
    return all(found) if all(isinstance(each, bool) for each in found) else None


def all_of_them(found: Sequence[Any]) -> bool | None:
    return False if False in found else all_so(found)


def any_so(found: Sequence[Any]) -> bool | None:
    return True if True in found else all_so(found)


def _size(found: Sequence[Any], place: int | None) -> Value:
    if not isinstance(found[0], str) or not _is_there(found):
        return None
    return found[0] if place is None else int(found[0].split("/")[place])
