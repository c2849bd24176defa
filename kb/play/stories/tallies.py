"""The query `events`: how much of something happened in the turn in which a story ends."""

from collections.abc import Callable

from kb.game.happenings import Event
from kb.game.layers import View
from kb.game.objects import origin_of
from kb.game.requests.stories import Happening, Query
from kb.oracle.events import Kind
from kb.oracle.qualities import read_quality
from kb.play.play import Play
from kb.play.stories.naming import is_an_id, is_called, spellings
from kb.rulings.needs import need
from ontology.messages import say

# These only announce what is tried. What comes of it is an event of its own.
_ATTEMPTS = (Kind.TARGET, Kind.DESTROY, Kind.PREVENT, Kind.ACTIVATE, Kind.CAST)
_LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C"}


def _leaves(event: Event, zone: str) -> bool:
    return event.kind is Kind.MOVE and event.origin == zone


def _resolves(event: Event) -> bool:
    return (
        _leaves(event, "stack")
        and "countered" not in event.tags
        and ("resolved" in event.tags or event.to == "battlefield")
    )


def _is_the_action(verb: str) -> Callable[[Event], int]:
    return lambda each: each.kind is Kind.ACTION and each.detail == verb


_AMOUNTS: dict[Happening, Callable[[Event], int]] = {
    "enters": lambda each: each.kind is Kind.MOVE and each.to == "battlefield",
    "leaves": lambda each: _leaves(each, "battlefield"),
    "dies": lambda each: _leaves(each, "battlefield") and each.to == "graveyard",
    "sacrificed": lambda each: each.kind is Kind.MOVE and "sacrificed" in each.tags,
    "discarded": lambda each: each.kind is Kind.MOVE and "discarded" in each.tags,
    "resolves": _resolves,
    "countered": lambda each: each.kind is Kind.COUNTER,
    "copied": lambda each: each.kind is Kind.COPY,
    "targeted": lambda each: each.kind is Kind.TARGET,
    "affected": lambda each: each.kind not in _ATTEMPTS,
    "damage": lambda each: each.amount * (each.kind is Kind.DAMAGE),
    "commander_damage": lambda each: each.amount * (each.kind is Kind.DAMAGE and "combat" in each.tags),
    "life_gained": lambda each: each.amount * (each.kind is Kind.GAIN_LIFE),
    "life_lost": lambda each: each.amount * (each.kind is Kind.LOSE_LIFE),
    "draws": lambda each: each.kind is Kind.DRAW and each.what is not None,
    "tokens": lambda each: len(each.made) * (each.kind is Kind.CREATE),
    "lost": lambda each: each.kind is Kind.LOSE_GAME,
    "milled": lambda each: each.kind is Kind.MOVE and "milled" in each.tags,
    "searches": lambda each: each.kind is Kind.ACTION and each.detail.startswith("search"),
    "scries": _is_the_action("scry"),
    "surveils": _is_the_action("surveil"),
    "investigates": _is_the_action("investigate"),
    "proliferates": _is_the_action("proliferate"),
    "transforms": lambda each: each.kind is Kind.TRANSFORM,
    "control_gained": lambda each: each.kind is Kind.CONTROL,
    "counters_put": lambda each: each.amount * (each.kind is Kind.PUT_COUNTERS),
    "counters_removed": lambda each: each.amount * (each.kind is Kind.REMOVE_COUNTERS),
    "mana": lambda each: len(each.detail) * (each.kind is Kind.ADD_MANA),
}


def events_asked_about(play: Play, query: Query) -> list[Event]:
    assert query.event is not None
    return [each for each in play.game.log if _AMOUNTS[query.event](each) and _is_asked_about(play, query, each)]


def tally(play: Play, query: Query) -> int:
    assert query.event is not None
    amount_of, events = _AMOUNTS[query.event], events_asked_about(play, query)
    play.heed(about=[query.object] if query.object and query.object in play.game.objects else [])
    if query.event == "tokens" and query.quality:
        return sum(is_so(play, token, query.quality) for each in events for token in each.made)
    if query.event == "mana" and query.quality:
        return sum(each.detail.count(_LETTERS.get(query.quality.lower(), "?")) for each in events)
    if query.quality:
        events = [each for each in events if is_so(play, each.what or "", query.quality)]
    lasting = [each for each in play.game.lasting if query.source and is_the_one(play, each.source, query.source)]
    return sum(map(amount_of, events)) + (len(lasting) if query.event == "affected" else 0)


def _is_asked_about(play: Play, query: Query, event: Event) -> bool:
    is_dealt = event.kind is Kind.DAMAGE
    subject = query.object or query.name
    return (
        (subject is None or any(is_the_one(play, each, subject) for each in (event.what, event.original)))
        and (query.event != "commander_damage" or _is_a_commanders(play, event))
        and query.player in (None, event.what if is_dealt else _whose(play, event))
        and (query.source is None or any(is_the_one(play, each, query.source) for each in _causes(play, event)))
    )


def _is_a_commanders(play: Play, event: Event) -> bool:
    source = play.game.known(event.by or "")
    return event.what in play.game.players and source is not None and source.commander


def _whose(play: Play, event: Event) -> str | None:
    """What leaves the battlefield is its last controller's, whoever moves it."""
    left = play.game.known(event.what or "") if _leaves(event, "battlefield") else None
    return left.controller if left else event.who


def _causes(play: Play, event: Event) -> tuple[str | None, ...]:
    if event.kind is Kind.DAMAGE:
        return (event.by,)
    ability = play.game.known(event.by or "")
    return (event.source, event.by, ability.source if ability else None)


def is_the_one(play: Play, found: str | None, name: str) -> bool:
    if found is None or name in play.game.players or is_an_id(play.game, name):
        return found is not None and origin_of(found) == name
    return play.board.is_object(found) and is_called(play.board[found], spellings(play.game, name))


def is_so(play: Play, name: str, words: str) -> bool:
    if (quality := read_quality(words)) is None:
        play.lacks(need("not_understood", say("play-unknown-quality", words=words), field="quality"))
    return play.sure(play.board.matches(quality, name, View(play.board[name].object.controller, name)))
