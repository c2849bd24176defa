"""Answering a story's queries from the state that it ends in."""

from collections.abc import Iterable
from typing import TypeAlias

from kb.game.layers import Characteristics, View, grounds_of
from kb.game.layers.grounds import mana_value_of
from kb.game.objects import origin_of
from kb.game.requests.stories import Query
from kb.game.stated_counters import StatedCounters, unknown_counter
from kb.game.table.totals import poison_of
from kb.legality.casting.price import price_of
from kb.oracle.abilities import Topic
from kb.oracle.qualities import read_quality
from kb.play.libraries import ENDLESS
from kb.play.performing.permanents import counters_of
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.play.stories.chronology import mana_paid, moments_of, x_of
from kb.play.stories.naming import by_id, is_an_id, is_called, spellings
from kb.play.stories.near_misses import (
    why_it_did_not_trigger,
    why_it_is_no_bigger,
    why_it_survives,
    why_they_have_not_lost,
)
from kb.play.stories.tallies import is_so, tally
from kb.rulings.findings import Finding
from kb.rulings.needs import missing_fact, need
from ontology.messages import say

ANY_TOKEN = "Token"
# Several fits that differ give a tuple.
Answer: TypeAlias = bool | int | str | tuple[bool | int | str, ...] | None


def answer_to(play: Play, query: Query) -> Answer:
    player = query.player or ""
    match query.ask:
        case "life":
            return life_total(play, player)
        case "poison":
            return poison_of(play.game, player)
        case "status":
            _show(play, why_they_have_not_lost(play, player), player)
            return play.game.outcomes.get(player, "lost" if play.game.players[player].left else "playing")
        case "count":
            return _count(play, query)
        case "events":
            return tally(play, query)
        case "order":
            return moments_of(play, query)
        case "paid":
            return mana_paid(play, query)
        case "x":
            return x_of(play, query)
        case "delayed":
            return len(play.game.delayed)
        case "turn":
            return play.game.turn
        case "triggers":
            if not (times := _triggers(play, query)):
                for found in _as_they_last_were(play, query)[:1]:
                    _show(play, list(why_it_did_not_trigger(play, found)), found.object.id)
            return times
        case "counters" if (holder := query.object or (None if query.name else player)) in play.game.players:
            return counters_of(play, holder or "").get(_counter_kind(play, query), 0)
    if (
        query.ask == "zone"
        and query.object
        and is_an_id(play.game, query.object)
        and not by_id(play.game, query.object)
    ):
        return None if any(each.origin == query.object for each in play.game.phased_out.values()) else "gone"
    values = {value for found in subjects_of(play, query) if (value := _of_one(play, query, found)) is not None}
    return tuple(sorted(values)) if len(values) > 1 else next(iter(values), None)


def _counter_kind(play: Play, query: Query) -> str:
    words = query.kind or ""
    return StatedCounters(play.game.objects.values()).kind(words) or play.lacks(unknown_counter(words, "kind"))


def _holder(found: Characteristics) -> str:
    return found.object.controller if found.object.zone in ("battlefield", "stack") else found.object.owner


def subjects_of(play: Play, query: Query) -> list[Characteristics]:
    game, board = play.game, play.board
    if query.object and is_an_id(game, query.object):
        found = by_id(game, query.object)
        return [board[found.id]] if found else []
    name = query.name or query.object
    names = None if name is None else spellings(game, name)
    zones = (
        {query.zone}
        if query.zone
        else {"hand", "command", "graveyard", "exile"}
        if query.ask == "cost"
        else {"battlefield"}
    )
    return [
        each
        for each in board.objects.values()
        if each.object.zone in zones and each.object.id in game.objects and query.player in (None, _holder(each))
        if names is None or is_called(each, names) or (name == ANY_TOKEN and each.object.token)
        if query.ask == "has" or not query.quality or is_so(play, each.object.id, query.quality)
    ]


def _count(play: Play, query: Query) -> int:
    found = subjects_of(play, query)
    if query.zone in ("hand", "library") and not (query.name or query.object):
        for player in [query.player] if query.player else play.game.table.playing:
            if getattr(play.game.players[player], f"cards_in_{query.zone}") is None or any(
                each.object.count > ENDLESS // 2 for each in found
            ):
                play.lacks(
                    missing_fact(say(f"play-which-{query.zone}-size", player=player), field=f"cards_in_{query.zone}")
                )
    return sum(each.object.count for each in found)


def _triggers(play: Play, query: Query) -> int:
    game, board = play.game, play.board
    triggered = [source for source, text in game.triggered if query.ability in (None, text)]
    if query.object and is_an_id(game, query.object):
        return sum(origin_of(source) == query.object for source in triggered)
    names = spellings(game, query.name or query.object or "")
    sources = (board[source] for source in triggered if board.is_object(source))
    return sum(is_called(each, names) and query.player in (None, _holder(each)) for each in sources)


def _as_they_last_were(play: Play, query: Query) -> list[Characteristics]:
    everything = (*play.board.objects.values(), *play.game.past.values())
    names = spellings(play.game, query.name or query.object or "")
    return [
        each
        for each in everything
        if each.object.zone == "battlefield" and (each.object.origin == query.object or is_called(each, names))
        if query.player in (None, _holder(each))
    ]


def _of_one(play: Play, query: Query, found: Characteristics) -> bool | int | str | None:
    stated, game = found.object, play.game
    play.heed(about=[stated.id])
    match query.ask:
        case "zone":
            _show(play, list(why_it_survives(play, found)), stated.id)
            return stated.zone
        case "controller":
            _explain(play, stated.id, "controller")
            return _holder(found)
        case "size":
            _explain(play, stated.id, "size")
            _show(play, why_it_is_no_bigger(play, found), stated.id)
            return (
                f"{play.known(found.power)}/{play.known(found.toughness)}"
                if play.sure(found.is_a("creature"))
                else None
            )
        case "mana_value":
            value = play.known(found.mana_value)
            _show(play, [mana_value_of(found)], stated.id)
            return value
        case "damage":
            return stated.damage
        case "tapped":
            return stated.tapped
        case "attached":
            return stated.attached_to and origin_of(stated.attached_to)
        case "counters":
            return stated.counters.get(_counter_kind(play, query), 0)
        case "cost":
            play.heed(Topic.COST, about=[stated.id])
            price, grounds = price_of(game, stated, query.player or _holder(found), _aimed(play, query))
            _show(play, grounds, stated.id)
            return price
    if (quality := read_quality(query.quality or "")) is None:
        play.lacks(need("not_understood", say("play-unknown-quality", words=query.quality or ""), field="quality"))
    _explain(play, stated.id, (query.quality or "").lower(), "abilities", "types", "colors")
    return play.sure(play.board.matches(quality, stated.id, View(stated.controller, stated.id)))


def _aimed(play: Play, query: Query) -> Query:
    def meant(name: str) -> str:
        found = [] if name in play.game.players else subjects_of(play, Query(ask="zone", object=name))
        if name not in play.game.players and not found:
            play.lacks(missing_fact(say("activate-which-targets"), field="targets"))
        return found[0].object.id if found else name

    return query.model_copy(update={"targets": tuple(map(meant, query.targets))}) if query.targets else query


def _explain(play: Play, name: str, *aspects: str) -> None:
    _show(play, grounds_of(play.game, name, *aspects), name)


def _show(play: Play, grounds: Iterable[Finding], name: str) -> None:
    """They are for the chain. They happen in no step, so the timeline leaves them out."""
    start = len(play.told)
    for finding in grounds:
        play.record(finding, name)
    play.told[start:] = [each._replace(step="") for each in play.told[start:]]
