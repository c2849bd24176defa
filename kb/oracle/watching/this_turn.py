"""What happened this turn: how a card came to be where it is, damage dealt, and how often an ability resolved."""

import re

from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import ENTERS, LEAVES, EventPattern, Happened, Kind, tagged
from kb.oracle.phrases import PLAYERS, QUALIFIERS
from kb.oracle.pronouns import says_other
from kb.oracle.quantities import EACH, QUANTITIES, Bound
from kb.oracle.terms import (
    YOURS,
    Amount,
    Compare,
    Condition,
    Filter,
    Fits,
    Has,
    InZone,
    Not,
    Quantity,
    Ref,
    Related,
    Remembered,
    Stat,
    State,
    Such,
    Term,
    Who,
    all_of,
    any_of,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.watching.events import DAMAGE, EVENTS, NTH, ORDINALS, damage_of
from kb.oracle.watching.past import happened
from ontology.values import Value, replace

TIMES_RESOLVED = Remembered("times resolved", "number")
TIMES_ACTIVATED = Remembered("times activated", "number")


class Arrived(Term, Value):
    """An object that came into its zone this turn, from one of these zones (with none, from any) and in this way."""

    origin: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    looks_at = ("the game",)


def _descents(player: Filter) -> Quantity:
    """700.11."""
    card = all_of(State.CARD, any_of(*(Has("types", each) for each in sorted(PERMANENT_TYPES))))
    return Happened(
        EventPattern(Kind.MOVE, what=all_of(card, Related("owned by", player)), to=frozenset({"graveyard"}))
    )


PLAYER_STATES.means(Compare(_descents(Who.THAT), ">=", 1), "descended this turn")
PLAYER_STATES.means(
    Compare(Happened(EventPattern(Kind.ADD_MANA, what=Ref.SELF)), "==", 0),
    "haven't added mana with this ability this turn",
)
EACH.means(_descents(Who.YOU), "times? you descended this turn")


@QUALIFIERS.form("(?:that (?:was|were) )?put there this turn")
def _put_there(origin: tuple[frozenset[str], Filter | None] = (frozenset(), None)) -> Filter:
    return Arrived(origin[0])


QUALIFIERS.form("(?:that (?:was|were) )?put there from <zone_set> this turn")(_put_there)


@QUALIFIERS.form("that (?:was|were) put into (?=.*graveyard)<zone> from <zone_set> this turn")
def _put_into(zone: Filter, origin: tuple[frozenset[str], Filter | None]) -> Filter:
    return all_of(zone, Arrived(origin[0]))


@QUALIFIERS.form(
    "that (?:was|were) (milled|discarded|sacrificed) this turn", "that you (cycled or discarded|discarded) this turn"
)
def _came_there_by(how: str) -> Filter:
    return Arrived(tags=tagged(how.rpartition(" ")[2]))


@QUALIFIERS.form("that didn't (attack|block|enter) this turn")
def _that_did_not(verb: str) -> Filter | None:
    did = QUALIFIERS.read(f"that {verb}ed this turn")
    return did and Not(did)


@QUANTITIES.form(f"the (?:total )?(?:amount of )?{DAMAGE} (?:already )?dealt to <anything> (?:so far )?this turn")
@EACH.form(f"1 {DAMAGE} dealt to <anything> this turn")
def _damage_dealt(kind: str | None, whom: Filter, source: Filter | None = None) -> Quantity:
    return happened((damage_of(kind, what=whom, by=source),), measure="amount")


QUANTITIES.form(f"the (?:total )?(?:amount of )?{DAMAGE} dealt to <anything> (?:so far )?this turn by <objects>")(
    _damage_dealt
)


@CONDITIONS.form("<the_object> (?:has )?dealt <number> or more damage this turn")
def _has_dealt(source: Filter, least: int) -> Condition:
    return Fits(source, Such(Compare(happened((damage_of(None, by=Ref.IT),), measure="amount"), ">=", least)))


@CONDITIONS.form("(.+ counters? (?:was|were) (?:put on|removed from) .+) this turn")
def _counters_changed(words: str) -> Condition | None:
    patterns = EVENTS.read(re.sub(r"\b(?:was|were)\b", "is", words, count=1))
    return Compare(happened(patterns), ">=", 1) if patterns else None


@PLAYER_STATES.form("had <party> enter under (?:their|your) control this turn")
def _had_enter(party: tuple[Filter, int]) -> Condition | None:
    if says_other(party[0]):
        return None
    return Compare(happened((replace(ENTERS, what=party[0], who=Who.THAT),)), ">=", party[1] or 1)


@EACH.form("times? <the_object> (?:has )?attacked this turn")
def _attacks_made(creature: Filter) -> Quantity:
    return happened((EventPattern(Kind.ATTACK, what=creature),))


@CONDITIONS.form("<the_object> entered under <whose> control")
def _entered_under(permanent: Filter, player: Filter) -> Condition:
    return Fits(permanent, Such(Compare(Happened(replace(ENTERS, what=Ref.IT, who=player)), ">=", 1)))


@CONDITIONS.form(f"(?:this is|it's) the {NTH} time(?: this ability has resolved this turn)?")
def _resolves_for_the_nth_time(nth: str) -> Condition:
    return Compare(TIMES_RESOLVED, "==", ORDINALS[nth])


@CONDITIONS.form("(?:you|they) (?:don't|didn't) put <the_object> (onto the battlefield|into (?:your|their) hand)")
def _was_not_put(card: Filter, where: str) -> Condition:
    return Not(Fits(card, InZone(where.rpartition(" ")[2])))


@CONDITIONS.form("this ability has been activated <how_many> times this turn")
def _activated_so_often(bound: Bound) -> Condition:
    return Compare(TIMES_ACTIVATED, *bound)


@QUALIFIERS.form("dealt damage by ~")
def _damaged_by_it() -> Filter | None:
    """In "if a creature dealt damage by ~ would die this turn", the turn is said only once."""
    return QUALIFIERS.read("dealt damage by ~ this turn")


class CastThisGame(Amount, Value):
    """How many such spells `Who.THAT` has cast."""

    spells: Filter
    looks_at = ("the game",)


@PLAYER_STATES.form("(?:'ve|have|has) cast (?=an? |another )<objects> this game")
def _has_cast_this_game(spells: Filter) -> Condition:
    return Compare(CastThisGame(spells), ">=", 1)


@PLAYERS.form("(?=each )<players> ~ attacked this turn")
def _those_it_attacked(players: Filter) -> Filter:
    return all_of(players, Such(Compare(Happened(EventPattern(Kind.ATTACK, what=Ref.SELF, by=Who.THAT)), ">=", 1)))


@QUALIFIERS.form("dealt damage this turn by a source you controlled")
def _damaged_by_you() -> Filter:
    return Such(Compare(Happened(EventPattern(Kind.DAMAGE, what=Ref.IT, who=Who.YOU)), ">=", 1))


@PLAYER_STATES.form("(?:'ve |ha(?:s|ve) )drawn (?=more than )<how_many> cards? this turn")
def _has_drawn(bound: Bound) -> Condition:
    return Compare(Happened(EventPattern(Kind.DRAW, who=Who.THAT)), *bound)


@PLAYER_STATES.form("had <how_many> (cards put into their graveyard from anywhere this turn)")
def _had_cards_buried(bound: Bound, words: str) -> Condition | None:
    count = EACH.read(words)
    return None if count is None else Compare(count, *bound)


@CONDITIONS.form("you controlled (?=that |it$)<the_object>")
def _was_yours(permanent: Filter) -> Condition:
    return Fits(permanent, YOURS)


@CONDITIONS.form(f"this is the {NTH} or {NTH} time this ability has resolved this turn")
def _resolves_for_either_time(*times: str) -> Condition:
    return any_of(*map(_resolves_for_the_nth_time, times))


@EACH.form("(other )?spells? cast this turn")
def _spells_cast_by_all(other: str | None) -> Quantity:
    """A spell isn't among them while its cost is worked out."""
    return Stat("other spells cast" if other else "spells cast", Who.ANY, "total")


EACH.means(Stat("other spells cast", Who.YOU), "other spells you've cast this turn")


@EACH.form("(.*tokens?) you created this turn")
def _each_created(words: str) -> Quantity | None:
    patterns = EVENTS.read(f"you create a {words.removesuffix('s')}")
    return happened(patterns) if patterns else None


@EACH.form("(.+?)s? sacrificed this turn")
def _each_sacrificed(words: str) -> Quantity | None:
    patterns = EVENTS.read(f"a player sacrifices a {words}")
    return happened(patterns) if patterns else None


@EACH.form("<description> that were exiled under <whose> control this turn")
def _each_exiled(permanents: Filter, whose: Filter) -> Quantity:
    theirs = all_of(permanents, Related("controlled by", whose))
    return Happened(replace(LEAVES, what=theirs, to=frozenset({"exile"})))


@CONDITIONS.form("it's the first time (?:that \\w+|it) has become tapped this turn")
def _first_tapping() -> Condition:
    return Fits(Ref.IT, Such(Compare(Happened(EventPattern(Kind.TAP, what=Ref.IT)), "<=", 1)))
