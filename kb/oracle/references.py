"""Longer ways of pointing at an object or a player: "the card you exiled", "the owner of", "each other opponent"."""

from typing import Any

from kb.oracle.phrases import ANYTHING, OBJECTS, PLAYERS, QUALIFIERS, THE_OBJECT
from kb.oracle.qualifiers import STATES
from kb.oracle.quantities import EACH
from kb.oracle.terms import (
    BATTLEFIELD,
    Count,
    Filter,
    InZone,
    Not,
    PlayerOf,
    Quantity,
    Related,
    Term,
    That,
    Who,
    all_of,
    any_of,
)
from ontology.values import Value

PLAYERS.means(Who.YOU, "yourself")
PLAYERS.means(all_of(Who.OPPONENT, Not(Who.THAT)), "each other opponent|(?:each|an)other (?:one )?of your opponents")
QUALIFIERS.means(Not(BATTLEFIELD), "not on the battlefield")
STATES.means(InZone("exile"), "exiled")
THE_OBJECT.means(That("card", plural=True), "both cards")
THE_OBJECT.means(That("card", participle="nonland"), "that nonland (?:permanent )?card")
QUALIFIERS.means(any_of(BATTLEFIELD, InZone("command")), "on the battlefield or in the command zone")


@THE_OBJECT.form(r"the (\w+(?: card)?) (?:you|they) (exiled|revealed|discarded|sacrificed|milled|returned)")
def _that_was_so_treated(noun: str, participle: str) -> Filter | None:
    return THE_OBJECT.read(f"the {participle} {noun}")


@THE_OBJECT.form(r"either of (?:those|the) (\w+s)", "each of (?:those|the) (copies)")
def _named_before(noun: str) -> Filter | None:
    return THE_OBJECT.read(f"the {noun}")


@OBJECTS.form("(?:one of |each of |all )?the (?=.* (?:this way|exiled with ~|exiled with it)$)<description>")
def _the_described(objects: Filter) -> Filter:
    return objects


@PLAYERS.form("the (owner|controller) of <the_object>")
def _player_of(role: Any, of: Filter) -> Filter:
    return PlayerOf(role, of)


@EACH.form("of (?=your opponents )<players>")
def _of_those_players(players: Filter) -> Quantity:
    return Count(players)


@ANYTHING.form("<anything> or on <anything>")
def _on_either(first: Filter, second: Filter) -> Filter:
    return any_of(first, second)


@THE_OBJECT.form(r"the (creature|permanent) that died")
def _that_died(noun: str) -> Filter:
    return That(noun, participle="died")


@THE_OBJECT.form("the (?:chosen )?creature (you control|you don't control|an opponent controls)")
def _told_apart_by_control(whose: str) -> Filter:
    return That("creature", participle="yours" if whose == "you control" else "theirs")


QUALIFIERS.means(That("", True, "put"), r"that had (?:a \S+ counter|counters) put on (?:it|them) this way")
QUALIFIERS.means(Related("controlled by", Who.OPPONENT), "that your opponents control")


class OpponentOf(Term, Value):
    player: Filter


class SourceOf(Term, Value):
    ability: Filter


class Latest(Term, Value):
    """Of those that fit, the last to come into its zone."""

    among: Filter


@PLAYERS.form("each of (?=that player|its controller)<players>'s opponents")
def _their_opponents(player: Filter) -> Filter:
    return all_of(Who.ANY, OpponentOf(player))


@OBJECTS.form("the last (?=.* exiled with )<description>")
def _the_last(cards: Filter) -> Filter:
    return all_of(cards, Latest(cards))


class ComesFrom(Term, Value):
    """An ability on the stack whose source fits."""

    source: Filter


QUALIFIERS.form("from an? <adjectives> source")(ComesFrom)
