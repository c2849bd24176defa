"""Comparing objects and players with one another, and the numbers that come of it."""

import re
from functools import partial, reduce
from typing import Any

from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.phrases import DESCRIPTIONS, PLAYERS, QUALIFIERS
from kb.oracle.qualifiers import SHARED_ASPECTS, STATES, TRAITS
from kb.oracle.quantities import EACH, QUANTITIES, RELATION, RELATIONS, STAT, Bound
from kb.oracle.terms import (
    Amount,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Has,
    InZone,
    Measures,
    Not,
    Quantity,
    Ref,
    Related,
    Shares,
    Stat,
    State,
    Such,
    That,
    Variety,
    Who,
    all_of,
    any_of,
    exists,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from ontology.values import Value

_EXTREME = "(greatest|highest|least|lowest)"
DIFFERENCE = That("amount", participle="difference")


class Greatest(Amount, Value):
    """The greatest that a number is for any of these players, with `Who.THAT` standing for each."""

    players: Filter
    quantity: Quantity
    looks_at = ("the game",)


class KindsOfCounter(Amount, Value):
    among: Filter


def fold_of(extreme: str) -> Any:
    return "greatest" if extreme in ("greatest", "highest") else "least"


def apart(one: Quantity, other: Quantity) -> Quantity:
    return Arithmetic("at least", Arithmetic("-", one, other), Arithmetic("-", other, one))


QUANTITIES.means(DIFFERENCE, "the difference")
QUANTITIES.means(Stat("hand", Who.ANY, "least"), "the size of the smallest hand")
PLAYER_STATES.means(
    Compare(Stat("life", Who.THAT), ">=", Stat("life", Who.ANY, "greatest")),
    "ha(?:s|ve) the most life or (?:is|are) tied for (?:the )?most(?: life)?",
)
QUANTITIES.form("the difference between <quantity> and <quantity>")(apart)


@QUANTITIES.form("<quantity> or <quantity>, whichever is (greater|less)")
def _whichever(one: Quantity, other: Quantity, way: str) -> Quantity:
    return Arithmetic("at least" if way == "greater" else "at most", one, other)


@QUANTITIES.form(f"the {_EXTREME} life total among <players>")
def _extreme_life(extreme: str, players: Filter) -> Quantity:
    return Stat("life", players, fold_of(extreme))


@QUANTITIES.form("the greatest number of (.+?) (a player|an opponent) ((?:controls|has) ?.*)")
def _greatest_for_a_player(things: str, players: str, deed: str) -> Quantity | None:
    count = EACH.read("cards in that player's hand" if deed == "has in hand" else f"{things} that player {deed}")
    return None if count is None else Greatest(Who.ANY if players == "a player" else Who.OPPONENT, count)


@QUANTITIES.form(f"the {STAT} of (?=the )<objects>")
def _of_those_described(stat: str, objects: Filter) -> Quantity:
    return Stat(stat, objects, "total")


@QUANTITIES.form(f"their total {STAT}")
def _their_total(stat: str) -> Quantity:
    return Stat(stat, That("", plural=True), "total")


@QUANTITIES.form("<the_object>'s (base power|base toughness|loyalty)", "(?=its )<the_object>s (base power|loyalty)")
def _other_stat(of: Filter, stat: str) -> Quantity:
    return Stat("loyalty counters" if stat == "loyalty" else stat, of)


@EACH.form("of <the_object>'s colors", "colors? <the_object> (?:is|was)")
def _colors_of(of: Filter) -> Quantity:
    return Stat("colors", of)


@EACH.form("differently named <description>", "<description> with (?:a )?different names?")
def _names_among(objects: Filter) -> Quantity:
    return Variety("name", objects)


EACH.form("(?:different )?kinds? of counters? (?:on|among) <objects>")(KindsOfCounter)


@EACH.form("<description> (?:you own )?in exile and in your graveyard")
def _exiled_and_buried(cards: Filter) -> Quantity:
    return Count(all_of(cards, Related("owned by", Who.YOU), any_of(InZone("exile"), InZone("graveyard"))))


@TRAITS.form("base (power|toughness) <bound>")
def _base(stat: str, bound: Bound) -> Filter:
    return Measures(f"base {stat}", *bound)


@TRAITS.form(r"base power and toughness (\d+)/(\d+)")
def _base_size(power: str, toughness: str) -> Filter:
    return all_of(Measures("base power", "==", int(power)), Measures("base toughness", "==", int(toughness)))


@TRAITS.form(f"the same {STAT} as <the_object>")
def _the_same(stat: str, other: Filter) -> Filter:
    return Measures(stat, "==", Stat(stat, other))


@TRAITS.form(f"(greater|lesser|less) {STAT} than <the_object>")
def _more_than(way: str, stat: str, other: Filter) -> Filter:
    return Measures(stat, ">" if way == "greater" else "<", Stat(stat, other))


@DESCRIPTIONS.form(f"<description> with the {_EXTREME} {STAT}")
def _extreme_of_its_kind(among: Filter, extreme: str, stat: str) -> Filter:
    return all_of(among, Measures(stat, "==", Stat(stat, among, fold_of(extreme))))


@STATES.form("both <adjectives> and <adjectives>")
def _both_qualities(first: Filter, second: Filter) -> Filter:
    return all_of(first, second)


@STATES.form("(?=controlled by |owned by |named |exiled with )<qualifier>", "still <state>")
def _as_it_is(state: Filter) -> Filter:
    return state


@QUALIFIERS.form("whose (controller|owner) <player_state>")
def _whose_player(role: str, state: Condition) -> Filter:
    return Related("owned by" if role == "owner" else "controlled by", Such(state))


@QUALIFIERS.form("that do(?:es)?n't share (an? .+)")
def _shares_nothing(words: str) -> Filter | None:
    shares = QUALIFIERS.read(f"that shares {words}")
    return shares and Not(shares)


@CONDITIONS.form(
    f"<the_object>'s {STAT} is {RELATION} <the_object>'s", f"(?=its )<the_object>s {STAT} is {RELATION} <the_object>'s"
)
def _against_anothers(one: Filter, stat: str, relation: str, other: Filter) -> Condition:
    return Fits(one, Measures(stat, RELATIONS[relation], Stat(stat, other)))


@CONDITIONS.form(f"(?=its )<the_object>s {STAT} is greater than each other <description>'s {STAT}")
def _greater_than_each(one: Filter, stat: str, rivals: Filter, theirs: str) -> Condition:
    as_great = all_of(rivals, Not(Ref.IT), Measures(theirs, ">=", Stat(stat, Ref.IT)))
    return Fits(one, Such(Not(exists(as_great))))


@CONDITIONS.form("<the_object> shares? an? (color|card type|creature type|name) with <objects>")
def _shares(subject: Filter, aspect: str, other: Filter) -> Condition:
    return Fits(subject, Shares(SHARED_ASPECTS[aspect], other))


@CONDITIONS.form("an? <description> has <trait>")
def _one_has(objects: Filter, trait: Filter) -> Condition:
    return exists(all_of(objects, trait))


@CONDITIONS.form("there are (?=cards )<description>")
def _there_are_some(objects: Filter) -> Condition:
    return exists(objects)


@CONDITIONS.form("there were <how_many> (?=.* among )<each>")
def _there_were(bound: Bound, quantity: Quantity) -> Condition:
    return Compare(quantity, *bound)


@CONDITIONS.form(f"<whose> life total is {RELATION} half (?:your|their) starting life total")
def _against_half_the_start(player: Filter, relation: str) -> Condition:
    doubled = Arithmetic("*", 2, Stat("life", Who.THAT))
    return Fits(player, Such(Compare(doubled, RELATIONS[relation], Stat("starting life", Who.THAT))))


@PLAYER_STATES.form("(?:'re|is|are) (?=the (?:defending|attacking|active|chosen) )<players>")
def _is_that_player(players: Filter) -> Condition:
    return Fits(Who.THAT, players)


@PLAYER_STATES.form("ha(?:s|ve) more (life|cards in hand) than each other player")
def _has_the_most(what: str) -> Condition:
    stat = "life" if what == "life" else "hand"
    most = Stat(stat, Who.ANY, "greatest")
    as_much = Such(Compare(Stat(stat, Who.THAT), "==", most))
    return all_of(Fits(Who.THAT, as_much), Compare(Count(all_of(Who.ANY, as_much)), "==", 1))


@PLAYER_STATES.form("ha(?:s|ve) at least <number> more (life|cards in hand) than you")
def _leads_by(margin: int, what: str) -> Condition:
    stat = "life" if what == "life" else "hand"
    return Compare(Stat(stat, Who.THAT), ">=", Arithmetic("+", Stat(stat, Who.YOU), margin))


@PLAYER_STATES.form("controls? <how_many> <description> with different names")
def _controls_names(bound: Bound, objects: Filter) -> Condition:
    return Compare(Variety("name", all_of(objects, Related("controlled by", Who.THAT))), *bound)


@PLAYER_STATES.form("controls? <number> or more <description> with the same name(?: as one another)?")
def _controls_namesakes(least: int, objects: Filter) -> Condition:
    theirs = all_of(objects, Related("controlled by", Who.THAT))
    return exists(all_of(theirs, Such(Compare(Count(all_of(theirs, Shares("name", Ref.IT))), ">=", least))))


@PLAYERS.form("<players> with (.+ (?:life|in hand|counters))")
def _players_with(players: Filter, words: str) -> Filter | None:
    state = PLAYER_STATES.read(f"has {words}")
    return state and all_of(players, Such(state))


@PLAYERS.form("<players> that (?=was |were )<player_state>")
def _players_that(players: Filter, state: Condition) -> Filter:
    return all_of(players, Such(state))


@CONDITIONS.form("<how_many> of (?=those |them )<the_object> (?:is|are) <state>")
def _so_many_of_them(bound: Bound, group: Filter, state: Filter) -> Condition:
    return Compare(Count(all_of(group, state)), *bound)


@PLAYER_STATES.form(f"controls? (?:the|an?) (?=.* with the )<description> or tied for the {_EXTREME} {STAT}")
def _controls_the_extreme(objects: Filter, *_: str) -> Condition:
    return exists(all_of(objects, Related("controlled by", Who.THAT)))


PLAYER_STATES.means(
    Compare(Stat("life", Who.THAT), ">", Stat("life", Who.OPPONENT, "least")),
    "has more life than another of your opponents",
)


@QUANTITIES.form(f"the {STAT} of (?=a commander )<objects>")
def _of_a_commander(stat: str, commander: Filter) -> Quantity:
    return Stat(stat, commander)


@TRAITS.form("mana value, power, or toughness <bound>")
def _any_of_its_numbers(bound: Bound) -> Filter:
    return any_of(*(Measures(stat, *bound) for stat in ("mana value", "power", "toughness")))


@TRAITS.form(rf"{STAT} (\d+(?:, \d+)+, or \d+)")
def _one_of_several_values(stat: str, values: str) -> Filter:
    return any_of(*(Measures(stat, "==", int(each)) for each in re.findall(r"\d{1,7}", values)))


@QUALIFIERS.form("(?=that )<qualifier> and has <trait>")
def _and_has(first: Filter, trait: Filter) -> Filter:
    return all_of(first, trait)


EACH.means(Stat("counters", Ref.IT), "counters it had on it")
EACH.means(Stat("commander casts", Ref.IT), "times? it's been cast from the command zone this game")


@PLAYERS.form("<players> whose life total is (.+)")
def _players_whose_life(players: Filter, words: str) -> Filter | None:
    asked = CONDITIONS.read(f"their life total is {words}")
    return asked and all_of(players, Such(asked))


@PLAYER_STATES.form("controls? at least <number> more <description> than you")
def _controls_more_by(margin: int, objects: Filter) -> Condition:
    theirs, yours = (Count(all_of(objects, Related("controlled by", who))) for who in (Who.THAT, Who.YOU))
    return Compare(theirs, ">=", Arithmetic("+", yours, margin))


@PLAYER_STATES.form("owns? <how_many> (?=exiled )<description>")
def _owns(bound: Bound, cards: Filter) -> Condition:
    return Compare(Count(all_of(cards, Related("owned by", Who.THAT))), *bound)


CONDITIONS.means(
    Compare(Stat("life", Who.OPPONENT, "greatest"), "<=", Stat("life", Who.THAT)),
    "no opponent has more life than that player",
)


@CONDITIONS.form("your life total is at least <number> greater than your starting life total")
def _above_the_start(margin: int) -> Condition:
    return Compare(Stat("life", Who.YOU), ">=", Arithmetic("+", Stat("starting life", Who.YOU), margin))


@CONDITIONS.form(f"<the_object>'s {STAT} is (even|odd)", f"(?=its )<the_object>s {STAT} is (even|odd)")
def _has_parity(subject: Filter, stat: str, parity: str) -> Condition:
    return Fits(subject, Such(Compare(Arithmetic("modulo", Stat(stat, Ref.IT), 2), "==", int(parity == "odd"))))


@CONDITIONS.form("(?=its )<the_object>s power (?:is|was) different from its base power")
def _is_not_its_base_size(subject: Filter) -> Condition:
    return Fits(subject, Such(Not(Compare(Stat("power", Ref.IT), "==", Stat("base power", Ref.IT)))))


QUANTITIES.means(
    apart(Stat("power", Ref.IT), Stat("toughness", Ref.IT)), "the difference between its power and toughness"
)
EACH.form("(rad|poison|experience) counters? among players")(
    lambda kind: Stat("poison" if kind == "poison" else f"{kind} counters", Who.ANY, "total")
)


@EACH.form("permanent types? among <objects>")
def _permanent_types(among: Filter) -> Quantity:
    ones = (Arithmetic("at most", Count(all_of(among, Has("types", each))), 1) for each in sorted(PERMANENT_TYPES))
    return reduce(partial(Arithmetic, "+"), ones)


@CONDITIONS.form("cards with at least <number> different mana values are (?=revealed this way)<qualifier>")
@CONDITIONS.form("cards with <number> or more different mana values are (?=exiled with )<qualifier>")
def _of_so_many_values(least: int, fate: Filter) -> Condition:
    return Compare(Stat("mana value", all_of(State.CARD, fate), "different"), ">=", least)
