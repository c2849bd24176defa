"""Who attacks whom, and what has happened in this combat."""

from kb.oracle.clauses import OBJECT_PREDICATES
from kb.oracle.combat import Cant
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import EventPattern, Happened, Kind
from kb.oracle.instructions.damage import RECIPIENTS
from kb.oracle.instructions.mentions import THE_DOER
from kb.oracle.phrases import PLAYERS, QUALIFIERS
from kb.oracle.quantities import EACH, Bound
from kb.oracle.terms import (
    BATTLEFIELD,
    Amount,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Has,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Stat,
    State,
    Such,
    Term,
    Who,
    all_of,
    any_of,
)
from kb.oracle.watching.events import OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player, with_subject
from ontology.values import Value, replace


class ThisCombat(Amount, Value):
    """How often such an event has happened since the latest combat began."""

    pattern: EventPattern
    looks_at = ("the game",)


class PowerThatAttacked(Amount, Value):
    """The total power that the creatures of `Who.THAT` had as they were declared in this combat."""

    looks_at = ("the game",)


class AttackedBy(Term, Value):
    """The player or permanent that a creature attacks, or last attacked."""

    attacker: Filter
    looks_at = ("the game",)


def _in_this_combat(patterns: Patterns) -> Condition:
    return any_of(*(Compare(ThisCombat(each), ">=", 1) for each in patterns))


PLAYERS.means(
    all_of(Who.ANY, Such(Compare(Stat("life", Who.THAT), ">=", Stat("life", Who.ANY, "greatest")))),
    "(?:the|a) player with the most life or tied for most life|a player with the most life",
)
PLAYERS.means(Who.ATTACKING, "that attacking player")
PLAYER_STATES.means(Fits(Who.THAT, Who.DEFENDING), "(?:'re|are|is) the defending player")
OBJECT_EVENTS.form("attacks? <players> and (?:isn't|aren't) blocked")(
    lambda whom: (EventPattern(Kind.UNBLOCKED, by=whom),)
)
OBJECT_PREDICATES.means(
    Cant(
        "attack", all_of(Who.ANY, Such(Compare(Happened(EventPattern(Kind.ATTACK, what=Ref.IT, by=Who.THAT)), ">=", 1)))
    ),
    "can't attack a player it has already attacked this turn",
)
EACH.means(Happened(EventPattern(Kind.ATTACK, what=Ref.IT)), "times? it has attacked this turn")


@EACH.form("(opponent|player)s? you attacked (?:with a creature )?this (combat|turn)")
def _those_attacked(who: str, period: str) -> Quantity:
    attack = EventPattern(Kind.ATTACK, who=Who.YOU, by=Who.THAT)
    times = ThisCombat(attack) if period == "combat" else Happened(attack)
    return Count(all_of(Who.OPPONENT if who == "opponent" else Who.ANY, Such(Compare(times, ">=", 1))))


@EACH.form("(opponent|player)s? being attacked")
def _those_under_attack(who: str) -> Quantity:
    return Count(
        all_of(Who.OPPONENT if who == "opponent" else Who.ANY, AttackedBy(all_of(BATTLEFIELD, State.ATTACKING)))
    )


@RECIPIENTS.form("the player or planeswalker <the_object>(?:'s| is) attacking")
def _what_it_attacks(attacker: Filter) -> Filter:
    attacked = AttackedBy(THE_DOER if attacker is Ref.IT else attacker)
    return any_of(all_of(Who.ANY, attacked), all_of(BATTLEFIELD, Has("types", "planeswalker"), attacked))


@PLAYER_EVENTS.form("attacks? (?!with )<anything> with <party>")
def _attacks_someone_with(whom: Filter, party: tuple[Filter, int]) -> Patterns:
    """508.3e: once for each that is attacked."""
    return (of_a_player(Kind.ATTACK, what=party[0], by=whom, together=party[1] or 1),)


@PLAYER_EVENTS.form("attacks? (you and/or )?one or more (?:of (?=your opponents))?<anything>")
def _attacks_any_of(you: str | None, whom: Filter) -> Patterns:
    """Once, however many of them are attacked."""
    return (of_a_player(Kind.ATTACK, what=Related("attacking", any_of(Who.YOU, whom) if you else whom), together=1),)


@PLAYER_EVENTS.form("attacks? with at least <number> <description>")
def _attacks_with_at_least(count: int, creatures: Filter) -> Patterns:
    return (of_a_player(Kind.ATTACK, what=creatures, together=count),)


@PLAYER_EVENTS.form("attacks? with exactly <number> <description>")
def _attacks_with_exactly(count: int, creatures: Filter) -> Patterns:
    declared = ThisCombat(EventPattern(Kind.ATTACK, what=creatures, who=PlayerOf("controller", Ref.IT)))
    return (replace(_attacks_with_at_least(count, creatures)[0], condition=Compare(declared, "==", count)),)


@PLAYER_STATES.form("attacked with creatures with total power <bound> this combat")
def _with_total_power(bound: Bound) -> Condition:
    return Compare(PowerThatAttacked(), *bound)


@CONDITIONS.form("~ and at least <number> other <description> attacked this combat")
def _attacked_in_company(count: int, company: Filter) -> Condition:
    others = ThisCombat(EventPattern(Kind.ATTACK, what=all_of(company, Not(Ref.SELF))))
    return all_of(_in_this_combat((EventPattern(Kind.ATTACK, what=Ref.SELF),)), Compare(others, ">=", count))


@EACH.form("<each> beyond the first")
def _beyond_the_first(count: Quantity) -> Quantity:
    return Arithmetic("at least", Arithmetic("-", count, 1), 0)


@QUALIFIERS.form("that <object_did> this combat")
def _that_did(patterns: Patterns) -> Filter:
    return Such(_in_this_combat(with_subject(Ref.IT, patterns)))


@CONDITIONS.form("<the_object> <object_did> this combat")
def _it_did(subject: Filter, patterns: Patterns) -> Condition:
    return Fits(subject, _that_did(patterns))
