"""Exchanging and redistributing life totals."""

from collections import Counter

from corpus.errors import BadInputError
from kb.game.layers import Unknown, board_of, closed_world, needs
from kb.game.requests.table import ExchangeLife, RedistributeLife
from kb.game.state import Game
from kb.game.table.ranges import range_grounds
from kb.game.table.totals import life_of, team_life_stands_for_the_player
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.legality.table.judging import judged
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import CantGainLife, CantLoseLife
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import as_card, listed, person, say

Trade = ExchangeLife | RedistributeLife


@predicate("701.12c", "119.5", "801.10", on=(ExchangeLife, RedistributeLife), stage=-1)
def life_totals_change_hands(game: Game, trade: Trade) -> Findings:
    if isinstance(trade, ExchangeLife) and trade.player == trade.with_:
        raise BadInputError(say("request-exchange-with-oneself"), field="action.with")
    for name in _players(trade):
        if gone := is_no_longer_in_the_game(game, name):
            yield from gone
        elif name != trade.player and (grounds := range_grounds(game, trade.player, name)):
            because = say("exchange-only-in-range", player=trade.player, name=person(name))
            yield judged(because, fits=game.table.reaches(trade.player, name), rule="801.10", given=grounds)
    because = say("exchange-gain-or-lose")
    effect = say("exchange-assumed-effect")
    yield holds(because, rule="701.12c" if isinstance(trade, ExchangeLife) else "119.5", assuming=[effect])


@predicate("810.9e", "810.9f", on=(ExchangeLife, RedistributeLife))
def shared_total_is_traded_once(game: Game, trade: Trade) -> Findings:
    if not game.table.shares_life:
        return
    grounds = [each for name in _players(trade) for each in team_life_stands_for_the_player(game, name)]
    fits = not _within_a_team(game, trade)
    if isinstance(trade, ExchangeLife):
        are = say("exchange-different-teams") if fits else say("exchange-same-team")
        because = say("exchange-not-within-a-team", player=trade.player, with_=person(trade.with_), are=are)
    else:
        because = say("exchange-one-per-team")
    yield judged(because, fits=fits, rule="810.9e" if isinstance(trade, ExchangeLife) else "810.9f", given=grounds)


@predicate("119.7", "119.8", "810.9g", "810.9h", on=(ExchangeLife, RedistributeLife), stage=1)
def fixed_life_stops_the_trade(game: Game, trade: Trade) -> Findings:
    if game.table.shares_life and _within_a_team(game, trade):
        return
    board, totals = board_of(game), {name: life_of(game, name) for name in _players(trade)}
    old = [total.value for total in totals.values()]
    new = old[::-1] if isinstance(trade, ExchangeLife) else list(trade.totals.values())
    if None not in old and Counter(old) != Counter(new):
        raise BadInputError(say("request-other-totals", totals=listed(map(str, old))), field="action.totals")
    grounds = [ground for total in totals.values() for ground in total.grounds]
    if None in old and (isinstance(trade, RedistributeLife) or board.any_of(CantGainLife, CantLoseLife)):
        yield from grounds
    for name, before, after in zip(totals, old, new, strict=True):
        if before is not None and after is not None and before != after:
            for finding in _barred(game, name, gains=after > before):
                finding.given = [*grounds, *finding.given]
                yield finding
    yield from closed_world(game, Topic.LIFE)


def _barred(game: Game, name: str, *, gains: bool) -> Findings:
    verb = say("exchange-gain") if gains else say("exchange-lose")
    for holder in game.table.team_of(name).members if game.table.shares_life else (name,):
        for force, truth in board_of(game).affecting(CantGainLife if gains else CantLoseLife, holder):
            if isinstance(truth, Unknown):
                yield from needs(truth)
                continue
            team = say("exchange-team-is-bound", holder=person(holder))
            yield violated(
                say("exchange-forbidden", player=name, verb=verb, card=as_card(force.label)),
                rule="119.7" if gains else "119.8",
            )
            if holder != name:
                yield violated(team, rule="810.9g" if gains else "810.9h")


def _players(trade: Trade) -> tuple[str, ...]:
    return (trade.player, trade.with_) if isinstance(trade, ExchangeLife) else tuple(trade.totals)


def _within_a_team(game: Game, trade: Trade) -> bool:
    return len({game.table.team_of(name) for name in _players(trade)}) < len(_players(trade))
