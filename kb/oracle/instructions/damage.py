"""Dealing damage, and fighting."""

from kb.oracle.conditions import CONDITIONS
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import INSTRUCTIONS, OBJECT_ACTIONS, SEQUELS, SUBJECT, Revision, revising
from kb.oracle.phrases import PLAYERS
from kb.oracle.programs import ForEach, If, Steps
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.steps import DealDamage, Fight, Hit
from kb.oracle.terms import (
    ALWAYS,
    AnyOf,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Quantity,
    Such,
    That,
    Who,
    all_of,
    exists,
)
from kb.oracle.walking import walk
from ontology.values import replace

_HITS: Grammar[tuple[Hit, ...]] = Grammar("hits")
RECIPIENTS: Grammar[Filter] = Grammar("recipients")

# In a sentence with "instead", whoever the damage was for.
SAME_RECIPIENT = That("the same recipient")

RECIPIENTS.means(SUBJECT, "itself")


@RECIPIENTS.form("<the_object>", "(?!an? )<players>", "<selection>")
def _recipient(whom: Filter) -> Filter:
    return whom


@RECIPIENTS.form("<recipients>(?:,? and |, )(?:to )?<recipients>")
def _both(first: Filter, second: Filter) -> Filter:
    return AnyOf((first, *(second.parts if isinstance(second, AnyOf) else (second,))))


@_HITS.form("(?:an additional )?<quantity> damage to <recipients>", "damage equal to <quantity> to <recipients>")
def _so_much_to(amount: Quantity, to: Filter) -> tuple[Hit, ...]:
    return (Hit(amount, to),)


@_HITS.form("<quantity> damage (plus|minus) <number> to <recipients>")
def _so_much_and(amount: Quantity, sign: str, number: int, to: Filter) -> tuple[Hit, ...]:
    return (Hit(Arithmetic("+" if sign == "plus" else "-", amount, number), to),)


@_HITS.form("damage to <recipients> equal to <quantity>")
def _to_equal_to(to: Filter, amount: Quantity) -> tuple[Hit, ...]:
    return (Hit(amount, to, recipient_first=True),)


@_HITS.form("<quantity> damage divided as (?:you choose|its controller chooses) among (?=⟦)<the_object>")
@_HITS.form("damage equal to <quantity> divided as you choose among (?=⟦)<the_object>")
def _divided(amount: Quantity, among: Filter) -> tuple[Hit, ...]:
    return (Hit(amount, among, divided=True),)


@_HITS.form("<quantity> damage")
def _to_the_same(amount: Quantity) -> tuple[Hit, ...]:
    return (Hit(amount, SAME_RECIPIENT),)


@_HITS.form("<hits>(?:,? and |, )<hits>")
def _several(first: tuple[Hit, ...], rest: tuple[Hit, ...]) -> tuple[Hit, ...]:
    return first + rest


@OBJECT_ACTIONS.form("deals? <hits>")
def _deals(hits: tuple[Hit, ...]) -> Steps:
    return (DealDamage(SUBJECT, hits),)


@OBJECT_ACTIONS.form("fights? <selection>")
def _fights(other: Filter) -> Steps:
    return (Fight(SUBJECT, other),)


OBJECT_ACTIONS.means((Fight(SUBJECT),), "fight each other")
UNPREVENTABLY = revising(DealDamage, lambda step: replace(step, unpreventable=True))
SEQUELS.means(UNPREVENTABLY, "th(?:e|at|is) damage can't be prevented")


@_HITS.form("<quantity> damage divided evenly, rounded down, among (?=⟦)<the_object>")
def _divided_evenly(amount: Quantity, among: Filter) -> tuple[Hit, ...]:
    """As it resolves, among the targets that are still legal."""
    return (Hit(Arithmetic("shared by", amount, Count(among)), among),)


@SEQUELS.form("excess damage is dealt to that creature's controller instead")
def _spills(condition: Condition = ALWAYS) -> Revision:
    return revising(DealDamage, lambda step: replace(step, spills_if=condition))


SEQUELS.form("if <condition>, excess damage is dealt to that creature's controller instead")(_spills)

SAME_AMOUNT = That("the same amount")
_HITS.means((Hit(Arithmetic("*", 2, SAME_AMOUNT), SAME_RECIPIENT),), "double that damage")

_EXCESS = That("amount", participle="excess")
_THIS_WAY = r"(?:to (?:it|that \w+) )?this way"
QUANTITIES.means(_EXCESS, f"(?:the (?:amount of )?|that )excess damage(?: dealt {_THIS_WAY})?")
CONDITIONS.means(Compare(_EXCESS, ">=", 1), f"excess damage (?:was|is) dealt {_THIS_WAY}")


_OF_THE_EVENT = That("amount", participle="of the event")
QUANTITIES.means(_OF_THE_EVENT, "the amount of damage (?:~|it|they|those creatures) dealt to that player")
QUANTITIES.means(_OF_THE_EVENT, "the (?:amount of )?damage dealt")
EACH.means(_OF_THE_EVENT, "1 damage dealt to them", "1 life you (?:gained|lost)")


@PLAYERS.form("(?=each |players )<players> dealt damage this way")
def _those_it_hit(players: Filter) -> Filter:
    return all_of(players, That("", True, "dealt damage"))


@INSTRUCTIONS.form("if a player is dealt damage this way, <instruction>")
def _if_it_hits_a_player(steps: Steps) -> Steps:
    players = _those_it_hit(Who.ANY)
    return (ForEach(players, steps) if Who.THAT in walk(steps) else If(exists(players), steps),)


@SEQUELS.form("if <condition>, (?:~|it) deals <quantity> damage divided as you choose among them instead")
def _more_to_divide(condition: Condition, amount: Quantity) -> Revision:
    """It is divided as the spell is cast (601.2d), so it is one amount that depends on the condition."""
    is_so = Count(all_of(Who.YOU, Such(condition)))

    def more(step: DealDamage) -> DealDamage | None:
        hit, *others = step.hits
        either = Arithmetic("+", hit.amount, Arithmetic("*", is_so, Arithmetic("-", amount, hit.amount)))
        return replace(step, hits=(replace(hit, amount=either),)) if hit.divided and not others else None

    return revising(DealDamage, more)


EACH.means(Count(Who.THAT), "opponent dealt damage")
