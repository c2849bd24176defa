"""What keeps an object or a player from being targeted: shroud, hexproof, protection and their like."""

from typing import NamedTuple

from kb.game.layers import (
    Board,
    Truth,
    Unknown,
    board_of,
    both,
    grounds_of,
    grounds_of_effect,
    grounds_of_term,
    needs,
    negated,
    some,
)
from kb.game.records import EMPTY, Memory
from kb.game.state import Game
from kb.legality.wording import as_printed, citing
from kb.oracle.abilities import Keyword
from kb.oracle.casting.effects import CantBeTargeted, TargetableDespite
from kb.rulings.findings import Finding, Findings, Weight, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say, term


class Aim(NamedTuple):
    """Who is choosing targets, and for what: a spell on the stack, or an ability of this source."""

    player: str
    source: str
    is_spell: bool
    x: int | None = None
    memory: Memory = EMPTY


def barriers(game: Game, aim: Aim, target: str) -> list[Finding]:
    """Violations, doubts, and what merely looks like a barrier. Keywords guard only permanents and players."""
    found = effect_forbids_targeting(game, aim, target)
    if target in game.players or game.objects[target].zone == "battlefield":
        for keyword in (shroud_stops_every_target, hexproof_stops_opponents, protection_stops_targeting):
            found += keyword(game, aim, target)
        found += ward_does_not_stop_targeting(game, aim, target)
    return found


def _ignored(game: Game, aim: Aim, target: str, keyword: str) -> Truth:
    board = board_of(game)
    return some(
        both(applies, force.effect.players is None or board.matches(force.effect.players, aim.player, force.view))
        for force, applies in board.affecting(TargetableDespite, target)
        if force.effect.keyword == keyword
    )


def _as_held(game: Game, target: str, keyword: Keyword) -> str:
    found = game.objects.get(target)
    return as_printed(keyword.text, found) if found else keyword.text[:1].lower() + keyword.text[1:]


def _lost(board: Board, target: str, keyword: str) -> list[Finding]:
    found = board.objects.get(target)
    if not (found and found.lost and found.has(keyword) is False and target in board.with_keyword(keyword)):
        return []
    lacks = say("legality-lacks", card=board.label(target), keyword=term(keyword))
    because = say("legality-sentence", clause=lacks)
    return [holds(because, weight=Weight.IN_DOUBT, since=lacks, given=grounds_of(board.game, target, keyword))]


def _barring(truth: Truth, because: Sayable, rule: str, given: list[Finding]) -> Findings:
    if isinstance(truth, Unknown):
        yield from needs(truth, rule=rule)
    elif truth:
        yield violated(because, rule=rule, given=given)


@predicate("702.18a")
def shroud_stops_every_target(game: Game, aim: Aim, target: str) -> Findings:
    board = board_of(game)
    if (shroud := board.has(target, "shroud")) is not False:
        because = say("target-shroud", card=game.label(target))
        barred = both(shroud, negated(_ignored(game, aim, target, "shroud")))
        yield from _barring(barred, because, "702.18a", grounds_of(game, target, "shroud"))
    else:
        yield from _lost(board, target, "shroud")


@predicate("702.11b", "702.11c", "702.11d")
def hexproof_stops_opponents(game: Game, aim: Aim, target: str) -> Findings:
    board, label = board_of(game), game.label(target)
    hexproof, qualities = board.has(target, "hexproof"), list(board.keywords(target, "hexproof from"))
    if hexproof is False and not qualities:
        yield from _lost(board, target, "hexproof")
        return
    rule = "702.11c" if target in game.players else "702.11b"
    holder = target if target in game.players else board[target].controller
    hostile = holder if isinstance(holder, Unknown) else not game.table.same_team(holder, aim.player)
    if hostile is False:
        because = say("target-hexproof-spares-friends", card=label, player=aim.player)
        yield from [holds(because, weight=Weight.IN_DOUBT, rule=rule)] if hexproof is True else []
        return
    hostile = both(hostile, negated(_ignored(game, aim, target, "hexproof")))
    because = say("target-hexproof", card=label)
    yield from _barring(both(hostile, hexproof), because, rule, grounds_of(game, target, "hexproof"))
    for keyword, sure, view in qualities:
        assert keyword.quality is not None
        source = game.label(aim.source)
        because = say("target-hexproof-from", card=label, sentence=_as_held(game, target, keyword), source=source)
        barred = both(both(hostile, sure), board.matches(keyword.quality, aim.source, view))
        yield from _barring(barred, because, "702.11d", grounds_of_term(game, keyword.quality, aim.source))


@predicate("702.16b")
def protection_stops_targeting(game: Game, aim: Aim, target: str) -> Findings:
    board, label, source = board_of(game), game.label(target), game.label(aim.source)
    yield from _lost(board, target, "protection")
    for keyword, sure, view in board.keywords(target, "protection"):
        assert keyword.quality is not None
        barred = both(sure, board.matches(keyword.quality, aim.source, view))
        given = [*grounds_of(game, target, "protection"), *grounds_of_term(game, keyword.quality, aim.source)]
        if barred is False and sure is True:
            because = say(
                "target-protection-misses", card=label, sentence=_as_held(game, target, keyword), source=source
            )
            yield holds(because, weight=Weight.IN_DOUBT, given=given)
        because = say("target-protection", card=label, sentence=_as_held(game, target, keyword), source=source)
        yield from _barring(barred, because, "702.16b", given)


@predicate("702.21a")
def ward_does_not_stop_targeting(game: Game, aim: Aim, target: str) -> Findings:
    if target in game.objects and board_of(game).has(target, "ward") is True:
        label = game.label(target)
        yield holds(say("target-ward", card=label), weight=Weight.IN_DOUBT)


@predicate("601.2c")
def effect_forbids_targeting(game: Game, aim: Aim, target: str) -> Findings:
    board, label = board_of(game), game.label(target)
    for force, applies in board.affecting(CantBeTargeted, target):
        effect = force.effect
        kind = effect.spells if aim.is_spell else effect.sources
        if kind is None:
            continue
        barred = both(applies, board.matches(kind, aim.source, force.view))
        if effect.players is not None:
            barred = both(barred, board.matches(effect.players, aim.player, force.view))
        because = citing(force, say("target-forbidden", card=label))
        yield from _barring(barred, because, "601.2c", grounds_of_effect(game, force, target, aim.source))
